"""A database that is empty, damaged or read-only is called that."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg

from tests.helpers import DATA
from tests.operations.installation import Installation
from tests.operations.test_faults import KILLED, small_disk  # noqa: F401
from tests.operations.visitor import Visitor

BACKUP = DATA / "released" / "backup-format-1.zip"


def with_daily_backup(installation):
    (installation.folder / "backups").mkdir(parents=True)
    return shutil.copy(BACKUP, installation.folder / "backups" / "2026-03-05_030000_daily.zip")


def health(address):
    page = Visitor(address).get("/health/")
    return page.status_code, page.content.decode().strip()


def test_an_empty_database_beside_backups_does_not_start_until_it_is_restored(installation):
    backup = with_daily_backup(installation)
    (installation.folder / "clubranking.sqlite3").touch()
    (installation.folder / "backups" / "2026-03-06_030000_daily.zip").write_text("damaged")
    advice = f"“restore” with the file {backup}"
    for arguments in (["serve", "--port", "0"], ["migrate"], ["export", "players"]):
        assert advice in installation.refusal(*arguments)
    wsgi = installation.attempt("import club.site.wsgi", command=[sys.executable, "-c"])
    assert (wsgi.returncode, str(backup) in wsgi.stderr) == (1, True)

    # This leaves tables without a club in them.
    installation.attempt('DELETE FROM "club_score"', "restore", backup, command=KILLED)
    assert advice in installation.refusal("serve", "--port", "0")

    assert "Players: 104" in installation.run("restore", backup)
    with installation.serving() as address:
        assert health(address) == (200, "ok")


def test_a_new_club_starts_once_the_backups_are_moved_away(on_sqlite, tmp_path):
    with_daily_backup(on_sqlite).parent.rename(tmp_path / "elsewhere")
    with on_sqlite.running("serve", "--port", "0", until="/start/") as printed:
        assert "Set up the club" in printed


def test_killed_backups_and_restores_leave_no_copy_lying_about(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    installation = Installation(tmp_path / "data", TMPDIR=str(temporary))
    installation.run("restore", BACKUP)
    for statement, *arguments in [
        ('SELECT "club_score"', "backup", temporary / "club.zip"),
        ('INSERT INTO "club_score"', "restore", BACKUP),
    ]:
        assert installation.attempt(statement, *arguments, command=KILLED).returncode == -signal.SIGKILL
        assert list(temporary.iterdir()) == []
    installation.run("restore", BACKUP)
    assert [file.parent for file in tmp_path.rglob("*.sqlite3")] == [installation.folder]


def test_health_notices_one_damaged_page_of_the_sqlite_file(on_sqlite):
    on_sqlite.run("restore", BACKUP)
    file = on_sqlite.folder / "clubranking.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'club_score'").fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with on_sqlite.serving() as address:
        assert health(address) == (200, "ok")
        with file.open("r+b") as content:
            content.seek((page - 1) * size)
            content.write(bytes(size))
        assert health(address) == (503, "database damaged")


def test_health_notices_a_damaged_table_in_postgresql(on_postgresql, database_server):
    on_postgresql.run("restore", BACKUP)
    with psycopg.connect(on_postgresql.env["DATABASE_URL"], password=on_postgresql.env["PGPASSWORD"]) as database:
        (file,) = database.execute("SELECT pg_relation_filepath('club_score')").fetchone()
        database.execute("CHECKPOINT")
    database_server.crash()
    with (database_server.data / file).open("r+b") as content:
        content.write(b"nonsense" * 100)
    database_server.start()
    with on_postgresql.serving() as address:
        assert health(address) == (503, "database damaged")


def test_health_notices_a_missing_table(installation):
    installation.run("migrate")
    drop = "from django.db import connection; connection.cursor().execute('DROP TABLE club_holiday')"
    with installation.serving() as address:
        installation.run("shell", "-c", drop)
        assert health(address) == (503, "database lacks tables")


def test_a_read_only_disk_is_called_that(small_disk):  # noqa: F811
    installation = Installation(small_disk / "data")
    installation.run("restore", BACKUP)
    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    for arguments in (["serve", "--port", "0"], ["import_results", DATA / "results.csv"], ["restore", BACKUP]):
        assert "is read-only" in installation.refusal(*arguments)
