"""The text between results: titles that give a date or a line, and notes that give nothing."""

import datetime
import re

from club.formats.line_names import LineLetters, line_name_in
from club.formats.names import fold
from club.formats.values import DATE, LINE_WORD, MONTH, parse_date, parse_line, require_date

_LINE_HEADING = re.compile(rf"(?<![\w'])([a-z]) ?[-–]? ?{LINE_WORD}\b|\b{LINE_WORD}[ :;,-]+([a-z])(?![\w'])")
_DAY_WITHOUT_YEAR = re.compile(rf"\b\d\d? {MONTH}\b(?! [a-z]{{4}})")
_ABOUT_ANOTHER_DAY = re.compile(
    r"\b(?:afgedrukt|afdruk\w*|geprint|bijgewerkt|gewijzigd|aangemaakt|gemaakt|geexporteerd|volgende"
    r"|verzonden|verstuurd|sent|printed|updated|created|generated|exported|next)\b.*"
)
_NOTE_WORD = re.compile(
    r"\b(?:\w*uitslag(?:en)?|\w*competitie|seizoen|zitting|pagina|paren|spellen|tafels|aanvang|uur|gemiddelde?|totaal"
    r"|aantal|versie|bridgeclub|bc|copyright|results?|season|session|pairs|boards|tables|average|total|version)\b"
    r"|\bgem\.|\b(?:om|at) \d\d?[.:]\d\d"
    # These are surnames too, so they count only with a number.
    r"|(?<!de )\b(?:ronde|round|week|page) \d+\b(?![.,]\d)|\d(?:e|st|nd|rd|th)? (?:rondes?|rounds?|week|rows)\b"
)
_SUMMARY = re.compile(
    r"(?:gemiddelde?|(?:sub|eind)?totaal|aantal|average|(?:sub|grand )?total)\b.*|(?:gem|tot|som|sum|mean|avg|ave)\W*"
)


def is_note(text: str) -> bool:
    """Whether the text has the words of a title or a footer."""
    text = fold(text)
    patterns = (_NOTE_WORD, DATE, _DAY_WITHOUT_YEAR, _LINE_HEADING, _ABOUT_ANOTHER_DAY)
    return any(pattern.search(text) for pattern in patterns)


def is_heading(text: str) -> bool:
    """Stricter than `is_note`, for a lone cell where a name is expected."""
    text = fold(text)
    return bool(_NOTE_WORD.match(text) or DATE.search(text) or _letter_in(text) or text.startswith("#"))


def is_summary(cell: str) -> bool:
    """Whether the cell labels a row of totals or averages."""
    return bool(_SUMMARY.fullmatch(fold(cell)))


def has_day(text: str) -> bool:
    """Whether the text has a date, with or without a year, other than that of printing."""
    folded = _ABOUT_ANOTHER_DAY.sub("", fold(text))
    return bool(DATE.search(folded) or _DAY_WITHOUT_YEAR.search(folded))


def line_in(text: str) -> str | None:
    """The letter or the name of the line that a heading announces."""
    folded = _ABOUT_ANOTHER_DAY.sub("", fold(text))
    return _letter_in(folded) or line_name_in(folded)


class Headings:
    """The date and line that the headings so far give to the results below them."""

    def __init__(self, sheet_title: str = "", letters: LineLetters | None = None) -> None:
        self._letters = letters or LineLetters()
        self._date = parse_date(match[0]) if (match := DATE.search(fold(sheet_title))) else None
        self._line = line_in(sheet_title)
        self._dates_since_last_result: set[datetime.date] = set()
        self._days_since_last_result: set[int] = set()
        self._has_letter_since_last_result = bool(self._line and parse_line(self._line))

    def read(self, text: str) -> bool:
        """Take in a heading, and tell whether it names a line."""
        folded = _ABOUT_ANOTHER_DAY.sub("", fold(text))
        line = line_in(text)
        # `Gevorderden` below `Lijn A` describes that line.
        if line and (parse_line(line) or not self._has_letter_since_last_result):
            self._line, self._has_letter_since_last_result = line, bool(parse_line(line))
        dates = self._dates_since_last_result
        dates.update(require_date(match[0]) for match in DATE.finditer(folded))
        days = self._days_since_last_result
        days.update(int(day.split()[0]) for day in _DAY_WITHOUT_YEAR.findall(DATE.sub("", folded)))
        if dates or days:
            # Two dates, or one without a year: better that the user is asked than that we choose.
            self._date = next(iter(dates)) if len(dates) == 1 and days <= {date.day for date in dates} else None
        return bool(line)

    def for_result(self, own_line: str | None = None) -> tuple[datetime.date | None, str | None]:
        """A line that the result's own row names goes before that of a heading."""
        self._dates_since_last_result.clear()
        self._days_since_last_result.clear()
        self._has_letter_since_last_result = False
        line = own_line or self._line
        return self._date, self._letters.letter_of(line) if line else None


def _letter_in(folded: str) -> str | None:
    letters = {(before or after).upper() for before, after in _LINE_HEADING.findall(folded)}
    return letters.pop() if len(letters) == 1 else parse_line(folded)
