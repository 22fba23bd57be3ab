"""The dates that head a season's evenings. Excel shows them as `3-mrt`, so the year may have to come from a title."""

import datetime
import re
from collections.abc import Sequence

from club.formats.names import fold
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.values import BAD_DATE, DATE, MONTH, parse_date, require_date

NO_YEAR = gettext_noop(
    "The date “%(text)s” has no year. Write the dates in full, or put a title such as “Season 2026-2027” above them."
)
YEAR_FROM_TITLE = gettext_noop("The dates have no year. By the title, they run from %(first)s to %(last)s.")
MONTH_FIRST = gettext_noop(
    "The dates are read with the day first, but fall on one weekday only with the month first. "
    "If that is meant, write them like 2026-03-10."
)

_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])\d\d?[-/.]\d")
_WEEKDAY = r"(?:(?:ma|di|wo|do|vr|za|zo|mo|tu|we|th|fr|sa|su)[a-z]*\.?,? )?"
_WITHOUT_YEAR = re.compile(rf"{_WEEKDAY}(?:(\d\d?[-/]\d\d?)|(\d\d?(?:st|nd|rd|th)?[ -]?{MONTH})\.?)")
_WITH_YEAR = re.compile(rf"(?:[a-z]+\.?,? )?(?:\d\d? ?[:(]? ?)??(?:{DATE.pattern})\)?")
_YEARS = re.compile(r"\b((?:19|20)\d\d)(?: ?[-/–_] ?(?:19|20)?(\d\d))?\b")
_FIRST_MONTH_OF_SEASON = 8
_LONGEST_DAY = 50


def is_day(cell: str) -> bool:
    """Whether the cell is meant as a date, even an impossible one or one without a year."""
    return len(cell) <= _LONGEST_DAY and bool(_WITH_YEAR.fullmatch(text := fold(cell)) or _WITHOUT_YEAR.fullmatch(text))


def dates_of(cells: Sequence[str], titles: Sequence[str]) -> list[datetime.date]:
    """The date of each cell for which `is_day` holds. The last title that names a year or a season counts."""
    bare = {cell: match for cell in cells if (match := _WITHOUT_YEAR.fullmatch(fold(cell)))}
    dates = {cell: require_date(_date_in(cell)) for cell in cells if cell not in bare}
    if bare:
        # In a leap year every day exists.
        days = {cell: _day_in(2000, match) for cell, match in bare.items()}
        first_year, is_season = _years_in(titles, next(iter(bare)))
        if not is_season and list(days.values()) != sorted(days.values()):
            raise unreadable(NO_YEAR, text=next(iter(bare)))
        for cell, day in days.items():
            dates[cell] = _day_in(first_year + (is_season and day.month < _FIRST_MONTH_OF_SEASON), bare[cell])
        first, last = (f"{day.day}-{day.month}-{day.year}" for day in (min(dates.values()), max(dates.values())))
        remark(YEAR_FROM_TITLE, first=first, last=last)
    _remark_if_month_may_be_first(dates)
    return [dates[cell] for cell in cells]


def _remark_if_month_may_be_first(dates: dict[str, datetime.date]) -> None:
    """A club plays on one day of the week. A spreadsheet set to English saves 10 March as `03/10/26`."""
    if all(day.day <= 12 and _DAY_AND_MONTH.search(cell) for cell, day in dates.items()):
        weekdays = {day.weekday() for day in dates.values()}
        swapped = {day.replace(day=day.month, month=day.day).weekday() for day in dates.values()}
        if len(swapped) == 1 < len(weekdays):
            remark(MONTH_FIRST)


def _date_in(cell: str) -> str:
    match = DATE.search(fold(cell))
    return match[0] if match else cell


def _day_in(year: int, match: re.Match[str]) -> datetime.date:
    in_digits, in_words = match.groups()
    if day := parse_date(f"{in_digits.replace('/', '-')}-{year}" if in_digits else f"{in_words} {year}"):
        return day
    raise unreadable(BAD_DATE, text=match[0])


def _years_in(titles: Sequence[str], cell: str) -> tuple[int, bool]:
    """The first year, and whether the title runs on into the next."""
    for title in reversed(titles):
        if match := _YEARS.search(DATE.sub("", fold(title))):
            return int(match[1]), match[2] == f"{(int(match[1]) + 1) % 100:02}"
    raise unreadable(NO_YEAR, text=cell)
