"""Evenings on which all lines played the same deals and were compared together."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ranking.rules.points import line_base
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class LineInField:
    line: str
    pairs: int
    average: Fraction
    """The mean ranking of its players, before the evening."""


def field_base(rules: Rules, lines: Sequence[LineInField]) -> Fraction | None:
    """What 50 percent earns across the lines: the mean, over all pairs, of their own line's base.

    A strong line's percentages already hold its strength, so its own base would count that twice. None under `place`
    and `spread`, which only compare a pair with its own line.
    """
    if not rules.method.is_proportional:
        return None
    bases = sum(each.pairs * line_base(rules, each.line, each.average) for each in lines)
    return Fraction(bases) / sum(each.pairs for each in lines)


def within_line(percentages: Sequence[Decimal]) -> list[Decimal]:
    """A line's percentages from an evening across the lines, shifted so that they average 50."""
    surplus = rounded(mean(percentages) - 50, 2)
    return [percentage - surplus for percentage in percentages]
