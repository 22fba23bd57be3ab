"""From the scores of one line to ranking points."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import assert_never

from ranking.rules.methods import Method
from ranking.rules.places import places
from ranking.rules.rounding import rounded
from ranking.rules.settings import Rules

IMP_SCORINGS = ("butler", "cross_imps")


def boards_played(divisor: int, boards: int | None) -> int:
    """What a pair's IMPs are a total of: its own boards if they are known, so that a sit-out costs nothing."""
    return boards or divisor


def percentage(rules: Rules, scoring: str, value: Decimal, divisor: int = 1, boards: int | None = None) -> Decimal:
    """A score as a percentage. IMPs and VP are totals over `divisor` boards or matches, or over the pair's `boards`."""
    if scoring in IMP_SCORINGS:
        return rounded(50 + Fraction(rules.imp_factor) * Fraction(value) / boards_played(divisor, boards), 2)
    if scoring == "teams":
        return rounded(50 + Fraction(rules.vp_factor) * (Fraction(value) / divisor - 10), 2)
    if scoring == "pairs":
        return rounded(value, 2)
    raise ValueError(f"{scoring!r} is not a kind of scoring")


def counted_score(rules: Rules, score: Decimal) -> Decimal:
    """The score that enters the `static` and `dynamic` formulas."""
    return min(max(score, 100 - rules.max_score), rules.max_score) if rules.cap else score


def shared_places(scores: Sequence[Decimal]) -> list[Fraction]:
    """The places that enter the `place` formula: tied pairs share the mean of the places that they occupy."""
    tied = Counter(scores)
    return [place + Fraction(tied[score] - 1, 2) for score, place in zip(scores, places(scores), strict=True)]


def line_base(rules: Rules, line: str, line_average: Fraction) -> Fraction:
    """What 50 percent earns under `dynamic` and `static`, in a line that is scored on its own."""
    return line_average if rules.method.uses_line_average else rules.middle(line)


def line_points(
    rules: Rules, line: str, scores: Sequence[Decimal], line_average: Fraction, field_base: Fraction | None = None
) -> list[Decimal]:
    """The points for each percentage, in the order given. Across the lines, `field_base` replaces the line's own."""
    match rules.method:
        case Method.DYNAMIC | Method.STATIC:
            base = line_base(rules, line, line_average) if field_base is None else field_base
            exact = _in_proportion(rules, base, scores)
        case Method.PLACE:
            exact = _by_place(rules, line, scores)
        case Method.SPREAD:
            exact = _by_spread(rules, line, scores)
        case _:
            assert_never(rules.method)
    return [rounded(points, 1) for points in exact]


def _in_proportion(rules: Rules, points_for_half: Fraction, scores: Sequence[Decimal]) -> list[Fraction]:
    slope = rules.slope
    return [points_for_half + Fraction(counted_score(rules, score) - 50) / slope for score in scores]


def _by_place(rules: Rules, line: str, scores: Sequence[Decimal]) -> list[Fraction]:
    if len(scores) == 1:
        return [rules.middle(line)]
    top, width = rules.top(line), Fraction(rules.width)
    return [top - width * (place - 1) / (len(scores) - 1) for place in shared_places(scores)]


def _by_spread(rules: Rules, line: str, scores: Sequence[Decimal]) -> list[Fraction]:
    highest, lowest = max(scores), min(scores)
    if highest == lowest:
        return [rules.middle(line)] * len(scores)
    top, width = rules.top(line), Fraction(rules.width)
    return [top - width * Fraction(highest - score) / Fraction(highest - lowest) for score in scores]
