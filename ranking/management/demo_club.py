"""A made-up club: three seasons of Tuesday evenings up to this week. Every name is invented."""

import datetime
import random
from dataclasses import asdict
from decimal import Decimal
from itertools import islice

from club.formats.names import parse_name
from club.formats.records import PairRow, Person, ResultRow
from club.models import Club, Competition, Evening, Holiday, Notice, Player, RegularPair
from club.models.player import Pair
from club.services.calendar import Calendar
from club.services.transactions import write_transaction
from ranking.models import Series
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.schedule import WEEK
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.ranking_update import PairScore, play_line
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import LINES, Rules
from ranking.services.calendar.competitions import first_competition
from ranking.services.calendar.evenings import save_evening
from ranking.services.calendar.planning import evening_on, plan_evenings
from ranking.services.calendar.seasons import close_season
from ranking.services.calendar.series import save_series
from ranking.services.lineups import attendance_desk
from ranking.services.lineups.publishing import store_lineup
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from ranking.services.sign_off.signing_off import give_notice

FIRST_NAMES = """Aad, Agnès, Anneke, Ans, Bep, Bert, Carla, Cor, Daniëlle, Dirk, Els, Éva, Ferry, Frits, Gerrit, Greet,
Hélène, Henk, Ineke, Jaap, Joke, José, Kees, Lenie, Loek, Maarten, Marjan, Nel, Otto, Petra, René, Riet, Sjaak, Tineke,
Truus, Wil, Wim, Zoë"""
SURNAMES = """van Aasdonk, de Boerenheer, Doubletveld, van den Elzenkamp, Hartenlust, ter Heidewal, IJsvogelaar,
Klaverweide, de Kwikstaart, van 't Lindepad, Manchedijk, Mölenwiek, van der Overslag, Pasmaker-de Wilg, Rietgors,
Ruitenhorst, van Sansatout,
 Schoppenbrink, Slemmers, ten Snitveld, Troefsma, van de Uitkomst, Vorkenaar, de Zwanenbloem"""
SERIES = ["Nazomercompetitie", "Herfstcompetitie", "Wintercompetitie", "Voorjaarscompetitie"]
USERNAME = "tc"
TUESDAY = 1
PAIRS = 50
GUESTS = 4


