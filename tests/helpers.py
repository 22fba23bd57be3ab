"""Short ways to put results in and read figures out."""

import datetime
import io
import json
import re
import socket
from decimal import Decimal
from html import unescape
from pathlib import Path
from urllib.parse import urljoin

from django.core.cache import caches
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from club.formats.records import Person, ResultRow
from club.models import Player
from club.services.journal import fact_tables
from ranking.queries.as_of import as_of_latest, latest_season
from ranking.queries.ranking_lists import RankingLists
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
NOT_PUBLIC = ("/admin/", "/en/admin/", "/static/")


def day(text):
    return datetime.date.fromisoformat(text)


def rows(date, *scores):
    """Each score reads `A Ans Bep 55`."""
    return [
        ResultRow(number, (Person(first), Person(second)), Decimal(score), line, day(date))
        for number, (line, first, second, score) in enumerate(map(str.split, scores), start=1)
    ]


def play(competition, date, *scores, **options):
    submission = Submission([ResultFile("", rows(date, *scores))], **{"add_players": True, **options})
    return record_results(competition, submission)


def player(surname):
    return Player.objects.get(surname=surname)


def lists(competition):
    return RankingLists(as_of_latest(latest_season(competition)))


def rankings(competition):
    return {row.player.name: str(row.ranking) for row in lists(competition).players}


def command(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=output)
    return output.getvalue()


def export(*arguments):
    return json.loads(command("export", *arguments, "--format", "json"))


def text_of(html):
    """What a reader sees of a response or a piece of HTML."""
    html = html if isinstance(html, str) else html.content.decode()
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def table_rows(response):
    """The cells of every table body on a page."""
    bodies = "".join(re.findall(r"<tbody>.*?</tbody>", response.content.decode(), re.S))
    return [[text_of(cell) for cell in re.findall(r"<td.*?</td>", row, re.S)] for row in bodies.split("</tr>")[:-1]]


def queries_for(url):
    """How many queries it takes to make a page, which has to come out whole."""
    for cache in caches.all():
        cache.clear()
    with CaptureQueriesContext(connection) as captured:
        response = Client().get(url)
    assert (response.status_code, "Er is nog niets te zien" in text_of(response)) == (200, False), url
    return len(captured)


def crawl(client, start="/", skip=None):
    """Every public page and download that links lead to, with its address. `skip` is a pattern of more to leave out."""
    seen, waiting = set(), [start]
    while waiting:
        url = waiting.pop()
        if url not in seen and not url.startswith(NOT_PUBLIC) and not (skip and re.search(skip, url)):
            seen.add(url)
            response = client.get(url)
            yield url, response
            if response["Content-Type"].startswith("text/html") and "sort=" not in url:
                links = re.findall(r'href="([/?][^"#]*)"', response.content.decode())
                waiting += [urljoin(url, unescape(link)) for link in links]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def facts():
    """Every row of every table that the change log answers for."""
    return {
        table: [{**row, "revision": 0, "last_login": None} for row in model._base_manager.order_by("pk").values()]
        for table, model in fact_tables().items()
    }
