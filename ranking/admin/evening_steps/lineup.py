"""The steps from proposal to published line-up."""

import re
from collections.abc import Sequence

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from club.formats.values import parse_line
from club.models import Evening
from club.services.refusal import Refusal
from ranking.admin.base import ask_then_do
from ranking.admin.evening_steps.desk_forms import players_in
from ranking.admin.evening_steps.steps import step_page, step_url
from ranking.queries.lineups.history import changes_to
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.offers import offers
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.remarks import remarks_on
from ranking.queries.lineups.repairs import LateChanges
from ranking.rules.splits import even_splits
from ranking.services.lineups import publishing
from ranking.services.lineups.swapping import swap
from ranking.web.downloads import download

may_make_lineups = permission_required("ranking.change_publishedline", raise_exception=True)


@may_make_lineups
def lineup(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    reasons: Sequence[str] = ()
    if request.method == "POST":
        try:
            _adjust(evening, request.POST)
            return redirect(step_url(evening, "lineup"))
        except Refusal as refusal:
            reasons = refusal.reasons
    proposal, published = Proposal(evening), published_lineup(evening)
    is_draft = not published and evening.status == Evening.Status.PLANNED and proposal.has_enough_pairs
    shown = proposal.lineup if is_draft else published
    line_counts = range(1, max(proposal.lists.rules.max_lines, len(proposal.sizes)) + 2)
    return step_page(
        request,
        evening,
        "lineup",
        reasons=reasons,
        proposal=proposal,
        lineup=shown,
        is_draft=is_draft,
        remarks=list(remarks_on(shown)) if shown else [],
        splits=even_splits(len(proposal.entrants), len(proposal.sizes)),
        line_counts=list(filter(None, map(proposal.sizes_for, line_counts))),
        typed_split=request.POST.get("typed_split", ""),
    )


def _adjust(evening: Evening, post: QueryDict) -> None:
    if pin := post.get("pin"):
        pair, _colon, line = pin.partition(":")
        first, second = players_in(pair, 2)
        publishing.pin(evening, (first, second), parse_line(line))
        return
    split = post.get("split") or post.get("typed_split", "")
    if not re.fullmatch(r"[0-9]{1,4}([-/,;+ ]+[0-9]{1,4})*", split.strip()):
        raise Refusal(_("Type the number of pairs in each line, such as 14/14/11."))
    publishing.choose_split(evening, [int(size) for size in re.findall(r"[0-9]+", split)])


@may_make_lineups
def publish(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    reasons: Sequence[str] = ()
    if "swap" in request.POST:
        try:
            return _swap(request, evening)
        except Refusal as refusal:
            reasons = refusal.reasons
    elif request.method == "POST":
        return _publish_or_repair(request, evening)
    proposal, published = Proposal(evening), published_lineup(evening)
    if not published:
        is_draft = evening.status == Evening.Status.PLANNED and proposal.has_enough_pairs
        remarks = list(remarks_on(proposal.lineup)) if is_draft else []
        return step_page(request, evening, "publish", reasons=reasons, proposal=proposal, remarks=remarks)
    late = LateChanges(proposal, published) if evening.is_published else None
    # Ticks on a line-up that has since changed would now stand at other pairs.
    ticked = request.POST.getlist("seat") if request.POST.get("published_seen") == published.fingerprint else []
    return step_page(
        request,
        evening,
        "publish",
        reasons=reasons,
        proposal=proposal,
        lineup=published,
        remarks=list(remarks_on(published)),
        late=late,
        offers=offers(late, with_redo="opnieuw" in request.GET) if late else [],
        changes=changes_to(published) if evening.is_published else [],
        is_swapping="ruilen" in request.GET or bool(reasons),
        ticked=ticked,
    )


def _swap(request: HttpRequest, evening: Evening) -> HttpResponse:
    seats = request.POST.getlist("seat")
    swap(evening, seats, request.POST.get("published_seen", ""))
    messages.success(request, _("%(one)s and %(other)s are swapped.") % {"one": seats[0], "other": seats[1]})
    return redirect(step_url(evening, "publish"))


def _publish_or_repair(request: HttpRequest, evening: Evening) -> HttpResponse:
    try:
        if "repair" in request.POST:
            publishing.repair(evening, request.POST["repair"], request.POST.get("published_seen", ""))
        else:
            publishing.publish(evening, request.POST.get("publish", ""))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(step_url(evening, "publish" if evening.is_published else "lineup"))
    messages.success(
        request, _("The line-up is mended.") if "repair" in request.POST else _("The line-up is published.")
    )
    return redirect(step_url(evening, "publish"))


@may_make_lineups
def withdraw(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    return ask_then_do(
        request,
        title=_("Withdraw the line-up of %(evening)s") % {"evening": evening},
        consequence=_("Members no longer see it, and the next proposal may give everyone another number."),
        action=lambda: publishing.withdraw(evening),
        done=_("The line-up is withdrawn."),
        back=step_url(evening, "lineup"),
    )


@may_make_lineups
def start_list(request: HttpRequest, evening_id: int, kind: str) -> HttpResponse:
    """For the scoring program. It has federation numbers, so it is not public."""
    published = published_lineup(get_object_or_404(Evening, id=evening_id))
    if not published:
        raise Http404
    header = [_("Line"), _("Pair number"), _("Player 1"), _("NBB number 1"), _("Player 2"), _("NBB number 2")]
    rows = [
        [
            pair.line.letter,
            pair.number,
            *(cell for each in pair.players for cell in (each.name, each.federation_number)),
        ]
        for pair in published.seated
    ]
    return download(kind, f"{_('Start list')} {published.evening.date}", header, rows)
