"""Making way for a backup when the SQLite file is damaged."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import quote

from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from club.services.faults import Fault, cause_of, fault_of
from club.services.refusal import Refusal


def set_aside_if_damaged() -> Path | None:
    """The folder to which the file has moved. It is kept: an expert may get more out of it than a backup has."""
    file = Path(connection.settings_dict["NAME"])
    if connection.vendor != "sqlite" or not file.is_file() or not _is_damaged(file):
        return None
    connection.close()
    folder = Path(mkdtemp(prefix=f"damaged-{timezone.localdate()}-", dir=file.parent))
    try:
        for part in (file, Path(f"{file}-wal"), Path(f"{file}-shm"), Path(f"{file}-journal")):
            if part.exists():
                part.rename(folder / part.name)
    except OSError as error:
        sentence = _(
            "The database is damaged, and cannot be set aside: %(cause)s. Restart the computer, and try again."
        )
        raise Refusal(sentence % {"cause": cause_of(error)}) from None
    return folder


def _is_damaged(file: Path) -> bool:
    """A file that is merely locked or out of reach is not."""
    try:
        # Read-only, or SQLite would fold the latest changes into the damaged file.
        address = f"file:{quote(str(file))}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.Error as error:
        return fault_of(error) == Fault.DAMAGED
