"""A running evening by table and round. Its table results say who sits where, so they hold after any late change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import median_low

from club.scoring.results import PairId, Result
from club.services.scoresheets import StoredBoards


@dataclass(frozen=True)
class Meeting:
    """One round at one table."""

    line: str
    round: int
    table: int
    results: dict[int, Result]
    """By the id of their row, in the order of the boards."""

    @property
    def north_south(self) -> PairId:
        return self._next.north_south

    @property
    def east_west(self) -> PairId:
        return self._next.east_west

    @property
    def _next(self) -> Result:
        """Pairs can change directions halfway, so the board that is to be played says how they sit."""
        results = list(self.results.values())
        return next((result for result in results if result.is_missing), results[-1])

    @property
    def pairs(self) -> tuple[PairId, PairId]:
        return self.north_south, self.east_west

    @property
    def boards(self) -> list[int]:
        return [result.board for result in self.results.values()]

    @property
    def missing(self) -> int:
        return sum(result.is_missing for result in self.results.values())

    @property
    def has_play(self) -> bool:
        return any(result.score is not None for result in self.results.values())

    @property
    def is_off(self) -> bool:
        """Every board is settled and none was played, as when one of the pairs is away."""
        return not self.missing and not self.has_play


def meetings_in(boards: StoredBoards) -> list[Meeting]:
    return meetings_of(boards.results)


def meetings_of(results: Mapping[int, Result]) -> list[Meeting]:
    """By line, round and table. A result that the director added has no table, and is in none."""
    found: defaultdict[tuple[str, int, int], dict[int, Result]] = defaultdict(dict)
    for result_id, result in results.items():
        if result.round and result.table:
            found[result.line, result.round, result.table][result_id] = result
    return [Meeting(*where, at_table) for where, at_table in sorted(found.items())]


def unfinished(meetings: Iterable[Meeting]) -> list[Meeting]:
    """For each table, the first round that still lacks a result."""
    first: dict[tuple[str, int], Meeting] = {}
    for meeting in meetings:
        if meeting.missing:
            first.setdefault((meeting.line, meeting.table), meeting)
    return [first[table] for table in sorted(first)]


def round_in_play(meetings: list[Meeting]) -> int | None:
    """The round that most tables are in, going by the results. None once all are in.

    A line without any result is left out while another has some: it may be on paper, and typed at the end.
    """
    waiting = unfinished(meetings)
    reporting = lines_with_play(meetings)
    rounds = [each.round for each in waiting if each.line in reporting or not reporting]
    if not rounds:
        return max(each.round for each in waiting + meetings) if waiting else None
    return median_low(rounds)


def lines_with_play(meetings: Iterable[Meeting]) -> set[str]:
    return {meeting.line for meeting in meetings if meeting.has_play}
