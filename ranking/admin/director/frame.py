"""What the director's pages share: who may open them, and the way from a form, past who moves, to a correction."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.models import Evening, Scoresheet, TableEntry
from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards, working_boards
from ranking.admin.base import committee_page
from ranking.admin.director.forms import CorrectionForm
from ranking.page_frame.resending import fields_to_resend
from ranking.queries.boards.corrections import shown
from ranking.queries.boards.standings import pair_moves, standings, with_players
from ranking.queries.hall.running import running
from ranking.services.boards.correcting import AlreadyCorrected, BoardsAreGone, Decision
from ranking.services.write_frame.guard import previewing


def sent_token(request: HttpRequest) -> str:
    """The value of the Confirm button, which differs on every preview. Empty if it was not pressed."""
    return request.POST.get("confirm", "")[:32]


def overview_url(evening: Evening) -> str:
    """Where the director goes back to. During play, that is the page with all the tables."""
    return reverse("evening_play" if running(evening) else "evening_boards", args=[evening.id])


def has_draft(boards: StoredBoards) -> bool:
    return any(sheet.state == Scoresheet.State.DRAFT for sheet in boards.sheets.values())


def director_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view gets the evening's boards. An address from before they were replaced leads to the overview."""

    @wraps(view)
    def respond(request: HttpRequest, evening_id: int, **arguments: Any) -> HttpResponse:
        evening = get_object_or_404(Evening.objects.select_related("season"), id=evening_id)
        # Before the boards are read, so that an entry in between counts as unseen.
        request.last_entry = TableEntry.objects.aggregate(id=Max("id", default=0))["id"]  # type: ignore[attr-defined]
        try:
            return view(request, with_players(working_boards(evening)), **arguments)
        except BoardsAreGone as refusal:
            messages.warning(request, str(refusal))
            return redirect(overview_url(evening))

    return permission_required("club.change_score", raise_exception=True)(respond)


def director_page(
    request: HttpRequest, boards: StoredBoards, template: str, title: object, **more: Any
) -> HttpResponse:
    evening = boards.evening
    shared = {
        "evening": evening,
        "boards": boards,
        "has_draft": has_draft(boards),
        "is_open": not evening.season.closed,
        "is_running": bool(running(evening)),
        "last_entry": request.last_entry,  # type: ignore[attr-defined]
    }
    return committee_page(request, f"boards/{template}", title, **shared, **more)


def with_forms(
    request: HttpRequest, forms: Sequence[CorrectionForm], page: Callable[[Sequence[str]], HttpResponse]
) -> HttpResponse:
    """Answer the form that was sent, if any. `page(reasons)` makes the page with the forms, and any refusal."""
    form = next((form for form in forms if form.is_bound), None)
    if form is None or "edit" in request.POST or not form.is_valid():
        return page(())
    reason, token = form.cleaned_data.get("reason", ""), sent_token(request)
    seen = parse_whole_number(request.POST.get("last_entry", ""))
    try:
        if not token:
            return _preview(request, form, Decision(reason, last_entry_seen=seen))
        with suppress(AlreadyCorrected):
            form.carry_out(Decision(reason, token, seen))
    except Refusal as refusal:
        return page(refusal.reasons)
    messages.success(request, _("The correction is stored."))
    return redirect(overview_url(form.boards.evening))


def _preview(request: HttpRequest, form: CorrectionForm, decision: Decision) -> HttpResponse:
    evening = form.boards.evening
    with previewing() as preview:
        before = standings(working_boards(evening))
        corrections = form.carry_out(decision)
        after = working_boards(evening)
        changes, moves = shown(after, corrections), pair_moves(before, standings(after))
    return director_page(
        request,
        form.boards,
        "preview",
        _("Check and confirm"),
        corrections=changes,
        moves=moves,
        consequences=preview.consequences,
        resent=list(fields_to_resend(request)),
        token=decision.token,
    )
