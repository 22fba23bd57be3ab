"""The text between results: titles that give a date or a line, and notes that give nothing."""

import datetime
import re

from club.formats.names import fold
from club.formats.problems import unreadable
from club.formats.values import BAD_LINE, DATE, LINE_WORD, MONTH, parse_date, parse_line, require_date

_LINE_HEADING = re.compile(rf"(?<![\w'])([a-z]) ?[-–]? ?{LINE_WORD}\b|\b{LINE_WORD}[ :;,-]+([a-z])(?![\w'])")
_UNLETTERED_LINE_HEADING = re.compile(rf"{LINE_WORD}[ :]+\w+ ?:?")
_DAY_WITHOUT_YEAR = re.compile(rf"\b\d\d? {MONTH}\b(?! [a-z]{{4}})")
_ABOUT_ANOTHER_DAY = re.compile(
    r"\b(?:afgedrukt|afdruk\w*|geprint|bijgewerkt|gewijzigd|aangemaakt|gemaakt|geexporteerd|volgende"
    r"|printed|updated|created|generated|exported|next)\b.*"
)
_NOTE_WORD = re.compile(
    r"\b(?:\w*uitslag(?:en)?|\w*competitie|seizoen|zitting|pagina|paren|spellen|tafels|aanvang|uur|gemiddelde?|totaal"
    r"|aantal|versie|bridgeclub|bc|copyright|results?|season|session|pairs|boards|tables|average|total|version)\b"
    r"|\bgem\.|\b(?:om|at) \d\d?[.:]\d\d"
    # These are surnames too, so they count only with a number.
    r"|(?<!de )\b(?:ronde|round|week|page) \d+\b(?![.,]\d)|\d(?:e|st|nd|rd|th)? (?:rondes?|rounds?|week|rows)\b"
)
_SUMMARY = re.compile(
    r"(?:gemiddelde?|(?:sub|eind)?totaal|aantal|average|(?:sub|grand )?total)\b.*|(?:gem|som|sum|mean)\W*"
)


def is_note(text: str) -> bool:
    """Whether the text has the words of a title or a footer."""
    text = fold(text)
    patterns = (_NOTE_WORD, DATE, _DAY_WITHOUT_YEAR, _LINE_HEADING, _ABOUT_ANOTHER_DAY)
    return any(pattern.search(text) for pattern in patterns)


def is_heading(text: str) -> bool:
    """Stricter than `is_note`, for a lone cell where a name is expected."""
    text = fold(text)
    return bool(_NOTE_WORD.match(text) or DATE.search(text) or _line_in(text) or text.startswith("#"))


def is_summary(cell: str) -> bool:
    """Whether the cell labels a row of totals or averages."""
    return bool(_SUMMARY.fullmatch(fold(cell)))


class Headings:
    """The date and line that the headings so far give to the results below them."""

    def __init__(self, sheet_title: str = "") -> None:
        self._date = parse_date(match[0]) if (match := DATE.search(fold(sheet_title))) else None
        self._line = _line_in(fold(sheet_title))
        self._dates_since_last_result: set[datetime.date] = set()

    def read(self, text: str) -> None:
        folded = _ABOUT_ANOTHER_DAY.sub("", fold(text))
        if line := _line_in(folded):
            self._line = line
        elif _UNLETTERED_LINE_HEADING.fullmatch(folded) and not is_note(text):
            raise unreadable(BAD_LINE, text=text)
        dates = self._dates_since_last_result
        dates.update(require_date(match[0]) for match in DATE.finditer(folded))
        if dates or _DAY_WITHOUT_YEAR.search(folded):
            # Two dates, or one without a year: better that the user is asked than that we choose.
            self._date = next(iter(dates)) if len(dates) == 1 else None

    def for_result(self) -> tuple[datetime.date | None, str | None]:
        self._dates_since_last_result.clear()
        return self._date, self._line


def _line_in(folded: str) -> str | None:
    letters = {(before or after).upper() for before, after in _LINE_HEADING.findall(folded)}
    return letters.pop() if len(letters) == 1 else parse_line(folded)
