from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.models import Player
from ranking.models import PurseMove
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules
from ranking.rules.targets import Field
from ranking.viewer.sums import expected_sum, pair_sum, ranking_sum
from tests.calculator import wrong_sums
from tests.helpers import command, play, player, text_of

rankings = st.integers(2400, 6600).map(lambda sixtieths: Fraction(sixtieths, 60))
scores = st.decimals(1, 99, places=2)
rules = st.builds(
    Rules,
    method=st.sampled_from(["place", "static", "dynamic", "spread"]),
    width=st.decimals(5, 60, places=1),
    max_score=st.decimals(51, 80, places=2),
    cap=st.booleans(),
)


def test_decimals_are_added_only_where_they_are_needed():
    assert text_of(pair_sum(Fraction(299, 3), Fraction(299, 3))) == "99.667 + 99.667 = 199.33"
    assert text_of(pair_sum(Fraction(299, 3), Fraction(80))) == "99.67 + 80.00 = 179.67"


def test_thirds_that_make_exactly_a_half_show_that_half():
    points = [Fraction(241, 3)] * 3 + [Fraction("80.05"), Fraction(80), Fraction(80)]
    written = text_of(ranking_sum(points, sum(points) / 6))
    assert written == "(80.333 + 80.333 + 80.333 + 80.05 + 80.0 + 80.0) / 6 = 80.175, rounded to 80.18"


@given(rankings, rankings)
def test_a_pairs_sum_holds(one, other):
    assert not wrong_sums(pair_sum(one, other))


@given(scores, st.lists(st.integers(30, 110).map(Decimal), max_size=7), st.lists(st.integers(-99, 1100), max_size=7))
def test_a_rankings_sum_holds_with_points_from_another_program(start_value, brought, earned):
    recent = RecentPoints(start_value, tuple(brought), tuple(earned))
    assert not wrong_sums(ranking_sum(recent.points(6), recent.ranking(6)))


@given(rules, st.fractions(40, 100, max_denominator=2000), scores)
def test_the_sum_for_points_holds_under_any_settings(rules, average, score):
    assert not wrong_sums(expected_sum(rules, Field("B", average, [Decimal(60), Decimal(40)]), score))


def test_the_line_average_gets_a_third_decimal_where_two_give_other_points(competition, client):
    play(competition, "2024-09-03", "A Ans Bep 50.07", "A Cor Dik 50", "A Els Fré 50")
    play(competition, "2024-09-10", "A Ans Bep 50.23", "A Cor Dik 50", "A Els Fré 50")
    assert "80.006 + (50.23 − 50) / 0.675 = 80.3" in text_of(client.get(f"/en/speler/{player('Ans').id}/"))
    assert "80.01 + (50.00 − 50) / 0.675 = 80.0" in text_of(client.get(f"/en/speler/{player('Cor').id}/"))


@pytest.mark.parametrize("method", ["dynamic", "static", "place", "spread"])
def test_every_sum_on_every_page_holds(competition, client, method):
    command("rules", f"method={method}", "width=35", "min_tables=1", "max_lines=2")
    chance = Random(1)
    for day in range(1, 9):
        rows = [f"{'AB'[n // 2]} N{n} Z{n} {chance.uniform(35, 65):.2f}" for n in range(4)]
        play(competition, f"2024-09-0{day}", *rows, **({"scoring": "butler", "divisor": 23} if day == 4 else {}))
    pairs = [f"paar/{player(f'N{n}').id}-{player(f'Z{n}').id}" for n in range(4)]
    pages = ["uitleg", *pairs, *(f"speler/{each.id}" for each in Player.objects.filter(surname__startswith="N"))]
    assert [wrong for page in pages for wrong in wrong_sums(client.get(f"/en/{page}/"))] == []


def test_what_a_purse_event_changed_is_what_was_won_less_what_was_paid():
    assert PurseMove(paid=60.004, won=65.336).net == 5.34
    assert PurseMove(paid=60.006, won=65.334).net == 5.32
