"""A made-up club of any size."""

import datetime
import random
from collections.abc import Sequence

from django.utils import timezone

from club.formats.names import parse_name
from club.formats.records import ResultRow
from club.models import Player, RegularPair
from ranking.management.demo_club import FIRST_NAMES, SURNAMES
from ranking.management.demo_simulation import Simulation
from ranking.queries.schedule import WEEK
from ranking.services.calendar.competitions import first_competition
from ranking.services.calendar.planning import evening_on
from ranking.services.lineups.publishing import publish
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission

EVENINGS = 34
GUESTS = 4


class SimulatedClub:
    def __init__(self, members: int, seasons: int) -> None:
        chance, today = random.Random(1), timezone.localdate()
        self.competition = first_competition()
        given_names = FIRST_NAMES.split(",")
        names = [
            f"{one}-{other.strip()} {surname}"
            for one in given_names
            for other in given_names[:3]
            for surname in SURNAMES.split(",")
        ]
        players = Player.objects.bulk_create(
            Player(**vars(parse_name(name)), is_guest=index >= members)
            for index, name in enumerate(chance.sample(names, members + GUESTS))
        )
        pairs = list(zip(players[:members:2], players[1:members:2], strict=True))
        last_year = today.year - 2
        self.seasons = [
            [datetime.date(year, 9, 1) + week * WEEK for week in range(EVENINGS)]
            for year in range(last_year - seasons + 1, last_year + 1)
        ]
        RegularPair.objects.bulk_create(
            RegularPair(competition=self.competition, player1=one, player2=other, starts_on=self.seasons[0][0])
            for one, other in pairs
        )
        self.simulation = Simulation(chance, pairs, players[members:])

    def results(self, days: Sequence[datetime.date]) -> list[ResultRow]:
        return [row for day in days for row in self.simulation.evening(day, counts=True)]

    def play(self, days: Sequence[datetime.date]) -> None:
        record_results(self.competition, Submission([ResultFile("", self.results(days))]))

    def publish_next_evening(self) -> None:
        publish(evening_on(self.competition, self.seasons[-1][-1] + WEEK))
