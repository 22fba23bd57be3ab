import pytest

from ranking.services.players.privacy import hide_name
from tests.board_club import played
from tests.cup_club import SUMMER_LADDER, cup
from tests.helpers import play, player, table_rows, text_of
from tests.ranking.admin.director.directing import level_boards
from tests.slam_club import type_slam
from tests.stored_boards import play_boards

FIRST_SEASON = "/en/competitie/dinsdag/2023-2024/competities/"


@pytest.fixture
def ladder(competition):
    play(competition, "2024-07-02", "A Ans Bep 60", "A Cor Dik 40")
    play(competition, "2024-07-09", "A Ans Cor 45", "A Bep Els 55", counts=False)
    play(competition, "2024-08-06", "A Ans Dik 70", "A Cor Els 30")
    return cup(competition, "2024-06-01", "<i>Zomer", best=2, takes_all_evenings=True, **SUMMER_LADDER)


@pytest.mark.parametrize("address", [FIRST_SEASON, "/en/competities/"])
def test_either_season_shows_every_evening_with_the_dropped_scores_marked(ladder, client, address):
    page = client.get(address)
    assert table_rows(page)[:2] == [
        ["1", "Ans", "3", "130.00", "60.00", "(45.00) dropped", "70.00"],
        ["2", "Bep", "2", "115.00", "60.00", "55.00", ""],
    ]
    assert "<i>Zomer Final standings" in text_of(page)


def test_an_earlier_evening_shows_the_standing_as_it_was(ladder, client):
    page = client.get(f"{FIRST_SEASON}2024-07-09/?reeks={ladder.id}&sort=-name")
    assert "Provisional, after 2 evenings" in text_of(page)
    assert table_rows(page)[-1] == ["2", "Ans", "2", "105.00", "60.00", "45.00"]


def test_the_download_has_the_evenings_and_names_those_that_are_dropped(ladder, client):
    assert client.get("/en/competities/?download=csv&zoek=ans").content.decode("utf-8-sig").splitlines() == [
        "Series,Group,Place,Name,Evenings,Total,2 July 2024,9 July 2024,6 Aug. 2024,Dropped,Remark",
        "<i>Zomer,1,1,Ans,3,130.00,60.00,45.00,70.00,9 July 2024,",
    ]


def test_the_explanation_gives_the_rule(ladder, client):
    assert "<i>Zomer The winner is the player with the highest total" in text_of(client.get("/en/uitleg/"))


def test_two_summers_in_one_season_are_told_apart(ladder, competition, client):
    cup(competition, "2025-06-01", ladder.name, **SUMMER_LADDER | {"ends_on": ladder.ends_on.replace(year=2025)})
    assert "<i>Zomer 2024 <i>Zomer 2025" in text_of(client.get("/en/competities/"))


def test_a_slam_cup_lists_its_slams_with_their_boards_and_hides_hidden_names(competition, client):
    play_boards(competition, "2024-09-03", level_boards(played(2, "A1", "A6", "6NT E 12")))
    cup(competition, "2024-09-03", period="season", entrants="players", measure="slam_points")
    hide_name(player("Zuida6"), True)
    page = client.get("/en/competities/")
    assert table_rows(page)[0] == ["1", "Noorda6", "1", "3", "3"]
    assert table_rows(page)[2][1:] == ["6NT made board 2", "3"]
    board = "/en/competitie/dinsdag/2024-2025/uitslagen/2024-09-03/paar/A6/spel/2/"
    assert (board in page.text, client.get(board).status_code, "Zuida6" in page.text) == (True, 200, False)


def test_an_evening_without_recorded_slams_has_a_dash_until_one_is_typed(competition, client):
    play_boards(competition, "2024-09-03", level_boards(played(2, "A1", "A6", "6NT E 12")))
    play_boards(competition, "2024-09-10", level_boards())
    [bare] = play(competition, "2024-09-17", "A Noorda6 Zuida6 60", "A Ans Bep 40").evenings
    cup(competition, "2024-09-03", period="season", entrants="players", measure="slam_points")
    page = client.get("/en/competities/")
    assert table_rows(page)[0] == ["1", "Noorda6", "3", "3", "3", "0", "– not recorded"]
    assert "A dash is an evening on which no slams were recorded." in text_of(page)
    assert ",Noorda6,3,3,3,0,," in client.get("/en/competities/?download=csv").text

    type_slam(bare, "Ans", "Bep", "6S")
    page = client.get("/en/competities/")
    assert (table_rows(page)[0][-3:], "A dash" in page.text) == (["3", "0", "0"], False)
