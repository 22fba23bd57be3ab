import pytest

from club.models import Player, RegularPair
from club.services.refusal import Refusal
from ranking.services.players.membership import declare_inferred_pairs, save_pair
from tests.factories import PlayerFactory, RegularPairFactory
from tests.helpers import command, day, export, play, player, rankings

EVENING = ("A Ans Bep 63.5", "A Cor Dik 36.5")


def pairs(*arguments):
    return [(row["player1"], row["player2"], row["ranking"], row["line"]) for row in export("pairs", *arguments)]


def test_a_season_lists_those_who_played_in_it_or_in_the_one_before(competition):
    play(competition, "2022-09-06", *EVENING)
    play(competition, "2023-09-05", "A Ans Els 50", "A Fré Gon 50")
    play(competition, "2024-09-03", "A Els Han 50", "A Fré Gon 50")
    assert set(rankings(competition)) == {"Ans", "Els", "Fré", "Gon", "Han"}


def test_a_guest_is_ranked_but_not_listed(competition):
    PlayerFactory(first_name="", surname="Ans", is_guest=True)
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-10", "A Ans Bep 50", "A Els Fré 50")
    assert "Ans" not in rankings(competition)
    assert export("results")[-1]["line_average"] == 81.67
    assert not any("Ans" in row["name"] for row in export("champions"))


def test_equal_rankings_share_a_place_and_are_filed_by_surname(competition):
    play(competition, "2024-09-03", "A Zwart Éva 55", "A Cor dik 45")
    assert [(row["place"], row["player"]) for row in export("players")] == [
        (1, "Éva"),
        (1, "Zwart"),
        (3, "Cor"),
        (3, "Dik"),
    ]


def test_pairs_are_inferred_until_some_are_declared(competition):
    for date in ("2024-09-03", "2024-09-10", "2024-09-17"):
        play(competition, date, *EVENING)
    assert pairs() == [("Ans", "Bep", 180, "A"), ("Cor", "Dik", 140, "A")]
    RegularPairFactory(
        competition=competition, player1=player("Ans"), player2=player("Cor"), starts_on=day("2024-09-17")
    )
    assert pairs() == [("Ans", "Cor", 160, "A")]
    assert [pair[:2] for pair in pairs("--date", "2024-09-10")] == [("Ans", "Bep"), ("Cor", "Dik")]


def test_a_young_season_borrows_last_seasons_pairs_and_the_committee_can_adopt_them(competition):
    for date in ("2023-09-05", "2023-09-12", "2024-09-03"):
        play(competition, date, *EVENING)
    assert declare_inferred_pairs(competition) == 2
    assert declare_inferred_pairs(competition) == 0
    assert (str(pair := RegularPair.objects.first()), pair.starts_on) == ("Ans & Bep", day("2024-08-01"))


def test_a_pair_ends_when_one_of_them_leaves(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-10", *EVENING)
    RegularPairFactory(competition=competition, player1=player("Ans"), player2=player("Bep"))
    Player.objects.filter(surname="Bep").update(left_on=day("2024-09-10"))
    assert (len(pairs("--date", "2024-09-03")), pairs()) == (1, [])
    save_pair(
        RegularPair(competition=competition, player1=player("Ans"), player2=player("Cor"), starts_on=day("2024-09-10"))
    )
    assert pairs() == [("Ans", "Cor", 160, "A")]


def test_nobody_is_in_two_regular_pairs_at_once(competition):
    taken = RegularPairFactory(competition=competition, ends_on=day("2024-09-10"))
    second = RegularPair(
        competition=competition, player1=PlayerFactory(), player2=taken.player1, starts_on=day("2024-09-10")
    )
    with pytest.raises(Refusal, match="are a regular pair in that period"):
        save_pair(second)


def test_the_pair_list_shows_grey_zones_and_follows_the_sit_outs_turn(competition):
    command("rules", "min_tables=3", "max_lines=2")
    scores = [f"{'AB'[number > 5]} X{number} Y{number} {60 - number}" for number in range(11)]
    play(competition, "2024-09-03", *scores)
    for number in range(11):
        RegularPairFactory(competition=competition, player1=player(f"X{number}"), player2=player(f"Y{number}"))
    # B had the sit-out, so now A is a pair short.
    assert " ".join(pair[3] for pair in pairs()) == "A A A A/B A/B B/A B/A B B B B"
