"""Whatever is corrected, in whichever order, the figures are those of the facts that remain."""

from contextlib import suppress

from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from club.models import Evening, Player, RegularPair, TypedSlam
from club.services.refusal import Refusal
from ranking.models import NoShow, Series, SeriesWinners, Standing, StartValue
from ranking.rules.series import Measure, Period
from ranking.services.calendar.evenings import remove_result, save_evening
from ranking.services.calendar.seasons import start_season
from ranking.services.calendar.series import save_series
from ranking.services.lineups.no_shows import give_penalty, take_back_penalty
from ranking.services.players.membership import save_pair_alone, save_player
from ranking.services.players.merging import merge_players
from ranking.services.players.start_values import save_start_value
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from ranking.services.results.typed_slams import add_slam, remove_slam
from tests.factories import CompetitionFactory, PlayerFactory
from tests.helpers import command, day, export, play, player, rows

NAMES = ["Ans", "Bep", "Cor", "Dik", "Els", "Fré", "Gon", "Han"]
DAYS = ["2022-09-06", "2023-07-31", "2023-08-01", "2023-10-03", "2024-02-06", "2024-09-03", "2024-09-10"]
YEARS = [2022, 2023, 2024]
days = st.sampled_from(DAYS)
results = st.builds(
    lambda names, scores, lines: [f"{lines[n]} {names[2 * n]} {names[2 * n + 1]} {s}" for n, s in enumerate(scores)],
    st.permutations(NAMES),
    st.lists(st.decimals(30, 70, places=2), min_size=2, max_size=4),
    st.sampled_from(["AAAA", "AABB", "BBBC"]),
)
SETTINGS = ["window=1", "window=2", "window=9", "carry_over=average", "method=place", "method=static", "cap=yes"]
REGULATIONS = ["newcomer=club", "listed_after=2", "recentre=70", "no_show_penalty=10"]
OTHER_REGULATIONS = ["newcomer=line", "listed_after=0", "recentre=0", "recentre=85", "no_show_penalty=0"]
MEMBERSHIPS = [{"is_guest": True}, {}, {"joined_on": day("2023-08-01")}, {"left_on": day("2023-10-03")}]
# Both cross the border of a season.
CUPS = [
    {"name": "Slams", "measure": Measure.SLAM_POINTS, "period": Period.YEAR, "starts_on": day("2023-01-01")},
    {"name": "Ladder", "period": Period.DATES, "starts_on": day("2023-06-01"), "ends_on": day("2024-03-01"), "best": 2},
]
names, places = st.sampled_from(NAMES), st.integers(0, 7)
corrections = st.one_of(
    st.tuples(st.just("enter"), days, results),
    st.tuples(st.just("remove"), days, st.none()),
    st.tuples(st.just("move"), days, days),
    st.tuples(st.just("count"), days, st.booleans()),
    st.tuples(st.just("start"), days, st.tuples(names, st.decimals(50, 90, places=2))),
    st.tuples(st.just("rules"), st.sampled_from(YEARS), st.sampled_from(SETTINGS)),
    st.tuples(st.just("rules"), st.sampled_from(YEARS), st.sampled_from(REGULATIONS + OTHER_REGULATIONS)),
    st.tuples(st.just("penalise"), places, st.none()),
    st.tuples(st.just("forgive"), places, st.none()),
    st.tuples(st.just("slam"), places, st.sampled_from(["6S", "7NT"])),
    st.tuples(st.just("unslam"), places, st.none()),
    st.tuples(st.just("membership"), names, st.sampled_from(MEMBERSHIPS)),
    st.tuples(st.just("merge"), names, st.sampled_from(MEMBERSHIPS)),
    st.tuples(st.just("trio"), days, st.permutations(NAMES).map(lambda everyone: everyone[:3])),
)


def as_partners(names):
    return {f"player{number}": player(name) for number, name in enumerate(names, start=1)}


