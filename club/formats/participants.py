"""Who is listed in a result file. The boards are most of such a file and name nobody, so they are cut out unread."""

import re
from contextlib import suppress

from club.formats.content import decode, is_workbook, is_xml
from club.formats.pbn.file import read_pbn_file
from club.formats.pbn.rows import is_pbn
from club.formats.pbn.totals import has_names, players_in, total_rows
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.formats.results import read_results
from club.formats.values import parse_federation_number
from club.formats.xml_tree import parse_xml, text_of

_USEBIO_BOARD_START = re.compile(rb"(<BOARD[ >])")
_PBN_BOARD_TABLE = re.compile(r"^(\[(?:ScoreTable|OptimumResultTable) [^{}\n]*\n)(?:[^\[\]{}\n]+\n)+", re.MULTILINE)


def read_participants(data: bytes) -> set[Person]:
    """At least those whom `read_results` finds. Where a file has no plain list of them, it is read in full."""
    with suppress(UnreadableFile):
        if (listed := _listed(data)) is not None:
            return listed
    return {person for row in read_results(data) for person in row.players}


def _listed(data: bytes) -> set[Person] | None:
    if is_xml(data):
        return _in_usebio(data)
    return _in_pbn(text) if not is_workbook(data) and is_pbn(text := decode(data)) else None


def _in_usebio(data: bytes) -> set[Person] | None:
    head, *pieces = _USEBIO_BOARD_START.split(data)
    root = parse_xml(head + b"".join(map(_without_board, pieces[::2], pieces[1::2])))
    if root.tag != "USEBIO":
        return None
    return {
        Person(name, parse_federation_number(text_of(player, "NATIONAL_ID_NUMBER")))
        for player in root.iter("PLAYER")
        if (name := text_of(player, "PLAYER_NAME"))
    }


def _without_board(start: bytes, xml: bytes) -> bytes:
    board, end_tag, rest = xml.partition(b"</BOARD>")
    return rest if end_tag and b"PLAYER" not in board else start + xml


def _in_pbn(text: str) -> set[Person] | None:
    if "names_" in text.lower():  # `Names_NS`: here the boards do name the pairs.
        return None
    rows = total_rows(read_pbn_file(_PBN_BOARD_TABLE.sub(r"\1", text)))
    return {person for row in rows for person in players_in(row)} if rows and all(map(has_names, rows)) else None
