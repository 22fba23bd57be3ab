"""The club and its competitions: what the owner sets up once."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from club.models import Club, Competition
from club.services.logo import set_logo
from ranking.admin.base import ServiceAdmin
from ranking.admin.club_form import ClubForm
from ranking.admin.embedding import embedding_of_results
from ranking.admin.site import site


@admin.register(Club, site=site)
class ClubAdmin(ServiceAdmin[Club]):
    form = ClubForm
    readonly_fields = ["present_logo"]

    def get_fieldsets(self, request: HttpRequest, obj: Club | None = None) -> Any:
        logo = ["present_logo", "new_logo", "removes_logo"] if obj and obj.logo else ["new_logo"]
        colour = ["colour", "removes_colour"] if obj and obj.colour else ["colour"]
        look = [*logo, *colour] if self.has_change_permission(request, obj) else ["logo", "colour"]
        return [
            (None, {"fields": ["name", "allows_search_engines", "websites"]}),
            (_("Logo and colour"), {"fields": look}),
        ]

    @admin.display(description=_("Present logo"))
    def present_logo(self, club: Club) -> str:
        return format_html('<img src="{}" alt="{}">', reverse("club_logo", args=[club.logo]), _("logo"))

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if form.cleaned_data["new_logo"] or form.cleaned_data["removes_logo"]:
            set_logo(form.cleaned_data["new_logo"])

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        # As stored: a form that was refused has put what was typed in its own copy of the club.
        context |= {"websites": Club.get().websites, "embedding": embedding_of_results(request)}
        context["show_save_and_continue"] = False
        return super().render_change_form(request, context, *args, **kwargs)

    def response_post_save_change(self, request: HttpRequest, obj: Club) -> HttpResponseRedirect:
        """This page shows the new logo and the code. The list has only one club in it."""
        return HttpResponseRedirect(request.path)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return False


@admin.register(Competition, site=site)
class CompetitionAdmin(ServiceAdmin[Competition]):
    list_display = ["name", "weekday"]
    fieldsets = [
        (None, {"fields": ["name", "weekday", "slug", "shows_purse"]}),
        (_("Signing off"), {"fields": ["closes_at", "closes_days_before", "whom_to_call"]}),
    ]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Competition | None = None) -> dict[str, Any]:
        return {} if obj else {"slug": ["name"]}

    def get_readonly_fields(self, request: HttpRequest, obj: Competition | None = None) -> list[str]:
        # The committee sets the deadline; what saved links depend on is left to whoever may add a competition.
        return [] if self.has_add_permission(request) else ["name", "slug"]
