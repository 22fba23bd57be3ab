"""Table results as the director's pages list them."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from club.models import NumberedPair
from club.scoring.results import Result
from club.scoring.seats import Side
from club.services.scoresheets import StoredBoards
from ranking.queries.boards.doubts import WordedDoubt, doubts_about


@dataclass(frozen=True)
class SideRow:
    side: Side
    pair: NumberedPair
    earned: Fraction | None


@dataclass(frozen=True)
class ResultRow:
    id: int
    result: Result
    sides: list[SideRow]
    doubts: list[WordedDoubt]

    @property
    def is_score_in_doubt(self) -> bool:
        return any(doubt.kind.may_change_the_score for doubt in self.doubts)

    @property
    def doubt_kinds(self) -> str:
        return " ".join(doubt.kind for doubt in self.doubts)


def result_rows(boards: StoredBoards) -> list[ResultRow]:
    """By line and board, and then by north-south's number."""
    doubts = defaultdict(list)
    for doubt in doubts_about(boards):
        doubts[doubt.result_id].append(doubt)
    rows = [
        ResultRow(result_id, result, [_side_row(boards, result, side) for side in Side], doubts[result_id])
        for result_id, result in boards.results.items()
    ]
    return sorted(rows, key=lambda row: (row.result.line, row.result.board, row.result.north_south))


def _side_row(boards: StoredBoards, result: Result, side: Side) -> SideRow:
    earned = boards.scored.earned(result, side)
    return SideRow(side, boards.pairs[result.pair(side)], earned.value if earned else None)
