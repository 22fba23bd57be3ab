"""What holds for any evening, and a slow, literal reading of the rules as a second opinion."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from club.scoring.evening import BoardMethod, score_evening
from club.scoring.imps import imps
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Assigned, Ruling
from club.scoring.seats import Side
from tests.club.scoring.boards import assigned, board, both

SCORES = [-1100, -620, -200, -100, -50, 0, 50, 90, 110, 120, 140, 170, 420, 430, 450, 980]
SEEDS = range(25)
every_method = pytest.mark.parametrize("method", BoardMethod)


def any_evening(seed, *, split_scores):
    dice = random.Random(seed)

    def award():
        first, second = dice.sample(SCORES, 2)
        weight = Fraction(dice.randint(1, 9), 10)
        weighted = assigned((first, weight), (second, 1 - weight))
        return dice.choice([AVERAGE, AVERAGE_PLUS, AVERAGE_MINUS, assigned((first, 1)), weighted, weighted])

    def outcome():
        ruling = Ruling(award(), award()) if split_scores else both(award())
        return dice.choices([dice.choice(SCORES), ruling, None], [8, 2, 1])[0]

    tables = {line: dice.randint(1, 12) for line in "AB"}
    return [
        result
        for line in "AB"
        for number in range(1, 5)
        for result in board(
            number, *(outcome() for _ in range(tables[line])), line=line, fouled=dice.choice([(), (), (1, 2, 5)])
        )
    ]


@every_method
@pytest.mark.parametrize("across", [False, True])
def test_the_two_sides_of_a_natural_result_sum_to_the_top(method, across):
    for seed in SEEDS:
        results = any_evening(seed, split_scores=False)
        scored = score_evening(results, method, across=across)
        sums = {sum(scored.earned(each, side).value for side in Side) for each in results if each.score is not None}
        assert sums == {0 if method.gives_imps else 100}


@every_method
def test_the_order_of_entry_does_not_matter(method):
    for seed in SEEDS:
        results = any_evening(seed, split_scores=True)
        shuffled = random.Random(seed).sample(results, len(results))
        assert list(score_evening(shuffled, method).totals.items()) == list(
            score_evening(results, method).totals.items()
        )


@every_method
def test_turning_every_table_round_changes_nobodys_score(method):
    for seed in SEEDS:
        results = [each for each in any_evening(seed, split_scores=False) if each.score is not None]
        turned = [
            replace(each, north_south=each.east_west, east_west=each.north_south, score=-each.score) for each in results
        ]
        before, after = ({p: t.score for p, t in score_evening(r, method).totals.items()} for r in (results, turned))
        assert before == after


def shares(result, side):
    if result.ruling is None:
        return [] if result.score is None else [(side.sign * result.score, 1)]
    award = result.ruling.for_side(side)
    return [(side.sign * score, weight) for score, weight in award.shares] if isinstance(award, Assigned) else []


def table_by_table(method, results, result, side):
    line = [each for each in results if each.line == result.line and each.counts]
    group = [each for each in line if (each.board, each.is_fouled) == (result.board, result.is_fouled)]
    others = [shares(each, side) for each in group if each is not result and shares(each, side)]
    meetings = [
        (mine - theirs, my_weight * their_weight)
        for mine, my_weight in shares(result, side)
        for other in others
        for theirs, their_weight in other
    ]
    if method is BoardMethod.CROSS_IMPS:
        return Fraction(sum(imps(difference) * weight for difference, weight in meetings), len(others) or 1)
    fullest = max(sum(each.board == number for each in line) for number in range(1, 5))
    points = sum((2 if difference > 0 else 1 if difference == 0 else 0) * weight for difference, weight in meetings)
    return 50 if fullest == 1 else 100 * (Fraction((points + 1) * fullest, len(others) + 1) - 1) / (2 * fullest - 2)


@pytest.mark.parametrize("method", [BoardMethod.MATCHPOINTS, BoardMethod.CROSS_IMPS])
def test_counting_by_frequency_gives_the_same_as_comparing_table_by_table(method):
    for seed in SEEDS:
        results = any_evening(seed, split_scores=True)
        scored = score_evening(results, method)
        for result, side in ((result, side) for result in results for side in Side if shares(result, side)):
            assert scored.earned(result, side).value == table_by_table(method, results, result, side)
