from decimal import Decimal
from fractions import Fraction

import pytest

from club.scoring.evening import BoardMethod, score_evening
from club.scoring.imps import imps
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, PairId, Ruling
from club.scoring.seats import Side
from tests.club.scoring.boards import assigned, board, both, values

BUTLER, CROSS_IMPS = BoardMethod.BUTLER, BoardMethod.CROSS_IMPS


def datum(*outcomes):
    results = board(1, *outcomes)
    return score_evening(results, BUTLER).earned(results[0], Side.NORTH_SOUTH).comparison.datum


@pytest.mark.parametrize(
    ("difference", "won"), [(0, 0), (10, 0), (20, 1), (40, 1), (420, 9), (430, 10), (3990, 23), (4000, 24), (9000, 24)]
)
def test_the_scale(difference, won):
    assert (imps(difference), imps(-difference)) == (won, -won)


def test_the_datum_is_the_mean_to_the_nearest_ten_with_halves_away_from_zero():
    assert (datum(100, 110), datum(-100, -110), datum(100, 100, 110)) == (110, -110, 100)


def test_from_four_scores_a_tenth_is_left_out_at_each_end():
    assert datum(0, 100, 2000) == 700
    assert datum(0, 100, 200, 2000) == 150
    assert datum(-2000, *[100] * 7, 900, 2000) == 200
    assert datum(-2000, *[100] * 8, 900, 2000) == 100


def test_a_part_of_a_weighted_score_can_be_left_out():
    # Half of 1000 and half a 400 go at the top, and 0 at the bottom: (200 + 100 / 2 + 400 / 2) / 2.
    assert datum(0, 200, 400, both(assigned((1000, "1/2"), (100, "1/2")))) == 230


def test_butler_gives_imps_against_the_datum():
    results = board(1, 620, 170, 140, -100)
    assert values(results, BUTLER) == [10, 0, -1, -6]
    assert values(results, BUTLER, side=Side.EAST_WEST) == [-10, 0, 1, 6]


def test_cross_imps_are_the_mean_against_each_other_score():
    assert values(board(1, 620, 170, -100), CROSS_IMPS) == [11, Fraction(-3, 2), Fraction(-19, 2)]
    assert values(board(1, 620), CROSS_IMPS) == [0]


def test_a_weighted_score_is_turned_into_imps_before_it_is_weighed():
    assert values(board(1, 170, both(assigned((620, "1/2"), (-100, "1/2")))), CROSS_IMPS) == [-1.5, 1.5]


@pytest.mark.parametrize("method", [BUTLER, CROSS_IMPS])
def test_average_plus_is_two_imps_and_average_minus_loses_two(method):
    results = board(1, Ruling(AVERAGE_PLUS, AVERAGE_MINUS), 420)
    assert (values(results, method), values(results, method, side=Side.EAST_WEST)) == ([2, 0], [-2, 0])


def test_a_score_is_the_total_less_the_penalty():
    results = board(1, 620, 170) + board(2, 100, 50)
    totals = score_evening(results, CROSS_IMPS, penalties={PairId("A", 2): Decimal(3)}).totals
    assert [totals[PairId("A", number)].score for number in (1, 2)] == [12, -15]
