"""Fitting an evening's lines on a projector, and the address of its wall."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import reverse
from django.utils.crypto import salted_hmac

from club.models import Evening
from club.site.masking import View
from ranking.queries.lineups.lineup import Lineup

ROWS_ON_A_SCREEN = 16
COLUMNS_ON_A_SCREEN = 4

# The size of the text follows from the number of rows, which the page hands to its style sheet in an attribute.
sizes_its_text: Callable[[View], View] = csp_update({"style-src-attr": [UNSAFE_INLINE]})


@dataclass(frozen=True)
class Screen:
    rows: int
    columns: list[tuple[str, Sequence[Any]]]
    """A line's letter, and its pairs or some of them."""


def screen_of(lines: Mapping[str, Sequence[Any]]) -> Screen:
    """A long line is spread over several columns, so that the text stays large."""
    sizes = [len(pairs) for pairs in lines.values()]
    rows = min(max(sizes), max(ROWS_ON_A_SCREEN, ceil(sum(sizes) / COLUMNS_ON_A_SCREEN)))
    return Screen(
        rows,
        [(line, pairs[start : start + rows]) for line, pairs in lines.items() for start in range(0, len(pairs), rows)],
    )


def seating_screen(lineup: Lineup) -> Screen:
    return screen_of({line.letter: line.seated for line in lineup.lines})


def wall_key(evening_id: int) -> str:
    """The wall shows tonight's code, so its address is secret, and no use next week. It is short enough to type."""
    return salted_hmac("wall", str(evening_id), algorithm="sha256").hexdigest()[:12]


def wall_url(evening: Evening) -> str:
    return reverse("wall", args=[evening.id, wall_key(evening.id)])
