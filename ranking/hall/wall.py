"""The screen on the wall: the seating, the round clock, and at the end the result."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from club.models import Club, Evening
from club.services.transactions import snapshot
from ranking.queries.hall.running import running
from ranking.queries.hall.wall import play_of, risers
from ranking.queries.line_results import line_results
from ranking.queries.lineups.lineup import published_lineup
from ranking.web.screen import screen_of, seating_screen, sizes_its_text, wall_key


@require_safe
@never_cache
@sizes_its_text
def wall(request: HttpRequest, evening_id: int, key: str) -> HttpResponse:
    if not constant_time_compare(key, wall_key(evening_id)):
        raise Http404
    with snapshot():
        evening = get_object_or_404(Evening, id=evening_id)
        response = render(request, "hall/wall.html", {"club": Club.get(), "evening": evening, **_shown(evening)})
    response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
    return response


def _shown(evening: Evening) -> dict[str, Any]:
    play = play_of(live) if (live := running(evening)) else None
    if play and (play.clock.round or play.is_complete):
        return {"play": play}
    if not play and (lines := line_results(Evening.objects.filter(id=evening.id))):
        result = screen_of({line.line: line.pairs for line in lines})
        return {"result": result, "risers": risers(evening)[: result.rows]}
    lineup = None if evening.is_cancelled else published_lineup(evening)
    return {"play": play, "seating": seating_screen(lineup) if lineup else None}
