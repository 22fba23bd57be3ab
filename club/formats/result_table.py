"""Results in a table with a header. Titles, line headings and further headers may stand between the rows."""

from club.formats.columns import Column, Header
from club.formats.headings import Headings, is_heading, is_note, is_summary
from club.formats.pasted import NEEDS_HEADER, has_pair_and_score
from club.formats.people import split_names
from club.formats.problems import Problem, Problems, UnreadableFile, unreadable
from club.formats.records import ResultRow
from club.formats.result_columns import (
    NO_PLAYER_COLUMN,
    NO_SCORE_COLUMN,
    PAIR_NUMBER,
    UNITS,
    choose_score_column,
    has_players,
    name_cells,
    read_players,
)
from club.formats.sheets import ROWS_SEARCHED_FOR_HEADER, Row, Sheet
from club.formats.values import (
    parse_score,
    require_date,
    require_line,
    require_score,
    require_whole_number,
    require_yes_or_no,
)

_SINGLE_COLUMNS = (Column.DATE, Column.SITTING, Column.LINE, Column.PLAYER_1, Column.PLAYER_2)


def has_result_header(sheet: Sheet) -> bool:
    return any(_is_complete(Header(row.cells)) for row in sheet.rows[:ROWS_SEARCHED_FOR_HEADER])


def refuse_incomplete_header(sheet: Sheet) -> None:
    """Refuse a table that lacks a needed column. Read as loose text, its ranking points would pass for scores."""
    for row in sheet.rows[:ROWS_SEARCHED_FOR_HEADER]:
        header = Header(row.cells)
        if len(header) > 1 and (has_players(header) or len(header) > 2 or Column.PERCENTAGE in header):
            message = NO_PLAYER_COLUMN if UNITS.keys() & set(header) else NO_SCORE_COLUMN
            raise UnreadableFile(Problem(message, row=row.number, sheet=sheet.label))


def read_result_table(sheet: Sheet, percentages: bool, problems: Problems) -> list[ResultRow]:
    headings = Headings(sheet.title)
    table: _Table | None = None
    results = []
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            if not (table and table.has_score(row)) and _is_complete(header := Header(row.cells)):
                table = _Table(sheet, header, percentages)
                header.check_once(table.score_column, *_SINGLE_COLUMNS)
                headings.read(" ".join(cell for cell in row.cells if is_note(cell)))
            elif table and table.holds_result(row):
                results.append(table.result(row, headings))
            elif has_pair_and_score(row.text) and not any(map(is_summary, row.cells)):
                raise unreadable(NEEDS_HEADER)
            else:
                headings.read(row.text)
    return results


def _is_complete(header: Header) -> bool:
    return (has_players(header) or Column.PAIR_NUMBER in header) and any(column in header for column in UNITS)


class _Table:
    """The rows below one header."""

    def __init__(self, sheet: Sheet, header: Header, percentages: bool) -> None:
        self.sheet = sheet
        self.header = header
        self.score_column = choose_score_column(header, percentages) or Column.SCORE

    def has_score(self, row: Row) -> bool:
        return parse_score(self.header.cell(row.cells, self.score_column)) is not None

    def holds_result(self, row: Row) -> bool:
        """Whether the row is meant as a result, even a faulty one, and not as a heading, a note or a total."""
        names = name_cells(self.header, row.cells)
        if len(names) > 1 and all(names) and self.has_score(row):
            return True
        names_a_pair = any(len(split_names(name)) > 1 for name in names)
        if not names_a_pair and any(map(is_summary, row.cells)):
            return False
        if sum(map(bool, row.cells)) == 1 and not self.has_score(row):
            return names_a_pair and not is_heading(row.text)
        if self.header.cell(row.cells, self.score_column):
            return True
        is_labelled_note = row.text.partition("\t")[0].endswith(":")  # Wedstrijdleider: Jan de Vries
        return not is_labelled_note and bool(names or self._pair_number(row)[1])

    def result(self, row: Row, headings: Headings) -> ResultRow:
        self.sheet.check_width(row, self.header)
        date, sitting, line, score = (
            self.header.cell(row.cells, column)
            for column in (Column.DATE, Column.SITTING, Column.LINE, self.score_column)
        )
        heading_date, heading_line = headings.for_result()
        pair_line, pair_number = self._pair_number(row)
        only_a_number = pair_number is not None and not name_cells(self.header, row.cells)
        # An export's scores are percentages, whatever the evening's scoring was.
        is_percentage = score.endswith("%") or Column.PLAYER_ID_1 in self.header
        counts = self.header.cell(row.cells, Column.COUNTS)
        return ResultRow(
            row.number,
            () if only_a_number else read_players(self.header, row.cells),
            require_score(score),
            line=require_line(line) if line else pair_line or heading_line,
            date=require_date(date) if date else heading_date,
            sitting=require_whole_number(sitting) if sitting else None,
            pair_number=pair_number,
            unit="percentage" if is_percentage else UNITS[self.score_column],
            sheet=self.sheet.label,
            counts=require_yes_or_no(counts) if counts else None,
        )

    def _pair_number(self, row: Row) -> tuple[str | None, int | None]:
        cells = self.header.cells_under(row.cells, Column.PAIR_NUMBER, Column.PAIR)
        match = next(filter(None, map(PAIR_NUMBER.fullmatch, cells)), None)
        return (match[1] and match[1].upper(), int(match[2])) if match else (None, None)
