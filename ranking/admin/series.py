"""Series and cups, and the pairs in their groups."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Competition
from club.models.competition_names import names_competitions
from ranking.admin.base import ServiceAdmin
from ranking.admin.players import NameSearchAdmin
from ranking.admin.series_examples import Example, examples
from ranking.admin.series_form import SLAM_FIELDS, SeriesForm, as_it_stands, as_it_would_stand
from ranking.admin.site import site
from ranking.models import Series, SeriesEntry
from ranking.queries.series_period import SeriesPeriod
from ranking.services.calendar import series

EXAMPLE = "voorbeeld"


@admin.register(Series, site=site)
class SeriesAdmin(ServiceAdmin[Series]):
    form = SeriesForm
    change_form_template = "committee/series_form.html"
    list_display = ["name", "starts_on", "pairs"]
    list_filter = ["competition"]
    fieldsets = [
        (None, {"fields": ["competition", "name", "entrants", "groups", "measure"]}),
        (_("Slam points"), {"fields": [*SLAM_FIELDS], "classes": ["slam-values"]}),
        (_("When"), {"fields": ["period", "starts_on", "evenings", "ends_on"]}),
        (_("What counts"), {"fields": ["min_evenings", "best", "lines", "takes_all_evenings"]}),
    ]

    @admin.display(description=_("Groups"))
    def pairs(self, shown: Series) -> str:
        if not shown.has_entries:
            return "–"
        if not shown.entries.exists():
            return gettext("Fixed with the first result")
        url = reverse("admin:ranking_seriesentry_changelist", query={"series__id__exact": shown.id})
        return format_html('<a href="{}">{}</a>', url, gettext("Move or add a pair"))

    def is_final(self, obj: Series) -> bool:
        return SeriesPeriod(obj).frozen_by is not None

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial: dict[str, Any] = super().get_changeform_initial_data(request)
        example = _chosen_example(request)
        return {"name": example.name, **example.fields} | initial if example else initial

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form, stored = context["adminform"].form, context["original"]
        if form.is_bound:
            context |= {} if form.errors else as_it_would_stand(form.instance)
        elif stored:
            context |= as_it_stands(stored)
        elif (example := _chosen_example(request)) and not names_competitions():
            unsaved = Series(competition=Competition.objects.get(), name=example.name, **example.fields)
            context |= as_it_would_stand(unsaved)
        if not stored:
            context["examples"] = _examples()
        context["show_save_and_add_another"] = context["show_save_and_continue"] = False
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        series.save_series(obj)

    def delete_model(self, request: HttpRequest, obj: Series) -> None:
        series.delete_series(obj)


def _examples() -> list[Example]:
    competition = Competition.objects.first()
    return examples(competition) if competition else []


def _chosen_example(request: HttpRequest) -> Example | None:
    return next((each for each in _examples() if each.key == request.GET.get(EXAMPLE)), None)


@admin.register(SeriesEntry, site=site)
class SeriesEntryAdmin(NameSearchAdmin[SeriesEntry]):
    list_display = ["__str__", "group", "series"]
    list_filter = ["series"]
    list_select_related = ["player1", "player2", "series"]
    search_fields = ["player1__sort_key", "player2__sort_key"]
    autocomplete_fields = ["player1", "player2"]

    def get_readonly_fields(self, request: HttpRequest, obj: SeriesEntry | None = None) -> list[str]:
        return ["series"] if obj else []

    def save_model(self, request: HttpRequest, obj: SeriesEntry, form: Any, change: bool) -> None:
        series.save_entry(obj)

    def delete_model(self, request: HttpRequest, obj: SeriesEntry) -> None:
        series.delete_entry(obj)
