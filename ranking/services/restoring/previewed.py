"""Restoring in two steps: the owner first sees what it would do, and it is done only if that still holds."""

import datetime
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from django.db import Error
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.utils.translation import gettext as _

from club.services.backups.automatic import Backup
from club.services.backups.restoring import NotABackup, made_at, opened_backup
from club.services.backups.waiting_files import WaitingFile
from club.services.faults import cannot_open, explain_fault
from club.services.refusal import Refusal
from club.services.transactions import snapshot, write_transaction
from club.services.turns import taking_turns
from ranking.services.restoring.comparison import Comparison, compare
from ranking.services.restoring.restore import restore
from ranking.services.write_frame.collisions import latest_change
from ranking.services.write_frame.guard import Guard, guarding


class RestorePreview(NamedTuple):
    file: WaitingFile
    made_at: datetime.datetime | None
    comparison: Comparison
    fingerprint: str


class ChangedSincePreview(Exception):
    def __init__(self, preview: RestorePreview) -> None:
        self.preview = preview


def preview_upload(content: IO[bytes], name: str) -> RestorePreview:
    with _explaining_faults():
        file = WaitingFile.keep(content, name)
        try:
            with _opened(file) as backup, snapshot():
                return _preview(file, backup)
        except Exception:
            file.discard()
            raise


def preview_backup(backup: Backup) -> RestorePreview:
    try:
        with backup.path.open("rb") as content:
            return preview_upload(content, backup.path.name)
    except OSError as error:
        raise cannot_open(backup.path, error) from None


def restore_as_previewed(file: WaitingFile, fingerprint: str) -> None:
    """A second call for the same file waits for the first, and then does nothing."""
    with _explaining_faults(), taking_turns("restoring"):
        if file.is_restored:
            return
        # The fingerprint takes the place of the page's own check, which looks at single rows.
        with _opened(file) as backup, guarding(Guard()), write_transaction():
            if (present := _preview(file, backup)).fingerprint != fingerprint:
                raise ChangedSincePreview(present)
            restore(backup, file.name)
        file.note_as_restored()


def _preview(file: WaitingFile, backup: Database) -> RestorePreview:
    comparison = compare(backup.alias)
    fingerprint = hashlib.sha256(repr((comparison, latest_change())).encode()).hexdigest()
    return RestorePreview(file, made_at(file.path), comparison, fingerprint)


@contextmanager
def _opened(file: WaitingFile) -> Iterator[Database]:
    name = file.name
    try:
        with opened_backup(file.path) as backup:
            yield backup
    except NotABackup:
        advice = _("Choose the zip file that Clubranking made. If this is one, copy it again or take an earlier one.")
        raise Refusal(*NotABackup(Path(name)).reasons, advice) from None


@contextmanager
def _explaining_faults() -> Iterator[None]:
    try:
        yield
    except (Error, OSError) as error:
        if not (sentence := explain_fault(error)):
            raise
        raise Refusal(sentence) from None
