"""Scores, dates, lines and numbers as people write them.

A `parse_` function gives None for what it cannot read. A `require_` function says what is wrong instead.
"""

import datetime
import re
from decimal import Decimal
from functools import lru_cache
from string import ascii_uppercase

from club.formats.names import fold, tidy
from club.formats.problems import gettext_noop, unreadable

NO_SCORE = gettext_noop("The score is missing. Fill it in, or remove the row if this pair did not play.")
BAD_SCORE = gettext_noop("“%(text)s” cannot be read as a number. Write it like 59,17.")
BAD_DATE = gettext_noop("“%(text)s” is not a date. Write the day, the month and the year, like 27-10-2026.")
BAD_YES_OR_NO = gettext_noop("“%(text)s” is not yes or no.")
BAD_LINE = gettext_noop("“%(text)s” is not a line. Give each line one letter, such as A or B.")
BAD_NUMBER = gettext_noop("“%(text)s” is not a whole number. Correct it or leave it empty.")
ERROR_CELL = gettext_noop("A formula gives the error %(text)s. Mend it in the spreadsheet, or remove the row.")

YES_OR_NO = dict.fromkeys(["yes", "ja", "true", "waar"], True) | dict.fromkeys(["no", "nee", "false", "onwaar"], False)

_SCORE = re.compile(r"([-+−–]?) ?([0-9]{1,6}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20}) ?%?")
_SHARE = re.compile(r"([0-9]{1,5}(?:[.,][0-9]{1,3})?) ?/ ?([1-9][0-9]{1,4}(?:[.,][0-9]{1,3})?)")
_WHOLE_NUMBER = re.compile(r"0*([0-9]{1,9})(?:[.,]00?)?")
_IN_THOUSANDS = re.compile(r"[0-9]{1,3}(?:[., ][0-9]{3})+")
_ERROR = re.compile(r"#(?:N/[AB]|[A-Z][A-Z_./0 ]+[!?])|(?:Err|Fout): ?5\d\d|#{3,}")

LINE_WORD = r"(?:(?:speel)?(?:lijn|groep)|sectie|poule|klasse|divisie|afdeling|line|group|section|division|flight)"
_LINE = re.compile(rf"(?:{LINE_WORD}[ :-]*)?([a-z])(?:[ -]*{LINE_WORD})? ?[:.]?")

MONTH = (
    r"(?:jan(?:uar[iy])?|feb(?:ruar[iy])?|maart|mrt|mar(?:ch)?|apr(?:il)?|mei|may|jun[ie]?|jul[iy]?"
    r"|aug(?:ust(?:us)?)?|sep(?:t(?:ember)?)?|o[ck]t(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_TIME = r"(?:(?:t|,? )\d\d?[:.]\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:z|utc|[ap]m|[+-]\d\d:?\d\d))?)?"
DATE = re.compile(
    r"(?<![\d.])(?:"
    r"(?P<year_first>\d{4}[-/.]\d\d?[-/.]\d\d?|(?:19|20)\d\d[01]\d[0-3]\d)"
    r"|(?P<day_first>\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|'?\d\d))"
    rf"|(?P<worded>\d\d?(?:e|st|nd|rd|th|\.)?[ /-]?{MONTH}\.?,?[ /-]?(?:\d{{4}}|'?\d\d(?![:.,]\d))"
    rf"|\b{MONTH}\.? \d\d?(?:st|nd|rd|th)?,? \d{{4}})"
    rf"){_TIME}(?!\d)",
    re.ASCII,
)
"""Finds a date in folded text."""
_WEEKDAY = re.compile(r"^(?:ma|di|wo|do|vr|za|zo|mo|tu|we|th|fr|sa|su)[a-z]*\.?,? ")


@lru_cache(maxsize=8192)
def parse_score(text: str) -> Decimal | None:
    match = _SCORE.fullmatch(tidy(text))
    if not match:
        return None
    score = Decimal(match[2].replace(",", "."))
    return score if match[1] in ("", "+") else -score


