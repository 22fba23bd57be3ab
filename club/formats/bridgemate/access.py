"""Opens an Access database within the limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from club.formats import limits
from club.formats.own_process import Damaged, ReaderFailed, TooHeavy, answer_of
from club.formats.problems import gettext_noop, unreadable

DAMAGED = gettext_noop(
    "This Bridgemate file is damaged or incomplete. Close Bridgemate Control Software and copy the file again, "
    "or export the result from your scoring program."
)
TOO_LARGE = gettext_noop(
    "This Bridgemate file is larger than %(limit)s MB. Export the result from your scoring program instead."
)
TOO_HEAVY = gettext_noop(
    "Opening this Bridgemate file takes more than %(seconds)s seconds or %(megabytes)s MB of memory. "
    "It is probably damaged. Export the result from your scoring program instead."
)
READER_FAILED = gettext_noop(
    "The part of Clubranking that reads Bridgemate files does not work (%(cause)s). Your file is not at fault. "
    "Export the result from your scoring program, and tell whoever hosts the site."
)

Row = Mapping[str, str]
"""By the column's name in small letters, as text: a date as `2026-03-05 19:30:00`, yes and no as `1` and `0`."""


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row] = ()
    lost_rows: int = 0
    """How many more it has, which cannot be read."""
    is_damaged: bool = False
    is_too_long: bool = False


def read_tables(data: bytes, names: Sequence[str]) -> dict[str, Table]:
    """Those of these tables that the database has."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise unreadable(TOO_LARGE, limit=limits.MAX_FILE_BYTES // limits.MEGABYTE)
    arguments = [limits.MAX_DATABASE_MEMORY, limits.MAX_DATABASE_ROWS, *names]
    try:
        tables = answer_of("club.formats.bridgemate.access_process", arguments, data, limits.MAX_DATABASE_SECONDS)
    except Damaged:
        raise unreadable(DAMAGED) from None
    except TooHeavy:
        megabytes = limits.MAX_DATABASE_MEMORY // limits.MEGABYTE
        raise unreadable(TOO_HEAVY, seconds=limits.MAX_DATABASE_SECONDS, megabytes=megabytes) from None
    except ReaderFailed as failure:
        raise unreadable(READER_FAILED, cause=str(failure)) from None
    return {name: Table(**table) for name, table in tables.items()}


def number_in(row: Row, column: str) -> int:
    """0 for an empty cell, and for anything but a whole number."""
    text = row.get(column, "")
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 12 else 0
