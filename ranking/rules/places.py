"""Places in a list, with ties."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from ranking.rules.rounding import rounded

SHOWN_DECIMALS = 2


def places(values: Sequence[Fraction] | Sequence[Decimal]) -> list[int]:
    """The place of each value, in the order given. The highest is first and equals share a place: 1, 2, 2, 4."""
    first_at: dict[object, int] = {}
    for place, value in enumerate(sorted(values, reverse=True), start=1):
        first_at.setdefault(value, place)
    return [first_at[value] for value in values]


def places_as_shown(values: Sequence[Fraction | Decimal | float]) -> list[int]:
    """Places in a list of rankings, means or ratings. Figures that are shown as equal share a place."""
    return places([rounded(value, SHOWN_DECIMALS) for value in values])
