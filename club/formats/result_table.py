"""Results in a table with a header. Titles, line headings and further headers may stand between the rows."""

from club.formats.absence import DID_NOT_PLAY, has_absence_label, is_nobody, says_absent, stands_for_absence
from club.formats.columns import Column, Header, column_of
from club.formats.headings import Headings, is_heading, is_note, is_summary, line_in
from club.formats.line_names import LineLetters, line_name_alone
from club.formats.passed_text import PassedText
from club.formats.pasted import NEEDS_HEADER
from club.formats.pasted_line import has_pair_and_score
from club.formats.people import has_letters, split_names
from club.formats.problems import Problem, Problems, UnreadableFile, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.result_columns import (
    ACROSS_HEADERS,
    BOARDS_HEADERS,
    NO_PLAYER_COLUMN,
    NO_SCORE_COLUMN,
    PAIR_NUMBER,
    PLAYER_COLUMNS,
    UNITS,
    boards_played_in,
    choose_score_column,
    exported_cell,
    has_players,
    name_cells,
    read_players,
    read_score,
    without_name_marks,
)
from club.formats.sheets import ROWS_SEARCHED_FOR_HEADER, Row, Sheet
from club.formats.spare_rows import SPARE_ROW, is_spare, pass_over
from club.formats.substitutes import is_footnote, without_marks
from club.formats.unused_columns import Entry, has_evening_columns, remark_on_groups, scores_are_averages
from club.formats.values import (
    parse_score,
    refuse_errors,
    require_date,
    require_whole_number,
    require_yes_or_no,
)

EVENINGS_WITHOUT_DATES = gettext_noop("These evenings have no date. Put the date above each column of scores.")
SEVERAL_EVENINGS = gettext_noop(
    "Only the column “%(column)s” is read, as the result of one evening. To read each evening, put its date above it."
)

_SINGLE_COLUMNS = (Column.DATE, Column.SITTING, Column.LINE, Column.PLAYER_1, Column.PLAYER_2)


def has_result_header(sheet: Sheet) -> bool:
    return any(_is_complete(Header(row.cells)) for row in sheet.rows[:ROWS_SEARCHED_FOR_HEADER])


def refuse_incomplete_header(sheet: Sheet) -> None:
    """Refuse a table that lacks a needed column. Read as loose text, its ranking points would pass for scores."""
    for row in sheet.rows[:ROWS_SEARCHED_FOR_HEADER]:
        header = Header(row.cells)
        if has_players(header) and has_evening_columns(header):
            raise UnreadableFile(Problem(EVENINGS_WITHOUT_DATES, row=row.number, sheet=sheet.label))
        if len(header) > 1 and (has_players(header) or len(header) > 2 or Column.PERCENTAGE in header):
            message = NO_PLAYER_COLUMN if UNITS.keys() & set(header) else NO_SCORE_COLUMN
            raise UnreadableFile(Problem(message, row=row.number, sheet=sheet.label))


def read_result_table(
    sheet: Sheet, percentages: bool, problems: Problems, letters: LineLetters | None = None
) -> list[ResultRow]:
    headings, passed_text = Headings(sheet.title, letters), PassedText(sheet)
    table: _Table | None = None
    tables = []
    for row in sheet.rows:
        with problems.at(row.number, sheet.label):
            if not (table and table.has_score(row)) and _is_complete(header := Header(row.cells)):
                table = _Table(sheet, header, row.number, percentages)
                tables.append(table)
                header.check_once(table.score_column, *_SINGLE_COLUMNS)
                titles = [cell for cell in row.cells if is_note(cell) or line_name_alone(cell)]
                headings.read(" ".join(cell for cell in titles if column_of(cell) is not Column.LINE))
                passed_text.add_header(row)
            elif table and (reason := table.reason_to_pass_over(row)):
                pass_over(row, sheet, reason)
            elif table and table.holds_result(row):
                result = table.result(row, headings)
                table.entries.append((row.cells, result))
                passed_text.before(result, table.header.cell(row.cells, Column.PLACE))
            elif has_pair_and_score(row.text) and not any(map(is_summary, row.cells)):
                raise unreadable(NEEDS_HEADER)
            else:
                headings.read(row.text)
                passed_text.add(row)
    passed_text.finish()
    for table in tables:
        table.remark_on_unused_columns()
    return [result for table in tables for _cells, result in table.entries]


