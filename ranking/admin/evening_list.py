"""The list of evenings, an evening's date and kind, and scores that do not count."""

from string import ascii_uppercase
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, Max, QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.models import Evening, Participation
from club.services.refusal import Refusal
from ranking.admin.base import ServiceAdmin
from ranking.admin.players import NameSearchAdmin
from ranking.admin.site import site
from ranking.queries.across import seemingly_across
from ranking.queries.missing_lines import missing_lines
from ranking.services.calendar import evenings


class EveningForm(forms.ModelForm[Evening]):
    cancelled = forms.BooleanField(label=_("Cancelled"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["cancelled"] = self.instance.is_cancelled


class AcrossFilter(admin.SimpleListFilter):
    """A club that never scores across the lines has no choices here, and so does not see it."""

    title = _("Across the lines")
    parameter_name = "across"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        self.evenings = {
            "unmarked": [evening.id for evening in seemingly_across(Evening.objects.all())],
            "marked": list(Evening.objects.filter(across=True).values_list("id", flat=True)),
        }
        labels = {"unmarked": gettext("Seems so, but is not marked"), "marked": gettext("Marked")}
        return [(key, label) for key, label in labels.items() if self.evenings[key] or self.value() == key]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Evening]) -> QuerySet[Evening]:
        chosen = self.evenings.get(self.value() or "")
        return queryset if chosen is None else queryset.filter(id__in=chosen)


@admin.register(Evening, site=site)
class EveningAdmin(ServiceAdmin[Evening]):
    form = EveningForm
    list_display = ["day", "title", "state", "pair_count"]
    list_display_links = None
    list_filter = ["competition", "season", "status", AcrossFilter]
    ordering = ["-date", "-sitting"]

    def get_fields(self, request: HttpRequest, obj: Evening | None = None) -> list[Any]:
        fields = ["competition", "date", "sitting", "title", "counts", "rounds"]
        return fields if obj and (obj.season.closed or obj.is_played) else [*fields, "cancelled"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evening]:
        return (
            super()
            .get_queryset(request)
            .annotate(
                pair_count=Count("scores", distinct=True),
                lines_scored=Count("scores__line", distinct=True),
                lines_published=Count("published_lines", distinct=True),
                lowest_line=Max("scores__line"),
            )
        )

    @admin.display(description=_("date"), ordering="date")
    def day(self, evening: Evening) -> str:
        day = capfirst(evening.label("l j F Y"))
        return format_html('<a href="{}">{}</a>', reverse("evening", args=[evening.id]), day)

    @admin.display(description=_("status"), ordering="status")
    def state(self, evening: Any) -> str:
        status: str = evening.get_status_display()
        # The counts spare a closer look at every evening in the list.
        lines_expected = max(evening.lines_published, ascii_uppercase.index(evening.lowest_line or "A") + 1)
        if evening.lines_scored < lines_expected and (letters := missing_lines(evening)):
            status = gettext("%(status)s, without line %(lines)s") % {"status": status, "lines": ", ".join(letters)}
        return status if evening.counts else gettext("%(status)s, does not count") % {"status": status}

    @admin.display(description=_("Pairs"))
    def pair_count(self, evening: Any) -> int | None:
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
    list_display = ["player", "evening", "line", "result", "excuse"]
    list_select_related = ["player", "evening", "score"]
    ordering = ["-evening__date", "player__sort_key"]
    search_fields = ["player__sort_key"]
    fields = ["player", "evening", "line", "result", "excuse"]
    readonly_fields = ["player", "evening", "line", "result"]

    @admin.display(description=_("line"))
    def line(self, half: Participation) -> str:
        return half.score.line

    @admin.display(description=_("score"))
    def result(self, half: Participation) -> str:
        return number_format(half.score.value)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": gettext("Choose the player whose score should not count")})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Participation | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Participation, form: Any, change: bool) -> None:
        evenings.save_excuse(obj)
