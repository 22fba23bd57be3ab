"""The addresses that are not pages."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from club.models import Club


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    closed = ["/admin/", "/mijn/", "/en/admin/", "/en/mijn/"] if Club.get().allows_search_engines else ["/"]
    return HttpResponse("User-agent: *\n" + "".join(f"Disallow: {path}\n" for path in closed), "text/plain")