@write_transaction()
def make_demo_club(today: datetime.date) -> None:
    chance = random.Random(1)
    Club.objects.update(name="Bridgeclub De Laatste Slag")
    competition = first_competition(weekday=TUESDAY)
    competition.whom_to_call = "de wedstrijdleider, 06-00000000"
    competition.save()
    players = _make_players(chance)
    pairs = list(zip(players[: 2 * PAIRS : 2], players[1 : 2 * PAIRS : 2], strict=True))

    latest = today - datetime.timedelta(days=(today.weekday() - TUESDAY - 1) % 7 + 1)
    calendar = Calendar(competition)
    first_day = calendar.start_of(calendar.year_of(latest) - 2)
    RegularPair.objects.bulk_create(
        RegularPair(competition=competition, player1=one, player2=other, starts_on=first_day) for one, other in pairs
    )
    weeks = [latest - back * WEEK for back in range((latest - first_day).days // 7, -1, -1)]
    days = [day for day in weeks if day == latest or day.month not in (6, 7, 8)]
    _play(competition, Simulation(chance, pairs, players[2 * PAIRS :]), days)
    _add_series(competition)
    for season in competition.seasons.order_by("-year")[1:]:
        close_season(season)
    _prepare(evening_on(competition, latest + WEEK), pairs, chance)
    plan_evenings(competition, [latest + weeks * WEEK for weeks in range(2, 6)])


def _add_series(competition: Competition) -> None:
    for season in competition.seasons.all():
        days = list(season.evenings.counting().values_list("date", flat=True))
        for name, first_day in zip(SERIES, days[::7], strict=False):
            save_series(Series(competition=competition, name=name, starts_on=first_day))


def _prepare(evening: Evening, pairs: list[Pair], chance: random.Random) -> None:
    """Some have signed off already, and two need a fixed table."""
    away = chance.sample(pairs, 14)
    attendance_desk.save_holidays(
        [
            Holiday(player=each, starts_on=evening.date, ends_on=evening.date + 2 * WEEK)
            for pair in away[:3]
            for each in pair
        ]
    )
    for pair in away[3:9]:
        give_notice(pair[0], evening, Notice.Kind.BOTH_OFF, by=USERNAME)
    for pair in away[9:12]:
        give_notice(pair[0], evening, Notice.Kind.SEEKING_INSTEAD, by=USERNAME)
    Player.objects.filter(id__in=[pair[0].id for pair in away[12:]]).update(needs_fixed_table=True)


def _make_players(chance: random.Random) -> list[Player]:
    names = [f"{first} {surname}" for first in FIRST_NAMES.split(",") for surname in SURNAMES.split(",")]
    return Player.objects.bulk_create(
        Player(**asdict(parse_name(name)), federation_number=9_900_001 + index, is_guest=index >= 2 * PAIRS)
        for index, name in enumerate(chance.sample(names, 2 * PAIRS + GUESTS))
    )


def _play(competition: Competition, simulation: "Simulation", days: list[datetime.date]) -> None:
    drives = [day for day in days[:-1] if day.month == 12 and 17 <= day.day <= 23]
    for day in drives:
        save_evening(Evening(competition=competition, date=day, title="Kerstdrive", counts=False))
    rows = [row for day in days for row in simulation.evening(day, counts=day not in drives)]
    record_results(competition, Submission([ResultFile("", rows)]))
    # The seating looks at earlier line-ups, so the last evenings get one.
    for evening in list(competition.evenings.counting())[-2:]:
        present = [PairRow(row.row, (row.players[0], row.players[1])) for row in rows if row.date == evening.date]
        attendance_desk.take_attendance_from(evening, present, "")
        store_lineup(Proposal(evening).lineup)


class Simulation:
    """Plays evenings in which the lines follow the ranking, and the scores follow a hidden skill and luck."""

    def __init__(self, chance: random.Random, pairs: list[Pair], guests: list[Player]) -> None:
        self.chance, self.pairs, self.guests, self.rules = chance, pairs, guests, Rules()
        self.skill = {guest.id: 0.0 for guest in guests}
        for pair in pairs:
            level = chance.gauss(0, 2.6)
            self.skill |= {player.id: level + chance.gauss(0, 0.8) for player in pair}
        self.recent_points: dict[int, RecentPoints] = {}
        self.last_short_line: str | None = None

    def evening(self, day: datetime.date, counts: bool) -> list[ResultRow]:
        present = sorted(self._who_comes(), key=lambda pair: -sum(map(self._ranking, pair)))
        waiting = iter(present)
        rows: list[ResultRow] = []
        sizes = line_sizes(len(present), line_count(self.rules, len(present)), self.last_short_line)
        for line, size in zip(LINES, sizes, strict=False):
            results = self._scores(list(islice(waiting, size)))
            for pair, score in results:
                rows.append(ResultRow(len(rows) + 1, tuple(Person(each.name) for each in pair), score, line, day))
            if counts:
                scores = [PairScore((one.id, other.id), score) for (one, other), score in results]
                self.recent_points |= play_line(self.rules, line, scores, self.recent_points).recent_points
                self.last_short_line = line if size % 2 else self.last_short_line
        return rows

    def _ranking(self, player: Player) -> float:
        if player.id in self.recent_points:
            return float(self.recent_points[player.id].ranking(self.rules.window))
        return 70 + self.skill[player.id]

    def _who_comes(self) -> list[Pair]:
        present, alone = [], []
        for pair in self.pairs:
            roll = self.chance.random()
            if roll < 0.75:
                present.append(pair)
            elif roll < 0.85:
                alone.append(self.chance.choice(pair))
        if len(alone) % 2:
            alone.append(self.chance.choice(self.guests))
        return present + list(zip(alone[::2], alone[1::2], strict=True))

    def _scores(self, pairs: list[Pair]) -> list[tuple[Pair, Decimal]]:
        played = [sum(self.skill[player.id] for player in pair) + self.chance.gauss(0, 5.5) for pair in pairs]
        average = sum(played) / len(played)
        return [(pair, Decimal(f"{50 + level - average:.2f}")) for pair, level in zip(pairs, played, strict=True)]
