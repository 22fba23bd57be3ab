"""The part of the result step in which an evening is marked as scored across the lines, or unmarked."""

from collections.abc import Iterator

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from club.models import Evening
from ranking.admin.base import ask_then_do
from ranking.admin.evening_steps.steps import step_url
from ranking.queries.across import came_in_compared, scored_here, stays_compared_without_mark
from ranking.services.boards.marking_across import compare_within_lines, mark_across


@permission_required("club.change_score", raise_exception=True)
def mark(request: HttpRequest, evening_id: int, across: bool = True) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    if across:
        title, done = _("Mark as scored across the lines"), _("The evening is marked as scored across the lines.")
    else:
        title, done = _("Take the mark away"), _("The mark is taken away.")
    return ask_then_do(
        request,
        title=title,
        consequence="\n\n".join(_what_happens(evening, across)),
        action=lambda: mark_across(evening, across),
        done=done,
        back=step_url(evening, "result"),
    )


def unmark(request: HttpRequest, evening_id: int) -> HttpResponse:
    """It has an address of its own, so that a page opened earlier cannot reverse what a colleague has just done."""
    return mark(request, evening_id, across=False)


@permission_required("club.change_score", raise_exception=True)
def separate(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    return ask_then_do(
        request,
        title=_("Compare each line on its own"),
        consequence=f"{_compared(evening, across=False)}\n\n{_scores_anew(evening)}",
        action=lambda: compare_within_lines(evening),
        done=_("The evening counts as scored within each line again."),
        back=step_url(evening, "result"),
    )


def _what_happens(evening: Evening, across: bool) -> Iterator[str]:
    keeps_comparison = came_in_compared(evening) if across else stays_compared_without_mark(evening)
    if across or not keeps_comparison:
        yield _compared(evening, across)
    if evening.across == across:
        yield _("It is marked so already, so nothing changes.")
        return
    if keeps_comparison:
        yield _("The boards stay compared across the lines, and the scores stay as they are.")
    else:
        yield _scores_anew(evening)
    if not evening.counts:
        yield _("This evening does not count for the ranking.")
    elif not evening.season.ruleset.rules.method.is_proportional:
        yield _("Under this season's method, points still come from comparing a pair with its own line.")
    elif across:
        yield _("50 percent will earn the same points in every line, so that a line's strength does not count twice.")
    else:
        yield _("50 percent will again earn the points of a pair's own line.")
    yield _("You can reverse this.")


def _compared(evening: Evening, across: bool) -> str:
    if across:
        return _("On %(evening)s all lines played the same deals, and were compared together.") % {"evening": evening}
    return _("On %(evening)s each line was compared only with itself.") % {"evening": evening}


def _scores_anew(evening: Evening) -> str:
    if lines := ", ".join(sheet.line for sheet in scored_here(evening)):
        return _("The boards were scored here (%(lines)s), so those scores are worked out anew.") % {"lines": lines}
    return _("The scores stay as they are.")
