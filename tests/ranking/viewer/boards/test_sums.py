import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from club.scoring.evening import BoardMethod, score_evening
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, Ruling, Share
from club.scoring.rounding import rounded
from club.scoring.seats import Side
from ranking.viewer.boards.sums import board_steps, total_steps
from tests.board_club import pair, played
from tests.calculator import ANY_SUM, wrong_sums
from tests.eventful_boards import eventful_boards
from tests.ranking.viewer.boards.reading import read


def told(steps):
    return read(" ".join(" ".join([step.sentence, *map(" ".join, step.items), step.sum]) for step in steps))


def board(number, *plays):
    return [played(number, f"A{2 * table + 1}", f"A{2 * table + 2}", play) for table, play in enumerate(plays)]


def first_result(results, method=BoardMethod.MATCHPOINTS, side=Side.NORTH_SOUTH):
    scored = score_evening(results, method)
    return told(board_steps(scored.earned(results[0], side), scored.totals[results[0].pair(side)]))


@pytest.mark.parametrize(
    ("number", "play", "parts"),
    [
        (1, "1NT N 7", "1 trick bid 40 Part-score bonus 50 40 + 50 = 90"),
        (2, "6HX S 13", "6 tricks bid 360 1 overtrick 200 Game bonus 500 Slam bonus 750 Made although doubled 50"),
        (2, "4SX S 8", "Undertrick 1 −200 Undertrick 2 −300 −200 − 300 = −500"),
        (3, "6H E 12", "180 + 500 + 750 = 1430 NS defended, so their score is the opposite: −1430."),
    ],
)
def test_a_contracts_score_is_told_in_its_parts(number, play, parts):
    assert parts in first_result(board(number, play))


def test_a_recorded_score_that_the_contract_does_not_give_is_said_to_count():
    assert "= 420 But +450 was recorded for NS" in first_result([played(1, "A1", "A2", "4S N 10", score=450)])


def test_a_board_that_was_played_less_often_goes_through_neuberg():
    text = first_result([*board(1, 450, 420, 420, -50), *board(2, 1, 2, 3, 4, 5)])
    assert "Lower scores 3 Equal scores 0 Higher scores 0 2 × 3 + 0 = 6" in text
    assert (
        "(6 + 1) × 5 / 4 − 1 = 7.75 The top is 8 matchpoints. As a percentage of that: 100 × 7.75 / 8 = 96.88" in text
    )
    assert "Neuberg" not in first_result(board(1, 450, 420))


def test_butler_shows_the_datum_and_the_step_on_the_scale():
    text = first_result(board(1, 450, 420, 420, 170, -50), BoardMethod.BUTLER, Side.EAST_WEST)
    assert "without the highest and the lowest: (−170 − 2 × 420) / 3 = −336.67" in text
    assert text.endswith("−450 + 340 = −110 By Law 78 a difference of 90 to 120 gives −3 IMP.")


def test_cross_imps_show_each_other_score():
    text = first_result(board(1, 450, 420, 420, -50), BoardMethod.CROSS_IMPS)
    assert text.endswith("1 × against −50 +11 2 × against +420 +1 The mean of those: (11 + 2 × 1) / 3 = 4.33")


def test_average_plus_shows_the_pairs_own_mean():
    ruled = replace(played(3, "A1", "A2", 0), ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS))
    text = first_result([ruled, *board(1, 450, 420), *board(2, 90, 90)])
    assert text.endswith("that it did play: (100 + 50) / 2 = 75.00 So the board counts as 75.00%.")


def test_a_weighted_score_weighs_each_outcome():
    weighted = Assigned((Share(450, Fraction(3, 5)), Share(-50, Fraction(2, 5))))
    ruled, other = board(1, 0, 420)
    text = first_result([replace(ruled, ruling=Ruling(weighted, weighted)), other])
    assert "2 × 1.4 + 0.6 − 1 = 2.40" in text
    assert text.endswith("0.6 × 120 − 0.4 × 30 = 60.00")


def test_a_penalty_cannot_take_a_score_below_zero():
    total = score_evening(board(1, 0, 420), penalties={pair("A1"): Decimal(3)}).totals[pair("A1")]
    assert told(total_steps(total, total.earned)).endswith("0 − 3 = −3.00 A percentage stays between 0 and 100.")


def last_figure(steps):
    """None where nothing could be compared."""
    ending = read(steps[-1].sum or steps[-1].sentence)
    figures = re.findall(r"−?\d+(?:\.\d+)?", ending)
    return Decimal(figures[-1].replace("−", "-")) if figures else None


@pytest.mark.parametrize("method", BoardMethod)
@pytest.mark.parametrize("seed", range(8))
def test_every_sum_holds_on_a_calculator_and_ends_on_the_figure_that_it_explains(method, seed):
    record = eventful_boards(seed, lines="AB"[: 1 + seed % 2], pairs=3 + seed, boards_per_round=1, across=True)
    sums = []
    for total in record.scored(method).totals.values():
        steps = total_steps(total, total.earned)
        assert last_figure(steps) == total.score or "between 0 and 100" in steps[-1].sentence
        sums += [step.sum for step in steps]
        for earned in total.earned:
            steps = board_steps(earned, total)
            shown = last_figure(steps)
            assert (shown if shown is not None else 0 if method.gives_imps else 50) == rounded(earned.value, 2), told(
                steps
            )
            sums += [step.sum for step in steps]
    assert wrong_sums("</p>".join(sums), ANY_SUM) == []
