from decimal import Decimal
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.ranking_update import PairScore, play_line
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean
from ranking.rules.settings import Rules
from ranking.rules.targets import Field, quickest_climb

OTHER_SCORES = [Decimal(58), Decimal(42)]
rules = st.builds(
    Rules, method=st.sampled_from(["place", "static", "dynamic", "spread"]), window=st.integers(1, 8), cap=st.booleans()
)
recent_points = st.builds(
    RecentPoints, st.just(Decimal(70)), earned_tenths=st.lists(st.integers(400, 1000), max_size=9).map(tuple)
)


def gain_by_playing(rules, line, score, evenings):
    """Players 0 and 1 make the score. The others play too, but their rankings stand still."""
    others = [PairScore(ids, each, frozenset(ids)) for ids, each in zip([(2, 3), (4, 5)], OTHER_SCORES, strict=True)]
    now = dict(enumerate(line))
    for _evening in range(evenings):
        now = play_line(rules, "B", [PairScore((0, 1), score), *others], now).recent_points
    return sum(now[player].ranking(rules.window) - line[player].ranking(rules.window) for player in (0, 1))


def field_of(rules, line):
    return Field("B", mean([recent.ranking(rules.window) for recent in line]), OTHER_SCORES, len(line))


@given(rules, st.lists(recent_points, min_size=6, max_size=6), st.fractions(0, 12, max_denominator=100))
def test_whoever_makes_the_score_gains_enough(rules, line, gain):
    found = quickest_climb(rules, field_of(rules, line), line[:2], gain)
    if found.percentage is not None:
        assert gain_by_playing(rules, line, found.percentage, found.evenings) >= gain


def test_a_dip_in_ones_own_ranking_lowers_the_line_average_and_is_allowed_for():
    rules = Rules()
    line = [RecentPoints(Decimal(70), earned_tenths=(700, 700, 700, 700, 400, 1000))] * 2
    line += [RecentPoints(Decimal(70))] * 4
    allowed_for = quickest_climb(rules, field_of(rules, line), line[:2], Fraction(2))
    ignored = quickest_climb(rules, Field("B", Fraction(70), OTHER_SCORES), line[:2], Fraction(2))
    assert gain_by_playing(rules, line, ignored.percentage, 2) < 2
    assert gain_by_playing(rules, line, allowed_for.percentage, 2) >= 2
