"""Seasons with their settings, and closing and reopening them."""

import datetime
from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Season
from club.services.refusal import Refusal
from ranking.admin.base import ServiceAdmin, ask_then_do
from ranking.admin.example_settings import EXAMPLES, choose_example
from ranking.admin.setting_help import help_text
from ranking.admin.site import site
from ranking.models import Ruleset
from ranking.models.ruleset import SETTING_NAMES
from ranking.queries.champions import title_winners
from ranking.rules.example_settings import differences
from ranking.rules.settings import Rules
from ranking.services.calendar import seasons
from ranking.web.figures import together

MAIN_SETTINGS = ["method", "window", "max_lines", "rounds"]
FOLDED_SETTINGS = [
    (_("Club champions"), ["champion_share", "champion_evenings", "champion_pair_evenings"]),
    (_("Newcomers and absentees"), ["newcomer", "listed_after", "no_show_penalty"]),
    (_("From season to season"), ["carry_over", "recentre"]),
    (_("The scale of the points"), ["width", "step", "max_score", "cap"]),
    (_("Tables and boards"), ["min_tables", "boards_per_round"]),
    (_("Butler and teams"), ["imp_factor", "vp_factor"]),
    (_("Purse rating"), ["evening_weight"]),
]


class RulesetInline(admin.StackedInline[Ruleset, Season]):
    model = Ruleset
    can_delete = False

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """A group is folded away while the club leaves it alone. Django opens one that holds an error."""
        rules, usual = obj.ruleset.rules if obj else Rules(), Rules()

        def classes(names: list[str]) -> list[str]:
            return ["collapse"] if all(getattr(rules, name) == getattr(usual, name) for name in names) else []

        folded = [(heading, {"fields": names, "classes": classes(names)}) for heading, names in FOLDED_SETTINGS]
        return [(None, {"fields": MAIN_SETTINGS}), *folded]

    def get_formset(self, request: HttpRequest, obj: Season | None = None, **kwargs: Any) -> Any:
        help_texts = {name: help_text(name) for name in SETTING_NAMES}
        return super().get_formset(request, obj, help_texts=help_texts, **kwargs)


@admin.register(Season, site=site)
class SeasonAdmin(ServiceAdmin[Season]):
    list_display = ["name", "starts_on", "state"]
    list_filter = ["competition"]
    ordering = ["-year", "competition"]
    fields = ["competition", "starts_on"]

    @admin.display(description=_("season"), ordering="year")
    def name(self, season: Season) -> str:
        return season.name

    @admin.display(description=_("status"))
    def state(self, season: Season) -> str:
        return gettext("closed") if season.closed else gettext("open")

    @admin.display(description="")
    def closing(self, season: Season) -> str:
        page, text = ("reopen", _("Reopen the season")) if season.closed else ("close", _("Close the season"))
        return format_html('<a href="{}">{}</a>', reverse(f"admin:{page}_season", args=[season.id]), text)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        columns = super().get_list_display(request)
        return [*columns, "closing"] if self.has_change_permission(request) else columns

    def get_inlines(self, request: HttpRequest, obj: Season | None = None) -> list[Any]:
        # A new season copies its settings, so there is nothing to ask until it exists.
        return [RulesetInline] if obj and obj.id else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        latest = Season.objects.order_by("-year").first()
        return {"starts_on": latest.ends_on + datetime.timedelta(days=1)} if latest else {}

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if stored := Ruleset.objects.filter(season=context["object_id"] or 0).first():
            context["examples"] = [
                (slug, example, not differences(stored.rules, example.settings)) for slug, example in EXAMPLES.items()
            ]
        return super().render_change_form(request, context, *args, **kwargs)

    def is_final(self, obj: Season) -> bool:
        return obj.closed

    def save_model(self, request: HttpRequest, obj: Season, form: Any, change: bool) -> None:
        if not change:
            obj.year = obj.starts_on.year
            if obj.competition.seasons.filter(year=obj.year).exists():
                raise Refusal(gettext("Season %(season)s already exists.") % {"season": obj})
            obj.id = seasons.start_season(obj.competition, obj.year).id
        if not change or "starts_on" in form.changed_data:
            seasons.move_season_start(obj)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        for ruleset in formset.save(commit=False):
            seasons.save_ruleset(ruleset)

    def delete_model(self, request: HttpRequest, obj: Season) -> None:
        seasons.delete_season(obj)

    def get_urls(self) -> list[URLPattern]:
        return [
            path("<int:season_id>/afsluiten/", site.admin_view(close), name="close_season"),
            path("<int:season_id>/heropenen/", site.admin_view(reopen), name="reopen_season"),
            path("<int:season_id>/voorbeeld/<slug:example>/", site.admin_view(choose_example), name="season_example"),
            *super().get_urls(),
        ]


@permission_required("club.change_season", raise_exception=True)
def close(request: HttpRequest, season_id: int) -> HttpResponse:
    season = get_object_or_404(Season, id=season_id)
    consequence = gettext("The champions become final. Results and settings cannot change until you reopen it.")
    if unplayed := season.evenings.to_play().count():
        consequence += " " + gettext("Evenings that have no result yet: %(count)s.") % {"count": unplayed}
    consequence += "\n\n" + "\n".join(_champions_to_be(season))
    return ask_then_do(
        request,
        title=gettext("Close season %(season)s") % {"season": season},
        consequence=consequence,
        action=lambda: seasons.close_season(season),
        done=gettext("The season is closed."),
        back=reverse("admin:club_season_change", args=[season.id]),
    )


def _champions_to_be(season: Season) -> Iterator[str]:
    """They may differ from those who lead the list, since a title takes the full number of evenings."""
    winners = title_winners(season)
    for title, is_pair in ((gettext("Club champion"), False), (gettext("Champion pair"), True)):
        names = ", ".join(together(players) for players in winners if (len(players) > 1) == is_pair)
        names = names or gettext("nobody has played enough evenings")
        yield f"{title}: {names}."


@permission_required("club.change_season", raise_exception=True)
def reopen(request: HttpRequest, season_id: int) -> HttpResponse:
    season = get_object_or_404(Season, id=season_id)
    return ask_then_do(
        request,
        title=gettext("Reopen season %(season)s") % {"season": season},
        consequence=gettext("The champions become provisional again. A correction also moves all later rankings."),
        action=lambda: seasons.reopen_season(season),
        done=gettext("The season is open. Close it again when you have finished."),
        back=reverse("admin:club_season_change", args=[season.id]),
    )
