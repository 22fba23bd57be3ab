"""Short ways to set up a series, and to read its standing and the archive."""

import re

from django.test import Client

from ranking.models import Series
from ranking.queries.series import standing
from ranking.services.calendar.series import save_series
from ranking.web.figures import together
from tests.factories import RegularPairFactory
from tests.helpers import day, player, text_of

SUMMER_LADDER = {"entrants": "players", "measure": "total_percentage", "period": "dates", "ends_on": day("2024-08-31")}


def cup(competition, first_day, name="Beker", **fields):
    """For pairs in one group, with no minimum, unless the fields say otherwise."""
    fields = {"groups": 1, "min_evenings": 1} | fields
    save_series(series := Series(competition=competition, name=name, starts_on=day(first_day), **fields))
    return series


def regular(competition, *pairs, **fields):
    """Each reads `Ans Bep`, or has three names."""
    for names in map(str.split, pairs):
        players = {f"player{number}": player(name) for number, name in enumerate(names, 1)}
        RegularPairFactory(competition=competition, **players, **fields)


def places(series):
    rows = [row for group in standing(series, None).groups.values() for row in group]
    return [(row.place, together(row.players), row.evenings, str(row.average)) for row in rows]


def archived():
    """The winners of series on each season's card, as text."""
    cards = re.findall(r'<section class="card">.*?</section>', Client().get("/en/archief/").text, re.S)
    found = {text_of(card).split()[1]: re.search(r'<dl class="series-honours">.*', card, re.S) for card in cards}
    return {season: text_of(honours[0]) for season, honours in found.items() if honours}
