"""The evenings to come, as a page and as a calendar feed."""

import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from club.models import Club, Competition, Evening
from ranking.viewer.page import Page
from ranking.viewer.plain_file import plain_file_of
from ranking.web.calendar_feed import calendar_feed
from ranking.web.file_names import file_for
from ranking.web.outside_addresses import public_address

# A calendar drops what leaves its feed, and people look back in theirs.
KEPT_IN_FEED = datetime.timedelta(days=365)
# Both pages name the club's address, which is not in the database and can change without a new revision.
not_kept = cache_control(no_cache=True)


class DatesPage(Page):
    @property
    def title(self) -> str:
        return _("Playing dates")


@not_kept
def dates(request: HttpRequest, **address: str) -> HttpResponse:
    page = DatesPage(request, "dates", address)
    if not page.competition:
        return page.render("empty")
    coming = page.competition.evenings.filter(date__gte=timezone.localdate()).exclude(status=Evening.Status.PLAYED)
    feed_path = reverse("dates_feed", args=[page.competition.slug])
    feed_address = _in_full(request, feed_path)
    return page.render(
        "dates",
        evenings=coming,
        feed_path=feed_path,
        feed_address=feed_address,
        # A calendar subscribes to this, where it would copy the file only once.
        subscription_address="webcal://" + feed_address.partition("://")[2],
    )


@not_kept
def dates_feed(request: HttpRequest, competition: str) -> HttpResponse:
    chosen = get_object_or_404(Competition, slug=competition)
    name = Club.get().name or _("Bridge")
    if Competition.objects.count() > 1:
        name = f"{name} · {chosen}"
    evenings = chosen.evenings.filter(date__gte=timezone.localdate() - KEPT_IN_FEED)
    home = _in_full(request, reverse("home", args=[chosen.slug]))
    return HttpResponse(calendar_feed(name, evenings, home), "text/calendar; charset=utf-8")


def _in_full(request: HttpRequest, path: str) -> str:
    """Empty for plain files of which it is not known where they will stand."""
    if plain_file := plain_file_of(request):
        return plain_file.site_address and plain_file.site_address + file_for(path)
    return public_address(path) or request.build_absolute_uri(path)
