"""The score that it takes to keep a ranking, or to raise it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ranking.rules.points import line_points
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules

PERCENTAGES = [Decimal(tenths).scaleb(-1) for tenths in range(1001)]


@dataclass(frozen=True)
class Field:
    """The line that one expects to play in."""

    line: str
    average: Fraction
    other_scores: Sequence[Decimal]
    """They matter only under `place` and `spread`."""
    players: int | None = None
    """How many rankings are in the average. If it is known, a dip in one's own is allowed for."""
    base: Fraction | None = None
    """What 50 percent earns if the evening is scored across the lines."""


@dataclass(frozen=True)
class Target:
    evenings: int
    points: Fraction
    """On each of those evenings."""
    percentage: Decimal | None
    """Rounded up to a tenth. None where no score earns that much."""
    dropping_out: Sequence[Sequence[Fraction]] = ()
    """For each of those evenings, the points that each player loses."""


def target(rules: Rules, field: Field, recent_points: Sequence[RecentPoints], gain: Fraction, evenings: int) -> Target:
    """The score needed on each of the next evenings for these players' rankings to rise by `gain` in all."""
    oldest_first = [recent.points(rules.window)[::-1] for recent in recent_points]
    dropping_out = list(zip(*oldest_first, strict=True))[:evenings]
    points = (gain * rules.window + sum(map(sum, dropping_out))) / (len(recent_points) * evenings)

    def is_enough(score: Decimal) -> bool:
        return _gain_with(rules, field, score, dropping_out) >= gain

    # A search through the rule itself, so that there is no second formula to keep in step with it.
    index = bisect_left(PERCENTAGES, True, key=is_enough)
    return Target(evenings, points, PERCENTAGES[index] if index < len(PERCENTAGES) else None, dropping_out)


def _gain_with(rules: Rules, field: Field, score: Decimal, dropping_out: Sequence[Sequence[Fraction]]) -> Fraction:
    """What the rankings gain in all, by making this score evening after evening."""
    gain = Fraction(0)
    for lost in dropping_out:
        # One's own ranking is part of the line average. A dip lowers it; a rise is not counted on.
        average = field.average + (min(gain, Fraction(0)) / field.players if field.players else 0)
        earned = Fraction(line_points(rules, field.line, [score, *field.other_scores], average, field.base)[0])
        gain += (earned * len(lost) - sum(lost)) / rules.window
    return gain


def quickest_climb(rules: Rules, field: Field, recent_points: Sequence[RecentPoints], gain: Fraction) -> Target:
    """The target over the fewest evenings that needs no score above `max_score`; failing that, over a whole window."""
    for evenings in range(1, rules.window + 1):
        needed = target(rules, field, recent_points, gain, evenings)
        if needed.percentage is not None and needed.percentage <= rules.max_score:
            break
    return needed
