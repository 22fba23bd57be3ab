"""The rows of the result form, as text. Whatever was typed comes back unchanged, right or wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, zip_longest
from typing import NamedTuple

from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.formats.records import Person, ResultRow
from club.formats.values import parse_line, parse_score, parse_whole_number
from club.models import Evening
from club.services.name_matching import Roster, Written
from club.services.refusal import Reason, Refusal
from club.services.scores import stored_results
from ranking.queries.lineups.lineup import Lineup


class Cells(NamedTuple):
    line: str
    player1: str
    player2: str
    score: str


@dataclass(frozen=True)
class GridRow:
    number: int
    """For a row that came from a file, its number there."""
    line: str = ""
    player1: str = ""
    player2: str = ""
    score: str = ""

    @property
    def cells(self) -> Cells:
        return Cells(self.line, self.player1, self.player2, self.score)

    @property
    def is_empty(self) -> bool:
        return not (self.player1 or self.player2 or self.score)


def grid_from_post(post: QueryDict) -> list[GridRow]:
    columns = zip_longest(*(post.getlist(name) for name in ("row", *Cells._fields)), fillvalue="")
    return [
        GridRow(parse_whole_number(number) or position, *map(tidy, cells))
        for position, (number, *cells) in enumerate(columns, start=1)
    ]


def grid_from_file(rows: Iterable[ResultRow]) -> list[GridRow]:
    grid = []
    for row in rows:
        names = [str(Written.of(person)) for person in row.players]
        # The third of a pair of three shares the second box, where the committee strikes one out.
        grid.append(
            GridRow(row.row, row.line or "", "".join(names[:1]), " & ".join(names[1:]), number_format(row.score))
        )
    return grid


def grid_from_evening(evening: Evening, lineup: Lineup | None, roster: Roster) -> list[GridRow]:
    """The stored result, and for the lines that have none yet the line-up, by pair number."""
    results = stored_results([evening])[evening.id]
    rows = [(result.line, result.players, number_format(result.value)) for result in results]
    lines, scored = {result.line for result in results}, {player for result in results for player in result.players}
    for pair in lineup.seated if lineup else []:
        if pair.line.letter not in lines and scored.isdisjoint(pair.entrant.key):
            rows.append((pair.line.letter, pair.entrant.ids, ""))
    return [
        GridRow(number, line, roster.label(roster.by_id[first]), roster.label(roster.by_id[second]), score)
        for number, (line, (first, second), score) in enumerate(rows, start=1)
    ]


def with_empty_rows(grid: list[GridRow], wanted: int) -> list[GridRow]:
    numbers = count(max((row.number for row in grid), default=0) + 1)
    return grid + [GridRow(next(numbers)) for _row in range(wanted - sum(row.is_empty for row in grid))]


def lines_of(grid: list[GridRow]) -> list[str | None]:
    """An empty line box means the line of the row above."""
    line = None
    return [line := parse_line(row.line) or line for row in grid]


def scored(grid: list[GridRow]) -> set[Cells]:
    """The rows that have a score, each with its line written out."""
    return {row.cells._replace(line=line or "") for row, line in zip(grid, lines_of(grid), strict=True) if row.score}


def read_grid(grid: list[GridRow], skip_unscored_lines: bool) -> list[ResultRow]:
    """A line-up's line may be left for later, but only whole."""
    lines = lines_of(grid)
    scored_lines = {line for row, line in zip(grid, lines, strict=True) if row.score}
    rows, reasons = [], []
    for row, line in zip(grid, lines, strict=True):
        score = parse_score(row.score)
        if row.is_empty or (skip_unscored_lines and line not in scored_lines):
            continue
        if row.line and not parse_line(row.line):
            reasons.append(Reason(_("“%(text)s” is not a line; type one letter.") % {"text": row.line}, row.number))
        elif not row.score:
            reasons.append(Reason(_("The score is missing. If this pair did not play, clear its names."), row.number))
        elif score is None:
            reasons.append(Reason(_("“%(text)s” is not a score, such as 54,17.") % {"text": row.score}, row.number))
        else:
            names = [name.strip() for box in (row.player1, row.player2) for name in box.split(" & ")]
            rows.append(ResultRow(row.number, tuple(Person(name) for name in names if name), score, line))
    if reasons:
        raise Refusal(*reasons)
    return rows
