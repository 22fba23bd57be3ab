"""The order in which one pair played its boards, and against whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from club.formats.movement import Movement
from club.scoring.results import PairId, Result
from club.scoring.seats import Side
from club.services.scoresheets import StoredBoards
from ranking.queries.movements import NamedMovement


@dataclass(frozen=True)
class Encounter:
    """The boards that a pair played in a row against the same opponents, in the same direction."""

    round: int | None
    side: Side
    opponents: PairId
    results: list[Result]


@dataclass(frozen=True)
class OrderOfPlay:
    encounters: list[Encounter]
    """By round, or where the rounds are not known, by their first board."""
    free_rounds: list[int]
    """Those that the line played without this pair."""
    boards_missed: list[int]
    """The line's boards that never came to this pair's table."""

    @property
    def has_rounds(self) -> bool:
        return all(each.round is not None for each in self.encounters)

    @property
    def boards(self) -> dict[int, tuple[Result, Side]]:
        return {result.board: (result, each.side) for each in self.encounters for result in each.results}


def order_of_play(boards: StoredBoards, pair: PairId) -> OrderOfPlay:
    in_line = [each for each in boards.results.values() if pair.line in (each.north_south.line, each.east_west.line)]
    sides = {result: side for result in in_line for side in Side if result.pair(side) == pair}
    rounds = _rounds(boards, pair.line, in_line, list(sides))
    first_board: dict[PairId, int] = {}
    for result, side in sides.items():
        first_board.setdefault(result.pair(side.other), result.board)

    def meeting(result: Result) -> tuple[int | None, Side, PairId]:
        return rounds.get(result), sides[result], result.pair(sides[result].other)

    in_order = sorted(sides, key=lambda each: (rounds.get(each, 0), first_board[meeting(each)[2]], each.board))
    return OrderOfPlay(
        [Encounter(*key, list(results)) for key, results in groupby(in_order, key=meeting)],
        free_rounds=sorted(set(rounds.values()) - {rounds.get(result) for result in sides}),
        boards_missed=sorted({each.board for each in in_line if each.counts} - {each.board for each in sides}),
    )


def _rounds(boards: StoredBoards, line: str, in_line: Sequence[Result], own: Sequence[Result]) -> dict[Result, int]:
    """As the file gave them, or else as the published line-up has them. Empty if neither tells."""
    if all(result.round is not None for result in own):
        return {result: result.round for result in in_line if result.round is not None}
    published = boards.evening.published_lines.filter(line=line).exclude(movement="").first()
    if not published:
        return {}
    return rounds_by_movement(in_line, NamedMovement.stored(published.movement, published.movement_name).movement)


def rounds_by_movement(results: Sequence[Result], movement: Movement) -> dict[Result, int]:
    """Empty unless the movement fits: it has every meeting, and all who played a board have the same board set."""
    meetings = {
        frozenset((table.north_south, table.east_west)): (number, table.boards)
        for number, tables in enumerate(movement.rounds, start=1)
        for table in filter(None, tables)
    }
    rounds: dict[Result, int] = {}
    board_sets: dict[int, str] = {}
    for result in results:
        one, other = result.north_south, result.east_west
        meeting = meetings.get(frozenset((one.number, other.number)))
        if not meeting or one.direction or one.line != other.line:
            return {}
        rounds[result], board_set = meeting
        if board_sets.setdefault(result.board, board_set) != board_set:
            return {}
    return rounds
