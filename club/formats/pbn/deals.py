"""The deals in a PBN file."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence

from club.formats.board_checks import checked
from club.formats.board_records import BoardsRecord, DealRecord
from club.formats.deals import NOT_A_HAND, require_hands, shared_if_equal, skipping_a_faulty_deal
from club.formats.notation import parse_seat
from club.formats.pbn.file import PbnGame, read_pbn_file
from club.formats.pbn.makeable import read_makeable
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.sections import lines_of
from club.formats.values import parse_date
from club.scoring.cards import Hands
from club.scoring.seats import SEATS, Side, dealer, vulnerable_sides

TWO_DEALS = gettext_noop("Board %(board)s has two different deals. Export one evening at a time.")
OTHER_MARKINGS = gettext_noop(
    "The dealer or vulnerability in this file does not follow from the board's number: %(boards)s. "
    "The number decides both here."
)

VULNERABLE: dict[str, frozenset[Side]] = {
    "None": frozenset(),
    "NS": frozenset([Side.NORTH_SOUTH]),
    "EW": frozenset([Side.EAST_WEST]),
    "All": frozenset(Side),
}
_SPELLINGS = {name.lower(): name for name in VULNERABLE} | {"love": "None", "-": "None", "both": "All"}


def read_pbn_deals(text: str, date: datetime.date | None = None, sitting: int = 1) -> list[DealRecord]:
    return deals_of_evening(games_with_deals(text), date, sitting)


def games_with_deals(text: str) -> list[PbnGame]:
    return [game for game in read_pbn_file(text) if game["deal"]]


def deals_of_evening(games: Sequence[PbnGame], date: datetime.date | None, sitting: int) -> list[DealRecord]:
    """By board. Of a file with several evenings it gives those of this one, if that is among them."""
    games = [game for game in games if date and parse_date(game["date"]) == date] or games
    games = [game for game in games if game["sitting"] in ("", str(sitting))] or games
    remark_on_markings(games)
    return deals_in(games, lines_of(game["section"] for game in games))


def deals_in(games: Sequence[PbnGame], lines: Mapping[str, str], skip_faulty: bool = False) -> list[DealRecord]:
    """`lines` has the line of each section. A deal names its line only if the others do not play it too."""
    boards: defaultdict[int, dict[str, DealRecord]] = defaultdict(dict)
    problems = Problems()
    for game in games:
        with problems.at(None), skipping_a_faulty_deal(skip_faulty):
            if game["deal"] and (hands := _hands(game.board, game["deal"])):
                deal = DealRecord(game.board, hands, read_makeable(game), lines.get(game["section"], ""))
                earlier = boards[deal.board].setdefault(deal.line, deal)
                if earlier.hands != hands:
                    raise unreadable(TWO_DEALS, board=deal.board)
                boards[deal.board][deal.line] = earlier if earlier.makeable else deal
    problems.raise_if_any()
    deals = [deal for board in sorted(boards) for deal in shared_if_equal(boards[board], lines.values())]
    return list(checked(BoardsRecord((), (), deals)).deals)


def remark_on_markings(games: Sequence[PbnGame]) -> None:
    if boards := sorted({game.board for game in games if not _follows_its_number(game)}):
        remark(OTHER_MARKINGS, boards=", ".join(map(str, boards)))


def _follows_its_number(game: PbnGame) -> bool:
    seat, vulnerable = parse_seat(game["dealer"]), _SPELLINGS.get(game["vulnerable"].lower())
    is_dealer_right = seat is None or seat is dealer(game.board)
    return is_dealer_right and (vulnerable is None or VULNERABLE[vulnerable] == vulnerable_sides(game.board))


def _hands(board: int, text: str) -> Hands | None:
    """The first seat, a colon, and the hands from there on clockwise."""
    first, _colon, rest = text.partition(":")
    seat, hands = parse_seat(first), rest.split()
    if seat is None or len(hands) > len(SEATS):
        if not text.strip("-. "):
            return None
        raise unreadable(NOT_A_HAND, board=board, text=text)
    clockwise = (seat, seat.left, seat.partner, seat.partner.left)
    return require_hands(board, {holder: hand.split(".") for holder, hand in zip(clockwise, hands, strict=False)})
