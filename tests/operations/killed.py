"""Runs a command, and kills its process as it comes to an SQL statement: `killed.py STATEMENT COMMAND...`."""

import os
import signal
import sys

import django
from django.core.management import execute_from_command_line
from django.db import connection


def kill_at_statement(execute, sql, *arguments):
    if sql.startswith(sys.argv[1]):
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, *arguments)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "club.site.settings"
    django.setup()
    with connection.execute_wrapper(kill_at_statement):
        execute_from_command_line(sys.argv[1:])
