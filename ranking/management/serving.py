"""Serving the site over HTTP, for `serve` and `demo`."""

import os
import socket
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connections
from django.utils.autoreload import restart_with_reloader
from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from ranking.management.ports import claim_port
from ranking.management.web_server import WebServer

LOOPBACK = "127.0.0.1"


def add_serving_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="8000 unless given; 0 takes a free one")
    parser.add_argument("--dev", action="store_true", help="for developers: debug pages, reloading, no page cache")


def serve(host: str, port: int, announce: Callable[[str], None]) -> None:
    """Listen, pass the address to `announce`, and serve until interrupted."""
    with _listening_on(host, port):
        sockets = claim_port(host, port)
    server = WebServer(sockets)
    shown_host = LOOPBACK if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    server.run(when_ready=lambda: announce(f"http://{shown_host}:{server.port}"))


def serve_for_development(host: str, port: int, announce: Callable[[str], None]) -> None:
    """Like `serve`, but with Django's own server, in a process that starts anew whenever the code changes."""
    if host not in (LOOPBACK, "localhost") or settings.BEHIND_PROXY:
        raise Refusal(_("Debug pages show members' data, so --dev goes with neither --host nor an https address."))
    with _listening_on(LOOPBACK, port), socket.create_server((LOOPBACK, port)) as trial:
        address = f"{LOOPBACK}:{trial.getsockname()[1]}"
    announce(f"http://{address}")
    connections.close_all()
    # The reloader repeats the program's arguments. These replace them, so that a reload keeps the demo's club.
    sys.argv[1:] = ["runserver", address]
    os.environ["CLUBRANKING_DEV"] = "1"
    sys.exit(restart_with_reloader())


@contextmanager
def _listening_on(host: str, port: int) -> Iterator[None]:
    try:
        if port not in range(2**16):
            raise ValueError(port)
        yield
    except (OSError, ValueError) as error:
        sentence = _("Cannot listen on %(host)s, port %(port)s (%(cause)s); choose another with --port.")
        raise Refusal(sentence % {"host": host, "port": port, "cause": error}) from None
