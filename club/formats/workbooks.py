"""Opens xlsx, xls and ods files within the limits."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from club.formats import limits
from club.formats.content import DOCUMENT, UNKNOWN_KIND, ZIP_SIGNATURE
from club.formats.problems import gettext_noop, unreadable

UNPACKS_TOO_LARGE = gettext_noop("Unpacked, this workbook is larger than %(limit)s MB. Split it into smaller files.")
DAMAGED = gettext_noop(
    "This workbook cannot be opened: it is damaged, has a password, or has cells very far from the table. "
    "Copy the table into a new workbook, or save it as CSV."
)

_PROCESS = Path(__file__).with_name("workbook_process.py")


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """The cells of every filled sheet as text, by the sheet's title."""
    if data.startswith(ZIP_SIGNATURE):
        _check_archive(data)
    elif "WordDocument".encode("utf-16-le") in data:
        raise unreadable(DOCUMENT)
    allowance = [limits.MAX_WORKBOOK_MEMORY, limits.MAX_WORKBOOK_CELLS]
    try:
        process = subprocess.run(
            [sys.executable, "-P", _PROCESS, *map(str, allowance)],
            input=data,
            capture_output=True,
            timeout=limits.MAX_WORKBOOK_SECONDS,
            check=True,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        raise unreadable(DAMAGED) from error
    workbook = json.loads(process.stdout)
    grids: dict[str, list[list[str]]] = workbook["grids"]
    limits.check_table_size(rows=sum(map(len, grids.values())), cells=workbook["cells"])
    return grids


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {member.filename: member.file_size for member in archive.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise unreadable(DAMAGED) from error
    if "word/document.xml" in members or b"opendocument.text" in data[:100]:
        raise unreadable(DOCUMENT)
    if not any(name == "content.xml" or name.startswith("xl") for name in members):
        raise unreadable(UNKNOWN_KIND)
    if sum(members.values()) > limits.MAX_UNPACKED_BYTES:
        raise unreadable(UNPACKS_TOO_LARGE, limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)
