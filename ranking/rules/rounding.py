"""The ranking's exact arithmetic. It rounds as the scoring of boards does."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction

from club.scoring.rounding import rounded

__all__ = ["mean", "rounded"]


def mean(values: Collection[Fraction] | Collection[Decimal]) -> Fraction:
    return Fraction(sum(values)) / len(values)
