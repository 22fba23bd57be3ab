"""Telling trouble with the machine from a fault in the program."""

import errno
import sqlite3

from django.db import DatabaseError, InterfaceError, OperationalError
from django.utils.translation import gettext as _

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
