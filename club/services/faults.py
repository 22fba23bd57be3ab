"""Recognising a full disk or a lost database, as against a bug in the program."""

import errno
import os
import sqlite3
from enum import Enum
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.utils.translation import gettext as _

from club.services.refusal import Refusal

# The second is for lack of room for the index that SQLite needs even to read.
SQLITE_DISK_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
POSTGRESQL_DISK_FULL = "53100"


class Fault(Enum):
    """The values are what the health check answers."""

    DISK_FULL = "disk full"
    READ_ONLY = "database read-only"
    DAMAGED = "database damaged"
    TABLES_MISSING = "database lacks tables"
    BUSY = "database busy"
    UNREACHABLE = "database unavailable"

    @property
    def passes(self) -> bool:
        """Whether waiting may be enough."""
        return self in (Fault.BUSY, Fault.UNREACHABLE)

    @property
    def sentence(self) -> str:
        return {
            Fault.DISK_FULL: _("The disk is full; make room on it and try again."),
            Fault.READ_ONLY: _(
                "The data folder or the database is read-only; give the program the right to write there."
            ),
            Fault.DAMAGED: _("The database is damaged; restore a backup into an empty data folder."),
            Fault.TABLES_MISSING: _("The database is empty or incomplete; run “migrate”, or restore a backup."),
            Fault.BUSY: _("Too many changes are waiting to be stored."),
            Fault.UNREACHABLE: _("The database cannot be reached just now."),
        }[self]


_SQLITE_FAULTS: dict[object, Fault] = {
    **dict.fromkeys(SQLITE_DISK_FULL, Fault.DISK_FULL),
    **dict.fromkeys([sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM], Fault.READ_ONLY),
    **dict.fromkeys([sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB], Fault.DAMAGED),
    sqlite3.SQLITE_BUSY: Fault.BUSY,
}
_POSTGRESQL_FAULTS = {
    POSTGRESQL_DISK_FULL: Fault.DISK_FULL,
    "25006": Fault.READ_ONLY,  # read_only_sql_transaction
    "XX001": Fault.DAMAGED,  # data_corrupted
    "XX002": Fault.DAMAGED,  # index_corrupted
    "42P01": Fault.TABLES_MISSING,  # undefined_table
}


def fault_of(error: BaseException | None) -> Fault | None:
    """None if the error is not the disk's or the database's."""
    cause = error.__cause__ if isinstance(error, DatabaseError) else error
    if isinstance(cause, OSError):
        return _system_fault(cause)
    if code := getattr(cause, "sqlite_errorcode", None):
        # The lowest byte has the kind of error, and the others the particulars.
        if fault := _SQLITE_FAULTS.get(code) or _SQLITE_FAULTS.get(code & 0xFF):
            return fault
        if code == sqlite3.SQLITE_ERROR:
            # The statement is at fault, unless it is the table that is not there.
            return Fault.TABLES_MISSING if str(cause).startswith("no such table") else None
        if code & 0xFF == sqlite3.SQLITE_CANTOPEN and sqlite_is_read_only():
            return Fault.READ_ONLY
    if fault := _POSTGRESQL_FAULTS.get(getattr(cause, "sqlstate", "")):
        return fault
    return Fault.UNREACHABLE if isinstance(error, OperationalError | InterfaceError) else None


def _system_fault(error: OSError) -> Fault | None:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Fault.DISK_FULL
    in_data_folder = Path(str(error.filename)).is_relative_to(settings.DATA_DIR)
    return Fault.READ_ONLY if in_data_folder and error.errno in (errno.EROFS, errno.EACCES) else None


def sqlite_is_read_only() -> bool:
    """SQLite writes beside its file too, even to read."""
    file = Path(connection.settings_dict["NAME"])
    return any(os.access(each, os.F_OK) and not os.access(each, os.W_OK) for each in (file, file.parent))


def is_disk_full(error: BaseException | None) -> bool:
    return fault_of(error) == Fault.DISK_FULL


def explain_fault(error: BaseException | None) -> str | None:
    """A sentence for the user, or None if the error is not the disk's or the database's."""
    return fault.sentence if (fault := fault_of(error)) else None


def cause_of(error: OSError) -> str:
    """The system's own words are always English."""
    common = {
        errno.ENOENT: _("there is no such file or folder"),
        errno.EISDIR: _("it is a folder"),
        errno.EACCES: _("that is not permitted"),
        errno.EROFS: _("the disk is read-only"),
    }
    return common.get(error.errno or 0) or str(error.strerror)


def cannot_open(path: Path, error: OSError) -> Refusal:
    return Refusal(_("%(file)s cannot be opened: %(cause)s.") % {"file": path, "cause": cause_of(error)})
