"""Places in a list, with ties."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction


def places(values: Sequence[Fraction] | Sequence[Decimal]) -> list[int]:
    """The place of each value, in the order given. The highest is first and equals share a place: 1, 2, 2, 4."""
    first_at: dict[object, int] = {}
    for place, value in enumerate(sorted(values, reverse=True), start=1):
        first_at.setdefault(value, place)
    return [first_at[value] for value in values]
