"""Public pages change about once a week, so each process keeps those that it has made in Django's cache.

A kept page is served only after the database has confirmed its revision. Processes therefore need not tell each other
anything, and none serves a stale ranking. Django's own cache middleware cannot do that: it goes by a page's age.
"""

import datetime
import hashlib
from collections.abc import Callable
from typing import NamedTuple

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone

from club.services.transactions import current_revision

LARGEST_PAGE = 300_000

Handler = Callable[[HttpRequest], HttpResponse]


class KeptPage(NamedTuple):
    revision: int
    day: datetime.date
    content: bytes
    headers: dict[str, str]


def keep(response: HttpResponseBase, revision: int) -> None:
    """Mark a response as the same for every visitor, for as long as the revision and the date hold."""
    response["Cache-Control"] = "no-cache"
    response.made_at_revision = revision  # type: ignore[attr-defined]


def keep_public_pages(get_response: Handler) -> Handler:
    zone = timezone.get_default_timezone()

    def respond(request: HttpRequest) -> HttpResponse:
        if request.method != "GET":
            return get_response(request)
        pages = caches[_cache_name(request)]
        key, today = _cache_key(request), datetime.datetime.now(zone).date()
        if (page := pages.get(key)) and page.day == today and page.revision == current_revision():
            return HttpResponse(page.content, headers=page.headers)
        response = get_response(request)
        revision = getattr(response, "made_at_revision", None)
        if revision is not None and _can_be_kept(response):
            pages.set(key, KeptPage(revision, today, response.content, dict(response.headers)))
        return response

    return respond


def _cache_name(request: HttpRequest) -> str:
    """One evening has about a thousand addresses of boards, which would crowd the tabs out of a shared cache."""
    return "boards" if "/spel/" in request.path else "pages"


def _cache_key(request: HttpRequest) -> str:
    """Hashed, because an address can be longer than a key may be."""
    asked = request.META
    accepts_gzip = "gzip" in asked.get("HTTP_ACCEPT_ENCODING", "")
    address = (asked.get("HTTP_HOST"), request.path, asked.get("QUERY_STRING"), accepts_gzip)
    return hashlib.sha256(repr(address).encode()).hexdigest()


def _can_be_kept(response: HttpResponse) -> bool:
    # A kept page is served with status 200, which would turn a redirect into a blank page.
    if response.status_code != 200 or response.cookies or response.streaming:
        return False
    return len(response.content) <= LARGEST_PAGE
