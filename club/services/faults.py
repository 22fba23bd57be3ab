"""Recognising a full disk or a lost database, as against a bug in the program."""

import errno
import sqlite3
from pathlib import Path

from django.db import DatabaseError, InterfaceError, OperationalError
from django.utils.translation import gettext as _

from club.services.refusal import Refusal

# The second is for lack of room for the index that SQLite needs even to read.
SQLITE_DISK_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
POSTGRESQL_DISK_FULL = "53100"


def _code(error: BaseException | None, name: str) -> object:
    return getattr(error.__cause__ if isinstance(error, DatabaseError) else error, name, None)


def is_disk_full(error: BaseException | None) -> bool:
    return (
        _code(error, "sqlite_errorcode") in SQLITE_DISK_FULL
        or _code(error, "sqlstate") == POSTGRESQL_DISK_FULL
        or _code(error, "errno") in (errno.ENOSPC, errno.EDQUOT)
    )


def explain_fault(error: BaseException | None) -> str | None:
    """A sentence for the user, or None if the error is not the disk's or the database's."""
    if is_disk_full(error):
        return _("The disk is full; make room on it and try again.")
    if _code(error, "sqlite_errorcode") in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return _("The database is damaged; restore a backup into an empty data folder.")
    if isinstance(error, OperationalError | InterfaceError):
        return _("The database cannot be reached just now.")
    return None


def cause_of(error: OSError) -> str:
    """The system's own words are always English."""
    common = {
        errno.ENOENT: _("there is no such file or folder"),
        errno.EISDIR: _("it is a folder"),
        errno.EACCES: _("that is not permitted"),
    }
    return common.get(error.errno or 0) or str(error.strerror)


def cannot_open(path: Path, error: OSError) -> Refusal:
    return Refusal(_("%(file)s cannot be opened: %(cause)s.") % {"file": path, "cause": cause_of(error)})
