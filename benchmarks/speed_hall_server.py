"""The club's own server in a process of its own, with two bare views to measure it against, and a client for it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, connections, models
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.test import Client, override_settings
from django.urls import path

from benchmarks.speed_pages import BUSIEST
from ranking.management.serving import LOOPBACK, serve

BARE_INSERT, BARE_TAB = "/bare/insert/", "/bare/tab/"
View = Callable[[HttpRequest], HttpResponse]


class BareRow(models.Model):
    text = models.TextField()

    class Meta:
        app_label = "benchmarks"

    def __str__(self) -> str:
        return self.text


def bare_insert(request: HttpRequest) -> HttpResponse:
    BareRow.objects.create(text="3NT")
    return HttpResponseRedirect("/", headers={"Content-Length": 0})


def bare_tab(request: HttpRequest) -> HttpResponse:
    return HttpResponse(content := settings.BARE_TAB_CONTENT, headers={"Content-Length": len(content)})


urlpatterns = [path(BARE_INSERT[1:], bare_insert), path(BARE_TAB[1:], bare_tab)]


def bare_views(get_response: View) -> View:
    """The first middleware. It hands the bare addresses to a Django that has no middleware, and no other addresses."""
    with override_settings(MIDDLEWARE=[]):
        bare = WSGIHandler()

    def respond(request: HttpRequest) -> HttpResponse:
        if request.path not in (BARE_INSERT, BARE_TAB):
            return get_response(request)
        request.urlconf = __name__
        return bare.get_response(request)

    return respond


@contextmanager
def served() -> Iterator[int]:
    """Yields the port."""
    with connection.schema_editor() as editor:
        editor.create_model(BareRow)
    tab = Client(HTTP_HOST="localhost", HTTP_ACCEPT_ENCODING="gzip").get(BUSIEST).content
    connections.close_all()
    context = get_context("fork")
    addresses = context.Queue()
    server = context.Process(target=serve, args=(LOOPBACK, 0, addresses.put))
    with override_settings(MIDDLEWARE=[f"{__name__}.bare_views", *settings.MIDDLEWARE], BARE_TAB_CONTENT=tab):
        server.start()
    try:
        yield urlsplit(addresses.get(timeout=60)).port
    finally:
        server.terminate()
        server.join()


class Browser:
    """One connection that stays open. It does as little as it can, because it shares the machine with the server."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self._port, self._streams = port, None
        self._headers = f"Host: localhost\r\nAccept-Encoding: gzip\r\nCookie: {cookie}\r\nContent-Length: 0\r\n"

    async def get(self, address: str) -> None:
        await self._ask("GET", address, expected="200")

    async def post(self, address: str) -> str:
        """Returns where it is sent next."""
        return (await self._ask("POST", address, expected="302"))["Location"]

    async def _ask(self, method: str, address: str, expected: str) -> dict[str, str]:
        self._streams = self._streams or await asyncio.open_connection(LOOPBACK, self._port)
        reader, writer = self._streams
        writer.write(f"{method} {address} HTTP/1.1\r\n{self._headers}\r\n".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        assert status.split()[1] == expected, (address, status)
        headers = dict(line.split(": ", 1) for line in lines)
        await reader.readexactly(int(headers["Content-Length"]))
        return headers

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
