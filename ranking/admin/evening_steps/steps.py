"""The frame around an evening's steps, and where an evening stands in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from club.models import Evening
from ranking.admin.base import committee_page
from ranking.admin.evening_steps.no_shows import NoShowCard
from ranking.queries.hall.running import is_scored_here, live_sheets, running
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.queries.missing_lines import missing_lines

STEP_NAMES = {
    "attendance": _("Attendance"),
    "lineup": _("Line-up"),
    "publish": _("Publish"),
    "play": _("Play"),
    "result": _("Result"),
}


@dataclass(frozen=True)
class Step:
    key: str
    name: str
    url: str
    is_done: bool
    needs_attention: bool
    missing_lines: Sequence[str] = ()
    """Of the result step: the lines whose result is still to come, while others have theirs."""


def step_url(evening: Evening, step: str) -> str:
    return reverse(f"evening_{step}", args=[evening.id])


def steps_of(evening: Evening, is_at_play: bool = False) -> list[Step]:
    """A club that scores its evenings elsewhere has no Play step, unless it goes there."""
    published = published_lineup(evening)
    is_out_of_step = bool(published and evening.is_published and LateChanges(Proposal(evening), published))
    missing = missing_lines(evening)
    live = running(evening)
    done = {"play": evening.is_played and not live, "result": evening.is_played and not missing}
    # These come by confirming, so nobody is to be sent off to type them.
    missing = [line for line in missing if not (live and live_sheets(live).filter(line=line).exists())]
    return [
        Step(
            key,
            str(name),
            step_url(evening, key),
            is_done=done.get(key, bool(published)),
            needs_attention=key == "publish" and is_out_of_step,
            missing_lines=missing if key == "result" else (),
        )
        for key, name in STEP_NAMES.items()
        if key != "play" or is_at_play or is_scored_here(evening)
    ]


def step_page(request: HttpRequest, evening: Evening, step: str, **context: Any) -> HttpResponse:
    can_prepare = not (evening.is_played or evening.is_cancelled or evening.season.closed)
    steps = steps_of(evening, is_at_play=step == "play")
    return committee_page(
        request,
        f"evening/{step}",
        capfirst(str(evening)),
        evening=evening,
        steps=steps,
        has_play_step=any(each.key == "play" for each in steps),
        step=step,
        can_prepare=can_prepare,
        no_shows=NoShowCard(evening),
        **context,
    )


@permission_required("club.view_evening", raise_exception=True)
def current_step(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    if running(evening) and request.user.has_perm("club.change_score"):
        return redirect(step_url(evening, "play"))
    if evening.is_played or evening.date < timezone.localdate():
        return redirect(step_url(evening, "result"))
    return redirect(step_url(evening, "publish" if evening.is_published else "attendance"))
