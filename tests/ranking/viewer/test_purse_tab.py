import pytest
from django.template.loader import render_to_string

from club.models import Competition, Player
from ranking.viewer.page import Page
from ranking.viewer.purse import purse_card
from tests.helpers import command, day, play, player, table_rows, text_of

SEASON = "/en/competitie/dinsdag/2023-2024/potrating/"


@pytest.fixture
def club(competition):
    play(competition, "2024-05-21", "A Ans Bep 60", "A Cor Dik 40")
    play(competition, "2024-09-03", "A Ans Els 45", "A Cor Dik 55")
    return competition


def names(response):
    return [row[1] for row in table_rows(response)]


def test_the_tab_says_after_which_evening_or_tournament_it_stands(club, client, tmp_path):
    assert "After Tuesday 3 September 2024" in text_of(client.get("/en/potrating/"))
    file = tmp_path / "open.csv"
    file.write_text("date,name,rounds,weight,player,points\n2024-10-05,Open,3,3,Ans,9\n2024-10-05,Open,3,3,Cor,0\n")
    command("import_tournaments", file)
    assert "After Open, 5 October 2024" in text_of(client.get("/en/potrating/"))
    assert "After Tuesday 21 May 2024" in text_of(client.get(SEASON))


def test_a_member_stays_in_the_season_that_they_finished(club, client):
    Player.objects.filter(surname="Bep").update(left_on=day("2024-07-01"))
    assert names(client.get(SEASON)) == ["Ans", "Bep", "Cor", "Dik"]
    assert "Bep" not in names(client.get("/en/potrating/"))


def card(rf, name, **address):
    players = [player(name)]
    purse = purse_card(Page(rf.get("/"), "profile", address), players)
    return text_of(render_to_string("viewer/profile_purse.html", {"purse": purse, "players": players}))


def test_a_players_card_has_the_rating_of_the_same_moment(club, rf):
    assert "After Tuesday 21 May 2024 Rating 1012.00 Place 1 / 4" in card(rf, "Ans", season="2023-2024")
    assert "After Tuesday 3 September 2024 Rating 1005." in card(rf, "Ans")
    assert card(rf, "Els", season="2023-2024") == ""


def test_a_guest_has_a_rating_without_a_place_and_a_hidden_tab_hides_the_card(club, rf):
    Player.objects.filter(surname="Els").update(is_guest=True)
    assert ("Rating 993.82" in card(rf, "Els"), "Place" in card(rf, "Els")) == (True, False)
    Competition.objects.update(shows_purse=False)
    assert card(rf, "Ans") == ""
