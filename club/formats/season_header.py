"""The header of a season's table: which columns hold the names, and which the scores of each date."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from club.formats.absence import stands_for_absence
from club.formats.columns import COLUMN_TWICE, Column, Header, cell_at, column_of
from club.formats.headings import is_summary
from club.formats.people import split_names
from club.formats.problems import gettext_noop, unreadable
from club.formats.result_columns import PLAYER_COLUMNS, UNITS, choose_score_column, has_players
from club.formats.season_cells import holds_lines, holds_places, likeliest_scores
from club.formats.season_dates import dates_of, is_day
from club.formats.values import parse_score

ONLY_PLACES = gettext_noop("The numbers under “%(text)s” seem to be places. Put each date above its scores.")

_YEAR = re.compile(r"20\d\d")


@dataclass(frozen=True)
class EveningColumns:
    date: datetime.date
    score_position: int
    line_position: int | None


def is_season_header(cells: Sequence[str]) -> bool:
    days = [position for position, cell in enumerate(cells) if is_day(cell)]
    if not days or any(parse_score(cell) is not None and not _YEAR.fullmatch(cell) for cell in cells):
        return False
    header = Header(cells)
    if has_players(header):
        has_own_score = bool(UNITS.keys() & set(header))
        return not has_own_score or (len(days) > 1 and not _are_boards(cells[days[0]], cells[days[1]]))
    # Without a header above the names, the row has to be dates and little else.
    others = [cell for cell in cells[days[0] :] if cell and not is_day(cell)]
    names_a_pair = any(len(split_names(cell)) > 1 and not re.search(r"\d", cell) for cell in cells)
    return (
        len(days) > 1
        and days[0] > 0
        and not names_a_pair
        and all(is_summary(cell) or column_of(cell) for cell in others)
    )


def _are_boards(first: str, second: str) -> bool:
    """`1-4` and `5-8` are the boards of two rounds."""
    match = re.fullmatch(r"1-(\d)", first)
    return bool(match and second.startswith(f"{int(match[1]) + 1}-"))


def has_dates_above(cells: Sequence[str], above: Sequence[str]) -> bool:
    """Whether this is a header such as `Paar;1;2;%`, with the dates of its evenings in the row above."""
    if not (has_players(Header(cells)) and is_season_header(above)) or has_players(Header(above)):
        return False
    return not any(column_of(cell_at(cells, position)) for position, cell in enumerate(above) if is_day(cell))


class SeasonHeader:
    """A row of dates. A date may span several columns, with or without headers in the row below: `Lijn`, `%`."""

    def __init__(
        self, cells: Sequence[str], rows_below: Sequence[Sequence[str]], titles: Sequence[str], percentages: bool
    ) -> None:
        days = {position: cell for position, cell in enumerate(cells) if is_day(cell)}
        first_day = min(days)
        below = rows_below[0] if rows_below else []
        self.has_two_rows = has_dates_above(below, cells) or any(
            column_of(cell) in (*UNITS, Column.LINE, Column.PLACE) for cell in below[first_day:]
        )
        self._below = below if self.has_two_rows else []
        self._rows = [row for row in rows_below[self.has_two_rows :] if not any(map(is_summary, row))]
        labels = _labels(cells, self._below, first_day)
        spans = _spans(cells, list(days), len(labels))
        labels += [""] * (spans[-1][-1] + 1 - len(labels))
        self.before_dates = Header(labels[:first_day])
        self.columns = _about_the_pair(labels, first_day, self.has_two_rows)
        # If a line stands before the first date, one after a score may belong to the next date.
        self._lines_may_follow = bool(labels[first_day - 1]) or not holds_lines(self._cells_at(first_day - 1))

        self.evenings: list[EveningColumns] = []
        for span, date in zip(spans, dates_of(list(days.values()), titles), strict=True):
            if earlier := next((each for each in self.evenings if each.date == date), None):
                raise unreadable(COLUMN_TWICE, first=labels[earlier.score_position], second=days[span[0]])
            self.evenings.append(evening := self._evening(date, span, percentages))
            if percentages and "1" in (scores := self._cells_at(evening.score_position)) and holds_places(scores):
                raise unreadable(ONLY_PLACES, text=days[span[0]])

        spanned = {position for span in spans for position in span}
        self.other_labels = [
            label
            for position, label in enumerate(labels[first_day:], first_day)
            if label and position not in spanned and not self.columns.cells[position]
        ]
        read = {position for each in self.evenings for position in (each.score_position, each.line_position)}
        unread = [
            position
            for position in range(first_day, len(labels))
            if position not in read
            and not cell_at(self._below, position)
            and (position in days or not labels[position])
        ]
        self.places = [
            position for position in unread if position in spanned and holds_places(self._cells_at(position))
        ]
        self.unlabelled = [position for position in unread if position not in self.places]

    def _evening(self, date: datetime.date, span: list[int], percentages: bool) -> EveningColumns:
        named = {column_of(cell_at(self._below, position)): position for position in span}
        if unit := choose_score_column(named, percentages):
            return EveningColumns(date, named[unit], named.get(Column.LINE))
        columns = {position: self._cells_at(position) for position in span}
        score = likeliest_scores(columns, percentages)
        beside = [position for position in span if position < score or (position > score and self._lines_may_follow)]
        line = next((position for position in beside if holds_lines(columns[position])), None)
        return EveningColumns(date, score, named.get(Column.LINE, line))

    def _cells_at(self, position: int) -> list[str]:
        cells = (cell_at(row, position) for row in self._rows if sum(map(bool, row)) > 1)
        return [cell for cell in cells if cell and not stands_for_absence(cell)]


def _labels(cells: Sequence[str], below: Sequence[str], first_day: int) -> list[str]:
    """Left of the dates, a header in the lower row goes before a title in the upper."""
    return [
        lower if position < first_day and column_of(lower) else upper or lower
        for position, (upper, lower) in enumerate(zip_longest(cells, below, fillvalue=""))
    ]


def _spans(cells: Sequence[str], days: list[int], width: int) -> list[list[int]]:
    """The columns of each date. The last has no more than the others: what follows it is a total or an average."""

    def span(day: int, end: int) -> list[int]:
        return [day, *takewhile(lambda position: not cell_at(cells, position), range(day + 1, end))]

    spans = [span(day, width) for day in days[:-1]]
    return [*spans, span(days[-1], days[-1] + max(map(len, spans)) if spans else width)]


def _about_the_pair(labels: list[str], first_day: int, has_two_rows: bool) -> Header:
    """The columns that hold for every date: the names and the line. Names may lack a header."""
    before, after = labels[:first_day], labels[first_day:]
    if not has_players(Header(labels)):
        before = [label if column_of(label) else "Pair" for label in before]
    kept = PLAYER_COLUMNS if has_two_rows else (*PLAYER_COLUMNS, Column.LINE)
    return Header(before + [label if column_of(label) in kept else "" for label in after])
