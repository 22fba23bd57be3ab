"""Where the Bridgemate Data Connector is, and how the club is known to it.

It is kept in a file and not in the database, so that the licence key is in no backup and no change log.
"""

import os
import re
from dataclasses import asdict, dataclass, field
from urllib.parse import unquote

from club.services.private_files import forget_private, read_private, store_private

FILE = "bridgemate"
VARIABLE = "CLUBRANKING_BRIDGEMATE"
USUAL_PORT = 5079

_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?/?",
    re.ASCII | re.IGNORECASE,
)
# `urlsplit` would cut a key at a slash or a question mark.
_WITH_LOGIN = re.compile(r"(?P<scheme>https?://)(?P<club_id>[^:]+):(?P<key>.+)@(?P<host>[^@]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Access:
    address: str
    club_id: str
    key: str = field(repr=False)


def full_address(text: str) -> str | None:
    """`192.168.1.50` gives `http://192.168.1.50:5079`. None if it is no address."""
    if not (found := _ADDRESS.fullmatch(text.strip())):
        return None
    port = int(found["port"] or USUAL_PORT)
    return f"{found['scheme'] or 'http'}://{found['host']}:{port}".lower() if 0 < port < 2**16 else None


def current_access() -> Access | None:
    return access_from_variable() if is_overridden() else _stored_access()


def is_overridden() -> bool:
    return bool(os.environ.get(VARIABLE, "").strip())


def access_from_variable() -> Access | None:
    found = _WITH_LOGIN.fullmatch(os.environ.get(VARIABLE, "").strip())
    if found and (address := full_address(found["scheme"] + found["host"])):
        return Access(address, unquote(found["club_id"]), unquote(found["key"]))
    return None


def _stored_access() -> Access | None:
    stored = read_private(FILE)
    if {"club_id", "key"} <= stored.keys() and (address := full_address(str(stored.get("address", "")))):
        return Access(address, str(stored["club_id"]), str(stored["key"]))
    return None


def store_access(access: Access) -> None:
    store_private(FILE, asdict(access))


def forget_access() -> None:
    forget_private(FILE)
