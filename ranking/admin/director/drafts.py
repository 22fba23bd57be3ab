"""The pages that confirm or discard a draft."""

from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Evening, TableResult
from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards
from ranking.admin.base import ask_then_do
from ranking.admin.director.frame import director_page, director_view, sent_token
from ranking.admin.result_entry.leaver_question import leaver_question, leavers_overruled
from ranking.admin.result_entry.views import may_enter_results
from ranking.queries.boards.doubts import doubts_about
from ranking.queries.hall.running import live_sheets, running
from ranking.services.results.drafts import confirm_draft, discard_draft
from ranking.services.results.recording import AlreadyStored
from ranking.services.results.submission import new_token
from ranking.services.write_frame.guard import previewing
from ranking.web.tables import ResultTable


@may_enter_results
@director_view
def confirm(request: HttpRequest, boards: StoredBoards) -> HttpResponse:
    evening, title = boards.evening, _("Confirm the result")
    overruled = leavers_overruled(request.POST)
    try:
        if token := sent_token(request):
            with suppress(AlreadyStored):
                confirm_draft(evening, token, leavers_overruled=overruled)
            messages.success(request, _("The result is stored."))
            return redirect("evening_result", evening.id)
        doubted = {doubt.result_id for doubt in doubts_about(boards) if not doubt.result.is_missing}
        with previewing() as preview:
            recorded = confirm_draft(evening, new_token(), leavers_overruled=overruled)
    except Refusal as refusal:
        return director_page(request, boards, "confirm_draft", title, reasons=refusal.reasons)
    return director_page(
        request,
        boards,
        "confirm_draft",
        title,
        recorded=recorded,
        leavers=leaver_question(recorded.leavers),
        doubted=len(doubted),
        tables=[ResultTable(line, line.pairs, orderable=False) for line in recorded.lines],
        consequences=preview.consequences,
        token=new_token(),
    )


@permission_required("club.delete_score", raise_exception=True)
def discard(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    consequence = _("Its table results and corrections go. A result that was confirmed before stays as it is.")
    live = running(evening)
    if live and (count := TableResult.objects.filter(sheet__in=live_sheets(live), is_missing=False).count()):
        sentence = ngettext(
            "The %(count)s result that has come in is lost for good, and the tables stop.",
            "The %(count)s results that have come in are lost for good, and the tables stop.",
            count,
        )
        consequence = sentence % {"count": count}
    return ask_then_do(
        request,
        title=_("Discard the draft of %(evening)s") % {"evening": evening},
        consequence=consequence,
        action=lambda: discard_draft(evening),
        done=_("The draft is discarded."),
        back=reverse("evening_result", args=[evening.id]),
    )
