"""A few odd table results cost a remark, and not the evening. Many of them mean that the file is misread or damaged."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from club.formats.board_checks import NOT_LISTED, PLAYS_TWICE, problems_of_result
from club.formats.board_records import PairRecord
from club.formats.problems import MAX_PROBLEMS, Problem, UnreadableFile, gettext_noop
from club.formats.remarks import remark
from club.scoring.results import PairId, Result
from club.scoring.seats import Side

NOT_COUNTED = gettext_noop("Table results with a fault do not count. Check the boards that they belong to.")

ROWS_FOR_EACH_FAULT = 20


class OddRows:
    """Gathers the faults in an evening's table results. `settle` then tells them, or refuses the evening."""

    def __init__(self, rows: int) -> None:
        self._allowed = rows // ROWS_FOR_EACH_FAULT
        self._faults: list[Problem] = []
        self._unlisted: list[Problem] = []

    @contextmanager
    def at(self, row: int | None) -> Iterator[None]:
        """Note an `UnreadableFile` from the block as a fault of this row, and carry on."""
        try:
            yield
        except UnreadableFile as error:
            self._note(replace(problem, row=row) for problem in error.problems)

    def usable(self, results: Iterable[Result]) -> list[Result]:
        """One with an impossible score is missing, for the director to fill in. One that is repeated counts once."""
        possible = []
        for result in dict.fromkeys(results):
            problems = list(problems_of_result(result))
            self._note(problems)
            if not problems:
                possible.append(result)
            elif not any(problems_of_result(blank := as_missing(result))):
                possible.append(blank)
        kept, displaced = one_for_each_pair(possible)
        self._note(
            Problem(PLAYS_TWICE, {"pair": str(pair), "board": result.board})
            for result, pair in displaced
            if result.counts
        )
        return kept

    def with_unlisted(self, pairs: Sequence[PairRecord], results: Sequence[Result]) -> list[PairRecord]:
        """A pair that is not among the participants stays without names: its opponents' results are real."""
        listed = {pair.id for pair in pairs}
        first_boards = {result.pair(side): result.board for result in reversed(results) for side in Side}
        unlisted = sorted(first_boards.keys() - listed)
        self._unlisted = [Problem(NOT_LISTED, {"pair": str(pair), "board": first_boards[pair]}) for pair in unlisted]
        return [*pairs, *map(PairRecord, unlisted)]

    def settle(self) -> None:
        faults = [*self._faults, *self._unlisted]
        if len(faults) > self._allowed:
            raise UnreadableFile(*list({str(fault): fault for fault in faults}.values())[:MAX_PROBLEMS])
        for fault in faults:
            remark(fault.message, row=fault.row, sheet=None, **fault.values)
        if self._faults:
            remark(NOT_COUNTED)

    def _note(self, faults: Iterable[Problem]) -> None:
        self._faults += faults
        if len(self._faults) > max(self._allowed, MAX_PROBLEMS):
            self.settle()


def as_missing(result: Result) -> Result:
    """Only who played the board, and where."""
    pairs = result.north_south, result.east_west
    return Result(result.board, *pairs, is_missing=True, round=result.round, table=result.table)


def one_for_each_pair(results: Sequence[Result]) -> tuple[list[Result], list[tuple[Result, PairId]]]:
    """Of a pair's results on a board the first that counts stays. The others come second, each with that pair."""
    taken: set[tuple[PairId, int]] = set()
    displaced: dict[int, PairId] = {}
    for index, result in sorted(enumerate(results), key=lambda each: not each[1].counts):
        pairs = (result.north_south, result.east_west)
        if busy := [pair for pair in pairs if (pair, result.board) in taken]:
            displaced[index] = busy[0]
        else:
            taken.update((pair, result.board) for pair in pairs)
    kept = [result for index, result in enumerate(results) if index not in displaced]
    return kept, [(results[index], pair) for index, pair in displaced.items()]
