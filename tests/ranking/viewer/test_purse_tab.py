import re

import pytest

from club.models import Competition, Player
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


def card(client, name, season=""):
    page = text_of(client.get(f"/en/competitie/dinsdag/{season}speler/{player(name).id}/"))
    return "".join(re.findall(r"Purse rating (After .*) All purse ratings", page))


def test_a_players_page_has_the_rating_of_the_same_moment(club, client):
    assert card(client, "Ans", "2023-2024/") == "After Tuesday 21 May 2024 Name Place Rating Ans 1 1012.00"
    assert card(client, "Ans") == "After Tuesday 3 September 2024 Name Place Rating Ans 2 1005.10"
    assert card(client, "Els", "2023-2024/") == ""


def test_a_guest_has_a_rating_without_a_place(club, client):
    Player.objects.filter(surname="Els").update(is_guest=True)
    assert card(client, "Els").endswith("Els – 993.82")


def test_a_hidden_tab_hides_the_rating_on_a_players_page_too(club, client):
    Competition.objects.update(shows_purse=False)
    assert card(client, "Ans") == ""
