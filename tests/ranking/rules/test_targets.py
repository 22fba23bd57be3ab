from decimal import Decimal
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.points import line_points
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.series import evenings_needed, group_numbers
from ranking.rules.settings import Rules
from ranking.rules.targets import Field, quickest_climb, target

FIELD = Field("B", Fraction(70), [Decimal(score) for score in (60, 55, 45, 40)])
rules = st.builds(
    Rules, method=st.sampled_from(["place", "static", "dynamic", "spread"]), window=st.integers(1, 8), cap=st.booleans()
)
recent_points = st.builds(
    RecentPoints, st.just(Decimal(70)), earned_tenths=st.lists(st.integers(400, 1000), max_size=9).map(tuple)
)


def gain_from(rules, pair, score, evenings):
    points = line_points(rules, "B", [score, *FIELD.other_scores], FIELD.average)[0]
    after = list(pair)
    for _evening in range(evenings):
        after = [recent.after(points) for recent in after]
    return sum(new.ranking(rules.window) - old.ranking(rules.window) for old, new in zip(pair, after, strict=True))


@given(rules, st.lists(recent_points, min_size=1, max_size=2), st.integers(0, 20))
def test_the_target_is_the_lowest_score_that_does_it(rules, pair, gain):
    found = quickest_climb(rules, FIELD, pair, Fraction(gain))
    if found.percentage is None:
        assert gain_from(rules, pair, Decimal(100), rules.window) < gain
    else:
        assert gain_from(rules, pair, found.percentage, found.evenings) >= gain
        assert not found.percentage or gain_from(rules, pair, found.percentage - Decimal("0.1"), found.evenings) < gain


def test_the_example_from_the_rules_runs_backwards():
    field = Field("A", Fraction("78.35"), [])
    assert target(Rules(), field, [RecentPoints(Decimal("85.8"))], Fraction(0), 1).percentage == Decimal("55.0")


def test_groups_are_even_and_the_minimum_comes_near_gradually():
    assert group_numbers(8, 3) == [1, 1, 1, 2, 2, 2, 3, 3]
    assert [evenings_needed(4, left) for left in range(6, -1, -1)] == [1, 1, 1, 1, 2, 3, 4]
