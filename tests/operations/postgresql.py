"""A PostgreSQL server of a test's own, which it may stop or give too small a disk."""

import itertools
import os
import shutil
import subprocess
from pathlib import Path

import psycopg

from tests.helpers import free_port

PASSWORD = "sch@ppen:aas/%41 #"


def programs():
    on_path = shutil.which("initdb")
    return Path(on_path).parent if on_path else max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)


class Server:
    def __init__(self, folder, log_folder):
        self.data, self.log, self.port = folder / "postgresql", log_folder / "postgresql", free_port()
        self.numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        for each in (self.data, self.log):
            each.mkdir(exist_ok=True)
            if self.user:
                shutil.chown(each, self.user)
        (self.log / "password").write_text(PASSWORD)
        access = ["-U", "clubranking", "-A", "scram-sha-256", f"--pwfile={self.log / 'password'}"]
        self.call("initdb", *access, "-E", "UTF8", "--no-locale", "--no-sync", f"--waldir={self.log / 'wal'}")

    def call(self, program, *arguments, check=True):
        command = [programs() / program, "-D", self.data, *arguments]
        subprocess.run(command, user=self.user, cwd=self.log, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self.call("pg_ctl", "start", "-w", "-l", self.log / "log", "-o", options)

    def crash(self):
        self.call("pg_ctl", "stop", "-m", "immediate", check=False)

    def new_database(self):
        """The settings that lead to it, as docker-compose.yml passes them."""
        name, address = f"club{next(self.numbers)}", f"postgres://clubranking@127.0.0.1:{self.port}"
        with psycopg.connect(f"{address}/postgres", password=PASSWORD, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return {"DATABASE_URL": f"{address}/{name}", "PGPASSWORD": PASSWORD}
