from decimal import Decimal
from fractions import Fraction
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.champions import contenders, quota
from ranking.rules.pairs import infer_regular_pairs
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules

windows = st.integers(1, 30)


@given(st.lists(st.decimals(-20, 130, places=1), max_size=40), windows)
def test_the_ranking_is_the_mean_of_the_last_evenings_padded_with_the_start_value(history, window):
    recent = reduce(RecentPoints.after, history, RecentPoints(Decimal("71.25")))
    expected = ([Decimal("71.25")] * window + history)[-window:]
    assert recent.points(window) == expected[::-1]
    assert recent.ranking(window) == Fraction(sum(expected)) / window


@given(st.decimals(40, 100, places=2), st.lists(st.integers(30, 110).map(Decimal), max_size=8), windows)
def test_brought_points_average_to_the_ranking_that_came_with_them(ranking, brought, window):
    assert RecentPoints(ranking, tuple(brought)).ranking(window) == ranking


def test_brought_points_drop_out_oldest_first():
    recent = RecentPoints(Decimal("70.5"), (Decimal(80), Decimal(70), Decimal(60))).after(Decimal(90))
    assert recent.points(3) == [90, Fraction("80.5"), Fraction("70.5")]


def test_a_refill_rounds_the_ranking_to_one_decimal():
    assert RecentPoints(Decimal(80)).after(Decimal("90.1")).refilled(2) == RecentPoints(Decimal("85.1"))


def test_pairs_are_inferred_from_most_evenings_together_and_at_least_three():
    played = [(1, 2)] * 3 + [(3, 1), (1, 3)] * 2 + [(2, 4)] * 3 + [(5, 6)] * 2
    assert infer_regular_pairs(played) == [(1, 3), (2, 4)]


def test_the_quota_is_rounded_up():
    assert [quota(Rules(), evenings) for evenings in (0, 1, 4, 5)] == [0, 1, 2, 3]


def test_those_short_of_the_quota_stand_below_however_good():
    standing = contenders({(1,): [Decimal(99)], (2,): [Decimal(60)] * 3, (3,): [Decimal(70)] * 4}, needed=3)
    assert [(each.players, each.place, each.evenings_short) for each in standing] == [
        ((3,), 1, 0),
        ((2,), 2, 0),
        ((1,), None, 2),
    ]
