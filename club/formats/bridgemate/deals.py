"""The deals in a Bridgemate file, with their makeable tricks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from club.formats.board_records import DealRecord
from club.formats.bridgemate.access import Row, number_in
from club.formats.bridgemate.sections import Section
from club.formats.deals import require_hands, shared_if_equal, skipping_a_faulty_deal
from club.formats.notation import parse_tricks
from club.scoring.cards import SUITS, MakeableTricks, Strain
from club.scoring.seats import SEATS, Seat


def deals_of(played: Mapping[str, tuple[Section, Collection[int]]]) -> list[DealRecord]:
    """`played` has each line's section and boards. Other deals stay out, since a club may use them next week."""
    by_board: defaultdict[int, dict[str, DealRecord]] = defaultdict(dict)
    for line, (section, boards) in played.items():
        for deal in _deals(section, line, boards):
            by_board[deal.board][line] = deal
    deals = []
    for board, by_line in sorted(by_board.items()):
        deals += shared_if_equal(by_line, [line for line, (_section, boards) in played.items() if board in boards])
    return deals


def _deals(section: Section, line: str, boards: Collection[int]) -> Iterator[DealRecord]:
    evaluations = {number_in(row, "board"): row for row in section.rows["HandEvaluation"]}
    for board, row in {number_in(row, "board"): row for row in section.rows["HandRecord"]}.items():
        if board not in boards:
            continue
        holdings = {seat: [row.get(_column(seat, suit), "") for suit in SUITS] for seat in SEATS}
        # Nobody can mend such a file, and the results are worth having without the deal.
        with skipping_a_faulty_deal(may_skip=True):
            if hands := require_hands(board, holdings):
                yield DealRecord(board, hands, _makeable(evaluations.get(board, {})), line)


def _makeable(row: Row) -> MakeableTricks | None:
    cells = {(seat, strain): row.get(_column(seat, strain), "") for seat in SEATS for strain in Strain}
    makeable = {key: tricks for key, text in cells.items() if (tricks := parse_tricks(text, None)) is not None}
    # A row of zeros was never worked out.
    return makeable if any(makeable.values()) else None


def _column(seat: Seat, strain: Strain) -> str:
    """As `northspades` or `eastnotrump`."""
    return (seat.name + strain.name).lower().replace("_", "")
