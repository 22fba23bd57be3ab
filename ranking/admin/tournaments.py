"""Swiss tournaments: typed one at a time, or imported from a table."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.limits import MAX_FILE_BYTES
from club.formats.tournaments import read_tournaments, read_typed_entrants
from club.models import Competition, Tournament
from club.services.name_matching import Roster
from club.services.refusal import Refusal, reading
from ranking.admin.base import ServiceAdmin, committee_page
from ranking.admin.site import site
from ranking.services.results.tournaments import delete_tournament, import_tournaments, save_tournament

ADD_PLAYERS = _("Add unknown names as members")


class TournamentForm(forms.ModelForm[Tournament]):
    entrants = forms.CharField(
        label=_("Entrants"),
        widget=forms.Textarea({"rows": 16, "cols": 60}),
        help_text=_(
            "A line each: the name (or names joined by &), then the points, 3 for a win and 1 for a draw, play-off "
            "included. For whoever dropped out, add the number of rounds played."
        ),
    )
    add_players = forms.BooleanField(label=ADD_PLAYERS, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        roster, lines = Roster.load(), []
        for _number, group in groupby(self.instance.entries.all() if self.instance.id else [], lambda e: e.entrant):
            entries = list(group)
            names = " & ".join(roster.label(roster.by_id[entry.player_id]) for entry in entries)
            dropped_after = f" {entries[0].rounds_played}" if entries[0].rounds_played < self.instance.rounds else ""
            lines.append(f"{names} {entries[0].points}{dropped_after}")
        self.initial["entrants"] = "\n".join(lines)


@admin.register(Tournament, site=site)
class TournamentAdmin(ServiceAdmin[Tournament]):
    form = TournamentForm
    fields = ["competition", "date", "name", "rounds", "weight", "entrants", "add_players"]
    list_display = ["name", "date", "rounds", "weight"]
    list_filter = ["competition"]
    ordering = ["-date"]

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        with reading(""):
            entrants = read_typed_entrants(form.cleaned_data["entrants"])
        save_tournament(obj, entrants, form.cleaned_data["add_players"])

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        delete_tournament(obj)

    def get_urls(self) -> list[URLPattern]:
        return [path("inlezen/", site.admin_view(upload), name="import_tournaments"), *super().get_urls()]


class UploadForm(forms.Form):
    upload = forms.FileField(label=_("File"))
    competition = forms.ModelChoiceField(Competition.objects.all(), label=_("Competition"), empty_label=None)
    add_players = forms.BooleanField(label=ADD_PLAYERS, required=False)


@permission_required(["club.add_tournament", "club.change_tournament"], raise_exception=True)
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST or None, request.FILES or None, label_suffix="")
    reasons: tuple[str, ...] = ()
    if form.is_valid():
        file, competition, add_players = form.cleaned_data.values()
        try:
            with reading(file.name):
                rows = read_tournaments(file.read(MAX_FILE_BYTES + 1))
            messages.success(request, import_tournaments(competition, rows, file.name, add_players))
            return redirect("admin:club_tournament_changelist")
        except Refusal as refusal:
            reasons = refusal.reasons[:50]
    return committee_page(request, "tournaments_upload", gettext("Import tournaments"), form=form, reasons=reasons)
