"""The address at which members reach this program, and how far an address reaches.

The one that the owner stores goes into links, and is answered to. Unlike `CLUBRANKING_URL` it switches nothing on, so
a wrong one can lock nobody out. It belongs to the installation: a backup does not take it to another computer.
"""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings

from club.services.private_files import read_private, store_private

FILE = "site_address"
WHOLE_SITE = re.compile(r"https?://([-a-z0-9]{1,63}\.)*[-a-z0-9]{1,63}(:(?P<port>[1-9][0-9]{0,4}))?")
# Names that only a router or the computers on its network know.
LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")


def configured_address() -> str:
    """The environment's, or else the stored one; without a slash at the end. Empty if there is neither."""
    return settings.SITE_URL or stored_address()


def stored_address() -> str:
    address = read_private(FILE).get("address")
    return address if isinstance(address, str) and is_whole_site(address) else ""


def stored_hosts() -> set[str]:
    """The names to answer to besides those of the environment."""
    if settings.SITE_URL:
        return set()
    return {_host(stored_address()), str(read_private(FILE).get("earlier_host", ""))} - {""}


def store_address(address: str, host_in_use: str = "") -> None:
    """An empty one removes it. An owner who has come in by the old address is not shut out halfway."""
    store_private(FILE, {"address": address, "earlier_host": host_in_use if host_in_use in stored_hosts() else ""})


def is_whole_site(address: str) -> bool:
    found = WHOLE_SITE.fullmatch(address)
    return bool(found and int(found["port"] or 0) < 2**16)


def is_this_computer_only(address: str) -> bool:
    if number := _ip_number(address):
        return number.is_loopback or number.is_unspecified
    return _host(address).rpartition(".")[2] == "localhost"


def is_from_a_router(address: str) -> bool:
    """Such a number works on one network, and may be another next week."""
    number = _ip_number(address)
    return bool(number and number.is_private) and not is_this_computer_only(address)


def works_from_home(address: str) -> bool:
    """As far as the address itself tells."""
    return not (is_this_computer_only(address) or is_from_a_router(address) or _host(address).endswith(LOCAL_ENDINGS))


def _host(address: str) -> str:
    return urlsplit(address).hostname or ""


def _ip_number(address: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(_host(address))
    except ValueError:
        return None
