"""Public pages change about once a week, so each process keeps those that it has made.

A kept page is served only after the database has confirmed its revision. Processes therefore need not tell each other
anything, and none serves a stale ranking.
"""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone

from club.services.transactions import current_revision

# Every search has an address of its own, so there has to be an end to it.
MOST_PAGES = 500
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
    pages: dict[tuple[object, ...], KeptPage] = {}
    zone = timezone.get_default_timezone()

    def respond(request: HttpRequest) -> HttpResponse:
        if request.method != "GET":
            return get_response(request)
        asked, today = request.META, datetime.datetime.now(zone).date()
        accepts_gzip = "gzip" in asked.get("HTTP_ACCEPT_ENCODING", "")
        key = (asked.get("HTTP_HOST"), request.path, asked.get("QUERY_STRING"), accepts_gzip)
        if (page := pages.get(key)) and page.day == today and page.revision == current_revision():
            return HttpResponse(page.content, headers=page.headers)
        response = get_response(request)
        revision = getattr(response, "made_at_revision", None)
        if revision is not None and not response.cookies and len(response.content) <= LARGEST_PAGE:
            if len(pages) >= MOST_PAGES:
                pages.clear()
            pages[key] = KeptPage(revision, today, response.content, dict(response.headers))
        return response

    return respond
