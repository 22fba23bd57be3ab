"""What the mean percentage of a line says about how it was scored."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

# Adjusted scores and sit-outs move a line's mean by some tenths. A forgotten pair or a slip in the tens moves it more.
TOLERATED_DEVIATION = Fraction(6, 10)


def averages_fifty(percentages: Sequence[Decimal]) -> bool:
    return abs(Fraction(sum(percentages)) / len(percentages) - 50) <= TOLERATED_DEVIATION


def looks_scored_across(percentages_by_line: Mapping[str, Sequence[Decimal]]) -> bool:
    """Whether the lines do not average 50, but the field does because one line has what another lacks."""
    lines = [line for line in percentages_by_line.values() if line]
    field = [percentage for line in lines for percentage in line]
    if all(map(averages_fifty, lines)) or not averages_fifty(field):
        return False
    # A slip in one line also thins out over a large field, but then no other line makes up for it.
    surpluses = [sum(line, Decimal(0)) - 50 * len(line) for line in lines]
    return 2 * abs(sum(surpluses, Decimal(0))) < sum(abs(surplus) for surplus in surpluses)