def _is_complete(header: Header) -> bool:
    return (has_players(header) or Column.PAIR_NUMBER in header) and any(column in header for column in UNITS)


class _Table:
    """The rows below one header."""

    def __init__(self, sheet: Sheet, header: Header, header_row: int, percentages: bool) -> None:
        self.sheet = sheet
        self.header = header
        self.score_column = choose_score_column(header, percentages) or Column.SCORE
        self.header_row = header_row
        self.entries: list[Entry] = []

    def remark_on_unused_columns(self) -> None:
        header, row, sheet = self.header, self.header_row, self.sheet.label
        if has_evening_columns(header) or scores_are_averages(header, self.entries):
            remark(SEVERAL_EVENINGS, row=row, sheet=sheet, column=header.cell(header.cells, self.score_column))
        remark_on_groups(header, self.entries, row, sheet)

    def has_score(self, row: Row) -> bool:
        return parse_score(self.header.cell(row.cells, self.score_column)) is not None

    def reason_to_pass_over(self, row: Row) -> str | None:
        """The remark for a spare row or an absent pair. A row whose names are errors is refused: it may hide a pair."""
        names, score = self._names_or_number(row), self.header.cell(row.cells, self.score_column)
        refuse_errors(*names)
        if (score or any(names)) and is_spare(names, [score]) and not any(map(is_summary, row.cells)):
            return SPARE_ROW
        is_absent = stands_for_absence(score) or any(map(says_absent, row.cells)) or has_absence_label(row.text)
        return DID_NOT_PLAY if (is_absent and has_letters(row.text)) or is_nobody(" ".join(names)) else None

    def _names_or_number(self, row: Row) -> list[str]:
        """The cells that say whose row this is."""
        names = self.header.cells_under(row.cells, *PLAYER_COLUMNS)
        if len(names) > 1 and Column.PAIR in self.header:  # It may hold the pair number, which a spare row has too.
            return [name for name in names if name == "0" or not PAIR_NUMBER.fullmatch(name)]
        return names or self.header.cells_under(row.cells, Column.PAIR_NUMBER)

    def holds_result(self, row: Row) -> bool:
        """Whether the row is meant as a result, even a faulty one, and not as a heading, a note or a total."""
        names = name_cells(self.header, row.cells)
        if len(names) > 1 and all(names) and self.has_score(row):
            return True
        names_a_pair = any(len(split_names(name)) > 1 for name in names)
        if not names_a_pair and any(map(is_summary, row.cells)):
            return False
        if sum(map(bool, row.cells)) == 1 and not self.has_score(row):
            return names_a_pair and not (is_heading(row.text) or is_footnote(row.text) or line_in(row.text))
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
        pair_line, pair_number = self._pair_number(row)
        heading_date, letter = headings.for_result(own_line=line or pair_line)
        score = without_marks(score, row.number, self.sheet.label)
        only_a_number = pair_number is not None and not name_cells(self.header, row.cells)
        # An export's scores are percentages, whatever the evening's scoring was.
        is_percentage = score.endswith("%") or Column.PLAYER_ID_1 in self.header
        counts = self.header.cell(row.cells, Column.COUNTS)
        across, boards = (exported_cell(self.header, row.cells, each) for each in (ACROSS_HEADERS, BOARDS_HEADERS))
        return ResultRow(
            row.number,
            () if only_a_number else read_players(self.header, without_name_marks(self.header, row, self.sheet)),
            read_score(score, row.number, self.sheet.label),
            line=letter,
            date=require_date(date) if date else heading_date,
            sitting=require_whole_number(sitting) if sitting else None,
            pair_number=pair_number,
            unit="percentage" if is_percentage else UNITS[self.score_column],
            sheet=self.sheet.label,
            counts=require_yes_or_no(counts) if counts else None,
            boards=require_whole_number(boards) if boards else None,
            across=require_yes_or_no(across) if across else None,
            boards_played=boards_played_in(self.header, row.cells),
        )

    def _pair_number(self, row: Row) -> tuple[str | None, int | None]:
        cells = self.header.cells_under(row.cells, Column.PAIR_NUMBER, Column.PAIR)
        match = next(filter(None, map(PAIR_NUMBER.fullmatch, cells)), None)
        return (match[1] and match[1].upper(), int(match[2])) if match else (None, None)
