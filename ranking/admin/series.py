"""Series within a season, and the pairs in their groups."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ranking.admin.base import ServiceAdmin
from ranking.admin.players import NameSearchAdmin
from ranking.admin.site import site
from ranking.models import Series, SeriesEntry
from ranking.services.calendar import series


@admin.register(Series, site=site)
class SeriesAdmin(ServiceAdmin[Series]):
    list_display = ["name", "starts_on", "evenings", "pairs"]
    list_filter = ["competition"]
    fields = ["competition", "name", "starts_on", "evenings", "min_evenings", "groups"]

    @admin.display(description=_("Groups"))
    def pairs(self, shown: Series) -> str:
        if not shown.entries.exists():
            return gettext("Fixed with the first result")
        url = reverse("admin:ranking_seriesentry_changelist", query={"series__id__exact": shown.id})
        return format_html('<a href="{}">{}</a>', url, gettext("Move or add a pair"))

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        series.save_series(obj)

    def delete_model(self, request: HttpRequest, obj: Series) -> None:
        series.delete_series(obj)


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
