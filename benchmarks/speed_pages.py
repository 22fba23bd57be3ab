"""The viewer's tabs: unchanged, just after a change, and their weight."""

import gzip
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from multiprocessing import get_context
from socket import create_server
from statistics import median

import waitress
from django.core.cache import caches
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.db import connection, connections
from django.http import HttpResponse
from django.test import Client, RequestFactory, override_settings
from django.test.utils import CaptureQueriesContext
from django.urls import path

from benchmarks.speed import report
from benchmarks.speed_databases import switch_to
from benchmarks.speed_timing import medians, seconds

TABLES = ["/uitslagen/", "/indeling/", "/spelerrankings/", "/parenrankings/", "/clubkampioenen/", "/potrating/"]
TABS = ["/", *TABLES, "/competities/", "/uitleg/", "/archief/"]
BUSIEST = "/spelerrankings/"
urlpatterns = []


def measure(young: str, old: str) -> dict[str, float]:
    visitor = Client(HTTP_HOST="localhost", HTTP_ACCEPT_ENCODING="gzip")
    measure_unchanged(visitor.get(BUSIEST).content)
    costs = {}
    for tab in TABS:
        costs |= measure_changed(visitor, tab, young, old)
    heaviest = max((weight(visitor, tab), tab) for tab in TABS)
    report("kB of the heaviest tab, with styles and scripts", heaviest[0] / 1000, heaviest[1], at_most=50)
    return costs


@contextmanager
def served(**settings: object) -> Iterator[Callable[[], None]]:
    """Yields a function that asks waitress, in a process of its own, for the page a hundred times."""

    def serve() -> None:
        with override_settings(**settings):
            waitress.serve(get_wsgi_application(), sockets=[listener], threads=8)

    def ask() -> None:
        for _request in range(100):
            client.request("GET", BUSIEST, headers={"Accept-Encoding": "gzip"})
            response = client.getresponse()
            assert (response.status, bool(response.read())) == (200, True)

    connections.close_all()
    with create_server(("127.0.0.1", 0)) as listener, closing(HTTPConnection(*listener.getsockname())) as client:
        (server := get_context("fork").Process(target=serve)).start()
        try:
            yield ask
        finally:
            server.terminate()
            server.join()


def measure_unchanged(content: bytes) -> None:
    # Without a length, waitress would send it in chunks, and flatter the ratio.
    headers = {"Content-Length": len(content)}
    urlpatterns.append(path(BUSIEST[1:], lambda request: HttpResponse(content, headers=headers)))
    with served() as ours, served(MIDDLEWARE=[], ROOT_URLCONF=__name__) as bare:
        taken, least = medians(ours, bare, rounds=30)
    detail = f"{100 / taken:.0f} and {100 / least:.0f} a second"
    report("unchanged, against a view without middleware", least / taken, detail, at_least=0.5)

    # Most of that time is the server's, so this is the harsher comparison.
    with override_settings(MIDDLEWARE=[]):
        bare_handler = WSGIHandler()
    handler = WSGIHandler()
    call(handler)
    with override_settings(ROOT_URLCONF=__name__):
        taken, least = medians(partial(call, handler), partial(call, bare_handler), rounds=30)
    detail = f"{100 / taken:.0f} and {100 / least:.0f} a second"
    report("the same without HTTP", least / taken, detail, at_least=0.5)


def call(handler: WSGIHandler) -> None:
    environ = RequestFactory(HTTP_HOST="localhost", HTTP_ACCEPT_ENCODING="gzip").get(BUSIEST).environ
    for _request in range(100):
        handler(dict(environ), lambda status, headers: None).close()


def measure_changed(visitor: Client, tab: str, young: str, old: str) -> dict[str, float]:
    def visit() -> None:
        # To a visitor, an empty cache is the same as a new revision. It spares timing a write.
        caches["pages"].clear()
        assert visitor.get(tab).status_code == 200

    def time_on(database: str) -> float:
        switch_to(database)
        # A server's connections are open already.
        visit()
        return seconds(visit)

    turns = [(time_on(young), time_on(old)) for _round in range(15)]
    least, taken = map(median, zip(*turns, strict=True))
    report(f"{tab} changed, against two seasons", taken / least, f"{taken:.3f} s and {least:.3f} s", at_most=1.5)
    with CaptureQueriesContext(connection) as captured:
        visit()
    return {f"seconds for {tab}": taken, f"queries for {tab}": len(captured)}


def weight(visitor: Client, tab: str) -> int:
    page = visitor.get(tab).content
    parts = re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="([^"]+)"', gzip.decompress(page).decode())
    assert all(part.startswith("/static/") for part in parts), parts
    return len(page) + sum(len(visitor.get(part).getvalue()) for part in parts)
