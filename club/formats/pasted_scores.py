"""Which of the numbers after a pair's names is its score."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from club.formats.columns import NAME_COLUMNS, Column, column_of
from club.formats.people import has_letters
from club.formats.problems import gettext_noop, unreadable
from club.formats.records import Unit
from club.formats.result_columns import UNITS, choose_score_column
from club.formats.values import parse_score, parse_share

WHICH_NUMBER = gettext_noop(
    "It is not clear which of “%(text)s” is the score. Remove the other numbers, or include the row of headers."
)

Columns = tuple[Column | None, ...]

_UNIT_SUFFIX = re.compile(r"(?:%|imps?|vp)$", re.IGNORECASE)
_SUFFIX_UNITS: dict[str, Unit] = {"%": "percentage", "imp": "imps", "imps": "imps", "vp": "vp"}
_TWO_DECIMALS = re.compile(r"\d\d[.,]\d\d")
_MOST_WORDS_AFTER_NAMES = 12


def read_header(text: str) -> list[Columns]:
    """The columns after the names, if this is a header with nothing but spaces between its words.

    `Score %` may be one column or two, so there can be several readings. The number of figures in a row decides.
    """
    words = text.split()
    columns = [column_of(word) for word in words]
    name_positions = [position for position, column in enumerate(columns) if column in NAME_COLUMNS]
    if not name_positions or sum(column is not None for column in columns) * 2 <= len(columns):
        return []
    after_names = words[name_positions[-1] + 1 :][:_MOST_WORDS_AFTER_NAMES]
    return list(_readings(after_names)) if after_names else []


def _readings(words: Sequence[str]) -> Iterator[Columns]:
    if not words:
        yield ()
        return
    for rest in _readings(words[1:]):
        yield (column_of(words[0]), *rest)
    if len(words) > 1 and (joined := column_of(words[0] + words[1])):
        for rest in _readings(words[2:]):
            yield (joined, *rest)


def pick_score(numbers: list[str], header: list[Columns], percentages: bool) -> tuple[str, Unit | None]:
    with_unit = [match for number in numbers if (match := _UNIT_SUFFIX.search(number))]
    if len(with_unit) == 1:
        return with_unit[0].string[: with_unit[0].start()], _SUFFIX_UNITS[with_unit[0][0].lower()]
    if percentages and (confirmed := _confirmed_by_matchpoints(numbers)):
        return confirmed, "percentage"
    if under_header := _under_header(numbers, header, percentages):
        return _UNIT_SUFFIX.sub("", under_header[0]), under_header[1]
    bare = [number for number in numbers if not has_letters(number)]  # Not `171 MP` or `24 spellen`.
    if len(numbers) > 1 and (len(bare) != 1 or with_unit):
        raise unreadable(WHICH_NUMBER, text=" ".join(numbers))
    return (bare or numbers)[0], None


def _confirmed_by_matchpoints(numbers: list[str]) -> str | None:
    """In `171/288 59.38 24`, the number that is what the matchpoints come to."""
    shares = [share for number in numbers if (share := parse_share(number)) is not None]
    for number in numbers:
        score = parse_score(number)
        if score is not None and any(abs(score - share) <= Decimal("0.05") for share in shares):
            return number
    return None


def _under_header(numbers: list[str], header: list[Columns], percentages: bool) -> tuple[str, Unit | None] | None:
    fitting = [columns for columns in header if len(columns) == len(numbers)]
    found = set()
    for columns in fitting or [columns for columns in header if len(columns) > len(numbers)]:
        column = choose_score_column(columns, percentages)
        if column and columns.count(column) == 1 and (position := columns.index(column)) < len(numbers):
            found.add((numbers[position], UNITS[column]))
    if len({number for number, _unit in found}) != 1:
        return None
    number, unit = max(found, key=lambda each: each[1] is not None)
    # Only the winners have master points, so the other rows are short. What is missing may be another column, though.
    return (number, unit) if fitting or _TWO_DECIMALS.fullmatch(number) else None
