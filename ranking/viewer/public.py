"""The wrapper around every public view: one snapshot of the database, masked names, and the headers."""

from functools import wraps

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from club.models import Club
from club.models.club import origins_in
from club.models.publicity import in_public
from club.services.transactions import snapshot
from club.site.masking import View, rendered
from ranking.viewer.cache import keep


def public(view: View) -> View:
    @require_safe
    @wraps(view)
    def respond(request: HttpRequest, **address: str) -> HttpResponseBase:
        with snapshot(), in_public():
            club = Club.get()
            response = rendered(embeddable(view, origins_in(club.websites))(request, **address))
        if not club.allows_search_engines:
            # A header as well as the page's own tag, because a download has no place for one.
            response["X-Robots-Tag"] = "noindex, nofollow"
        # A view says so itself if its page can change while the revision stays.
        if not response.has_header("Cache-Control"):
            keep(response, club.revision)
        return response

    return respond


def embeddable(view: View, origins: list[str]) -> View:
    if not origins:
        return view
    return xframe_options_exempt(csp_replace({"frame-ancestors": [SELF, *origins]})(view))
