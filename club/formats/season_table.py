"""A season as clubs keep it in a spreadsheet: a row for each pair and a column for each date, or the reverse."""

import datetime
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise, takewhile

from club.formats.absence import is_nobody, stands_for_absence
from club.formats.columns import Column, Header, cell_at, column_of
from club.formats.headings import Headings, is_summary, line_in
from club.formats.line_names import LineLetters
from club.formats.pasted import NEEDS_HEADER
from club.formats.pasted_line import has_pair_and_score
from club.formats.people import has_letters, require_players, split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import Person, ResultRow
from club.formats.remarks import remark
from club.formats.result_columns import UNITS, has_players, name_cells, read_players, read_score, without_name_marks
from club.formats.season_dates import dates_of, is_day
from club.formats.season_header import SeasonHeader, has_dates_above, is_season_header
from club.formats.sheets import ROWS_SEARCHED_FOR_HEADER, Row, Sheet
from club.formats.spare_rows import NOT_LISTED, SPARE_ROW, is_spare, pass_over
from club.formats.substitutes import without_marks
from club.formats.unused_columns import Entry, remark_on_groups
from club.formats.values import parse_score, refuse_errors

AS_A_SEASON = gettext_noop("Each date in this table is read as an evening. A pair without a score did not play then.")
OTHER_COLUMNS = gettext_noop("These columns are passed over: %(columns)s.")
UNDER_NO_DATE = gettext_noop("“%(text)s” stands under no date, and is passed over.")
PLACES = gettext_noop(
    "The whole numbers beside the scores are taken for places, and are passed over. If they are lines, use letters."
)
NOT_PLAYED = gettext_noop("“%(text)s” in place of a score is read as not played.")

_SCORE_AND_LINE = re.compile(r"(?P<before>[A-Z])[ :]+(?=\d)|(?<=[\d%]) ?\(?(?P<after>[A-Z])\)?$")


def has_season_header(sheet: Sheet) -> bool:
    rows = sheet.rows[:ROWS_SEARCHED_FOR_HEADER]
    with_above = pairwise([Row(0, []), *rows])
    if any(_is_ordinary_header(row) and not has_dates_above(row.cells, above.cells) for above, row in with_above):
        return False  # A row of dates above it is a title.
    return any(is_season_header(row.cells) for row in rows) or (
        any(map(_lists_pairs, rows)) and any(is_day(row.cells[0]) and any(row.cells[1:]) for row in rows)
    )


def read_season_table(sheet: Sheet, percentages: bool, problems: Problems, letters: LineLetters) -> list[ResultRow]:
    remark(AS_A_SEASON, sheet=sheet.label)
    reader = _Reader(sheet, percentages, problems, letters)
    has_row_for_each_pair = any(is_season_header(row.cells) for row in sheet.rows[:ROWS_SEARCHED_FOR_HEADER])
    results = reader.pair_by_pair() if has_row_for_each_pair else reader.date_by_date()
    return sorted(results, key=lambda result: result.date or datetime.date.min)


def _is_ordinary_header(row: Row) -> bool:
    header = Header(row.cells)
    return has_players(header) and len(header.cells_under(row.cells, *UNITS)) == 1 and not is_season_header(row.cells)


def _lists_pairs(row: Row) -> bool:
    """`Datum`, and then a pair above each column."""
    corner, *others = row.cells
    if corner and column_of(corner) is not Column.DATE:
        return False
    labels = [cell for cell in others if cell and not is_summary(cell)]
    return len(labels) > 1 and all(map(_is_pair, labels))


def _is_pair(cell: str) -> bool:
    return sum(map(has_letters, split_names(cell))) > 1


