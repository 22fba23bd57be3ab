"""The club and its competitions: what the owner sets up once."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from club.models import Club, Competition
from ranking.admin.base import ServiceAdmin
from ranking.admin.site import site


@admin.register(Club, site=site)
class ClubAdmin(ServiceAdmin[Club]):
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
