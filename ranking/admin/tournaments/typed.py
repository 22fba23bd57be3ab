"""The list of tournaments, and the form in which one is typed."""

import re
from contextlib import suppress
from copy import copy
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.records import EntrantRow
from club.formats.tournaments import read_typed_entrants
from club.models import Player, Tournament
from club.services.name_matching import Roster, Written
from club.services.name_questions import OpenQuestions
from club.services.refusal import Refusal, reading
from club.services.transactions import write_transaction
from ranking.admin.base import ServiceAdmin
from ranking.admin.name_questions import answers_in, questions_about_entrants
from ranking.admin.site import site
from ranking.admin.tournaments.importing import upload
from ranking.admin.tournaments.preview import ADD_PLAYERS, by_entrant, preview_page
from ranking.services.results.tournaments import delete_tournament, save_tournament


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
        self.initial["entrants"] = _as_typed(self.instance) if self.instance.id else ""

    def is_valid(self) -> bool:
        """The preview's button to change something has to lead back to the form."""
        return super().is_valid() and "edit" not in self.data

    def read_entrants(self) -> list[EntrantRow]:
        with reading(""):
            return read_typed_entrants(self["entrants"].value() or "")


def _as_typed(tournament: Tournament) -> str:
    roster, lines = Roster.load(), []
    for team in by_entrant(list(tournament.entries.all())):
        names = " & ".join(_unmistakable(roster.by_id[entry.player_id], roster, len(team) > 1) for entry in team)
        dropped_after = f" {team[0].rounds_played}" if team[0].rounds_played < tournament.rounds else ""
        lines.append(f"{names} {team[0].points}{dropped_after}")
    return "\n".join(lines)


def _unmistakable(player: Player, roster: Roster, is_in_team: bool) -> str:
    """A last digit would be read as points, and a lone name would be given the surname of a teammate."""
    label = roster.label(player)
    is_mistakable = re.search(r"\d$", label) or (is_in_team and " " not in label)
    return str(Written(player.name, player_id=player.id)) if is_mistakable else label


class _PreviewFirst(Exception):
    """Carries the preview out of Django's view, which would otherwise report the tournament as saved."""

    def __init__(self, page: HttpResponse) -> None:
        self.page = page


@admin.register(Tournament, site=site)
class TournamentAdmin(ServiceAdmin[Tournament]):
    form = TournamentForm
    fields = ["competition", "date", "name", "rounds", "weight", "entrants"]
    list_display = ["name", "date", "rounds", "weight"]
    list_filter = ["competition"]
    ordering = ["-date"]
    delete_confirmation_template = "admin/club/tournament/delete.html"

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except _PreviewFirst as first:
            return first.page

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        add_players, answers = form.cleaned_data["add_players"], answers_in(request.POST)
        save = partial(save_tournament, obj, form.read_entrants(), add_players, answers)
        try:
            if "confirm" not in request.POST:
                raise _PreviewFirst(preview_page(request, save))
            save()
        except OpenQuestions as refusal:
            raise Refusal(*refusal.other_reasons, gettext("Choose below who is meant.")) from None

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form = context["form"] = context["adminform"].form
        if form.is_bound:
            # Lines that cannot be read yet come first; their names are asked about afterwards.
            with suppress(Refusal):
                entrants = [("", entrant) for entrant in form.read_entrants()]
                context["questions"] = questions_about_entrants(entrants, answers_in(request.POST))
        return super().render_change_form(request, context, *args, **kwargs)

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        delete_tournament(obj)

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> Any:
        with suppress(Refusal), write_transaction(dry_run=True):
            context["purse_moves"] = delete_tournament(copy(context["object"]))
        return super().render_delete_form(request, context)

    def get_urls(self) -> list[URLPattern]:
        return [path("inlezen/", site.admin_view(upload), name="import_tournaments"), *super().get_urls()]
