"""A made-up club that has just started an evening of 60 tables."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from django.test import Client

from benchmarks.speed_club import SimulatedClub
from ranking.hall.admission import COOKIE
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards
from ranking.queries.schedule import WEEK
from ranking.services.calendar.planning import evening_on
from ranking.services.hall.starting import start
from ranking.services.lineups.publishing import choose_split, publish
from tests.hall_club import card_url

PAIRS_IN_LINES = [20] * 6
EARLIER_EVENINGS = 6


@dataclass(frozen=True)
class Table:
    cookie: str
    """Of its phone, which has given tonight's code."""
    entries: Iterator[str]
    """The addresses that its phone posts to, in the order of play."""


class ClubAtPlay(SimulatedClub):
    def __init__(self) -> None:
        super().__init__(members=2 * sum(PAIRS_IN_LINES), seasons=1)
        self.play(days := self.seasons[0][:EARLIER_EVENINGS])
        evening = evening_on(self.competition, days[-1] + WEEK)
        choose_split(evening, PAIRS_IN_LINES)
        publish(evening)
        self.live, self._chance = start(evening), random.Random(1)
        results = defaultdict(list)
        for meeting in meetings_in(live_boards(self.live)):
            results[f"{meeting.line}{meeting.table}"] += meeting.results
        self.tables = [self._table(card_url(name), result_ids) for name, result_ids in results.items()]

    def _table(self, card: str, result_ids: list[int]) -> Table:
        admitted = Client(HTTP_HOST="localhost").post(card, {"code": self.live.code})
        entries = [f"{card}spel/{result_id}/?{self._choices()}" for result_id in result_ids]
        return Table(f"{COOKIE}={admitted.cookies[COOKIE].value}", iter(entries))

    def _choices(self) -> str:
        bid, made = self._chance.choice(["2S", "3S", "4S", "3NT"]), self._chance.randint(-2, 2)
        return urlencode({"seen": 0, "bid": bid, "declarer": self._chance.choice("NS"), "made": made})
