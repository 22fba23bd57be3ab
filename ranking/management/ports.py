"""Getting a port to ourselves. Left to waitress, Windows would let a second program bind the same one."""

import socket
import sys
from contextlib import ExitStack, suppress


def claim_port(host: str, port: int) -> list[socket.socket]:
    """A listening socket for each address of the host: `localhost` has two. An `OSError` if the port is taken."""
    if sys.platform == "win32" and port:
        # Windows grants one address even while another program listens on all. Binding without listening shows that,
        # and does not wake the firewall.
        with socket.socket() as trial:
            trial.bind(("0.0.0.0", port))
    found = socket.getaddrinfo(None if host == "*" else host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    sockets: list[socket.socket] = []
    with ExitStack() as on_failure:
        for family, number in dict.fromkeys((family, str(address[0])) for family, *_kind, address in found):
            sockets.append(on_failure.enter_context(listening_socket(number, port, family)))
            port = sockets[0].getsockname()[1]
        on_failure.pop_all()
    return sockets


def listening_socket(number: str, port: int, family: int = socket.AF_INET) -> socket.socket:
    if sys.platform == "win32":
        with suppress(OSError):
            return _listen(number, port, family, socket.SO_EXCLUSIVEADDRUSE)
        # The last run's connections can linger for minutes, and may stand in the way of exclusive use. A plain bind
        # passes those, and still fails where a program listens.
        return _listen(number, port, family, None)
    return _listen(number, port, family, socket.SO_REUSEADDR)


def _listen(number: str, port: int, family: int, option: int | None) -> socket.socket:
    with ExitStack() as on_failure:
        bound = on_failure.enter_context(socket.socket(family))
        if option is not None:
            bound.setsockopt(socket.SOL_SOCKET, option, 1)
        if family == socket.AF_INET6:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        bound.bind((number, port))
        # On Linux two programs can bind one port, for as long as neither listens.
        bound.listen()
        on_failure.pop_all()
    return bound