class _Reader:
    def __init__(self, sheet: Sheet, percentages: bool, problems: Problems, letters: LineLetters) -> None:
        self.sheet = sheet
        self.percentages = percentages
        self.problems = problems
        self.headings = Headings(sheet.title, letters)
        self.titles = [sheet.title]

    def pair_by_pair(self) -> Iterator[ResultRow]:
        header, skip, has_faulty_header = None, None, False
        tables: list[tuple[SeasonHeader, int, list[Entry]]] = []
        entries: list[Entry] = []
        for index, row in enumerate(self.sheet.rows):
            with self.problems.at(row.number, self.sheet.label):
                if is_season_header(row.cells):
                    has_faulty_header = True  # Until it has been read.
                    header = self._header(row, self.sheet.rows[index + 1 :])
                    entries = []
                    tables.append((header, row.number, entries))
                    has_faulty_header, skip = False, index + 1 if header.has_two_rows else None
                elif has_faulty_header or index == skip:
                    continue
                elif header and _holds_pair(header, row):
                    entries += [(row.cells, result) for result in self._results_of_pair(header, row)]
                elif not any(map(is_summary, row.cells)):
                    self._read_heading(row, is_title=header is None)
        for header, header_row, entries in tables:
            remark_on_groups(header.before_dates, entries, header_row, self.sheet.label)
            yield from (result for _cells, result in entries)

    def _header(self, row: Row, below: list[Row]) -> SeasonHeader:
        self.headings.read("" if is_day(row.cells[0]) else row.cells[0])
        rows = list(takewhile(lambda cells: not is_season_header(cells), (each.cells for each in below)))
        header = SeasonHeader(row.cells, rows, [*self.titles, row.cells[0]], self.percentages)
        if header.other_labels:
            labels = ", ".join(f"“{label}”" for label in header.other_labels)
            remark(OTHER_COLUMNS, row=row.number, sheet=self.sheet.label, columns=labels)
        if header.places:
            remark(PLACES, sheet=self.sheet.label)
        return header

    def _read_heading(self, row: Row, is_title: bool) -> None:
        if has_pair_and_score(row.text):
            raise unreadable(NEEDS_HEADER)
        self.titles.append(row.text)
        if not self.headings.read(row.text) and not is_title and has_letters(row.text):
            pass_over(row, self.sheet, NOT_LISTED)

    def _results_of_pair(self, header: SeasonHeader, row: Row) -> Iterator[ResultRow]:
        self.sheet.check_width(row, header.columns)
        names, scores = name_cells(header.columns, row.cells), _scores(header, row)
        refuse_errors(*names)
        if is_spare([name for name in names if not is_nobody(name)], scores):
            pass_over(row, self.sheet, SPARE_ROW)
            return
        if stray := next(filter(None, (cell_at(row.cells, position) for position in header.unlabelled)), None):
            remark(UNDER_NO_DATE, row=row.number, sheet=self.sheet.label, text=stray)
        if played := [each for each in zip(header.evenings, scores, strict=True) if self._is_played(each[1])]:
            players = read_players(header.columns, without_name_marks(header.columns, row, self.sheet))
            for evening, score in played:
                line = header.columns.cell(row.cells, Column.LINE)
                if evening.line_position is not None:
                    line = cell_at(row.cells, evening.line_position)
                yield self._result(row, players, evening.date, score, line)

    def date_by_date(self) -> Iterator[ResultRow]:
        pairs: dict[int, tuple[Person, ...]] = {}
        for row in self.sheet.rows:
            with self.problems.at(row.number, self.sheet.label):
                if _lists_pairs(row):
                    self.headings.read(row.cells[0])
                    pairs = {
                        position: require_players(without_marks(cell, row.number, self.sheet.label))
                        for position, cell in enumerate(row.cells)
                        if _is_pair(cell)
                    }
                elif any(map(is_summary, row.cells)):
                    continue
                elif scores := {position: cell for position in pairs if (cell := cell_at(row.cells, position))}:
                    (date,) = dates_of(row.cells[:1], self.titles)
                    for position, score in scores.items():
                        if self._is_played(score):
                            yield self._result(row, pairs[position], date, score, line="")
                elif not is_day(row.cells[0]):
                    self._read_heading(row, is_title=not pairs)

    def _is_played(self, score: str) -> bool:
        """A formula shows 0 for an evening that is still to come, but 0 IMPs is a score."""
        if stands_for_absence(score) or (self.percentages and parse_score(score) == Decimal(0)):
            remark(NOT_PLAYED, sheet=self.sheet.label, text=score)
            return False
        return bool(score)

    def _result(self, row: Row, players: tuple[Person, ...], date: datetime.date, score: str, line: str) -> ResultRow:
        if beside := _SCORE_AND_LINE.search(score):  # 59,38 (B)
            score, line = score.replace(beside[0], "", 1), beside["before"] or beside["after"]
        score = without_marks(score, row.number, self.sheet.label)
        return ResultRow(
            row.number,
            players,
            read_score(score, row.number, self.sheet.label),
            line=self.headings.for_result(own_line=line)[1],
            date=date,
            unit="percentage" if score.endswith("%") else None,
            sheet=self.sheet.label,
        )


def _holds_pair(header: SeasonHeader, row: Row) -> bool:
    names = name_cells(header.columns, row.cells)
    if not _is_pair(" & ".join(names)) and any(map(is_summary, row.cells)):
        return False
    return any(_scores(header, row)) or (_is_pair(" & ".join(names)) and not line_in(row.text))


def _scores(header: SeasonHeader, row: Row) -> list[str]:
    return [cell_at(row.cells, evening.score_position) for evening in header.evenings]
