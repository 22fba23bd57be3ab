from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from club.models import Club


class CommitteeSite(AdminSite):
    site_title = _("Committee")
    index_title = _("Committee")
    index_template = "committee/home.html"
    enable_nav_sidebar = False
    empty_value_display = ""

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"site_header": Club.get(), "site_url": reverse("home")}


site = CommitteeSite()
site.disable_action("delete_selected")
