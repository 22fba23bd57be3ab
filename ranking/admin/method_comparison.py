"""The page that compares methods."""

import datetime
from math import ceil, floor
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from club.models import Competition
from club.models.competition_names import with_competition
from ranking.admin import comparison_wording as wording
from ranking.admin.base import committee_page
from ranking.queries.method_comparison import compare
from ranking.rules.comparison import WARM_UP

LEFT, RIGHT, TOP, BOTTOM = 40, 410, 12, 220


@permission_required("club.view_season", raise_exception=True)
def compare_methods(request: HttpRequest, competition_id: int) -> HttpResponse:
    competition = get_object_or_404(Competition, id=competition_id)
    title = with_competition(_("Compare methods"), competition.id)
    verdicts = list(compare(competition, with_recentring=True))
    if not verdicts or not (own := verdicts[0].rules):
        return committee_page(request, "comparison", title)
    usual, *variants = verdicts
    evenings = competition.evenings.counting()
    has_lines = evenings.annotate(lines=Count("line_summaries")).filter(lines__gt=1).exists()
    return committee_page(
        request,
        "comparison",
        title,
        evenings=len(usual.mean_rankings),
        latest=evenings.last(),
        conclusion=wording.conclusion(verdicts, own),
        present_state=list(wording.present_state(usual, has_lines)),
        variants=[
            (wording.variant_name(each.rules, own), list(wording.changes(each, usual, has_lines))) for each in variants
        ],
        rows=[
            (_("The present settings"), usual),
            *((wording.variant_name(each.rules, own), each) for each in variants),
        ],
        drift=wording.drift(usual),
        chart=_chart(usual.mean_rankings),
        warm_up=WARM_UP,
    )


def _chart(series: list[tuple[datetime.date, float]]) -> dict[str, Any]:
    """Whole-number coordinates for an SVG line. The scale spans at least 10 points, so that noise looks small."""
    first_day, last_day = series[0][0], series[-1][0]
    values = [value for _day, value in series]
    step = 5 * ceil((max(values) - min(values) + 1) / 30)
    low = step * floor(min(values) / step)
    high = max(step * ceil(max(values) / step), low + 10)
    days = max(1, (last_day - first_day).days)

    def x(day: datetime.date) -> int:
        return LEFT + (RIGHT - LEFT) * (day - first_day).days // days

    def y(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low))

    return {
        "points": " ".join(f"{x(day)},{y(value)}" for day, value in series),
        "levels": [(level, y(level)) for level in range(low, high + 1, step)],
        "first_day": first_day,
        "last_day": last_day,
    }