def parse_share(text: str) -> Decimal | None:
    """The percentage that `171/288` matchpoints come to."""
    match = _SHARE.fullmatch(text)
    if not match:
        return None
    earned, available = (Decimal(number.replace(",", ".")) for number in match.groups())
    return 100 * earned / available if earned <= available else None


def parse_whole_number(text: str) -> int | None:
    text = tidy(text)
    match = _WHOLE_NUMBER.fullmatch(re.sub(r"\D", "", text) if _IN_THOUSANDS.fullmatch(text) else text)
    return int(match[1]) if match else None


def parse_federation_number(text: str) -> int | None:
    """Scoring programs write 0 for a player who has none."""
    return parse_whole_number(text) or None


@lru_cache(maxsize=256)
def parse_line(text: str) -> str | None:
    """`a`, `A-lijn` and `Groep A` are all line A."""
    match = _LINE.fullmatch(fold(text))
    return match[1].upper() if match else None


@lru_cache(maxsize=4096)
def parse_date(text: str) -> datetime.date | None:
    """The day comes before the month, unless the year comes first."""
    text = fold(text)
    match = DATE.fullmatch(text) or DATE.fullmatch(_WEEKDAY.sub("", text))
    if not match:
        return None
    date = _date_from_words(match["worded"]) if match["worded"] else _date_from_digits(match)
    return date if date and 1900 <= date.year < 2200 else None


def _date_from_digits(match: re.Match[str]) -> datetime.date | None:
    digits = re.sub(r"\D+", "-", match["year_first"] or match["day_first"])
    layouts = ("%Y-%m-%d", "%Y%m%d") if match["year_first"] else ("%d-%m-%Y", "%d-%m-%y")
    for layout in layouts:
        try:
            return datetime.datetime.strptime(digits, layout).date()
        except ValueError:
            continue
    return None


def _date_from_words(text: str) -> datetime.date | None:
    import dateparser  # Slow to load, and most files write their dates in digits.

    moment = dateparser.parse(
        " ".join(re.findall(rf"\d+|{MONTH}", text)),
        languages=["nl", "en"],
        settings={"DATE_ORDER": "DMY", "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
    )
    # Given an impossible day, dateparser tries the numbers in another order.
    day = int(re.findall(r"\d+", text)[0])
    return moment.date() if moment and moment.day == day else None


def is_error(cell: str) -> bool:
    """Whether this is what a spreadsheet shows for a failed formula, in any language: `#N/A`, `#DEEL/0!`."""
    return bool(_ERROR.fullmatch(cell))


def refuse_errors(*cells: str) -> None:
    if error := next(filter(is_error, cells), None):
        raise unreadable(ERROR_CELL, text=error)


def require_score(text: str) -> Decimal:
    if (score := parse_score(text)) is None:
        refuse_errors(text)
        raise unreadable(BAD_SCORE, text=text) if text else unreadable(NO_SCORE)
    return score


def require_date(text: str) -> datetime.date:
    if (date := parse_date(text)) is None:
        refuse_errors(text)
        raise unreadable(BAD_DATE, text=text)
    return date


def require_line(text: str) -> str:
    if (line := parse_line(text)) is None:
        raise unreadable(BAD_LINE, text=text)
    return line


def require_whole_number(text: str) -> int:
    if (number := parse_whole_number(text)) is None:
        refuse_errors(text)
        raise unreadable(BAD_NUMBER, text=text)
    return number


def line_by_order(index: int) -> str:
    """A for a file's first section, B for its second, until the alphabet runs out."""
    return require_line(ascii_uppercase[index : index + 1] or str(index + 1))


def require_yes_or_no(text: str) -> bool:
    if fold(text) not in YES_OR_NO:
        raise unreadable(BAD_YES_OR_NO, text=text)
    return YES_OR_NO[fold(text)]
