"""The page that imports a table of tournaments."""

from functools import partial

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_FILE_BYTES
from club.formats.records import TournamentRows
from club.formats.remarks import collecting_remarks
from club.formats.tournaments import read_tournaments
from club.models import Competition
from club.models.competition_names import with_competition
from club.services.file_remarks import worded
from club.services.name_questions import OpenQuestions
from club.services.refusal import Refusal, reading
from ranking.admin.base import committee_page
from ranking.admin.name_questions import answers_in, questions_about_entrants
from ranking.admin.tournaments.preview import ADD_PLAYERS, preview_page
from ranking.page_frame.resending import RESENT_FILES, fields_to_resend
from ranking.services.results.tournaments import in_date_order, record_tournaments

MOST_REASONS_SHOWN = 50


class UploadForm(forms.Form):
    upload = forms.FileField(label=_("File"))
    competition = forms.ModelChoiceField(Competition.objects.all(), label=_("Competition"), empty_label=None)
    add_players = forms.BooleanField(label=ADD_PLAYERS, required=False)

    def read(self) -> list[TournamentRows]:
        file = self.cleaned_data["upload"]
        with reading(file.name):
            return read_tournaments(file.read(MAX_FILE_BYTES + 1))


@permission_required(["club.add_tournament", "club.change_tournament"], raise_exception=True)
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST or None, request.FILES or None, label_suffix="")
    if not form.is_valid():
        return _form_page(request, form, [])
    rows: list[TournamentRows] = []
    try:
        with collecting_remarks() as remarks:
            rows = form.read()
        if "edit" in request.POST:
            return _form_page(request, form, rows)
        file, competition, add_players = form.cleaned_data.values()
        record = partial(record_tournaments, competition, rows, file.name, add_players, answers_in(request.POST))
        if "confirm" not in request.POST:
            return preview_page(request, record, worded(remarks, file.name))
        messages.success(request, with_competition(record().summary, competition.id))
    except Refusal as refusal:
        return _form_page(request, form, rows, refusal)
    return redirect("admin:club_tournament_changelist")


def _form_page(
    request: HttpRequest, form: UploadForm, rows: list[TournamentRows], refusal: Refusal | None = None
) -> HttpResponse:
    """A file that could be read into `rows` stays in the form, so that the answers about its names go with it."""
    reasons = refusal.other_reasons if isinstance(refusal, OpenQuestions) else refusal.reasons if refusal else ()
    file_name = form.cleaned_data["upload"].name if rows else ""
    entrants = [(source, entrant) for source, each in in_date_order(rows, file_name) for entrant in each.entrants]
    return committee_page(
        request,
        "tournaments_upload",
        gettext("Import tournaments"),
        form=form,
        reasons=reasons[:MOST_REASONS_SHOWN],
        file_name=file_name,
        resent=[field for field in fields_to_resend(request) if field[0].startswith(RESENT_FILES)] if rows else [],
        questions=questions_about_entrants(entrants, answers_in(request.POST)),
    )
