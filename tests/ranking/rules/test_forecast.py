from decimal import Decimal
from random import Random
from statistics import correlation, fmean

import pytest

from ranking.rules.forecast import Forecaster
from ranking.rules.ranking_update import PairScore


@pytest.mark.parametrize("noise", [4, 6.5, 9])
def test_it_learns_a_clubs_skills_and_its_noise(noise):
    chance, forecaster, inside = Random(1), Forecaster(), []
    skill = [chance.gauss(0, noise / 3) for _player in range(60)]
    for evening in range(70):
        present = chance.sample(range(60), 40)
        pairs = list(zip(present[::2], present[1::2], strict=True))
        played = [skill[one] + skill[other] + chance.gauss(0, noise) for one, other in pairs]
        scores = [50 + each - fmean(played) for each in played]
        if evening >= 10:
            inside += [e.low <= s <= e.high for s, e in zip(scores, forecaster.expect("A", pairs), strict=True)]
        forecaster.learn("A", [PairScore(pair, Decimal(score)) for pair, score in zip(pairs, scores, strict=True)])
    assert 0.77 <= fmean(inside) <= 0.83
    assert correlation(skill, [forecaster.skills[player] for player in range(60)]) > 0.85


def test_a_line_averages_50_and_newcomers_get_a_wider_interval():
    forecaster = Forecaster()
    for _evening in range(5):
        forecaster.learn("A", [PairScore((1, 2), Decimal(55)), PairScore((3, 4), Decimal(45))])
    strong, weak, new = forecaster.expect("A", [(1, 2), (3, 4), (5, 6)])
    assert fmean(each.expected for each in (strong, weak, new)) == pytest.approx(50)
    assert strong.expected > 50 > weak.expected
    assert new.high - new.low > strong.high - strong.low


def test_a_score_that_does_not_count_teaches_nothing_of_that_pair():
    forecaster = Forecaster()
    forecaster.learn("A", [PairScore((1, 2), Decimal(20), frozenset({1})), PairScore((3, 4), Decimal(80))])
    assert set(forecaster.skills) == {3, 4}
