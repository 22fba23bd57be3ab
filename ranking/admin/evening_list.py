"""The list of evenings, an evening's date and kind, and scores that do not count."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Participation
from club.services.refusal import Refusal
from ranking.admin.base import ServiceAdmin
from ranking.admin.players import NameSearchAdmin
from ranking.admin.site import site
from ranking.services.calendar import evenings


class EveningForm(forms.ModelForm[Evening]):
    cancelled = forms.BooleanField(label=_("Cancelled"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["cancelled"] = self.instance.is_cancelled


@admin.register(Evening, site=site)
class EveningAdmin(ServiceAdmin[Evening]):
    form = EveningForm
    list_display = ["day", "title", "status", "pairs", "counts"]
    list_display_links = None
    list_filter = ["competition", "season", "status"]
    ordering = ["-date", "-sitting"]

    def get_fields(self, request: HttpRequest, obj: Evening | None = None) -> list[Any]:
        fields = ["competition", "date", "sitting", "title", "counts", "rounds"]
        return fields if obj and (obj.season.closed or obj.is_played) else [*fields, "cancelled"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evening]:
        return super().get_queryset(request).annotate(pair_count=Count("scores"))

    @admin.display(description=_("date"), ordering="date")
    def day(self, evening: Evening) -> str:
        return format_html('<a href="{}">{}</a>', reverse("evening", args=[evening.id]), evening)

    @admin.display(description=_("Pairs"))
    def pairs(self, evening: Any) -> int | None:
        return evening.pair_count or None

    def is_final(self, obj: Evening) -> bool:
        return obj.season.closed

    def has_delete_permission(self, request: HttpRequest, obj: Evening | None = None) -> bool:
        return not (obj and obj.is_played and request.method != "POST") and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Evening, form: Any, change: bool) -> None:
        if "cancelled" in form.changed_data:
            if obj.is_played:
                raise Refusal(gettext("This evening has a result; remove that first."))
            obj.status = (
                Evening.Status.CANCELLED if form.cleaned_data["cancelled"] else evenings.status_before_play(obj)
            )
        if "rounds" in form.changed_data and obj.is_published:
            raise Refusal(gettext("The line-up has been published. Withdraw it first."))
        evenings.save_evening(obj)

    def response_post_save_change(self, request: HttpRequest, obj: Evening) -> HttpResponseRedirect:
        return HttpResponseRedirect(reverse("evening", args=[obj.id]))

    def delete_model(self, request: HttpRequest, obj: Evening) -> None:
        evenings.delete_evening(obj)


@admin.register(Participation, site=site)
class ParticipationAdmin(NameSearchAdmin[Participation]):
    list_display = ["player", "evening", "score", "excuse"]
    list_select_related = ["player", "evening", "score"]
    ordering = ["-evening__date", "player__sort_key"]
    search_fields = ["player__sort_key"]
    fields = ["player", "evening", "score", "excuse"]
    readonly_fields = ["player", "evening", "score"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": gettext("Choose the player whose score should not count")})

    def has_module_permission(self, request: HttpRequest) -> bool:
        # Reached from an evening; on the home page it would only distract.
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Participation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Participation, form: Any, change: bool) -> None:
        evenings.save_excuse(obj)
