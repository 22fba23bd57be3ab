"""The addresses that belong to the installation, and the page for when it is in trouble."""

import logging
import sys

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from club.models import Club
from club.services.faults import Fault, fault_of
from club.services.health import present_fault

log = logging.getLogger(__name__)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    closed = ["/admin/", "/mijn/", "/en/admin/", "/en/mijn/"] if Club.get().allows_search_engines else ["/"]
    return HttpResponse("User-agent: *\n" + "".join(f"Disallow: {path}\n" for path in closed), "text/plain")


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if fault := present_fault():
        _start_afresh()
        return HttpResponse(f"{fault.value}\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def refused_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Mostly the page has expired. If the browser knows the site by another address, only the host can mend that."""
    origin = request.headers.get("Origin")
    has_other_address = reason == REASON_BAD_ORIGIN % origin
    if has_other_address:
        # Django's own warning would log the path, which can hold the secret of the setup link.
        log.error("A form sent from %r was refused. If that is this site's address, put it in CLUBRANKING_URL.", origin)
    with _language_of(request.path_info):
        return HttpResponse(render_to_string("403_csrf.html", {"has_other_address": has_other_address}), status=403)


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := fault_of(sys.exception()):
        _start_afresh()
        return fault_page(request.path_info, fault, was_sending=request.method == "POST")
    with _language_of(request.path_info):
        return HttpResponse(render_to_string("500.html"), status=500)


def fault_page(path: str, fault: Fault, was_sending: bool) -> HttpResponse:
    """This cannot ask the database anything."""
    with _language_of(path):
        about = {"cause": fault.sentence, "passes": fault.passes, "was_sending": was_sending}
        headers = {"Retry-After": "60"} if fault.passes else {}
        return HttpResponse(render_to_string("503.html", about), status=503, headers=headers)


def _language_of(path: str) -> translation.override:
    """The middleware that picks the language may not have run."""
    return translation.override(translation.get_language_from_path(path) or settings.LANGUAGE_CODE)


def _start_afresh() -> None:
    # Django never gives up a connection to SQLite, even one to a file that has since been replaced.
    if not connection.in_atomic_block:
        connection.close()
