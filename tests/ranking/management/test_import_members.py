import json

import pytest
from django.core.management import CommandError
from django.utils import timezone

from club.models import Player, RegularPair, ResultImport
from club.services.calendar import Calendar
from ranking.models import Standing, StartValue
from ranking.services.players.merging import merge_players
from ranking.services.players.start_values import delete_start_value, save_start_value
from ranking.services.results.undoing import undo_import
from tests.factories import PlayerFactory, RegularPairFactory
from tests.helpers import command, day, export, play, player, rankings, text_of

LIST = "Naam;NBB-nummer;Partner;Startwaarde\nAns;11;Bep;90\nBep;12;Ans;88,5\nCor;;Dik;70\n"


@pytest.fixture
def import_members(competition, tmp_path):
    def import_members(text, *options):
        (tmp_path / "leden.csv").write_text(text)
        return command("import_members", tmp_path / "leden.csv", *options)

    return import_members


def test_a_first_list_holds_from_the_first_evening_whenever_that_is(import_members, competition):
    assert "New members: 4, updated: 0, new pairs: 2, start values: 3" in import_members(LIST)
    lineup = json.loads(command("lineup", "--date", "2024-09-10", "--format", "json").partition("cards.\n")[2])
    assert [(row["player1"], row["ranking"]) for row in lineup] == [("Ans", 178.5), ("Cor", 140)]
    play(competition, "2024-09-03", "A Ans Bep 50", "A Cor Dik 50")
    assert export("results")[0]["line_average"] == 82.13
    play(competition, "2023-09-05", "A Ans Bep 70", "A Cor Dik 30")
    assert export("results", "--date", "2024-09-03")[0]["points"] != 80
    assert {str(each.date) for each in StartValue.objects.all()} == {"2024-09-03"}


def test_importing_again_changes_nothing_even_after_play(import_members, competition):
    import_members(LIST)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    assert "stored already" in import_members(LIST)
    assert (Player.objects.count(), RegularPair.objects.count(), StartValue.objects.count()) == (4, 2, 3)


def test_a_later_list_updates_names_numbers_guests_and_pairs(import_members, competition):
    import_members(LIST)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    guest = PlayerFactory(first_name="", surname="Els", is_guest=True)
    import_members("Naam;NBB-nummer;Partner\nAns de Wulp;11;Cor\nCor;13;\nEls;;\n")
    assert [(str(pair), str(pair.ends_on)) for pair in RegularPair.objects.order_by("id")] == [
        ("Ans de Wulp & Bep", "2024-09-03"),
        ("Cor & Dik", "2024-09-03"),
        ("Ans de Wulp & Cor", "None"),
    ]
    assert (Player.objects.get(federation_number=13).name, Player.objects.get(id=guest.id).is_guest) == ("Cor", False)
    play(competition, "2024-09-10", "A Ans Cor 50", add_players=False)
    assert Player.objects.count() == 5


def test_a_club_carries_on_from_its_ranking_viewer(import_members, competition):
    import_members("1  Ans  80,20  +1,25  90 85 80 80 76 70\n2  Bep  70,00  70 70 70 70 70 70\n")
    assert rankings(competition) == {"Ans": "80.20", "Bep": "70.00"}
    play(competition, "2024-09-03", "A Ans Bep 50")
    # The oldest 70 (shifted to 70.03) drops out, and the line average of 75.1 comes in.
    assert rankings(competition) == {"Ans": "81.04", "Bep": "70.85"}


def test_a_date_puts_start_values_after_an_archive_that_is_yet_to_come(import_members, competition):
    import_members(LIST, "--date", "2024-09-05")
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    assert export("results")[0]["line_average"] == 80


def test_namesakes_are_told_apart_by_number(import_members):
    for _twice in range(2):
        import_members("Naam;NBB-nummer\nJan de Wulp;1\nJan de Wulp;2\n")
    assert Player.objects.count() == 2
    with pytest.raises(CommandError, match="Row 2: Several players are called Jan de Wulp"):
        import_members("Naam\nJan de Wulp\n")


def test_a_name_that_resembles_an_unlisted_player_is_pointed_out(import_members):
    import_members("Naam\nWim Kievit\n")
    assert "Wil Kievit is added, and resembles Wim Kievit" in import_members("Naam\nWil Kievit\n")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Ans;;\nans;;", "Row 3: Ans is also in row 2"),
        ("Ans;Bep;\nCor;Bep;", "Row 3: Bep already plays with Ans"),
        ("Ans;Ans;", "Row 2: Choose two different"),
        ("Ans de Wulp;;\nCor;Ans de Wlup;", "Row 3: The partner Ans de Wlup is unknown"),
        ("Ans;;\nBep;;700", "Row 3: A start value lies between"),
    ],
)
def test_a_bad_row_stops_the_whole_list(import_members, rows, message):
    with pytest.raises(CommandError, match=message):
        import_members(f"Naam;Partner;Startwaarde\n{rows}\n")
    assert Player.objects.count() == 0


def test_a_slip_in_a_number_renames_nobody(import_members):
    import_members("Naam;NBB-nummer\nAns de Wulp;11\n")
    with pytest.raises(CommandError, match="Row 2: Federation number 11 belongs to Ans de Wulp"):
        import_members("Naam;NBB-nummer\nKees de Wulp;11\n")
    assert "Ans de Wulp becomes Ans Grutto" in import_members("Naam;NBB-nummer\nAns Grutto;11\n")


