"""The addresses that belong to the installation, and the page for when it is in trouble."""

import sys

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from club.models import Club
from club.services.faults import explain_fault
from club.services.transactions import current_revision


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    closed = ["/admin/", "/mijn/", "/en/admin/", "/en/mijn/"] if Club.get().allows_search_engines else ["/"]
    return HttpResponse("User-agent: *\n" + "".join(f"Disallow: {path}\n" for path in closed), "text/plain")


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        current_revision()
    except Error:
        _start_afresh()
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    """This cannot ask the database anything, nor count on the middleware that picks the language."""
    with translation.override(translation.get_language_from_path(request.path_info) or settings.LANGUAGE_CODE):
        if not (cause := explain_fault(sys.exception())):
            return HttpResponse(render_to_string("500.html"), status=500)
        _start_afresh()
        page = render_to_string("503.html", {"cause": cause, "was_sending": request.method == "POST"})
        return HttpResponse(page, status=503, headers={"Retry-After": "60"})


def _start_afresh() -> None:
    # Django never gives up a connection to SQLite, even one to a file that has since been replaced.
    if not connection.in_atomic_block:
        connection.close()
