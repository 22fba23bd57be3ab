"""From the scores of one line to ranking points."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from ranking.rules.places import places
from ranking.rules.rounding import rounded
from ranking.rules.settings import Rules


def percentage(rules: Rules, scoring: str, value: Decimal, divisor: int = 1) -> Decimal:
    """A score as a percentage. IMPs and VP are totals over `divisor` boards or matches."""
    if scoring == "butler":
        return rounded(50 + Fraction(rules.imp_factor) * Fraction(value) / divisor, 2)
    if scoring == "teams":
        return rounded(50 + Fraction(rules.vp_factor) * (Fraction(value) / divisor - 10), 2)
    return rounded(value, 2)


def counted_score(rules: Rules, score: Decimal) -> Decimal:
    """The score that enters the `static` and `dynamic` formulas."""
    return min(max(score, 100 - rules.max_score), rules.max_score) if rules.cap else score


def shared_places(scores: Sequence[Decimal]) -> list[Fraction]:
    """The places that enter the `place` formula: tied pairs share the mean of the places that they occupy."""
    tied = Counter(scores)
    return [place + Fraction(tied[score] - 1, 2) for score, place in zip(scores, places(scores), strict=True)]


def line_points(rules: Rules, line: str, scores: Sequence[Decimal], line_average: Fraction) -> list[Decimal]:
    """The points for each percentage, in the order given."""
    top, width = rules.top(line), Fraction(rules.width)
    highest, lowest = max(scores), min(scores)
    if rules.method in ("static", "dynamic"):
        base = line_average if rules.method == "dynamic" else rules.middle(line)
        slope = rules.slope
        exact = [base + Fraction(counted_score(rules, score) - 50) / slope for score in scores]
    elif highest == lowest:
        exact = [rules.middle(line)] * len(scores)
    elif rules.method == "place":
        exact = [top - width * (place - 1) / (len(scores) - 1) for place in shared_places(scores)]
    else:
        exact = [top - width * Fraction(highest - score) / Fraction(highest - lowest) for score in scores]
    return [rounded(points, 1) for points in exact]
