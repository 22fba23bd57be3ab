"""Writes an evening as USEBIO 1.2, the file that results sites such as BridgeWebs and Pianola take."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from importlib.metadata import version
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from club.formats.board_records import BoardsRecord, DealRecord, PairRecord
from club.formats.usebio.extension import NO, YES, add_extension, makeable_text
from club.formats.usebio.traveller_writer import TravellerWriter, add_fields, pair_label
from club.scoring.cards import SUITS
from club.scoring.evening import BoardMethod, ScoredEvening
from club.scoring.results import PairId
from club.scoring.seats import SEATS

_PROLOGUE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE USEBIO SYSTEM "http://www.ebu.co.uk/usebio/usebio_v1_2.dtd">\n'
)
_METHOD_CODES = {
    BoardMethod.MATCHPOINTS: "MATCH_POINTS",
    BoardMethod.BUTLER: "BUTLER_IMPS",
    BoardMethod.CROSS_IMPS: "CROSS_IMPS",
}
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_usebio(record: BoardsRecord, *, club: str = "", event: str = "") -> bytes:
    """A pair without a total of its own gets the one that the boards give."""
    scored = record.scored()
    root = Element("USEBIO", Version="1.2")
    add_fields(SubElement(root, "CLUB"), CLUB_NAME=club, CLUB_ID_NUMBER="")
    event_element = SubElement(root, "EVENT", EVENT_TYPE="PAIRS")
    _describe(event_element, record, scored, event)
    totals = _totals(record.pairs, scored)
    places, travellers = _places(totals, bool(record.across)), TravellerWriter(record, scored)
    for line, section in _sections(event_element, record.lines).items():
        participants = SubElement(section, "PARTICIPANTS")
        for pair in (pair for pair in record.pairs if pair.id.line == line):
            _add_pair(participants, pair, scored, totals.get(pair.id), places.get(pair.id))
        travellers.add_boards(section, line)
        _add_handset(section, [deal for deal in record.deals if deal.line == line])
    _add_handset(root, [deal for deal in record.deals if not deal.line])
    indent(root)
    return (_PROLOGUE + _NOT_ALLOWED_IN_XML.sub("", tostring(root, encoding="unicode")) + "\n").encode()


def _describe(event: Element, record: BoardsRecord, scored: ScoredEvening, description: str) -> None:
    add_fields(
        event,
        PROGRAM_NAME="Clubranking",
        PROGRAM_VERSION=version("clubranking"),
        EVENT_DESCRIPTION=description,
        DATE=record.date and f"{record.date:%d/%m/%Y}",
        BOARD_SCORING_METHOD=_METHOD_CODES[record.method],
        SESSION_COUNT=1,
        SECTION_COUNT=len(record.lines),
        PAIRS=len(record.pairs),
        WINNER_TYPE=2 if any(pair.id.direction for pair in record.pairs) else 1,
        BOARDS_PLAYED=max((total.boards for total in scored.totals.values()), default=0),
        MPS_AWARDED_FLAG=NO,
    )
    # Left open, the totals of several lines could suggest another way of scoring than the one that is written here.
    is_open = record.across is None and len(record.lines) < 2
    across = None if is_open else YES if record.across else NO
    add_extension(
        event, VERSION=1, ACROSS=across, MARKED=YES if record.is_marked_across else None, SITTING=record.sitting
    )


def _sections(event: Element, lines: Sequence[str]) -> dict[str, Element]:
    session = SubElement(event, "SESSION", SESSION_ID="1")
    return {line: SubElement(session, "SECTION", SECTION_ID=line) for line in lines}


def _totals(pairs: Iterable[PairRecord], scored: ScoredEvening) -> dict[PairId, Decimal]:
    ours = {pair: total.score for pair, total in scored.totals.items()}
    return ours | {pair.id: pair.total for pair in pairs if pair.total is not None}


def _places(totals: Mapping[PairId, Decimal], across: bool) -> dict[PairId, str]:
    """Each direction has its own ranking. A shared place is written as `3=`."""
    rankings: defaultdict[tuple[str, str], list[PairId]] = defaultdict(list)
    for pair in totals:
        rankings["" if across else pair.line, pair.direction].append(pair)
    places = {}
    for pairs in rankings.values():
        rising = sorted(totals[pair] for pair in pairs)
        for pair in pairs:
            not_better = bisect_right(rising, totals[pair])
            is_shared = not_better > 1 and rising[not_better - 2] == totals[pair]
            places[pair] = f"{len(rising) - not_better + 1}{'=' if is_shared else ''}"
    return places


def _add_pair(
    participants: Element, pair: PairRecord, scored: ScoredEvening, total: Decimal | None, place: str | None
) -> None:
    element = SubElement(participants, "PAIR")
    add_fields(
        element,
        PAIR_NUMBER=pair_label(pair.id, pair.id.line),
        DIRECTION=pair.id.direction or None,
        BOARDS_PLAYED=scored.totals[pair.id].boards if pair.id in scored.totals else 0,
        TOTAL_SCORE=total if scored.method.gives_imps else None,
        PERCENTAGE=None if scored.method.gives_imps else total,
        PLACE=place,
        ADJUSTMENT=-pair.penalty if pair.penalty else None,
    )
    for player in pair.players:
        add_fields(SubElement(element, "PLAYER"), PLAYER_NAME=player.name, NATIONAL_ID_NUMBER=player.federation_number)
    for _unknown in range(len(pair.players), 2):
        add_fields(SubElement(element, "PLAYER"), PLAYER_NAME="")


def _add_handset(parent: Element, deals: Sequence[DealRecord]) -> None:
    if not deals:
        return
    handset = SubElement(parent, "HANDSET")
    for deal in sorted(deals, key=lambda deal: deal.board):
        board = SubElement(handset, "BOARD")
        add_fields(board, BOARD_NUMBER=deal.board)
        for seat in SEATS:
            holdings = {suit.name: deal.hands.ranks(seat, suit) for suit in SUITS}
            add_fields(SubElement(board, "HAND"), DIRECTION=seat.name.title(), **holdings)
        add_extension(board, MAKEABLE=makeable_text(deal.makeable) if deal.makeable else None)
