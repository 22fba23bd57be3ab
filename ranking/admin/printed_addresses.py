"""Addresses that go on paper, for a phone to open."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import mark_safe


def site_address(request: HttpRequest) -> str:
    """Without a slash at the end."""
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")


def qr_code(address: str) -> str:
    """As SVG that fills its container."""
    return mark_safe(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff"))


def is_this_computer_only(address: str) -> bool:
    if number := _ip_number(address):
        return number.is_loopback or number.is_unspecified
    return (urlsplit(address).hostname or "").rpartition(".")[2] == "localhost"


def is_from_a_router(address: str) -> bool:
    """Such a number works on one network, and may be another next week."""
    number = _ip_number(address)
    return bool(number and number.is_private) and not is_this_computer_only(address)


def _ip_number(address: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(urlsplit(address).hostname or "")
    except ValueError:
        return None
