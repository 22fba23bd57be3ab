"""Points and forecasts on an evening that is scored across the lines."""

from decimal import Decimal
from fractions import Fraction
from random import Random
from statistics import fmean

import pytest

from club.scoring.averages import looks_scored_across
from ranking.rules.comparison import PastEvening, share_explained, under_purse, under_rules
from ranking.rules.forecast import Forecaster
from ranking.rules.ranking_update import PairScore, play_evening, play_line
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules
from tests.calculator import points_across
from tests.helpers import day

FOUR_AND_FOUR = {"A": ["62", "58", "54", "50"], "B": ["50", "46", "42", "38"]}
MIDDLES = {"A": 80, "B": 70, "C": 60, "D": 50}


def pairs_of(lines):
    players = iter(range(1000))
    return {
        line: [PairScore((next(players), next(players)), Decimal(score)) for score in scores]
        for line, scores in lines.items()
    }


def points(method, lines, recent_points=None, across=True, **settings):
    updates = play_evening(Rules(method=method, **settings), pairs_of(lines), recent_points or {}, across)
    return {line: update.points for line, update in updates.items()}


def random_evening(chance):
    lines = {
        line: [f"{chance.uniform(25, 75):.2f}" for _pair in range(chance.randint(1, 9))]
        for line in sorted(chance.sample("ABCD", chance.randint(1, 4)))
    }
    rankings = {player: Decimal(chance.randint(4000, 9999)) / 100 for player in range(72)}
    return lines, rankings, {player: RecentPoints(ranking) for player, ranking in rankings.items()}


@pytest.mark.parametrize("method", ["dynamic", "static"])
def test_four_newcomer_pairs_in_a_and_four_in_b_have_a_base_of_75(method):
    earned = points(method, FOUR_AND_FOUR)
    assert (earned["A"][0], earned["A"][-1], earned["B"][0]) == (Decimal("92.8"), 75, 75)


def test_a_score_is_still_capped():
    assert points("static", {"A": ["70"], "B": ["30"]}, cap=True) == {"A": [95], "B": [55]}


def test_an_excused_pair_stays_in_the_base_and_keeps_its_ranking():
    lines = pairs_of(FOUR_AND_FOUR)
    lines["B"][0] = PairScore((8, 9), Decimal(50), frozenset({8, 9}))
    updates = play_evening(Rules(), lines, {}, across=True)
    assert (updates["A"].field_base, updates["B"].changes[8]) == (75, 0)


@pytest.mark.parametrize("seed", range(25))
def test_the_base_is_the_mean_over_all_pairs_of_their_own_lines_base(seed):
    lines, rankings, recent_points = random_evening(Random(seed))
    averages = {
        line: Fraction(sum(rankings[player] for pair in pairs for player in pair.players)) / (2 * len(pairs))
        for line, pairs in pairs_of(lines).items()
    }
    assert points("dynamic", lines, recent_points) == points_across(lines, averages)
    assert points("static", lines, recent_points) == points_across(lines, MIDDLES)


@pytest.mark.parametrize("seed", range(25))
def test_marking_moves_points_between_the_lines_and_makes_none(seed):
    lines, _rankings, recent_points = random_evening(Random(seed))
    marked, unmarked = (sum(map(sum, points("dynamic", lines, recent_points, each).values())) for each in (True, False))
    assert abs(marked - unmarked) <= Decimal("0.1") * sum(map(len, lines.values()))


@pytest.mark.parametrize("method", ["place", "spread"])
def test_place_and_spread_stay_within_the_line(method):
    assert points(method, FOUR_AND_FOUR) == points(method, FOUR_AND_FOUR, across=False)


@pytest.mark.parametrize("method", ["dynamic", "static", "place", "spread"])
def test_on_an_unmarked_evening_each_line_stands_alone(method):
    lines, _rankings, recent_points = random_evening(Random(5))
    rules, pairs = Rules(method=method), pairs_of(lines)
    assert len(lines) > 1
    assert play_evening(rules, pairs, recent_points, across=False) == {
        line: play_line(rules, line, scores, recent_points) for line, scores in pairs.items()
    }


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (FOUR_AND_FOUR, True),
        ({"A": ["54", "54", "54"], "B": ["50"], "C": ["44", "45"]}, True),
        ({"A": ["55", "45"], "B": ["60", "40.5"]}, False),
        # A slip in one line, which hardly shows in the field.
        ({"A": ["56", "46"], "B": ["60", "40"], "C": ["52", "48"]}, False),
        ({"A": ["62", "58"], "B": ["50", "46"]}, False),
        ({"A": ["62", "58"], "B": []}, False),
        ({}, False),
    ],
)
def test_an_evening_looks_scored_across_if_one_line_has_what_another_lacks(lines, expected):
    assert looks_scored_across({line: list(map(Decimal, scores)) for line, scores in lines.items()}) is expected


def test_the_forecast_learns_how_far_the_lines_are_apart():
    forecaster, lines = Forecaster(), pairs_of(FOUR_AND_FOUR)
    for _evening in range(60):
        forecaster.learn_together(lines)
    pairs = {line: [score.players for score in scores] for line, scores in lines.items()}
    across = [each.expected for each in forecaster.expect_together(pairs)]
    assert across == pytest.approx([62, 58, 54, 50, 50, 46, 42, 38], abs=1)
    assert fmean(each.expected for each in forecaster.expect("A", pairs["A"])) == pytest.approx(50)


def test_a_method_is_not_blamed_for_the_gap_between_the_lines():
    centred = {"A": ["56", "52", "48", "44"], "B": ["56", "52", "48", "44"]}
    across = [PastEvening(day("2024-09-03"), 2024, pairs_of(FOUR_AND_FOUR), across=True)]
    apart = [PastEvening(day("2024-09-03"), 2024, pairs_of(centred))]
    assert next(under_rules(Rules(), across)).earned[0] == Decimal("92.8")
    assert share_explained(list(under_rules(Rules(), across))) == share_explained(list(under_rules(Rules(), apart)))
    assert share_explained(list(under_purse(6, 10, across))) == 0
