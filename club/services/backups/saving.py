"""Writing a backup."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.copying import IN_MEMORY, replace_rows, sqlite_file
from club.services.backups.schema import Schema
from club.services.backups.scratch import scratch_folder
from club.services.faults import cause_of, explain_fault
from club.services.refusal import Refusal
from club.services.transactions import snapshot
from club.services.whole_files import write_whole

FORMAT = 1
ABOUT = "about.json"
DATABASE = "clubranking.sqlite3"
SQLITE_HEADER = b"SQLite format 3\0"
# SQLite before 3.36 may not be able to hand over a database that is in memory.
CAN_SERIALIZE = hasattr(sqlite3.Connection, "serialize")
# A copy in memory takes three times its size, and years of boards and their files come to hundreds of megabytes.
MOST_BYTES_IN_MEMORY = 30_000_000


def write_backup(output: IO[bytes]) -> None:
    """Write a zip of the database as it is at one moment. Others can go on working meanwhile."""
    about = {"format": FORMAT, "version": version("clubranking"), "made_at": timezone.localtime().isoformat()}
    with _copy_of_database() as copy, ZipFile(output, "w", ZIP_DEFLATED) as archive:
        archive.writestr(ABOUT, json.dumps(about))
        if isinstance(copy, Path):
            archive.write(copy, DATABASE)
        else:
            archive.writestr(DATABASE, copy)


@contextmanager
def _copy_of_database() -> Iterator[bytes | Path]:
    """A small one is made in memory, so that it needs no room on a disk, and a killed process leaves none behind."""
    if CAN_SERIALIZE and _bytes_in_database() <= MOST_BYTES_IN_MEMORY:
        with sqlite_file(IN_MEMORY) as copy:
            _copy_database(copy)
            yield copy.connection.serialize()
    else:
        with scratch_folder() as folder:
            with sqlite_file(folder / DATABASE) as copy:
                _copy_database(copy)
            yield folder / DATABASE


def _bytes_in_database() -> int:
    live = connections[DEFAULT_DB_ALIAS]
    with live.cursor() as cursor:
        if live.vendor == "sqlite":
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        else:
            cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _copy_database(copy: Database) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    with snapshot():
        schema = Schema(live)
        if not schema.has_club:
            raise Refusal(_("There is nothing to back up: this database is empty."))
        with copy.schema_editor() as editor:
            for model in schema.models:
                if not model._meta.auto_created:
                    editor.create_model(model)
        recorder = MigrationRecorder(copy)
        recorder.ensure_schema()
        with transaction.atomic(using=copy.alias):
            replace_rows(schema.models, live, copy)
            for app, name in schema.applied:
                recorder.record_applied(app, name)


def save_backup(path: Path) -> None:
    """Write a backup to a file. It gets its name only when it is whole, so a failure spoils no earlier backup."""
    if path.exists() and (not path.is_file() or is_sqlite(path)):
        raise Refusal(_("%(file)s is a folder or a database; choose a file name such as club.zip.") % {"file": path})
    try:
        write_backup(content := BytesIO())
        write_whole(path, content.getbuffer())
    except OSError as error:
        about = {"file": path, "cause": cause_of(error)}
        raise Refusal(explain_fault(error) or _("%(file)s cannot be written: %(cause)s.") % about) from None


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
