"""A made-up club: three seasons of Tuesday evenings up to this week, and one in progress. Every name is invented."""

import datetime
import random
from dataclasses import asdict

from club.formats.names import parse_name
from club.models import Club, Competition, Evening, Holiday, Notice, Player, RegularPair
from club.models.player import Pair
from club.services.calendar import Calendar
from club.services.transactions import write_transaction
from ranking.management.demo_simulation import Simulation
from ranking.management.demo_tonight import play_tonight
from ranking.models import Series
from ranking.queries.lineups.lineup import Lineup
from ranking.queries.schedule import WEEK
from ranking.rules.series import Entrants, Measure, Period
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
THIRD_OF_THE_TRIO = "Dorien Driehuis"
USERNAME = "tc"
TUESDAY = 1
PAIRS = 50
PAIRS_TONIGHT = 39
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
    third = Player.objects.create(**asdict(parse_name(THIRD_OF_THE_TRIO)), federation_number=9_900_001 + len(players))
    _declare(competition, pairs, third, first_day)
    weeks = [latest - back * WEEK for back in range((latest - first_day).days // 7, -1, -1)]
    days = [day for day in weeks if day == latest or day.month not in (6, 7, 8)]
    simulation = Simulation(chance, pairs, players[2 * PAIRS :], third)
    _play(competition, simulation, days)
    _add_series(competition)
    for season in competition.seasons.order_by("-year")[1:]:
        close_season(season)
    coming = [day for weeks in range(1, 6) if (day := latest + weeks * WEEK) > today]
    plan_evenings(competition, coming)
    # The trio always comes, so that the desk shows who rests.
    twos = pairs[:-1]
    _prepare(evening_on(competition, coming[0]), twos, chance)
    play_tonight(_tonight(competition, today, chance.sample(twos, PAIRS - PAIRS_TONIGHT)), chance, simulation.skill)


def _declare(competition: Competition, pairs: list[Pair], third: Player, first_day: datetime.date) -> None:
    """The last pair is a trio."""
    declared = [
        RegularPair(competition=competition, player1=one, player2=other, starts_on=first_day) for one, other in pairs
    ]
    declared[-1].player3 = third
    RegularPair.objects.bulk_create(declared)


def _tonight(competition: Competition, today: datetime.date, away: list[Pair]) -> Evening:
    evening = Evening(competition=competition, date=today, title="" if today.weekday() == TUESDAY else "Inhaalavond")
    save_evening(evening)
    attendance_desk.mark(evening, [player for pair in away for player in pair], is_coming=False)
    return evening


def _add_series(competition: Competition) -> None:
    for season in competition.seasons.all():
        days = list(season.evenings.counting().values_list("date", flat=True))
        for name, first_day in zip(SERIES, days[::7], strict=False):
            save_series(Series(competition=competition, name=name, starts_on=first_day))
    # Only the latest season has boards, and so slams.
    save_series(
        Series(
            competition=competition,
            name="Slembeker",
            starts_on=competition.seasons.latest("year").starts_on,
            period=Period.SEASON,
            entrants=Entrants.PLAYERS,
            measure=Measure.SLAM_POINTS,
            groups=1,
            min_evenings=1,
        )
    )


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


def _play(competition: Competition, simulation: Simulation, days: list[datetime.date]) -> None:
    """The current season has line-ups and boards, and the earlier ones only percentages."""
    drives = [day for day in days[:-1] if day.month == 12 and 17 <= day.day <= 23]
    for day in drives:
        save_evening(Evening(competition=competition, date=day, title="Kerstdrive", counts=False))
    calendar = Calendar(competition)
    first_with_boards = calendar.start_of(calendar.year_of(days[-1]))
    rows = [row for day in days if day < first_with_boards for row in simulation.evening(day, day not in drives)]
    played = {
        day: simulation.evening_with_boards(day, day not in drives, has_slips=day == days[-1])
        for day in days
        if day >= first_with_boards
    }
    record_results(competition, Submission([ResultFile("", rows), *(each.file for each in played.values())]))
    for evening in competition.evenings.filter(date__in=played):
        store_lineup(Lineup(evening, played[evening.date].lines))
