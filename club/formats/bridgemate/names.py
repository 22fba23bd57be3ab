"""Whom a Bridgemate file names, for erasing a person. That is more than who played: it may list the whole club."""

import re
from collections.abc import Iterable

from club.formats.bridgemate.access import read_tables
from club.formats.bridgemate.sections import listed_number
from club.formats.names import fold
from club.formats.records import Person
from club.formats.values import parse_federation_number

SHORTEST_SEARCHABLE = 6
"""Fewer letters or digits than these occur by chance among the bytes of a database."""
_ROOM_FOR_A_NAME = 18


def _plain_byte(byte: int) -> int:
    letter = fold(bytes([byte]).decode("cp1252", "ignore"))[:1]
    return ord(letter if letter.isascii() and letter.isalnum() else " ")


_PLAIN_BYTES = bytes(map(_plain_byte, range(256)))


def has_traces_of(data: bytes, texts: Iterable[str]) -> bool:
    """In the bytes themselves, because a deleted row stays in the file. Cells lie there with nothing between them."""
    spellings = {
        _plain(text[:_ROOM_FOR_A_NAME].encode(encoding, "replace"))
        for text in texts
        for encoding in ("cp1252", "utf-16-le", "utf-8")
    }
    content = _plain(data)
    return any(spelling in content for spelling in spellings if len(spelling) >= SHORTEST_SEARCHABLE)


def _plain(data: bytes) -> bytes:
    """Without case, accents and punctuation. Without its zeros, UTF-16 reads as any other text."""
    return re.sub(rb" +", b" ", data.translate(_PLAIN_BYTES, delete=b"\0")).strip()


def people_in(data: bytes) -> list[Person]:
    """Everyone who signed in or is listed."""
    return [
        Person(row["name"], parse_federation_number(listed_number(row)))
        for table in read_tables(data, ["PlayerNumbers", "PlayerNames"]).values()
        for row in table.rows
        if row.get("name")
    ]
