from math import fsum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.purse import START, is_possible, record_for, settle

FIELD = st.dictionaries(st.integers(0, 30), st.integers(0, 21), min_size=1)


def test_eight_equal_players_over_three_rounds():
    settled = settle({}, dict(enumerate([9, 6, 6, 6, 3, 3, 3, 0])), rounds=3, weight=3).values()
    assert [each.rating - START for each in settled] == [9, 3, 3, 3, -3, -3, -3, -9]
    assert {(each.paid, each.break_even) for each in settled} == {(9, 4.5)}


def test_a_higher_rating_pays_more():
    strong, weak = settle({0: 1200, 1: 800}, {0: 3, 1: 3}, rounds=2, weight=5).values()
    assert (strong.paid, weak.paid, strong.won, strong.break_even) == pytest.approx((12, 8, 10, 3.6))


@given(st.lists(st.tuples(FIELD, st.integers(1, 30), st.floats(0.01, 100)), max_size=20))
def test_the_purse_creates_and_loses_nothing(events):
    ratings = {}
    for points, rounds, weight in events:
        ratings |= {player: each.rating for player, each in settle(ratings, points, rounds, weight).items()}
        assert fsum(ratings.values()) == pytest.approx(START * len(ratings), abs=1e-8)
        assert all(rating > 0 for rating in ratings.values())


def test_nobody_stakes_more_than_nine_tenths_of_their_rating():
    winner, loser = settle({0: 1200, 1: 800}, {0: 3, 1: 0}, rounds=30, weight=100).values()
    assert (winner.paid, loser.paid, winner.rating, loser.rating) == pytest.approx((1080, 720, 1920, 80))


@pytest.mark.parametrize(
    ("points", "played", "possible"),
    [(21, 4, True), (22, 4, False), (20, 4, False), (6, 2, True), (5, 2, False), (7, 2, False), (0, 5, False)],
)
def test_which_records_four_rounds_allow(points, played, possible):
    assert is_possible(points, played, 4) == possible


def test_the_record_that_breaks_even():
    assert [record_for(points) for points in (4.5, 6.0000000001, 6.1)] == [(1, 2), (2, 0), (2, 1)]
