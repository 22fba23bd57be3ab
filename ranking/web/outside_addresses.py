"""Addresses that leave the program: in a mail, on paper, in a calendar. There is one function for each kind."""

from contextlib import nullcontext

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _

from club.models import Evening
from club.services.hall_wifi import wifi_address
from club.services.site_address import configured_address, is_this_computer_only, works_from_home
from club.services.web_space.login import published_address
from ranking.web.addresses import evening_url
from ranking.web.file_names import file_for
from ranking.web.screen import wall_url

register = template.Library()


def site_address(request: HttpRequest) -> str:
    """For pages that only the running program has, such as a member's own. Without a slash at the end."""
    asked = request.build_absolute_uri("/").rstrip("/")
    return configured_address() or (is_this_computer_only(asked) and wifi_address()) or asked


def hall_address(request: HttpRequest) -> str:
    """For phones and screens in the hall, which may have no internet. Without a slash at the end."""
    return settings.SITE_URL or wifi_address() or site_address(request)


@register.simple_tag
def wall_on_wifi(evening: Evening) -> str:
    """The button for the wall opens it on the laptop itself, under an address that no other screen can use."""
    return (wifi := wifi_address()) and wifi + wall_url(evening)


def public_address(path: str, likely_site: str = "") -> str:
    """A public page as it is read from home, or nothing if it cannot be. The plain files must have that page.

    `likely_site` is where someone has reached the program. It serves if the club has named no address.
    """
    if published := published_address():
        return published + file_for(path)
    site = configured_address() or (likely_site if works_from_home(likely_site) else "")
    return site and site + path


@register.simple_tag
def result_address(evening: Evening, likely_site: str = "") -> str:
    """The plain files have an evening's pages in the main language only."""
    with translation.override(settings.LANGUAGE_CODE) if published_address() else nullcontext():
        return public_address(evening_url("results", evening), likely_site)


@register.filter
def limit_of(address: str) -> str:
    """What has to be said beside an address that does not work from home."""
    if is_this_computer_only(address):
        return _("This link works only on the club's computer, not at home.")
    return "" if works_from_home(address) else _("This link works only on the wifi in the hall, not at home.")
