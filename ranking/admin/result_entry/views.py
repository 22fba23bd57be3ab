"""The pages that upload, type, preview, confirm and remove a result."""

from collections.abc import Sequence
from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from club.models import Evening
from club.services.name_matching import Roster
from club.services.name_questions import OpenQuestions
from club.services.refusal import Refusal
from ranking.admin.base import ask_then_do, committee_page
from ranking.admin.going_back import keep_for_back
from ranking.admin.result_entry.draft_entry import DraftEntry
from ranking.admin.result_entry.draft_views import review_draft
from ranking.admin.result_entry.entry import Entry
from ranking.admin.result_entry.forms import UploadForm
from ranking.admin.result_entry.grid import with_empty_rows
from ranking.admin.result_entry.leaver_question import leaver_question
from ranking.admin.result_entry.uploaded_rows import read_uploads
from ranking.services.calendar.evenings import remove_result
from ranking.services.results.recording import (
    AlreadyStored,
    LineHasResult,
    Recorded,
    record_results,
)
from ranking.services.results.submission import new_token
from ranking.services.write_frame.consequences import Consequences
from ranking.services.write_frame.guard import previewing
from ranking.web.addresses import evening_url
from ranking.web.tables import ResultTable

ROWS_TO_START_WITH = 40
MORE_ROWS = 10
MOST_REASONS_SHOWN = 50

may_enter_results = permission_required(["club.add_score", "club.change_score"], raise_exception=True)


def _evening(evening_id: int | None) -> Evening | None:
    return None if evening_id is None else get_object_or_404(Evening, id=evening_id)


@may_enter_results
def upload(request: HttpRequest, evening_id: int | None = None) -> HttpResponse:
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = UploadForm(*sent, evening=_evening(evening_id))
    reasons: Sequence[str] = ()
    if form.is_valid():
        try:
            files = read_uploads(form.contents, form.cleaned_data["scoring"])
            if any(file.is_draft for file in files):
                return review_draft(request, DraftEntry.uploaded(form, files))
            return _review(request, Entry.uploaded(form, files), confirmed=False)
        except Refusal as refusal:
            reasons = refusal.reasons
    reasons = [*map(str, form.non_field_errors()), *reasons[:MOST_REASONS_SHOWN]]
    return committee_page(request, "result_upload", _("Upload a result"), form=form, reasons=reasons)


@may_enter_results
def enter(request: HttpRequest, evening_id: int | None = None) -> HttpResponse:
    if request.method != "POST":
        entry = Entry.blank(_evening(evening_id))
        return keep_for_back(_form_page(request, entry, empty_rows=0 if entry.grid else ROWS_TO_START_WITH))
    if "named_from" in request.POST:
        return review_draft(request, DraftEntry(request.POST, _evening(evening_id)))
    entry = Entry.posted(request.POST, _evening(evening_id))
    if entry.took_their_scores:
        sentence = _("Someone else has changed this result meanwhile. The rows that you left alone have their change.")
        messages.warning(request, sentence)
    if "more" in request.POST:
        return _form_page(request, entry, empty_rows=sum(row.is_empty for row in entry.grid) + MORE_ROWS)
    if "edit" in request.POST:
        return _form_page(request, entry)
    return _review(request, entry, confirmed="confirm" in request.POST)


def _review(request: HttpRequest, entry: Entry, confirmed: bool) -> HttpResponse:
    form = entry.form
    if not form.is_valid():
        return _form_page(request, entry)
    try:
        submission = entry.submission()
        if confirmed:
            return _done(request, record_results(form.cleaned_data["competition"], submission))
        with previewing() as preview:
            recorded = record_results(form.cleaned_data["competition"], submission)
    except AlreadyStored as refusal:
        messages.success(request, str(refusal))
        stored = Evening.objects.filter(imports__source__token=submission.token).last()
        return redirect("evening_result", stored.id) if stored else redirect("admin:index")
    except Refusal as refusal:
        return _form_page(request, entry, refusal)
    return _preview_page(request, entry, recorded, preview.consequences)


def _form_page(request: HttpRequest, entry: Entry, refusal: Refusal | None = None, empty_rows: int = 2) -> HttpResponse:
    reasons = refusal.other_reasons if isinstance(refusal, OpenQuestions) else refusal.reasons if refusal else ()
    questions, pair_labels = [], {}
    # Rows that cannot be read yet come first; their names are asked about afterwards.
    with suppress(Refusal):
        pair_labels = entry.pair_labels
        questions = entry.questions()
    roster = Roster.load()
    seats = {
        tuple(map(roster.label, pair.players)): pair.label for pair in (entry.lineup.seated if entry.lineup else [])
    }
    return committee_page(
        request,
        "result_form",
        _("Correct the result") if entry.is_correction else _("Enter a result"),
        entry=entry,
        form=entry.form,
        form_contents=[entry.grid, [entry.form[name].value() for name in ("scoring", "divisor", "not_counting")]],
        grid=[
            (row, pair_labels.get(row.number) or seats.get((row.player1, row.player2), ""))
            for row in with_empty_rows(entry.grid, empty_rows)
        ],
        shows_pairs=bool(entry.lineup or pair_labels),
        reasons=reasons[:MOST_REASONS_SHOWN],
        rows_at_fault=refusal.rows if refusal else set(),
        questions=questions,
        offer_replace=isinstance(refusal, LineHasResult) or entry.form["replace"].value(),
        labels={str(player.id): roster.label(player) for player in roster.by_id.values()},
    )


def _preview_page(request: HttpRequest, entry: Entry, recorded: Recorded, consequences: Consequences) -> HttpResponse:
    return committee_page(
        request,
        "result_preview",
        _("Check and confirm"),
        entry=entry,
        form=entry.form,
        recorded=recorded,
        leavers=leaver_question(recorded.leavers),
        tables=[ResultTable(line, line.pairs, orderable=False) for line in recorded.lines],
        token=new_token(),
        is_across=any(evening.across for evening in recorded.seem_across),
        is_across_open=entry.form.cleaned_data["across"] is None
        and not all(each.across for each in recorded.seem_across),
        consequences=consequences,
    )


def _done(request: HttpRequest, recorded: Recorded) -> HttpResponse:
    evening = recorded.evenings[-1]
    link = (evening_url("players", evening), _("See the ranking"))
    messages.success(request, format_html('{} <a href="{}">{}</a>', _("The result is stored."), *link))
    return redirect("evening_result", evening.id)


@permission_required("club.delete_score", raise_exception=True)
def remove(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(Evening, id=evening_id)
    return ask_then_do(
        request,
        title=_("Remove the result of %(evening)s") % {"evening": evening},
        consequence=_("All scores of this evening are removed, and the rankings from then on are recalculated."),
        action=lambda: remove_result(evening),
        done=_("The result is removed."),
        back=reverse("evening_result", args=[evening.id]),
    )
