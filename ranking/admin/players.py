"""Players, with their holidays and start values."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.names import fold
from club.formats.values import parse_score
from club.models import Holiday, Player, Spelling
from ranking.admin.base import Model, ServiceAdmin
from ranking.admin.site import site
from ranking.models import StartValue
from ranking.rules.settings import MAX_WINDOW
from ranking.services.lineups.attendance_desk import save_holidays
from ranking.services.players.membership import save_player
from ranking.services.players.start_values import delete_start_value, save_start_value


class NameSearchAdmin(ServiceAdmin[Model]):
    """Searches regardless of accents. Its `search_fields` are folded keys."""

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Model], search_term: str) -> Any:
        for word in fold(search_term).split():
            matches = [(f"{field}__contains", word) for field in self.search_fields]
            queryset = queryset.filter(Q(*matches, _connector=Q.OR))
        return queryset, False


class SpellingInline(admin.StackedInline[Spelling, Player]):
    """Spellings come from answers in a preview. Here a wrong one is removed."""

    model = Spelling
    fields = ["name"]
    readonly_fields = ["name"]

    def has_add_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False


@admin.register(Player, site=site)
class PlayerAdmin(NameSearchAdmin[Player]):
    actions = ["merge", "links"]
    list_display = ["name", "federation_number", "kind", "joined_on", "left_on"]
    list_filter = ["is_guest"]
    list_per_page = 250
    search_fields = ["sort_key", "federation_number"]

    @admin.display(description=_("name"), ordering="sort_key")
    def name(self, player: Player) -> str:
        return player.name

    @admin.display(description=_("status"), ordering="is_guest")
    def kind(self, player: Player) -> str:
        if player.has_left(timezone.localdate()):
            return gettext("former member")
        return gettext("member") if player.is_member(timezone.localdate()) else gettext("guest")

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        save_player(obj)

    def get_inlines(self, request: HttpRequest, obj: Player | None = None) -> list[Any]:
        return [SpellingInline] if obj and obj.id and obj.spellings.exists() else []

    def get_action_choices(self, request: HttpRequest, default_choices: Any = None) -> Any:
        return super().get_action_choices(request, [("", gettext("Choose…"))])

    @admin.action(description=_("Merge two players"), permissions=["delete"])
    def merge(self, request: HttpRequest, chosen: QuerySet[Player]) -> HttpResponse | None:
        if len(chosen) == 2:
            return redirect("merge_players", *(player.id for player in chosen))
        messages.error(request, gettext("Tick the two records of one person."))
        return None

    @admin.action(description=_("Personal links"), permissions=["change"])
    def links(self, request: HttpRequest, chosen: QuerySet[Player]) -> HttpResponse:
        return redirect(reverse("personal_links", query={"speler": [player.id for player in chosen]}))


@admin.register(Holiday, site=site)
class HolidayAdmin(NameSearchAdmin[Holiday]):
    list_display = ["player", "starts_on", "ends_on"]
    list_select_related = ["player"]
    search_fields = ["player__sort_key"]
    autocomplete_fields = ["player"]

    def save_model(self, request: HttpRequest, obj: Holiday, form: Any, change: bool) -> None:
        save_holidays([obj])


class PointsField(forms.CharField):
    """A row of figures with spaces between them."""

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(number_format, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        points = [parse_score(word.rstrip(",;")) for word in super().clean(value).split()]
        if len(points) > MAX_WINDOW or any(each is None or not -100 <= each <= 200 for each in points):
            raise forms.ValidationError(gettext("Type the points with spaces between them, such as 78 81 65."))
        return list(map(str, points))


class StartValueForm(forms.ModelForm[StartValue]):
    brought = PointsField(
        label=_("Last points"),
        required=False,
        help_text=_("Optional, for a club that moves in: the points that its old program shows, newest first."),
    )


@admin.register(StartValue, site=site)
class StartValueAdmin(NameSearchAdmin[StartValue]):
    form = StartValueForm
    fields = ["competition", "player", "date", "value", "brought"]
    list_display = ["player", "date", "value"]
    list_filter = ["competition"]
    list_select_related = ["player"]
    search_fields = ["player__sort_key"]
    autocomplete_fields = ["player"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"date": timezone.localdate(), **super().get_changeform_initial_data(request)}

    def save_model(self, request: HttpRequest, obj: StartValue, form: Any, change: bool) -> None:
        save_start_value(obj)

    def delete_model(self, request: HttpRequest, obj: StartValue) -> None:
        delete_start_value(obj)
