"""Checking a backup, and putting it in place of what is there."""

import datetime
import json
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from django.contrib.contenttypes.models import ContentType
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.backups.automatic import BEFORE_RESTORE, back_up, has_data
from club.services.backups.copying import replace_rows, sqlite_file
from club.services.backups.saving import ABOUT, DATABASE, FORMAT, is_sqlite
from club.services.backups.schema import Schema
from club.services.backups.scratch import scratch_folder
from club.services.current_write import current_write
from club.services.faults import cannot_open, is_disk_full
from club.services.refusal import Refusal
from club.services.transactions import write_transaction


class NotABackup(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(_("%(file)s is damaged, or not a Clubranking backup; nothing was changed.") % {"file": path})


@contextmanager
def opened_backup(path: Path) -> Iterator[Database]:
    """A scratch copy that has been checked whole and migrated to this version. The club's database is not touched."""
    with scratch_folder() as folder:
        _unpack(path, folder / DATABASE)
        with sqlite_file(folder / DATABASE) as backup:
            try:
                if not (_is_intact(backup) and (schema := Schema(backup)).has_club):
                    raise NotABackup(path)
                schema.bring_up_to_date()
                backup.check_constraints()
                if not all(_is_readable(model, backup) for model in Schema(backup).models):
                    raise NotABackup(path)
            except (DatabaseError, TypeError, ValueError, ArithmeticError) as error:
                if is_disk_full(error):
                    raise
                raise NotABackup(path) from None
            yield backup


def _unpack(path: Path, target: Path) -> None:
    try:
        if (path / DATABASE).is_file():
            # A copied data folder, or a download that the browser has unpacked.
            path /= DATABASE
        is_bare = is_sqlite(path)
    except OSError as error:
        raise cannot_open(path, error) from None
    if is_bare:
        # A database's latest changes may still be in the file beside it.
        shutil.copyfile(path, target)
        if Path(f"{path}-wal").exists():
            shutil.copyfile(f"{path}-wal", f"{target}-wal")
        return
    try:
        with ZipFile(path) as archive:
            database, about = _contents(archive)
            if about and json.loads(archive.read(about))["format"] > FORMAT:
                raise Refusal(_("These data are from a later version of Clubranking; install that version first."))
            for suffix in ("", "-wal"):
                if database + suffix in archive.namelist():
                    with archive.open(database + suffix) as packed, Path(f"{target}{suffix}").open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
    except (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError, OSError) as error:
        if is_disk_full(error):
            raise
        raise NotABackup(path) from None


def _contents(archive: ZipFile) -> tuple[str, str | None]:
    """The names of the database and of its description, which a zipped data folder lacks.

    Safari unpacks a download, and zipping that again puts both in a folder.
    """
    names = archive.namelist()
    [database] = [name for name in names if PurePosixPath(name).name == DATABASE]
    about = database.removesuffix(DATABASE) + ABOUT
    return database, about if about in names else None


def made_at(path: Path) -> datetime.datetime | None:
    """When a backup says that it was made. A bare database does not say."""
    try:
        with ZipFile(path) as archive:
            _database, about = _contents(archive)
            written = json.loads(archive.read(about or ABOUT))["made_at"]
        return timezone.localtime(datetime.datetime.fromisoformat(written))
    except (BadZipFile, KeyError, TypeError, ValueError, OverflowError):
        return None


def _is_intact(backup: Database) -> bool:
    with backup.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check")
        return bool(cursor.fetchone() == ("ok",))


def _is_readable(model: type[Model], backup: Database) -> bool:
    """SQLite takes any text in any column. Reading a wrong number raises an error, but a wrong date reads as None."""
    fields = model._meta.concrete_fields
    rows = model._base_manager.using(backup.alias).values_list(*(field.attname for field in fields))
    required = [index for index, field in enumerate(fields) if not field.null]
    return all(row[index] is not None for row in rows for index in required)


@write_transaction()
def replace_everything(backup: Database) -> Path | None:
    """Replace all data with the backup's, in one transaction. Returns where the old data have been saved."""
    live = connections[DEFAULT_DB_ALIAS]
    # A restore is one entry in the change log, not a change to every row.
    current_write().journal.close()
    saved = back_up(BEFORE_RESTORE) if has_data() else None
    replace_rows(Schema(live).models, backup, live)
    ContentType.objects.clear_cache()
    # Anew, because the backup has brought a revision of its own.
    with write_transaction():
        # An older backup lacks the permissions for what has been added since.
        emit_post_migrate_signal(0, False, live.alias)
    return saved
