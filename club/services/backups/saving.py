"""Writing a backup."""

import json
import os
import secrets
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.copying import replace_rows, sqlite_file
from club.services.backups.schema import Schema
from club.services.faults import cause_of, explain_fault
from club.services.refusal import Refusal
from club.services.transactions import snapshot

FORMAT = 1
ABOUT = "about.json"
DATABASE = "clubranking.sqlite3"
SQLITE_HEADER = b"SQLite format 3\0"
UNFINISHED = ".part"


def write_backup(output: IO[bytes]) -> None:
    """Write a zip of the database as it is at one moment. Others can go on working meanwhile."""
    with TemporaryDirectory(prefix="clubranking-") as folder:
        _copy_database(Path(folder, DATABASE))
        about = {"format": FORMAT, "version": version("clubranking"), "made_at": timezone.localtime().isoformat()}
        with ZipFile(output, "w", ZIP_DEFLATED) as archive:
            archive.writestr(ABOUT, json.dumps(about))
            archive.write(Path(folder, DATABASE), DATABASE)


def _copy_database(path: Path) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    with snapshot(), sqlite_file(path) as copy:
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
    unfinished = path.with_name(f".{secrets.token_hex(4)}{UNFINISHED}")
    try:
        with open(unfinished, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            write_backup(file)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        about = {"file": path, "cause": cause_of(error)}
        raise Refusal(explain_fault(error) or _("%(file)s cannot be written: %(cause)s.") % about) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER
