"""The boards that come with a file, tied to the scores that were submitted for their pairs."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import TypeVar

from club.formats.board_records import BoardsRecord
from club.scoring.results import PairId
from club.services.scores import PairResult

Sheet = TypeVar("Sheet", bound=Hashable)


@dataclass
class FileBoards:
    record: BoardsRecord
    scores: dict[PairId, PairResult] = field(default_factory=dict)
    """The form lets the committee change the names, score and line of a row, or clear it."""

    @property
    def players(self) -> dict[PairId, tuple[int, int]]:
        return {pair: score.players for pair, score in self.scores.items()}

    @cached_property
    def worked_out(self) -> dict[PairId, Decimal]:
        """The scores that reading the file gave to the lines for which it has no totals."""
        lines = [line for line in self.record.lines if not self.record.has_own_totals(line)]
        totals = self.record.scored().totals if lines else {}
        return {pair: total.score for pair, total in totals.items() if pair.line in lines}

    def lines_scored_in(self, line: str) -> set[str]:
        return {score.line for pair, score in self.scores.items() if pair.line == line}


def whole_lines(lines_scored_in: Mapping[Sheet, Collection[str]]) -> dict[Sheet, str]:
    """The line of each sheet whose pairs are all in one line, which they share with no other sheet's."""
    claims = Counter(line for lines in lines_scored_in.values() for line in lines)
    return {sheet: min(lines) for sheet, lines in lines_scored_in.items() if len(lines) == 1 == claims[min(lines)]}


def under_their_lines(files: Sequence[FileBoards]) -> tuple[list[FileBoards], list[str]]:
    """The boards under the letters that their scores were given, and the lines whose boards no longer fit a line."""
    scored_in = {(at, line): each.lines_scored_in(line) for at, each in enumerate(files) for line in each.record.lines}
    whole = whole_lines(scored_in)
    fitting = []
    for position, each in enumerate(files):
        if letters := {line: letter for (at, line), letter in whole.items() if at == position}:
            scores = {_relettered(pair, letters): score for pair, score in each.scores.items() if pair.line in letters}
            fitting.append(FileBoards(relettered(each.record, letters), scores))
    return fitting, [line for (at, line), lines in scored_in.items() if lines and (at, line) not in whole]


def relettered(record: BoardsRecord, letters: Mapping[str, str]) -> BoardsRecord:
    """Only the lines that `letters` has, each under the letter that it gives."""
    if letters == {line: line for line in record.lines} and all(deal.line in ("", *letters) for deal in record.deals):
        return record
    return replace(
        record,
        pairs=[replace(pair, id=_relettered(pair.id, letters)) for pair in record.pairs if pair.id.line in letters],
        results=[
            replace(
                each, north_south=_relettered(each.north_south, letters), east_west=_relettered(each.east_west, letters)
            )
            for each in record.results
            if each.north_south.line in letters and each.east_west.line in letters
        ],
        deals=[replace(deal, line=letters.get(deal.line, "")) for deal in record.deals if deal.line in ("", *letters)],
    )


def _relettered(pair: PairId, letters: Mapping[str, str]) -> PairId:
    return pair._replace(line=letters[pair.line])
