"""A laptop's port stays the same from week to week, because it is in the QR cards on the tables."""

import socket
from contextlib import suppress

from django.utils.translation import gettext as _

from club.services.private_files import read_private, store_private
from club.services.refusal import Refusal
from ranking.management.ports import claim_port
from ranking.management.serving import LOOPBACK

FILE = "port"
USUAL_PORT = 8000
PORTS = range(1, 2**16)
# Windows can reserve some hundreds of ports in a row for virtual machines.
PORTS_TO_TRY = 1000


def remembered_port() -> int | None:
    port = read_private(FILE).get("port")
    return port if isinstance(port, int) and port in PORTS else None


def claim_steady_port(asked: int | None) -> list[socket.socket]:
    """The port asked for, else last time's, else the next free one. With 0 it is any, and is not remembered."""
    if asked == 0:
        return claim_port(LOOPBACK, 0)
    if asked is not None and asked not in PORTS:
        raise Refusal(_("A port is a number up to 65535."))
    first = asked or remembered_port() or USUAL_PORT
    for port in dict.fromkeys([first, remembered_port() or first, *PORTS[first : first + PORTS_TO_TRY], 0]):
        with suppress(OSError):
            sockets = claim_port(LOOPBACK, port)
            break
    else:
        raise Refusal(_("This computer does not let Clubranking open a port. A virus scanner may be holding it back."))
    if (port := sockets[0].getsockname()[1]) != remembered_port():
        store_private(FILE, {"port": port})
    return sockets
