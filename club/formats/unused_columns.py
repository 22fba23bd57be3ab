"""Columns of a result that are not read. Most matter to nobody, but some hold the lines or other evenings."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from xlsxwriter.utility import xl_col_to_name

from club.formats.columns import Column, Header, cell_at, column_of
from club.formats.line_names import line_name_alone
from club.formats.problems import gettext_noop
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.values import parse_line, parse_score

GROUPING_COLUMN = gettext_noop(
    "The column “%(column)s” (%(values)s) is passed over. If it holds lines or dates, give it the header Line or Date."
)

Entry = tuple[Sequence[str], ResultRow]
"""The cells of a row, and what was read from them."""

_EVENING = r"(?:z|zit|zitting|avond|speelavond|week|wk|session|evening)\.?"
_NUMBERED_EVENING = re.compile(rf"{_EVENING} ?\d\d?|\d\d?(?:e|de|ste|st|nd|rd|th)(?: {_EVENING})?", re.IGNORECASE)
_TABLES_BOARDS_OR_ROUNDS = re.compile(
    r"(?:start)?tafel\w*|table|spellen|boards|\d+-\d+|(?:r|ronde|round) ?\d+", re.IGNORECASE
)
_MOST_GROUPS = 8
_USUAL_SCORES = (20, 80)
_ROUNDING = Decimal("0.06")


def has_evening_columns(header: Header) -> bool:
    """`Z1;Z2`, `1e;2e` or `1;2`."""
    numbers = [int(cell) if re.fullmatch(r"[0-9]{1,2}", cell) else None for cell in header.cells]
    counts_up = any(one and following == one + 1 for one, following in pairwise(numbers))
    return counts_up or sum(bool(_NUMBERED_EVENING.fullmatch(cell)) for cell in header.cells) > 1


def scores_are_averages(header: Header, entries: Sequence[Entry]) -> bool:
    """Whether most scores are the mean of unused columns, whatever those are called."""
    positions, (lowest, highest) = _unused(header), _USUAL_SCORES
    averages = 0
    for cells, result in entries:
        numbers = (parse_score(cell_at(cells, position)) for position in positions)
        parts = [number for number in numbers if number and lowest <= number <= highest]
        averages += len(parts) > 1 and abs(sum(parts, Decimal()) / len(parts) - result.score) <= _ROUNDING
    return 2 * averages > len(entries)


def remark_on_groups(header: Header, entries: Sequence[Entry], row: int, sheet: str | None) -> None:
    for column, values in _grouping_columns(header, entries).items():
        remark(GROUPING_COLUMN, row=row, sheet=sheet, column=column, values=", ".join(values))


def _grouping_columns(header: Header, entries: Sequence[Entry]) -> dict[str, list[str]]:
    """The unused columns that divide a line into a few groups, each with its values. Nameless ones go by letter."""
    lines = defaultdict(list)
    for cells, result in entries:
        lines[result.date, result.sitting, result.line].append(cells)
    found: dict[str, list[str]] = {}
    for position in _unused(header):
        for (_date, _sitting, line), rows in lines.items():
            sizes = Counter(cell_at(cells, position) for cells in rows)
            if _are_groups(sizes) or _name_lines(list(filter(None, sizes)), has_line=bool(line)):
                found[header.cells[position] or xl_col_to_name(position)] = list(filter(None, sizes))
                break
    return found


def _unused(header: Header) -> list[int]:
    return [
        position
        for position, label in enumerate(header.cells)
        if column_of(label) in (None, Column.LINE)
        and position not in header.positions(Column.LINE)
        and not _TABLES_BOARDS_OR_ROUNDS.fullmatch(label)
    ]


def _are_groups(sizes: Counter[str]) -> bool:
    """Numbers count only as the small ones that number a group, and not as points or boards played."""
    are_labels = all(value and parse_score(value) in (None, *range(1, _MOST_GROUPS + 1)) for value in sizes)
    return 1 < len(sizes) <= min(_MOST_GROUPS, sizes.total() / 2) and are_labels


def _name_lines(values: list[str], has_line: bool) -> bool:
    """However few rows have them. `P` and `D` alone are promotion and relegation."""
    are_lines = all(parse_line(value) or line_name_alone(value) for value in values)
    has_clear_one = any(parse_line(value) in ("A", "B", "C") or line_name_alone(value) for value in values)
    return are_lines and has_clear_one and (len(values) > 1 or not has_line)
