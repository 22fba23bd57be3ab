"""Other ways to divide the pairs over the lines than the rules propose, and filling the lines."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import combinations, islice
from typing import TypeVar

from ranking.rules.line_sizes import tables_for

AnyPair = TypeVar("AnyPair", bound=Hashable)

SMALLEST_LINE = 2
MOST_SPLITS = 12


def odd_lines(sizes: Sequence[int]) -> list[int]:
    return [index for index, size in enumerate(sizes) if size % 2]


def even_splits(pairs: int, lines: int) -> list[list[int]]:
    """The splits whose lines differ by at most one table: any lines get the extra ones, and any the sit-out."""
    each, extra = divmod(tables_for(pairs), lines)
    splits = (
        [2 * (each + (index in larger)) - (index == short) for index in range(lines)]
        for larger in combinations(range(lines), extra)
        for short in (range(lines - 1, -1, -1) if pairs % 2 else [None])
    )
    return [sizes for sizes in islice(splits, MOST_SPLITS) if min(sizes) >= SMALLEST_LINE]


def evened_out(sizes: Sequence[int]) -> list[int]:
    """The nearest split with at most one odd line: of two odd lines, the larger gives the other a pair."""
    evened, odd = list(sizes), odd_lines(sizes)
    for higher, lower in zip(odd[::2], odd[1::2], strict=False):
        gain = 1 if sizes[higher] <= sizes[lower] else -1
        evened[higher] += gain
        evened[lower] -= gain
    return evened


def fill_lines(ordered: Sequence[AnyPair], sizes: Sequence[int], pins: Mapping[AnyPair, int]) -> dict[AnyPair, int]:
    """The index of each pair's line. Pinned pairs go first, where there is room; the rest fill up from the top."""
    room = list(sizes)
    line_of = {}
    for pair in ordered:
        if pair in pins and pins[pair] < len(room) and room[pins[pair]]:
            line_of[pair] = pins[pair]
            room[pins[pair]] -= 1
    open_places = (line for line, places in enumerate(room) for _place in range(places))
    return line_of | dict(zip((pair for pair in ordered if pair not in line_of), open_places, strict=True))
