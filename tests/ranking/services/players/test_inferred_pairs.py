import pytest

from club.formats.members import read_members
from club.models import RegularPair
from ranking.services.players.member_import import import_members
from ranking.services.players.membership import declare_inferred_pairs, save_pair
from ranking.services.players.merging import merge_players
from tests.factories import PlayerFactory, RegularPairFactory
from tests.helpers import day, export, play, player
from tests.told import warnings_of

INFERRED = {"Ans Bep", "Cor Dik", "Els Fré"}


@pytest.fixture(autouse=True)
def three_inferred_pairs(competition):
    for date in ("2024-09-03", "2024-09-10", "2024-09-17"):
        play(competition, date, "A Ans Bep 55", "A Cor Dik 50", "A Els Fré 45")
    play(competition, "2024-09-24", "A Guus Han 50")


def pairs(*options):
    return {f"{row['player1']} {row['player2']}" for row in export("pairs", *options)}


def pair(competition, names, starts_on="2024-09-24", **more):
    one, other = map(player, names.split())
    return RegularPair(competition=competition, player1=one, player2=other, starts_on=day(starts_on), **more)


@pytest.mark.parametrize("starts_on", ["2020-01-01", "2024-09-10", "2024-09-24"])
def test_the_first_regular_pair_joins_the_inferred_ones(competition, starts_on):
    assert "3 other pairs become regular pairs" in warnings_of(save_pair, pair(competition, "Guus Han", starts_on))
    save_pair(pair(competition, "Guus Han", starts_on))
    assert pairs() == INFERRED | {"Guus Han"}


def test_an_inferred_pair_that_loses_a_player_is_named_and_keeps_its_past(competition):
    assert "Ans & Bep are no longer a regular pair" in warnings_of(save_pair, pair(competition, "Ans Han"))
    save_pair(pair(competition, "Ans Han"))
    assert (pairs(), pairs("--date", "2024-09-17")) == ({"Ans Han", "Cor Dik", "Els Fré"}, INFERRED)


def test_a_pair_for_the_coming_season_or_for_one_week_wipes_nothing(competition):
    save_pair(pair(competition, "Guus Han", "2025-09-01"))
    save_pair(pair(competition, "Guus Han", "2024-09-17", ends_on=day("2024-09-20")))
    assert pairs() == INFERRED
    play(competition, "2025-09-02", "A Guus Han 50")
    assert pairs() == INFERRED | {"Guus Han"}


def test_each_season_that_a_first_pair_reaches_keeps_its_own_pairs(competition):
    for date in ("2025-09-02", "2025-09-09", "2025-09-16"):
        play(competition, date, "A Ans Cor 50")
    save_pair(pair(competition, "Guus Han"))
    assert (pairs("--season", "2024-2025"), pairs()) == (INFERRED | {"Guus Han"}, {"Ans Cor", "Guus Han"})


def test_a_second_pair_asks_nothing(competition):
    save_pair(pair(competition, "Ans Han"))
    assert warnings_of(save_pair, pair(competition, "Bep Guus")) == ""


def test_a_member_list_with_a_few_partners_keeps_the_other_pairs(competition):
    rows = read_members(b"Naam;Partner\nAns;Han\nBep;\nCor;Dik\nEls;\n")
    warnings = warnings_of(import_members, competition, rows, "")
    assert ("1 other pair becomes" in warnings, "Ans & Bep" in warnings, "Cor" in warnings) == (True, True, False)
    import_members(competition, rows, "")
    assert pairs() == {"Ans Han", "Cor Dik", "Els Fré"}


def test_a_list_whose_pairs_are_planned_already_changes_nothing(competition):
    rows = read_members(b"Naam;Partner\nAns;Bep\n")
    import_members(competition, rows, "", day("2025-09-01"))
    import_members(competition, rows, "")
    assert (pairs(), RegularPair.objects.count()) == (INFERRED, 3)


def test_taking_pairs_from_the_results_completes_a_list_that_has_one(competition):
    RegularPairFactory(competition=competition, player1=player("Ans"), player2=player("Han"))
    assert (declare_inferred_pairs(competition), declare_inferred_pairs(competition)) == (2, 0)
    assert pairs() == {"Ans Han", "Cor Dik", "Els Fré"}


def test_a_merge_declares_no_pairs(competition):
    RegularPairFactory(competition=competition, player1=(duplicate := PlayerFactory()), player2=player("Han"))
    merge_players(player("Guus"), duplicate)
    assert pairs() == {"Guus Han"}
