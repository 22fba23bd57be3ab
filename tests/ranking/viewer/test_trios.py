import pytest

from club.models import Player
from ranking.queries.targets import targets_for
from tests.factories import PlayerFactory, RegularPairFactory
from tests.helpers import day, export, lists, play, player, table_rows, text_of


@pytest.fixture
def trio(competition):
    """Ans and Bep have (100 + 5 × 80) / 6, Cor has (60 + 5 × 80) / 6, and Dik and Els have 80."""
    play(competition, "2024-09-03", "A Ans Bep 63.5", "A Cor Fré 36.5", "A Dik Els 50")
    since = {"competition": competition, "starts_on": day("2024-08-01")}
    RegularPairFactory(player1=player("Dik"), player2=player("Els"), **since)
    return RegularPairFactory(player1=player("Ans"), player2=player("Bep"), player3=player("Cor"), **since)


def address(trio):
    return "/trio/{}-{}-{}/".format(*sorted(trio.player_ids))


def test_a_trio_is_listed_at_twice_the_mean_of_its_rankings(trio):
    # 2 × (500/6 + 500/6 + 460/6) / 3 = 162.22
    keys = ["place", "player1", "player2", "player3", "player3_id", "ranking"]
    assert [[row[key] for key in keys] for row in export("pairs")] == [
        [1, "Ans", "Bep", "Cor", trio.player3_id, 162.22],
        [2, "Dik", "Els", None, None, 160],
    ]


def test_the_pair_list_names_all_three_and_leads_to_their_page(client, trio):
    page = client.get("/parenrankings/?zoek=cor")
    assert table_rows(page)[0] == ["1", "Ans & Bep & Cor", "162,22", "A"]
    assert "tweemaal het gemiddelde" in text_of(page)
    assert address(trio) in page.content.decode()


def test_the_download_has_a_column_for_the_third_player(client, trio):
    lines = client.get("/parenrankings/?download=csv").content.decode("utf-8-sig").splitlines()
    assert lines[1:] == ["1;Ans;Bep;Cor;162,22;A", "2;Dik;Els;;160,00;A"]


def test_the_page_of_a_trio_has_its_sum_and_every_evening_that_two_of_them_played(client, competition, trio):
    play(competition, "2024-09-10", "A Bep Cor 50", "A Dik Els 50")
    play(competition, "2024-09-17", "A Ans Dik 50", "A Fré Els 50")
    page = client.get(address(trio))
    assert [row[0].split(" zonder ")[1] for row in table_rows(page)] == ["Ans", "Cor"]
    earlier = client.get(f"/competitie/{competition.slug}/2024-2025{address(trio)}2024-09-03/")
    assert "2 × (83,33 + 83,33 + 76,67) / 3 = 162,22" in text_of(earlier)
    assert len(table_rows(earlier)) == 1


def test_three_players_who_are_no_trio_have_no_page(client, trio):
    assert client.get(f"/trio/{trio.player1_id}-{trio.player2_id}-{player('Dik').id}/").status_code == 404
    assert client.get(f"/trio/{trio.player1_id}-{trio.player2_id}-{trio.player2_id}/").status_code == 404


def test_a_hidden_name_stays_hidden_in_a_trio(client, trio):
    Player.objects.filter(surname="Cor").update(hides_name=True)
    for url in (address(trio), "/parenrankings/", "/parenrankings/?download=csv"):
        assert "Cor" not in client.get(url).content.decode()


def test_a_third_player_who_has_not_played_yet_has_a_page(client, trio):
    trio.player3 = PlayerFactory()
    trio.save()
    assert "nog geen ranking" in text_of(client.get(address(trio)))
    assert client.get(f"/speler/{trio.player3_id}/").status_code == 200


@pytest.mark.parametrize("change", [{"left_on": day("2024-09-01")}, {"is_guest": True}])
def test_without_a_third_member_the_other_two_are_listed_as_a_pair(trio, change):
    Player.objects.filter(surname="Ans").update(**change)
    assert [(row["player1"], row["player2"], row["player3"], row["ranking"]) for row in export("pairs")] == [
        ("Bep", "Cor", None, 160),
        ("Dik", "Els", None, 160),
    ]


def test_two_of_a_trio_have_their_own_sum_and_no_place(client, trio):
    text = text_of(client.get(f"/paar/{trio.player1_id}-{trio.player2_id}/"))
    assert "166,67" in text
    assert "plaats 1 van 2" not in text


def test_a_trio_takes_two_seats_in_the_expected_line(competition, trio):
    assert targets_for(lists(competition), [player("Ans")], None).field.players == 4
