from decimal import Decimal

import pytest

from ranking.rules.series import Measure, evenings_needed_so_far, placed, tally


def tally_of(measure, scores, best=None):
    return tally(measure, list(map(Decimal, scores.split())), best)


def test_the_best_scores_count_and_of_equal_ones_the_later_is_dropped():
    total = tally_of(Measure.TOTAL_PERCENTAGE, "50 61.25 50 40", best=2)
    assert (total.figure, total.evenings, total.dropped) == (Decimal("111.25"), 4, {2, 3})


def test_a_mean_is_over_the_scores_that_count_and_rounds_halves_up():
    assert tally_of(Measure.MEAN_PERCENTAGE, "50.01 10 50", best=2).figure == Decimal("50.01")
    assert tally_of(Measure.MEAN_PERCENTAGE, "50 60", best=9).figure == 55


def test_figures_shown_as_equal_share_a_place_and_those_who_fall_short_stand_below():
    scores = {"once": "90", "low": "40 40 40", "a": "50 50 50.01", "twice": "45 45", "b": "50 50 50"}
    tallies = {who: tally_of(Measure.MEAN_PERCENTAGE, each) for who, each in scores.items()}
    assert list(placed(tallies, 3).items()) == [("a", 1), ("b", 1), ("low", 3), ("twice", None), ("once", None)]


@pytest.mark.parametrize(("played", "needed"), [(0, 1), (2, 1), (3, 2), (19, 10), (30, 10)])
def test_half_of_the_evenings_so_far_gives_a_provisional_place(played, needed):
    assert evenings_needed_so_far(10, played) == needed
