from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.places import places
from ranking.rules.points import line_points, percentage
from ranking.rules.rounding import rounded
from ranking.rules.settings import Rules

METHODS = ["place", "static", "dynamic", "spread"]
scores_of_a_line = st.lists(st.decimals(0, 100, places=2), min_size=1, max_size=20)


def points(scores, line="A", average="80", **settings):
    earned = line_points(Rules(**settings), line, [Decimal(score) for score in scores.split()], Fraction(average))
    return " ".join(map(str, earned))


@pytest.mark.parametrize(
    ("scores", "options", "expected"),
    [
        ("55 63.5 36.5 50 45", {"method": "static"}, "87.4 100.0 60.0 80.0 72.6"),
        ("50", {"method": "static", "line": "B"}, "70.0"),
        ("50", {"method": "static", "line": "C"}, "60.0"),
        ("67.17", {"method": "static"}, "105.4"),
        ("67.17 20", {"method": "static", "cap": True}, "100.0 60.0"),
        ("60 55 55 45 35", {"method": "place"}, "100.0 85.0 85.0 70.0 60.0"),
        ("55", {"method": "dynamic", "average": "78.35"}, "85.8"),
        (
            "59.17 58.75 58 57 54.58 52.08 26.67",
            {"method": "spread", "line": "B"},
            "90.0 89.5 88.6 87.3 84.4 81.3 50.0",
        ),
        ("50 50", {"method": "spread", "line": "B"}, "70.0 70.0"),
        ("50", {"method": "place"}, "80.0"),
    ],
)
def test_points_match_the_worked_examples(scores, options, expected):
    assert points(scores, **options) == expected


def test_fourteen_places_are_equal_steps_apart():
    assert points(" ".join(map(str, range(57, 43, -1))), method="place").startswith("100.0 96.9 93.8 ")


@pytest.mark.parametrize(
    ("value", "expected"), [("0.25", "0.3"), ("-0.25", "-0.3"), ("0.249", "0.2"), ("-0.04", "0.0")]
)
def test_halves_round_away_from_zero(value, expected):
    assert str(rounded(Fraction(value), 1)) == expected


def test_tied_pairs_share_a_place():
    assert places([Decimal(value) for value in (45, 60, 55, 55)]) == [4, 1, 2, 2]


@pytest.mark.parametrize(
    ("scoring", "value", "divisor", "expected"),
    [
        ("butler", 0, 1, "50.00"),
        ("butler", -24, 24, "43.50"),
        ("butler", "1.23", 1, "58.00"),
        ("teams", 42, 3, "55.40"),
    ],
)
def test_imps_and_vp_become_percentages(scoring, value, divisor, expected):
    assert str(percentage(Rules(), scoring, Decimal(value), divisor)) == expected


@given(scores_of_a_line, st.sampled_from(METHODS), st.booleans())
def test_a_higher_score_never_earns_less(scores, method, cap):
    earned = line_points(Rules(method=method, cap=cap), "B", sorted(scores), Fraction(70))
    assert earned == sorted(earned)


@given(scores_of_a_line)
def test_places_hand_out_the_middle_on_average(scores):
    earned = line_points(Rules(method="place"), "A", scores, Fraction(0))
    assert abs(sum(earned) / len(earned) - 80) <= Decimal("0.05")
