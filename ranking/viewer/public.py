"""What holds for every public address."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from club.models import Club
from club.models.publicity import in_public


def public(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @wraps(view)
    def respond(request: HttpRequest, **address: str) -> HttpResponse:
        club = Club.get()
        with in_public():
            response = view(request, **address)
        if not club.allows_search_engines:
            # A header as well as the page's own tag, because a download has no place for one.
            response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return respond
