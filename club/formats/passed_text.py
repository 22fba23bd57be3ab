"""Tells the user of text among the results that was not understood, since it may have been meant as a heading."""

import re

from club.formats.headings import is_note, is_summary, line_in
from club.formats.problems import gettext_noop
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.sheets import Row, Sheet
from club.formats.spare_rows import pass_over
from club.formats.substitutes import is_footnote

SAME_LINE = gettext_noop(
    "“%(text)s” is passed over, and the pairs below it stay in the same line. "
    "If another line starts here, write it like “Line B”."
)
NO_RESULT = gettext_noop("“%(text)s” is no result, and is passed over.")
PLACES_START_AGAIN = gettext_noop(
    "The places start again at 1, but the line stays the same. If another line starts here, put “Line B” above it."
)

_PAGE_NUMBER = re.compile(r"(?:pagina|blad|page) \d.*", re.IGNORECASE)


class PassedText:
    """Titles above the first result and beside a new line or date are expected, and get no remark."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._rows: list[Row] = []
        self._last: ResultRow | None = None
        self._last_place = 0
        self._header: Row | None = None

    def add_header(self, row: Row) -> None:
        self._header = row

    def add(self, row: Row) -> None:
        is_routine = any(map(is_summary, row.cells)) or is_footnote(row.text) or _PAGE_NUMBER.fullmatch(row.text)
        if self._last and re.search(r"\w", row.text) and not is_routine:
            self._rows.append(row)

    def before(self, result: ResultRow, place: str) -> None:
        """Judge the text since the last result, now that the next one is known."""
        last, number = self._last, int(digits[0]) if (digits := re.search(r"[0-9]{1,3}", place)) else None
        if last and (last.date, last.sitting, last.line) == (result.date, result.sitting, result.line):
            for row in self._rows:
                pass_over(row, self._sheet, SAME_LINE)
            if number == 1 and self._last_place > 1 and not self._rows:
                remark(PLACES_START_AGAIN, row=result.row, sheet=result.sheet)
            elif self._header and not self._rows and result.score > last.score:  # After a page break they go on down.
                pass_over(self._header, self._sheet, SAME_LINE)
        else:
            self.finish()
        self._header = None
        self._rows, self._last, self._last_place = [], result, number or self._last_place

    def finish(self) -> None:
        for row in self._rows:
            if not is_note(row.text) and not line_in(row.text):
                pass_over(row, self._sheet, NO_RESULT)
