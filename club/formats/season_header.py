"""The header of a season's table: which columns hold the names, and which the scores of each date."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from club.formats.columns import COLUMN_TWICE, Column, Header, cell_at, column_of
from club.formats.headings import is_summary
from club.formats.people import split_names
from club.formats.problems import unreadable
from club.formats.result_columns import PLAYER_COLUMNS, UNITS, choose_score_column, has_players
from club.formats.season_dates import dates_of, is_day
from club.formats.values import parse_score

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


class SeasonHeader:
    """A row of dates. A date may span several columns, with their own headers in the row below: `Lijn`, `%`."""

    def __init__(self, cells: Sequence[str], below: Sequence[str], titles: Sequence[str], percentages: bool) -> None:
        days = {position: cell for position, cell in enumerate(cells) if is_day(cell)}
        first_day = min(days)
        self.has_two_rows = any(column_of(cell) in UNITS for cell in below[first_day:])
        below = below if self.has_two_rows else []
        labels = [
            cell_at(cells, position) or cell_at(below, position) for position in range(max(len(cells), len(below)))
        ]
        self.columns = _about_the_pair(labels, first_day, self.has_two_rows)
        self.evenings: list[EveningColumns] = []
        for position, date in zip(days, dates_of(list(days.values()), titles), strict=True):
            if earlier := next((each for each in self.evenings if each.date == date), None):
                raise unreadable(COLUMN_TWICE, first=labels[earlier.score_position], second=days[position])
            further = takewhile(lambda place: not cell_at(cells, place), range(position + 1, len(below)))
            span = {column_of(cell_at(below, place)): place for place in (position, *further)}
            score = choose_score_column(span, percentages)
            self.evenings.append(EveningColumns(date, span[score] if score else position, span.get(Column.LINE)))
        self.other_labels = [
            cell
            for position, cell in enumerate(cells[first_day:], first_day)
            if cell and position not in days and not self.columns.cells[position]
        ]
        self.unlabelled = [position for position in range(first_day, len(labels)) if not labels[position]]


def _about_the_pair(labels: list[str], first_day: int, has_two_rows: bool) -> Header:
    """The columns that hold for every date: the names and the line. Names may lack a header."""
    before, after = labels[:first_day], labels[first_day:]
    if not has_players(Header(labels)):
        before = [label if column_of(label) else "Pair" for label in before]
    kept = PLAYER_COLUMNS if has_two_rows else (*PLAYER_COLUMNS, Column.LINE)
    return Header(before + [label if column_of(label) in kept else "" for label in after])
