"""A running evening as its director sees it: every table and round, and what waits for an answer."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from club.models import LiveEvening, TableEntry
from club.scoring.results import Result
from club.services.scoresheets import StoredBoards
from club.services.table_results import PLAY_FIELDS, result_from_fields
from ranking.queries.hall.meetings import Meeting, lines_with_play, round_in_play


@dataclass(frozen=True)
class Cell:
    meeting: Meeting
    is_behind: bool
    is_doubted: bool

    @property
    def entered(self) -> int:
        return len(self.meeting.results) - self.meeting.missing


@dataclass(frozen=True)
class LineProgress:
    letter: str
    rounds: range
    tables: dict[int, list[Cell | None]]
    """A cell for each round, or None where the table stands empty."""
    entered: int
    expected: int


def progress_of(meetings: list[Meeting], doubted: Collection[int]) -> list[LineProgress]:
    """`doubted` has the ids of the results that look wrong. A table is behind when most others are in a later round."""
    usual_round, reporting = round_in_play(meetings) or 0, lines_with_play(meetings)
    lines = []
    for letter, in_line in groupby(meetings, key=lambda meeting: meeting.line):
        cells = {
            (each.table, each.round): Cell(
                each,
                is_behind=bool(each.missing) and each.round < usual_round and letter in reporting,
                is_doubted=any(result_id in doubted for result_id in each.results),
            )
            for each in in_line
        }
        rounds = range(1, max(number for _table, number in cells) + 1)
        tables = {table: [cells.get((table, number)) for number in rounds] for table, _round in sorted(cells)}
        entered = sum(cell.entered for cell in cells.values())
        expected = sum(len(cell.meeting.results) for cell in cells.values())
        lines.append(LineProgress(letter, rounds, tables, entered, expected))
    return lines


@dataclass(frozen=True)
class HeldEntry:
    id: int
    sent: Result
    standing: Result
    """What the director had made of that board."""


def held_entries(live: LiveEvening, boards: StoredBoards) -> list[HeldEntry]:
    """For each board, the latest that waits for the director."""
    pairs = {pair.id: pair_id for pair_id, pair in boards.pairs.items()}
    held = TableEntry.objects.filter(result__sheet__live=live, state=TableEntry.State.HELD).select_related("result")
    return [
        HeldEntry(
            entry.id,
            result_from_fields(vars(entry.result) | {name: entry.fields[name] for name in PLAY_FIELDS}, pairs),
            boards.results[result_id],
        )
        for result_id, entry in {each.result_id: each for each in held}.items()
        if result_id in boards.results
    ]
