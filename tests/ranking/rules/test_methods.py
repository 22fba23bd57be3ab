from decimal import Decimal

import pytest

from ranking.rules.methods import CarryOver, Method
from ranking.rules.points import percentage
from ranking.rules.settings import Rules


def test_settings_given_as_text_become_their_types():
    rules = Rules(method="place", carry_over="average")
    assert rules.method is Method.PLACE
    assert rules.carry_over is CarryOver.AVERAGE


@pytest.mark.parametrize("setting", ["method", "carry_over"])
def test_an_unknown_choice_raises_and_is_not_taken_for_another(setting):
    with pytest.raises(ValueError, match="elo"):
        Rules(**{setting: "elo"})


def test_an_unknown_scoring_is_not_taken_for_a_percentage():
    with pytest.raises(ValueError, match="rubber"):
        percentage(Rules(), "rubber", Decimal(12))
