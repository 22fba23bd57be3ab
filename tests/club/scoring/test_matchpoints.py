from decimal import Decimal
from fractions import Fraction

from club.scoring.evening import score_evening
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, PairId, Ruling
from club.scoring.seats import Side
from tests.club.scoring.boards import assigned, board, both, values


def of_top(top, *points):
    return [100 * Fraction(each) / top for each in points]


def test_a_score_earns_two_for_each_that_it_beats_and_one_for_each_that_it_equals():
    results = board(1, 450, 420, 420, -50)
    assert values(results) == of_top(6, 6, 3, 3, 0)
    assert values(results, side=Side.EAST_WEST) == of_top(6, 0, 3, 3, 6)


def test_a_board_that_was_played_less_often_is_scaled_by_neuberg():
    results = board(1, 450, 420, 420, -50) + board(2, 1, 2, 3, 4, 5)
    assert values(results) == of_top(8, "7.75", 4, 4, "0.25")


def test_an_artificial_score_counts_for_the_top_but_is_not_compared():
    assert values(board(1, 450, 420, 420, -50, both(AVERAGE))) == of_top(8, "7.75", 4, 4, "0.25", 4)


def test_a_board_that_was_not_played_counts_for_nobody():
    results = board(1, 450, 420, None)
    assert values(results) == [100, 0, None]
    assert PairId("A", 3) not in score_evening(results).totals


def test_a_single_table_gets_fifty_percent():
    assert values(board(1, 450)) == [50]


def test_average_plus_is_at_least_and_average_minus_at_most_a_pairs_own_mean():
    plus, minus = Ruling(AVERAGE_PLUS, AVERAGE_PLUS), Ruling(AVERAGE_MINUS, AVERAGE_MINUS)
    earlier = board(2, 450, 420)
    assert values(board(1, plus, plus) + earlier) == [100, 60]
    assert values(board(1, minus, minus) + earlier) == [40, 0]
    assert values(board(1, both(AVERAGE), both(AVERAGE)) + earlier) == [50, 50]
    assert values(board(1, plus, minus)) == [60, 40]


def test_each_outcome_of_a_weighted_score_counts_as_a_part_of_a_result():
    results = board(1, 420, -50, both(assigned((420, "2/3"), (-50, "1/3"))))
    # 420 occurs 5/3 times and -50 4/3 times, so they earn 10/3 and 1/3.
    assert values(results) == of_top(4, "10/3", "1/3", "7/3")


def test_the_sides_of_a_split_score_are_each_compared_on_their_own():
    results = board(1, 170, 140, Ruling(assigned((-50, 1)), assigned((420, 1))))
    assert values(results) == [100, 50, 0]
    assert values(results, side=Side.EAST_WEST) == [50, 100, 0]


def test_one_side_can_have_an_artificial_score_while_the_other_is_compared():
    results = board(1, 170, 140, Ruling(AVERAGE_PLUS, assigned((420, 1))))
    assert values(results) == [*of_top(4, "3.5", "0.5"), 60]
    assert values(results, side=Side.EAST_WEST) == [50, 100, 0]


def test_a_fouled_board_is_scored_as_two_groups():
    results = board(1, 450, 420, 400, -100, -620, fouled=(4, 5))
    assert values(results) == of_top(8, "22/3", 4, "2/3", "6.5", "1.5")


def test_lines_are_compared_apart_unless_the_evening_is_scored_across():
    results = board(1, 450, 420) + board(1, 170, 140, 110, line="B")
    assert values(results) == [100, 0, 100, 50, 0]
    assert values(results, across=True) == [100, 75, 50, 25, 0]


def test_a_score_is_the_mean_over_a_pairs_own_boards_less_its_penalty_and_is_rounded_once():
    results = board(1, 450, 420, 400, 170) + board(2, 100, 110, 120, 90) + board(3, 50, None, 100, 90)
    penalties = {PairId("A", 1): Decimal("0.5"), PairId("A", 4): Decimal(25)}
    totals = score_evening(results, penalties=penalties).totals
    # Pair 1 has 6, 2 and 1/3 of 6: 46.296...%.
    scores = [(str(totals[PairId("A", number)].score), totals[PairId("A", number)].boards) for number in (1, 2, 4)]
    assert scores == [("45.80", 3), ("66.67", 2), ("0.00", 3)]
