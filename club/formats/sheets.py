"""Rows of text cells, whether they come from a workbook, a CSV file or the clipboard."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice, pairwise

from club.formats.columns import NAME_COLUMNS, Column, Header
from club.formats.content import check_kind, decode, is_workbook
from club.formats.limits import MAX_COLUMNS, MAX_LINE_LENGTH, check_table_size
from club.formats.names import tidy
from club.formats.problems import Problem, UnreadableFile, gettext_noop, unreadable
from club.formats.season_dates import is_day
from club.formats.workbooks import read_workbook

OPEN_QUOTE = gettext_noop("A quotation mark is out of place, or the text is far too long. Correct this row.")
TOO_MANY_CELLS = gettext_noop(
    "This row has more cells than the header. Put quotation marks around a name or score that contains “%(delimiter)s”."
)

DELIMITERS = "\t;,|"
ROWS_SEARCHED_FOR_HEADER = 100

_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return "\t".join(cell for cell in self.cells if cell)


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """Without the empty ones."""
    delimiter: str | None = None
    """None in a workbook."""
    title: str = ""
    label: str | None = None
    """The title, where the user needs it to find a row."""

    def check_width(self, row: Row, header: Header) -> None:
        """An unquoted delimiter shifts the cells after it: `59,17` would be read as 59."""
        surplus = row.cells[len(header.cells) :]
        splits_number = (
            self.delimiter == "," and surplus and any(a.isdigit() and b.isdigit() for a, b in pairwise(row.cells))
        )
        if self.delimiter and (any(surplus) or splits_number):
            raise unreadable(TOO_MANY_CELLS, delimiter=self.delimiter)


def read_sheets(data: bytes) -> list[Sheet]:
    check_kind(data)
    return workbook_sheets(data) if is_workbook(data) else [text_sheet(decode(data))]


def workbook_sheets(data: bytes, *, with_hidden: bool = False) -> list[Sheet]:
    grids = read_workbook(data, with_hidden=with_hidden)
    return [
        Sheet(_filled_rows(enumerate(grid, 1)), title=title, label=title if len(grids) > 1 else None)
        for title, grid in grids.items()
    ]


def text_sheet(text: str) -> Sheet:
    """Split on the delimiter that reveals a header. Names and scores are too full of commas to go by the rest."""
    check_table_size(rows=text.count("\n"))
    delimiter = max(DELIMITERS, key=lambda candidate: _columns_recognised(text, candidate))
    if _columns_recognised(text, delimiter):
        return delimited_sheet(text, delimiter)
    return Sheet(_filled_rows(enumerate((line.split("\t") for line in text.split("\n")), 1)), "\t")


def delimited_sheet(text: str, delimiter: str) -> Sheet:
    # Strict, because an unclosed quotation mark would swallow the rows below it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    records = []
    number = 1
    try:
        for cells in reader:
            records.append((number, cells))
            number = reader.line_num + 1
    except csv.Error:
        raise UnreadableFile(Problem(OPEN_QUOTE, row=number)) from None
    return Sheet(_filled_rows(records), delimiter)


def _columns_recognised(text: str, delimiter: str) -> int:
    lines = islice(io.StringIO(text), ROWS_SEARCHED_FOR_HEADER)
    return max((_columns_in(line.split(delimiter, MAX_COLUMNS)) for line in lines), default=0)


def _columns_in(cells: list[str]) -> int:
    """How many of the cells are headers, if they make a row of headers. A season's table has dates or pairs there."""
    header = Header(cells)
    of_season = sum(is_day(cell.strip('" \n')) or (Column.DATE in header and "&" in cell) for cell in cells[1:])
    return len(header) + of_season if len(header) > 1 or NAME_COLUMNS & set(header) or of_season > 1 else 0


def _filled_rows(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    clean = cache(_clean)  # An archive repeats the same few names and dates.
    rows = []
    for number, cells in records:
        if any(cells[MAX_COLUMNS:]):
            check_table_size(columns=len(cells))
        row = Row(number, list(map(clean, cells[:MAX_COLUMNS])))
        if any(row.cells):
            rows.append(row)
    return rows


def _clean(cell: str) -> str:
    # An overlong cell stays just too long for a reader to accept. In an ignored column it does no harm.
    return _FORMULA_GUARD.sub("", tidy(cell)[: MAX_LINE_LENGTH + 1])
