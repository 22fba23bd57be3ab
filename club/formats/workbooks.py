"""Opens xlsx, xls and ods files within the limits."""

import io
import zipfile
import zlib
from fnmatch import fnmatch
from typing import Any

from club.formats import limits
from club.formats.content import DOCUMENT, UNKNOWN_KIND, ZIP_SIGNATURE
from club.formats.own_process import Damaged, ReaderFailed, TooHeavy, answer_of
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark

UNPACKS_TOO_LARGE = gettext_noop("Unpacked, this workbook is larger than %(limit)s MB. Split it into smaller files.")
CELL_TOO_LONG = gettext_noop("A cell in this workbook has more than %(limit)s characters. Shorten it or remove it.")
TOO_MUCH_TEXT = gettext_noop(
    "The cells of this workbook hold more than %(limit)s million characters in all. "
    "Remove long texts, or split the file."
)
TOO_HEAVY = gettext_noop(
    "Opening this workbook takes more than %(seconds)s seconds or %(megabytes)s MB of memory. "
    "It may have very long texts, or cells very far from the table. "
    "Copy the table into a new workbook, or save it as CSV."
)
DAMAGED = gettext_noop(
    "This workbook cannot be opened: it is damaged or has a password. "
    "Copy the table into a new workbook, or save it as CSV."
)
READER_FAILED = gettext_noop(
    "The part of Clubranking that reads workbooks does not work (%(cause)s). Your file is not at fault. "
    "Save it as CSV, and tell whoever hosts the site."
)

HIDDEN_SHEET = gettext_noop("The sheet “%(title)s” is hidden, and is passed over.")
HIDDEN_ROWS = gettext_noop("Rows that are hidden or filtered out are read too: %(rows)s.")

# In XML, a character takes ten bytes at most.
_LONGEST_CELL_BYTES = 10 * limits.MAX_CELL_LENGTH


def read_workbook(data: bytes, *, with_hidden: bool = False) -> dict[str, list[list[str]]]:
    """The cells of every filled sheet as text, by the sheet's title."""
    if data.startswith(ZIP_SIGNATURE):
        _check_archive(data)
    elif "WordDocument".encode("utf-16-le") in data:
        raise unreadable(DOCUMENT)
    workbook = _read_in_own_process(data)
    limits.check_table_size(rows=workbook["rows"], cells=workbook["cells"])
    if workbook["longest_cell"] > limits.MAX_CELL_LENGTH:
        raise unreadable(CELL_TOO_LONG, limit=limits.MAX_CELL_LENGTH)
    if workbook["characters"] > limits.MAX_WORKBOOK_CHARACTERS:
        raise unreadable(TOO_MUCH_TEXT, limit=limits.MAX_WORKBOOK_CHARACTERS // 1_000_000)
    grids: dict[str, list[list[str]]] = workbook["grids"]
    for title in list(grids):
        if title in workbook["hidden_sheets"] and not with_hidden:
            remark(HIDDEN_SHEET, title=title)
            del grids[title]
        elif rows := workbook["hidden_rows"][title]:
            remark(HIDDEN_ROWS, sheet=title, rows=", ".join(map(str, rows)))
    return grids


def _read_in_own_process(data: bytes) -> Any:
    allowance = [limits.MAX_WORKBOOK_MEMORY, limits.MAX_WORKBOOK_CELLS, limits.MAX_WORKBOOK_CHARACTERS]
    try:
        return answer_of("club.formats.workbook_process", allowance, data, limits.MAX_WORKBOOK_SECONDS)
    except Damaged:
        raise unreadable(DAMAGED) from None
    except TooHeavy:
        megabytes = limits.MAX_WORKBOOK_MEMORY // limits.MEGABYTE
        raise unreadable(TOO_HEAVY, seconds=limits.MAX_WORKBOOK_SECONDS, megabytes=megabytes) from None
    except ReaderFailed as failure:
        raise unreadable(READER_FAILED, cause=str(failure)) from None


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            if "word/document.xml" in names or b"opendocument.text" in data[:100]:
                raise unreadable(DOCUMENT)
            if not any(name == "content.xml" or name.startswith("xl") for name in names):
                raise unreadable(UNKNOWN_KIND)
            if sum(member.file_size for member in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
                raise unreadable(UNPACKS_TOO_LARGE, limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)
            if any(_has_endless_text(archive, name) for name in names if _holds_cells(name)):
                raise unreadable(CELL_TOO_LONG, limit=limits.MAX_CELL_LENGTH)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise unreadable(DAMAGED) from error


def _holds_cells(name: str) -> bool:
    return name in ("content.xml", "xl/sharedStrings.xml") or fnmatch(name, "xl/worksheets/*.xml")


def _has_endless_text(archive: zipfile.ZipFile, name: str) -> bool:
    """Whether a stretch longer than any cell has no tag in it. That shows without holding the text in memory."""
    with archive.open(name) as file:
        while len(stretch := file.read(_LONGEST_CELL_BYTES + 1)) > _LONGEST_CELL_BYTES:
            if b"<" not in stretch:
                return True
    return False
