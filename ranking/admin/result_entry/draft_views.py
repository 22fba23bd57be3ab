"""The page between uploading a Bridgemate file and the director's page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from club.models import Evening
from club.services.name_questions import OpenQuestions
from club.services.refusal import Refusal
from ranking.admin.base import committee_page
from ranking.admin.result_entry.draft_entry import DraftEntry
from ranking.services.results.draft_uploads import upload_draft
from ranking.services.results.recording import AlreadyStored
from ranking.services.results.submission import new_token
from ranking.services.write_frame.guard import previewing


def review_draft(request: HttpRequest, entry: DraftEntry) -> HttpResponse:
    context: dict[str, Any] = {}
    try:
        if entry.form.is_valid():
            context |= _about_pairs(entry)
            # At first the empty boxes are question enough.
            if not (entry.has_new_names and context["nameless"]):
                return _store_or_preview(request, entry, context)
    except AlreadyStored as refusal:
        messages.success(request, str(refusal))
        stored = Evening.objects.filter(draft_uploads__source__token=entry.submission().token).first()
        return redirect("evening_boards", stored.id) if stored else redirect("admin:index")
    except Refusal as refusal:
        context["reasons"] = refusal.other_reasons if isinstance(refusal, OpenQuestions) else refusal.reasons
    return _page(request, entry, context)


def _about_pairs(entry: DraftEntry) -> dict[str, Any]:
    record = entry.record
    nameless = sum(len(pair.players) < 2 for pair in record.pairs)
    return {
        "sections": list(zip(entry.draft.sections, entry.typed_letters, strict=True)),
        "rows": entry.rows,
        "named_from": entry.named_from,
        "remarks": entry.remarks,
        "questions": entry.questions(),
        "nameless": nameless,
        "is_as_lineup": all(row.seat == str(row.id) for row in entry.rows) and not entry.named.remarks,
        "table_results": sum(result.counts for result in record.results),
        "deals": len(record.deals),
    }


def _store_or_preview(request: HttpRequest, entry: DraftEntry, context: dict[str, Any]) -> HttpResponse:
    if not entry.has_usable_letters:
        raise Refusal(_("Give each section a line of its own: one letter."))
    if "confirm" in request.POST and entry.has_new_names:
        messages.warning(request, _("The names have been filled in anew. Check them, and then store the draft."))
    arguments = entry.form.cleaned_data["competition"], entry.record, entry.submission()
    if "confirm" in request.POST and not entry.has_new_names:
        drafted = upload_draft(*arguments)
        messages.success(request, _("The draft is stored. Check it here; it counts once you confirm it."))
        return redirect("evening_boards", drafted.evening.id)
    with previewing() as preview:
        drafted = upload_draft(*arguments)
    return _page(request, entry, context | {"drafted": drafted, "consequences": preview.consequences})


def _page(request: HttpRequest, entry: DraftEntry, context: dict[str, Any]) -> HttpResponse:
    labels = [entry.roster.label(player) for player in entry.roster.by_id.values()]
    title = _("Results from the Bridgemates")
    return committee_page(
        request, "result_draft", title, entry=entry, form=entry.form, token=new_token(), labels=labels, **context
    )
