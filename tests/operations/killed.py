"""Runs a command, and kills its process as it comes to an SQL statement: `killed.py STATEMENT COMMAND...`.

With `SPARED` in the environment, it lets that many such statements pass first, counted over all its threads.
"""

import itertools
import os
import signal
import sys

import django
from django.core.management import execute_from_command_line
from django.db import DEFAULT_DB_ALIAS
from django.db.backends.signals import connection_created

passed = itertools.count()


def kill_at_statement(execute, sql, *arguments):
    if sql.startswith(sys.argv[1]) and next(passed) >= int(os.environ.get("SPARED", 0)):
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, *arguments)


def watch(connection, **_signal):
    """Only the club's own database: a backup or a restore runs the same statements on a copy."""
    if connection.alias == DEFAULT_DB_ALIAS and kill_at_statement not in connection.execute_wrappers:
        # In front, because Django takes the last one away at the end of a `with connection.execute_wrapper()`.
        connection.execute_wrappers.insert(0, kill_at_statement)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "club.site.settings"
    connection_created.connect(watch)
    django.setup()
    execute_from_command_line(sys.argv[1:])