class Scenario:
    """Applies corrections to one competition, and keeps the facts that they leave on paper."""

    def __init__(self, name, regulations):
        self.competition = CompetitionFactory(name=name)
        self.results, self.start_values, self.settings, self.no_shows, self.trios = {}, {}, [], [], []
        command("rules", *regulations, "--competition", name)
        for year in YEARS:
            start_season(self.competition, year)
        self.slams = []
        for cup in CUPS:
            save_series(Series(competition=self.competition, groups=1, min_evenings=1, entrants="players", **cup))

    def evening(self, date):
        return self.competition.evenings.get(date=date)

    def enter(self, date, scores, counts=True):
        play(self.competition, date, *scores, whole_evening=True, counts=counts)
        self.results[date] = (scores, counts)

    def remove(self, date, _nothing):
        if self.results.pop(date, None):
            remove_result(self.evening(date))

    def move(self, date, to):
        if date in self.results and not self.competition.evenings.filter(date=to).exists():
            evening = self.evening(date)
            evening.date = day(to)
            save_evening(evening)
            self.results[to] = self.results.pop(date)
            self.no_shows = [(to if when == date else when, name) for when, name in self.no_shows]
            self.slams = [(to if when == date else when, *rest) for when, *rest in self.slams]

    def count(self, date, counts):
        if date in self.results:
            evening = self.evening(date)
            evening.counts = counts
            save_evening(evening)
            self.results[date] = (self.results[date][0], counts)

    def start(self, date, name_and_value):
        name, value = name_and_value
        which = {"competition": self.competition, "player": player(name), "date": day(date)}
        start_value = StartValue.objects.filter(**which).first() or StartValue(**which)
        start_value.value = value
        save_start_value(start_value)
        self.start_values[date, name] = value

    def rules(self, year, setting):
        command("rules", setting, "--season", f"{year}-{year + 1}", "--competition", self.competition.name)
        self.settings.append((year, setting))

    def penalise(self, place, _nothing):
        """All who are missing from one of the results, as far as they can get a penalty."""
        if self.results:
            date = sorted(self.results)[place % len(self.results)]
            for name in (each for each in NAMES if (date, each) not in self.no_shows):
                with suppress(Refusal):
                    give_penalty(self.evening(date), player(name))
                    self.no_shows.append((date, name))

    def forgive(self, place, _nothing):
        if self.no_shows:
            date, name = self.no_shows.pop(place % len(self.no_shows))
            take_back_penalty(self.evening(date), player(name))

    def slam(self, place, contract):
        """By the first pair of one of the results."""
        if self.results:
            date = sorted(self.results)[place % len(self.results)]
            self.slams.append((date, self.results[date][0][0].split()[1:3], contract))
            add_slam(self.typed(*self.slams[-1]))

    def unslam(self, place, _nothing):
        if self.slams:
            stored = TypedSlam.objects.filter(evening__competition=self.competition)[place % len(self.slams)]
            remove_slam(stored.evening, stored.id)
            del self.slams[place % len(self.slams)]

    def typed(self, date, two, contract):
        return TypedSlam(evening=self.evening(date), contract=contract, made=True, **as_partners(two))

    def membership(self, name, fields):
        save_player(Player(id=player(name).id, surname=name, **fields))

    def merge(self, name, fields):
        duplicate = player(name)
        with suppress(Refusal), transaction.atomic():
            merge_players(Player.objects.create(surname=name, **fields), duplicate)

    def trio(self, date, three):
        with suppress(Refusal):
            save_pair_alone(RegularPair(competition=self.competition, starts_on=day(date), **as_partners(three)))
            self.trios.append((date, three))

    def figures(self):
        stored = Standing.objects.filter(season__competition=self.competition).order_by(
            "date", "sitting", "player", "id"
        )
        fields = ["season__year", "date", "player", "ranking", "change", "active_in", "start_value", "earned_tenths"]
        kinds = ("results", "players", "champions", "slams")
        exports = [export(what, "--competition", self.competition.name) for what in kinds]
        winners = SeriesWinners.objects.filter(series__competition=self.competition).order_by("series")
        return exports, list(winners.values_list("series__name", "winners")), list(stored.values_list(*fields, "shift"))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@example(
    REGULATIONS,
    {
        "2022-09-06": ["A Ans Bep 61.3", "A Cor Dik 38.7", "B Els Fré 50"],
        "2023-10-03": ["A Ans Cor 57.1", "A Gon Dik 42.9"],
        "2024-09-03": ["A Ans Cor 70", "B Han Els 45.5"],
    },
    [
        ("penalise", 2, None),
        ("slam", 1, "7NT"),
        ("move", "2023-10-03", "2023-07-31"),
        ("merge", "Bep", {"is_guest": True}),
        ("forgive", 0, None),
        ("membership", "Fré", {"left_on": day("2023-10-03")}),
        ("trio", "2022-09-06", ["Ans", "Bep", "Cor"]),
    ],
)
@given(
    st.sampled_from([REGULATIONS, REGULATIONS, []]),
    st.dictionaries(days, results, min_size=3),
    st.lists(corrections, min_size=4, max_size=10),
)
def test_any_sequence_of_corrections_ends_on_the_figures_of_a_fresh_import(db, regulations, first_results, sequence):
    with transaction.atomic():
        Player.objects.bulk_create(PlayerFactory.build(first_name="", surname=name) for name in NAMES)
        corrected, fresh = Scenario("Corrected", regulations), Scenario("Fresh", regulations)
        for date, scores in first_results.items():
            corrected.enter(date, scores)
        corrected.penalise(1, None)
        corrected.slam(1, "6S")
        for action, *arguments in sequence:
            getattr(corrected, action)(*arguments)

        for year, setting in corrected.settings:
            fresh.rules(year, setting)
        for (date, name), value in corrected.start_values.items():
            fresh.start(date, (name, value))
        everything = []
        for date, (scores, counts) in corrected.results.items():
            save_evening(Evening(competition=fresh.competition, date=day(date), counts=counts))
            everything += rows(date, *scores)
        for date, name in corrected.no_shows:
            if date in corrected.results:
                NoShow.objects.create(evening=fresh.evening(date), player=player(name))
        for date, two, contract in corrected.slams:
            if date in corrected.results:
                fresh.typed(date, two, contract).save()
        for date, three in corrected.trios:
            RegularPair.objects.create(competition=fresh.competition, starts_on=day(date), **as_partners(three))
        if everything:
            record_results(fresh.competition, Submission([ResultFile("", everything)]))

        assert corrected.figures() == fresh.figures()
        assert rebuild(check=True) == []
        transaction.set_rollback(True)
