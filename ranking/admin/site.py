"""The admin site that holds the committee's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.admin import AdminSite
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from club.models import Club, Competition
from club.models.competition_names import names_competitions, telling_apart
from club.services.change_log import acting_as
from club.site.masking import rendered, shows_real_names
from ranking.admin.backups.notices import news_of_restore
from ranking.admin.going_back import kept_for_back
from ranking.page_frame.guarded import guarded, writing_if_posted


class CommitteeSite(AdminSite):
    site_title = _("Committee")
    index_title = _("Committee")
    index_template = "committee/home.html"
    enable_nav_sidebar = False
    empty_value_display = ""

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        ours = {"site_header": Club.get(), "site_url": reverse("home"), "names_competitions": names_competitions()}
        return super().each_context(request) | ours

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        """How the code is divided into apps means nothing to a volunteer."""
        return redirect("admin:index")

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        guarded_view = guarded(view, self.page, reads_log=True)

        @wraps(view)
        def respond(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # A restore, which can run in another process, may have given the content types other ids.
            ContentType.objects.clear_cache()
            with acting_as(request.user.get_username()), telling_apart(Competition.objects.all()):
                return rendered(guarded_view(request, *args, **kwargs))

        return kept_for_back(super().admin_view(shows_real_names(respond), cacheable))

    def page(self, request: HttpRequest, template: str, title: object, **context: Any) -> HttpResponse:
        context = self.each_context(request) | {"title": title, **context}
        return TemplateResponse(request, f"committee/{template}.html", context)

    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if request.method == "GET" and not self.has_permission(request) and (news := news_of_restore()):
            messages.warning(request, news)
        return super().login(request, extra_context)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        with writing_if_posted(request):
            return super().password_change(request, extra_context)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().logout(request, extra_context)
        # The pages that were kept for Back must not be there for the next person at this computer.
        response["Clear-Site-Data"] = '"cache"'
        return response


site = CommitteeSite()
site.disable_action("delete_selected")
