"""A small evening whose figures can be worked out by hand, and ways to read its pages."""

import re
from dataclasses import replace
from html import unescape
from urllib.parse import urljoin

from ranking.queries.boards.notation import AS_TEXT
from tests.board_club import made_up_boards, played
from tests.helpers import text_of

DATE = "2024-09-03"
# Pair 1 plays board 3 first, then 1, then 2.
RESULTS = [
    played(1, "A1", "A2", "4S S 11 HQ", round=2),
    played(1, "A3", "A4", "4S S 10 DK", round=2),
    played(2, "A3", "A1", "3NT N 9", round=3),
    played(2, "A2", "A4", "3NT N 8", round=3),
    played(3, "A1", "A4", "2H E 8", round=1),
    played(3, "A2", "A3", "2H E 8", round=1),
]


def small_evening(results=RESULTS, pairs=4, **fields):
    return replace(made_up_boards(pairs=pairs, boards_per_round=1), results=results, **fields)


def address(competition, page=""):
    return f"/en/competitie/{competition.slug}/2024-2025/uitslagen/{DATE}/{page}"


def read(html):
    return re.sub(f" ?([♠♥♦♣]){AS_TEXT} ?", r"\1", text_of(html))


def rows_of(response, table):
    tables = re.findall(rf'<table class="[^"]*{table}">.*?</thead>(.*?)</table>', response.text, re.S)
    return [
        " ".join(map(read, re.findall(r"<t[dh].*?</t[dh]>", row, re.S))).strip()
        for each in tables
        for row in each.split("</tr>")[:-1]
    ]


def link(response, label):
    """The address behind the first link with this text."""
    links = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', response.text, re.S)
    return urljoin(response.request["PATH_INFO"], unescape(next(url for url, text in links if label in read(text))))


def follow(response, label):
    url, _, part = link(response, label).partition("#")
    page = response.client.get(url)
    assert page.status_code == 200
    assert not part or f'id="{part}"' in page.text
    return page
