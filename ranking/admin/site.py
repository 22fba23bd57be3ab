"""The admin site that holds the committee's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from club.models import Club
from club.services.change_log import acting_as
from club.site.masking import shows_real_names

# Django's Dutch lacks these headings, which a screen reader meets on the home page.
UNTRANSLATED_BY_DJANGO = [_("Model name"), _("Add link"), _("Change or view list link")]


class CommitteeSite(AdminSite):
    site_title = _("Committee")
    index_title = _("Committee")
    index_template = "committee/home.html"
    enable_nav_sidebar = False
    empty_value_display = ""

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"site_header": Club.get(), "site_url": reverse("home")}

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def respond(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # A restore, which runs in another process, may have given the content types other ids.
            ContentType.objects.clear_cache()
            with acting_as(request.user.get_username()):
                return view(request, *args, **kwargs)

        return super().admin_view(shows_real_names(respond), cacheable)


site = CommitteeSite()
site.disable_action("delete_selected")
