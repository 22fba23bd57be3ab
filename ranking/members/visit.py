"""The member whom a request is about, and whether they or the committee made it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from club.models import Club, PersonalLink, Player
from club.services.change_log import acting_as
from club.site.masking import View, shows_real_names
from ranking.page_frame.guarded import guarded
from ranking.queries.sign_off.link_holder import holder_of
from ranking.web.language import other_language
from ranking.web.outside_addresses import site_address


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    player: Player
    url_name: str
    url_key: str | int
    """What stands for the member in the address: the token of a link, or in the admin the player's id."""
    by: str = ""
    """The user name of a committee member who acts for the player."""

    @property
    def url(self) -> str:
        return reverse(self.url_name, args=[self.url_key])

    def evening_url(self, evening_id: int) -> str:
        return reverse(self.url_name, args=[self.url_key, evening_id])

    def render(self, template: str, **context: Any) -> HttpResponse:
        return member_page(self.request, template, visit=self, player=self.player, **context)


def member_page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    context |= {"club": Club.get(), "other_language": other_language(request)}
    return render(request, f"members/{template}.html", context, status=status)


def private(view: Callable[..., HttpResponse]) -> View:
    """Keep a page out of caches and search engines, and its address from other sites. It shows real names.

    There is no login, so a forged form could do nothing without the link itself. These pages therefore go without the
    CSRF cookie, which would fail without a referrer and in the browsers of some mail apps.
    """

    guarded_view = guarded(view, member_page)

    @csrf_exempt
    @never_cache
    @shows_real_names
    @wraps(view)
    def respond(request: HttpRequest, **address: Any) -> HttpResponseBase:
        response = guarded_view(request, **address)
        response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
        return response

    return respond


def behind_link(view: Callable[..., HttpResponse]) -> View:
    """Look up the member by the token in the address, and pass the view a `Visit`."""

    @private
    def respond(request: HttpRequest, token: str, **address: Any) -> HttpResponse:
        if not (player := holder_of(token)):
            return member_page(request, "unknown_link", status=404)
        with acting_as(f"#{player.id}"):
            return view(Visit(request, player, "member", token), **address)

    return respond


def link_address(request: HttpRequest, link: PersonalLink) -> str:
    return site_address(request) + reverse("member", args=[link.token])
