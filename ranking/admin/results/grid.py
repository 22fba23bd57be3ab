"""The rows of the result form, as text. Whatever was typed comes back unchanged, right or wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, zip_longest

from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.formats.records import Person, ResultRow
from club.formats.values import parse_line, parse_score, parse_whole_number
from club.models import Evening
from club.services.matching import Roster, Written
from club.services.refusal import Refusal, located
from club.services.scores import stored_results

COLUMNS = ("line", "player1", "player2", "score")


@dataclass(frozen=True)
class GridRow:
    number: int
    """For a row that came from a file, its number there."""
    line: str = ""
    player1: str = ""
    player2: str = ""
    score: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.player1 or self.player2 or self.score)


def grid_from_post(post: QueryDict) -> list[GridRow]:
    columns = zip_longest(*(post.getlist(name) for name in ("row", *COLUMNS)), fillvalue="")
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


def grid_from_evening(evening: Evening, roster: Roster) -> list[GridRow]:
    grid = []
    for number, result in enumerate(stored_results([evening])[evening.id], start=1):
        first, second = (roster.label(roster.by_id[player]) for player in result.players)
        grid.append(GridRow(number, result.line, first, second, number_format(result.value)))
    return grid


def with_empty_rows(grid: list[GridRow], wanted: int) -> list[GridRow]:
    numbers = count(max((row.number for row in grid), default=0) + 1)
    return grid + [GridRow(next(numbers)) for _row in range(wanted - sum(row.is_empty for row in grid))]


def read_grid(grid: list[GridRow]) -> list[ResultRow]:
    """An empty line box means the line of the row above."""
    rows, reasons, line = [], [], None
    for row in grid:
        line = parse_line(row.line) or line
        score = parse_score(row.score)
        if row.is_empty:
            continue
        if row.line and not parse_line(row.line):
            reasons.append(located(_("“%(text)s” is not a line; type one letter.") % {"text": row.line}, row.number))
        elif not row.score:
            reasons.append(located(_("The score is missing."), row.number))
        elif score is None:
            reasons.append(located(_("“%(text)s” is not a score, such as 54,17.") % {"text": row.score}, row.number))
        else:
            names = [name.strip() for box in (row.player1, row.player2) for name in box.split(" & ")]
            rows.append(ResultRow(row.number, tuple(Person(name) for name in names if name), score, line))
    if reasons:
        raise Refusal(*reasons)
    return rows