def test_an_old_list_leaves_later_start_values_and_pairs_alone(import_members, competition):
    import_members(LIST)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    save_start_value(StartValue(competition=competition, player=player("Ans"), date=day("2024-09-05"), value=60))
    RegularPair.objects.update(ends_on=day("2025-01-31"))
    RegularPairFactory(competition=competition, player1=player("Ans"), starts_on=day("2025-02-01"))
    assert "stored already" in import_members(LIST)


def test_rankings_that_already_include_a_result_are_pointed_out_and_can_be_redated(import_members, competition):
    viewer = "1  Ans  90,00  90 90 90 90 90 90\n2  Bep  70,00  70 70 70 70 70 70\n"
    import_members(viewer)
    assert "taken as those before 3 September 2024" in " ".join(
        play(competition, "2024-09-03", "A Ans Bep 50").warnings
    )
    import_members(viewer, "--date", "2024-09-04")
    assert "have a later start value" in " ".join(play(competition, "2024-08-27", "A Ans Bep 50").warnings)
    assert [row["ranking"] for row in export("players", "--date", "2024-09-04")] == [90, 70]


def test_undoing_the_first_result_leaves_the_members_ready_for_an_earlier_one(import_members, competition):
    import_members(LIST)
    play(competition, "2024-09-17", "A Ans Bep 50")
    undo_import(ResultImport.objects.get())
    play(competition, "2024-09-03", "A Ans Bep 50")
    assert export("results")[0]["line_average"] == 89.25


def test_members_confirmed_by_a_list_outlast_the_import_that_added_them(import_members, competition):
    play(competition, "2024-09-03", "A Ans Bep 50")
    import_members("Naam\nAns\n")
    undo_import(ResultImport.objects.get())
    assert [each.name for each in Player.objects.all()] == ["Ans"]


def test_a_partner_who_has_left_is_no_obstacle(import_members, competition):
    import_members("Naam;Partner\nAns;Bep\n", "--date", "2024-09-01")
    Player.objects.filter(surname="Bep").update(left_on=day("2024-10-01"))
    RegularPairFactory(competition=competition, player1=player("Ans"), starts_on=day("2024-11-01"))
    assert "new pairs: 1" in import_members("Naam;Partner\nAns;Dik\n", "--date", "2024-12-01")


VIEWER = "1  Ans  80,20  90 85 80 80 76 70\n2  Bep  70,00  70 70 70 70 70 70\n"


@pytest.mark.parametrize("options", [(), ("--date", "2024-09-01")])
def test_the_same_list_after_the_viewer_and_an_evening_moves_no_ranking(import_members, competition, options):
    import_members(LIST, *options)
    import_members(VIEWER, *options)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    before = every_ranking()
    assert "2 members keep the rankings that they earned" in import_members(LIST, *options)
    assert every_ranking() == before


def every_ranking():
    return list(Standing.objects.order_by("player", "date", "sitting").values_list("player", "date", "ranking"))


@pytest.mark.parametrize("mend", [save_start_value, delete_start_value])
def test_the_same_list_does_not_bring_back_a_start_value_that_was_edited_or_deleted(import_members, competition, mend):
    import_members(LIST)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    start_value = player("Ans").start_values.get()
    start_value.value = 75
    mend(start_value)
    before = every_ranking()
    import_members(LIST)
    assert every_ranking() == before


def test_the_same_list_after_a_merge_moves_no_ranking(import_members, competition):
    play(competition, "2024-09-03", "A Ans Bep 60")
    import_members("Naam;Startwaarde\nAnz;60\n")
    merge_players(player("Ans"), player("Anz"))
    before = every_ranking()
    import_members("Naam;Startwaarde\nAnz;60\n")
    assert every_ranking() == before


def test_a_new_start_value_is_applied_unless_start_values_are_skipped(import_members, competition):
    import_members(LIST)
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    before, changed = every_ranking(), LIST.replace("90", "65") + "Els;;;70\n"
    assert "New members: 1, updated: 0, new pairs: 0, start values: 0" in import_members(changed, "--skip-start-values")
    assert every_ranking() == before
    assert "The ranking of Ans becomes 65.00" in import_members(changed)


def test_before_any_play_the_right_list_takes_the_place_of_a_wrong_one(import_members):
    for text in (LIST, LIST.replace("90", "65"), LIST):
        import_members(text)
    assert player("Ans").start_values.get().value == 90


def test_a_viewer_pasted_after_last_seasons_results_opens_this_season(import_members, competition, client):
    this_year = Calendar(competition).year_of(timezone.localdate())
    play(competition, f"{this_year}-05-12", "A Ans Bep 60", "A Cor Dik 40")
    last_season = every_ranking()
    import_members(VIEWER)
    listed = {row["player"]: row["ranking"] for row in export("players")}
    assert (listed["Ans"], listed["Bep"]) == (80.2, 70)
    assert "80,20" in text_of(client.get("/spelerrankings/"))
    assert "60,00" in text_of(client.get("/uitslagen/"))
    assert [row for row in every_ranking() if row[1] < day(f"{this_year}-08-01")] == last_season


def test_such_rankings_hold_from_the_next_result_and_not_from_a_corrected_one(import_members, competition):
    play(competition, "2024-05-14", "A Ans Bep 60")
    import_members(VIEWER)
    play(competition, "2024-05-14", "A Ans Bep 50", replace=True)
    play(competition, "2024-09-03", "A Ans Bep 50")
    assert [row["line_average"] for row in export("results")] == [80, 75.1]
