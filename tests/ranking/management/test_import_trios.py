"""Trios in a member list, and among the regular pairs."""

import pytest
from django.core.management import CommandError
from django.urls import reverse

from club.formats.members import read_members
from club.models import ChangeRecord, Player, RegularPair
from club.services.refusal import Refusal
from ranking.models import SeasonLeaders
from ranking.services.calendar.seasons import close_season
from ranking.services.players.membership import declare_inferred_pairs, delete_pair, save_pair
from ranking.services.players.merging import merge_players
from tests.factories import PlayerFactory
from tests.helpers import command, day, play, player, text_of

TRIO = "Naam;Partner\nAns;Bep & Cor\n"


@pytest.fixture
def import_members(competition, tmp_path):
    def import_members(text, date="2024-09-01"):
        (tmp_path / "leden.csv").write_text(text)
        return command("import_members", tmp_path / "leden.csv", "--date", date)

    return import_members


def pairs_on(date):
    return [str(pair) for pair in RegularPair.objects.during(day(date), day(date))]


@pytest.mark.parametrize(
    "table",
    [
        "Naam;Partner\nAns Mol;Bep Bos & Cor Bos",
        "Naam;Partners\nAns Mol;Bep en Cor Bos",
        "Naam;Partner\nAns Mol;Bep Bos / Cor Bos",
        "Naam;Partner\nAns Mol;Bep Bos, Cor Bos",
        "Naam;Partner;Partner 2\nAns Mol;Bep Bos;Cor Bos",
        "Naam;Partner 1;Partner 2\nAns Mol;Bep Bos;Cor Bos",
        "Naam;Vaste partner;Tweede partner\nAns Mol;Bep Bos;Cor Bos",
        "Name;Partner;Third player\nAns Mol;Bep Bos;Cor Bos",
    ],
)
def test_the_other_two_share_a_cell_or_have_a_column_each(table):
    (row,) = read_members(table.encode())
    assert [partner.name for partner in row.partners] == ["Bep Bos", "Cor Bos"]


@pytest.mark.parametrize("name", ["Riet Mol - van Gastel", "Vries, Jan de", "Jan v/d Berg"])
def test_one_partner_is_not_taken_for_two(name):
    (row,) = read_members(f"Naam;Partner;Partner 2\nAns;{name};-".encode())
    assert [partner.name for partner in row.partners] == [name]


def test_a_stand_in_makes_no_trio():
    (row,) = read_members(b"Naam;Partner\nAns;Invaller & Cor")
    assert (row.partner.name, row.second_partner) == ("Cor", None)


def test_each_of_the_three_may_have_a_row_and_importing_again_changes_nothing(import_members):
    members = "Naam;Partner\nBep;Ans\nAns;Bep & Cor\nCor;Ans & Bep\n"
    assert "New members: 3, updated: 0, new pairs: 1" in import_members(members)
    assert pairs_on("2024-09-01") == ["Ans & Bep & Cor"]
    assert "stored already" in import_members(members)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("Ans;Bep & Cor & Dik", "too many partners"),
        ("Ans;Bep & Ans", "three different players"),
        ("Ans;Bep & Cor\nDik;Cor", "Cor already plays with Ans & Bep"),
        ("Ans;Bep & Cor\nBep;Ans & Dik", "Bep already plays with Ans & Cor"),
    ],
)
def test_a_list_that_contradicts_itself_stores_nothing(import_members, rows, complaint):
    with pytest.raises(CommandError, match=complaint):
        import_members(f"Naam;Partner\n{rows}\n")
    assert not Player.objects.exists()


def test_a_later_list_turns_a_pair_into_a_trio_and_back(import_members):
    import_members("Naam;Partner\nAns;Bep\nCor;Dik\n")
    import_members(TRIO, "2024-10-01")
    assert "Ans & Bep & Cor are no longer a regular pair" in import_members("Naam;Partner\nAns;Bep\n", "2024-11-01")
    assert [pairs_on(f"2024-{month}-15") for month in ("09", "10", "11")] == [
        ["Ans & Bep", "Cor & Dik"],
        ["Ans & Bep & Cor"],
        ["Ans & Bep"],
    ]


def test_the_two_who_stay_are_stored_already_and_still_taken(import_members, competition):
    import_members(TRIO)
    Player.objects.filter(surname="Ans").update(left_on=day("2024-10-01"))
    assert "stored already" in import_members("Naam;Partner\nBep;Cor\n", "2024-11-01")
    pair = RegularPair(
        competition=competition, player1=player("Cor"), player2=PlayerFactory(), starts_on=day("2024-11-01")
    )
    with pytest.raises(Refusal, match="Ans & Bep & Cor are a regular pair"):
        save_pair(pair)
    Player.objects.filter(surname="Bep").update(left_on=day("2024-11-01"))
    save_pair(pair)
    assert pair.id


def test_the_third_player_is_not_inferred_into_another_pair_nor_merged_with_a_partner(import_members, competition):
    import_members(TRIO)
    with pytest.raises(Refusal, match="each other's regular partner"):
        merge_players(player("Ans"), player("Cor"))
    for date in ("2024-09-03", "2024-09-10", "2024-09-17"):
        play(competition, date, "A Ans Bep 50", "A Cor Dik 50")
    assert declare_inferred_pairs(competition) == 0


def test_a_closed_season_keeps_its_third_player(import_members, competition):
    import_members(TRIO)
    play(competition, "2024-09-03", "A Ans Bep 50", "A Dik Els 50")
    close_season(competition.seasons.get())
    trio = RegularPair.objects.get()
    trio.player3 = None
    with pytest.raises(Refusal, match="2024-2025"):
        save_pair(trio)


def test_the_stored_leaders_follow_a_trio_that_is_declared_or_removed_afterwards(import_members, competition):
    for date, two in (("2024-09-03", "Ans Bep"), ("2024-09-10", "Bep Cor"), ("2024-09-17", "Ans Cor")):
        play(competition, date, f"A {two} 60", "A Dik Els 40")
    without_trio = SeasonLeaders.objects.get().player_ids
    import_members(TRIO)
    assert SeasonLeaders.objects.get().player_ids != without_trio
    command("rebuild", "--check")
    delete_pair(RegularPair.objects.exclude(player3=None).get())
    assert SeasonLeaders.objects.get().player_ids == without_trio


def test_the_committee_enters_a_trio_and_finds_it_by_its_third_player(committee, competition):
    ids = {
        f"player{n}": PlayerFactory(first_name="", surname=name).id for n, name in enumerate(["Ans", "Bep", "Cor"], 1)
    }
    committee.post("/admin/club/regularpair/add/", {"competition": competition.id, "starts_on": "2024-09-01", **ids})
    assert "Ans & Bep & Cor" in text_of(committee.get("/admin/club/regularpair/?q=cor"))
    assert ChangeRecord.objects.get(kind=ChangeRecord.Kind.PAIRS).after[0]["players"] == list(ids.values())


def test_the_preview_calls_it_a_trio(committee, competition):
    assert "a trio with Bep and Cor" in text_of(committee.post(reverse("import_members"), {"pasted": TRIO}))
