import pytest

from ranking.models import Series
from ranking.services.calendar.series import save_series
from tests.factories import RegularPairFactory
from tests.helpers import day, play, player, text_of
from tests.told import warnings_of

WARNING = "the groups follow the alphabet"


@pytest.fixture
def club(competition):
    play(competition, "2024-09-10", "A Ans Bep 40", "A Cor Dik 60")
    for one, other in (("Ans", "Bep"), ("Cor", "Dik")):
        RegularPairFactory(competition=competition, player1=player(one), player2=player(other))
    return competition


def series(competition, first_day, groups=2):
    return Series(competition=competition, name="Herfst", starts_on=day(first_day), groups=groups)


def test_a_series_that_starts_before_any_ranking_warns_once(club):
    assert warnings_of(save_series, series(club, "2024-09-10")).count(WARNING) == 1


def test_a_ranking_or_a_single_group_needs_no_warning(club):
    assert warnings_of(save_series, series(club, "2024-09-17")) == ""
    assert warnings_of(save_series, series(club, "2024-09-10", groups=1)) == ""


def test_the_result_that_fixes_such_groups_warns_too_and_later_ones_do_not(club):
    save_series(series(club, "2024-09-03"))
    assert WARNING not in warnings_of(play, club, "2024-09-17", "A Ans Bep 50", "A Cor Dik 50")
    Series.objects.get().entries.all().delete()
    assert WARNING in warnings_of(play, club, "2024-09-17", "A Ans Bep 50", "A Cor Dik 50")


def test_the_tab_does_not_claim_that_a_ranking_made_the_groups(club, client):
    save_series(series(club, "2024-09-10"))
    page = text_of(client.get("/en/competities/"))
    assert (WARNING in page, "fixed by the ranking" in page) == (True, False)


def test_the_explanation_tells_of_series_only_where_there_are_any(club, client):
    assert "short competition" not in text_of(client.get("/en/uitleg/"))
    save_series(series(club, "2024-09-17"))
    page = text_of(client.get("/en/uitleg/"))
    assert ("short competition" in page, "over 7 evenings from 17 September 2024" in page) == (True, True)
