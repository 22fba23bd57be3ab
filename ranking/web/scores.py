"""A pair's score in the unit in which it was played."""

from django import template

from club.models import Evening
from ranking.queries.line_results import PlacedPair
from ranking.rules.points import IMP_SCORINGS
from ranking.web.figures import figure

register = template.Library()
UNITS: dict[str, str] = {**dict.fromkeys(IMP_SCORINGS, "IMP"), Evening.Scoring.TEAMS: "VP"}


@register.filter
def as_scored(pair: PlacedPair, evening: Evening) -> str:
    """55,20%, +12 IMP or 43,50 VP."""
    if evening.scoring not in UNITS:
        return f"{figure(pair.percentage, 2)}%"
    sign = "+" if evening.scoring in IMP_SCORINGS and pair.value > 0 else ""
    return f"{sign}{figure(pair.value, 2 if pair.value % 1 else 0)}\N{NO-BREAK SPACE}{UNITS[evening.scoring]}"
