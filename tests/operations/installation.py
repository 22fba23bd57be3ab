"""A club's installation as its host has it: a data folder, a database, and the real command in its own process."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.helpers import ROOT

# `.ci/run` also runs some tests on a copy that pip has installed.
INSTALLED = os.environ.get("CLUBRANKING_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, str(ROOT / "manage.py")]
RUN_TOGETHER = """
import io, json
from django.core.management import call_command
printed = []
for command in {commands!r}:
    call_command(*command, stdout=(output := io.StringIO(newline=None)))
    printed.append(output.getvalue())
print(json.dumps(printed))
"""


class Installation:
    def __init__(self, folder, **settings):
        ours = ("DATABASE_URL", "CLUBRANKING_", "DJANGO_")
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {"CLUBRANKING_DATA": str(folder), "LANGUAGE": "en", **settings}

    def attempt(self, *arguments, command=COMMAND):
        return subprocess.run([*command, *map(str, arguments)], env=self.env, capture_output=True, encoding="utf-8")

    def run(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *arguments):
        done = self.attempt(*arguments)
        assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
        assert "CommandError" not in done.stderr
        return done.stderr

    def export(self, *arguments):
        return json.loads(self.run("export", *arguments, "--format", "json"))

    def run_together(self, *commands):
        """What each command prints. They share one process, since starting Django takes longer than an export."""
        return json.loads(self.run("shell", "--no-imports", "-c", RUN_TOGETHER.format(commands=commands)))

    def figures(self):
        printed = self.run_together(*(["export", what, "--format", "json"] for what in ("results", "players")))
        return tuple(map(json.loads, printed))

    def backups(self, reason):
        return sorted(self.folder.glob(f"backups/*_{reason}.zip"))

    @contextmanager
    def running(self, *arguments, until, command=COMMAND):
        """What the command prints, up to the line that contains `until`."""
        with subprocess.Popen([*command, *arguments], env=self.env, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                printed = ""
                for line in server.stdout:
                    printed += line
                    if until in line:
                        break
                yield printed
            finally:
                server.terminate()

    @contextmanager
    def serving(self, command=COMMAND):
        with self.running("serve", "--port", "0", until="http://", command=command) as printed:
            yield re.search(r"http://[^/]+", printed)[0]
