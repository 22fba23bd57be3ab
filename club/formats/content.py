"""What kind of file this is, told from its first bytes, and its text."""

import re
from contextlib import suppress

from charset_normalizer import from_bytes

from club.formats.limits import check_file_size
from club.formats.problems import gettext_noop, unreadable

EMPTY = gettext_noop("This file is empty. Check that you chose the right one.")
UNKNOWN_KIND = gettext_noop(
    "This kind of file cannot be read, or it is damaged. Use a spreadsheet or a CSV file, or paste the text."
)
NOT_UTF_8 = gettext_noop(
    "Some letters in this file cannot be read. Save it as UTF-8 (in Excel: “CSV UTF-8”), or as a workbook."
)
DOCUMENT = gettext_noop(
    "A PDF, a Word document or a saved web page cannot be read. Open it, copy the table and paste it as text."
)
PICTURE = gettext_noop("This is a picture, and its text cannot be read. Use a spreadsheet, or paste or type the text.")
BRIDGEMATE = gettext_noop(
    "This is a Bridgemate file (.bws), with the table results of one evening. It can only be entered as a result."
)

ZIP_SIGNATURE = b"PK\x03\x04"
OFFICE_97_SIGNATURE = b"\xd0\xcf\x11\xe0"
_ACCESS_SIGNATURE = rb".{4}Standard (?:Jet|ACE) DB"

_REFUSED_SIGNATURES = {
    _ACCESS_SIGNATURE: BRIDGEMATE,
    rb"%PDF-|\{\\rtf": DOCUMENT,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avif)|BM.{4}\x00{4}": PICTURE,
}
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html|head|body|meta|table|div)\b", re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08]")


def check_kind(data: bytes) -> None:
    """Refuse what no reader can use, with advice that fits the kind of file."""
    check_file_size(data)
    if not data.strip():
        raise unreadable(EMPTY)
    for signature, advice in _REFUSED_SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise unreadable(advice)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_SIGNATURE, OFFICE_97_SIGNATURE))


def is_access_database(data: bytes) -> bool:
    return bool(re.match(_ACCESS_SIGNATURE, data, re.DOTALL))


def is_xml(data: bytes) -> bool:
    # In every encoding, what is left without a byte order mark and the zeros of UTF-16 starts in plain ASCII.
    start = data[:1000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    return start.startswith(b"<") and not _WEB_PAGE.match(start.decode("ascii", "ignore"))


def decode(data: bytes) -> str:
    """The text, with plain line ends."""
    if _BINARY.search(text := _in_its_encoding(data)):
        raise unreadable(UNKNOWN_KIND)
    if _WEB_PAGE.match(text):
        raise unreadable(DOCUMENT)
    return re.sub(r"\r?\r\n|[\r\u2028\u2029]", "\n", text)


def _in_its_encoding(data: bytes) -> str:
    # The library is slow, and its own favourite may turn a pasted "▲2" into "â–²2".
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Offered every encoding, it misreads short lists of names; and no list is too untidy to be text.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False)
    if (best := readings.best()) is None:
        raise unreadable(UNKNOWN_KIND if _BINARY.search(data.decode("ascii", "ignore")) else NOT_UTF_8)
    return str(best)
