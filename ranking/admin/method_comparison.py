"""The page that compares methods."""

import datetime
from math import ceil, floor
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from club.models import Competition
from club.models.competition_names import with_competition
from ranking.admin.base import committee_page
from ranking.models.ruleset import method_label
from ranking.queries.method_comparison import compare
from ranking.rules.comparison import WARM_UP

LEFT, RIGHT, TOP, BOTTOM = 40, 410, 12, 220


@permission_required("club.view_season", raise_exception=True)
def compare_methods(request: HttpRequest, competition_id: int) -> HttpResponse:
    competition = get_object_or_404(Competition, id=competition_id)
    verdicts = list(compare(competition))
    rows = [(each, method_label(each.rules.method) if each.rules else _("Purse rating")) for each in verdicts]
    chart = _chart(verdicts[0].mean_rankings) if verdicts else None
    title = with_competition(_("Compare methods"), competition.id)
    return committee_page(request, "comparison", title, rows=rows, chart=chart, warm_up=WARM_UP)


def _chart(series: list[tuple[datetime.date, float]]) -> dict[str, Any]:
    """Whole-number coordinates for an SVG line. The scale spans at least 10 points, so that noise looks small."""
    (first_day, first), (last_day, last) = series[0], series[-1]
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
        **{"first_day": first_day, "first": first, "last_day": last_day, "last": last},
    }
