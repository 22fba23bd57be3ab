"""The deals in a USEBIO file."""

from collections import defaultdict
from collections.abc import Iterator

from club.formats.board_checks import NO_SUCH_BOARD
from club.formats.board_records import DealRecord
from club.formats.deals import require_hands, shared_if_equal, skipping_a_faulty_deal
from club.formats.limits import MAX_BOARD_NUMBER
from club.formats.notation import parse_seat
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.usebio.extension import extension_of, fields_of, parse_makeable
from club.formats.usebio.layout import Part
from club.formats.usebio.travellers import require_board_number
from club.scoring.cards import SUITS

BAD_SEAT = gettext_noop("The deal of board %(board)s has a hand for “%(text)s”, which is not a seat.")
SEVERAL_DEALS = gettext_noop(
    "Board %(board)s has different deals, and the file does not tell who played which. They are left out."
)


def read_deals(boards: list[Part], lines: list[str], skip_faulty: bool) -> list[DealRecord]:
    """By board. A deal has a line only if not all of these lines played it."""
    problems = Problems()
    by_board: defaultdict[int, list[DealRecord]] = defaultdict(list)
    for board in boards:
        with problems.at(None), skipping_a_faulty_deal(skip_faulty):
            if (deal := _deal(board)) and deal.line in ("", *lines):
                by_board[deal.board].append(deal)
    problems.raise_if_any()
    return [deal for number in sorted(by_board) for deal in _once_each(by_board[number], lines)]


def _deal(board: Part) -> DealRecord | None:
    number = require_board_number(board.element)
    if not 1 <= number <= MAX_BOARD_NUMBER:
        raise unreadable(NO_SUCH_BOARD, board=number, limit=MAX_BOARD_NUMBER)
    holdings = {}
    for hand in board.element.iterfind("HAND"):
        fields = hand.attrib | fields_of(hand)
        if not (seat := parse_seat(fields.get("DIRECTION", ""))):
            raise unreadable(BAD_SEAT, board=number, text=fields.get("DIRECTION", ""))
        holdings[seat] = [fields.get(suit.name, "") for suit in SUITS]
    if not (hands := require_hands(number, holdings)):
        return None
    return DealRecord(number, hands, parse_makeable(extension_of(board.element).get("MAKEABLE", "")), board.line or "")


def _once_each(deals: list[DealRecord], lines: list[str]) -> Iterator[DealRecord]:
    by_line = {deal.line: deal for deal in deals}
    if any(deal.hands != by_line[deal.line].hands for deal in deals):
        remark(SEVERAL_DEALS, board=deals[0].board)
    else:
        yield from shared_if_equal(by_line, lines)
