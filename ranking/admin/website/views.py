"""The page that says how the website stands, and the owner's page that sets it up."""

from dataclasses import replace

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from club.services.refusal import Refusal
from club.services.web_space.login import Login, stored_login
from club.services.web_space.trouble import Trouble
from ranking.admin.base import committee_page
from ranking.admin.website.login_form import LoginForm
from ranking.website.publishing.old_places import ask_to_clear, forget_old_place, old_places
from ranking.website.publishing.setting_up import failed_attempt, forget_attempt, publish_to, stop_publishing
from ranking.website.publishing.state import ask_for_round
from ranking.website.publishing.status import website_status


@permission_required("club.view_evening", raise_exception=True)
def website(request: HttpRequest) -> HttpResponse:
    status = website_status()
    if request.method == "POST":
        if status:
            ask_for_round()
        return redirect("website")
    if "status" in request.GET:
        return render(
            request, "committee/website/status.html", {"website": status, "is_own_page": "full" in request.GET}
        )
    return committee_page(request, "website/overview", _("Website"), website=status, old_places=old_places())


@sensitive_post_parameters()
@sensitive_variables()
@permission_required("club.change_club", raise_exception=True)
def website_settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request)
    if "accept" in request.POST:
        return _accept(request)
    if "host" not in request.POST:
        _decide(request)
        return redirect("website")
    form = LoginForm(request.POST, _known_logins())
    return _try(request, form.login) if form.is_valid() else _form_page(request, form)


def _known_logins() -> list[Login]:
    return [login for login in (failed_attempt(), stored_login()) if login]


def _form_page(request: HttpRequest, form: LoginForm | None = None, trouble: Trouble | None = None) -> HttpResponse:
    return committee_page(
        request,
        "website/settings",
        _("Set up publishing"),
        form=form or LoginForm(None, _known_logins()),
        trouble=trouble,
        attempt=failed_attempt(),
        login=stored_login(),
    )


def _try(request: HttpRequest, login: Login) -> HttpResponse:
    try:
        publish_to(login)
    except Trouble as trouble:
        return _form_page(request, trouble=trouble)
    messages.success(request, _("The connection works. From now on the website is kept up to date by itself."))
    return redirect("website")


def _accept(request: HttpRequest) -> HttpResponse:
    """The fingerprint is the one that the owner saw. If the server has another by now, they are asked again."""
    if not (attempt := failed_attempt()):
        return redirect("website")
    return _try(request, replace(attempt, fingerprint=request.POST["accept"]))


def _decide(request: HttpRequest) -> None:
    choice = request.POST
    if "cancel" in choice:
        forget_attempt()
    elif "clear" in choice:
        ask_to_clear(choice["clear"])
    elif "leave" in choice:
        forget_old_place(choice["leave"])
    elif not (login := stored_login()) or choice.get("site") != login.site_id:
        raise Refusal(_("The website's settings have changed since this page was opened. Open it again."))
    elif "replace" in choice:
        ask_for_round(replaces=choice["replace"])
    elif "stop" in choice:
        stop_publishing(removes_files=choice["stop"] == "remove")
        messages.success(request, _("Clubranking no longer publishes to the website."))
