"""Reads the boards from any file that a club may bring."""

from club.formats.board_records import BoardsRecord
from club.formats.bridgemate.boards import read_bridgemate
from club.formats.content import check_kind, decode, is_access_database, is_workbook, is_xml
from club.formats.pbn import is_pbn
from club.formats.pbn.boards import read_pbn_boards
from club.formats.usebio.boards import read_usebio_boards
from club.formats.xml_tree import parse_xml


def read_boards(data: bytes, *, skip_faulty_deals: bool = False) -> list[BoardsRecord]:
    """A record for each evening in the file, or `UnreadableFile`. A file without boards gives none.

    With `skip_faulty_deals`, a deal that is not 52 different cards gives a remark, and its results are kept.
    """
    if is_access_database(data):
        return read_bridgemate(data)
    check_kind(data)
    if is_xml(data):
        root = parse_xml(data)
        return read_usebio_boards(root, skip_faulty_deals=skip_faulty_deals) if root.tag == "USEBIO" else []
    if not is_workbook(data) and is_pbn(text := decode(data)):
        return read_pbn_boards(text, skip_faulty_deals=skip_faulty_deals)
    return []
