import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from club.formats.tournaments import read_typed_entrants
from club.models import Player, Spelling, Tournament, TournamentEntry
from ranking.services.results.tournaments import delete_tournament, save_tournament
from tests.factories import PlayerFactory
from tests.forms import FormReader, submit
from tests.helpers import command, day, export, play, player, text_of
from tests.told import warnings_of

TOURNAMENTS = "/en/admin/club/tournament/"
HEADER = "date,name,rounds,weight,player,points\n"
OPEN = {"date": "2024-01-04", "name": "Open", "rounds": 3}


@pytest.fixture(autouse=True)
def members(competition):
    for first_name, surname in (("José", "Kluut"), ("Ben", "Kluut"), ("Mies", "Grutto")):
        PlayerFactory(first_name=first_name, surname=surname)


def table(*entrants, name="Open"):
    return HEADER + "".join(f"2024-01-04,{name},3,3,{entrant}\n" for entrant in entrants)


def upload(client, text):
    file = SimpleUploadedFile("swiss.csv", text.encode())
    return submit(client, client.get(f"{TOURNAMENTS}inlezen/"), upload=file)


@pytest.fixture(params=["imported", "typed"])
def hand_in(request, committee):
    def hand_in(*entrants):
        if request.param == "imported":
            return upload(committee, table(*entrants))
        return submit(committee, committee.get(f"{TOURNAMENTS}add/"), **OPEN, entrants="\n".join(entrants))

    return hand_in


def store(competition, entrants, name="Open"):
    tournament = Tournament(competition=competition, date=day("2024-01-04"), name=name, rounds=3)
    save_tournament(tournament, read_typed_entrants(entrants), add_players=True)
    return tournament


def questions(page):
    return [name for name in FormReader(page).data if name.startswith("answer-")]


def purse():
    return {row["player"]: row["rating"] for row in export("purse")}


def test_the_preview_shows_who_moves_and_only_confirming_stores(committee, hand_in):
    preview = hand_in("José & Ben Kluut,0", "Mies Grutto,9")
    assert "3 purse ratings change Mies Grutto 1000.00 → becomes 1018.00" in text_of(preview)
    assert "José Kluut & Ben Kluut 0 points" in text_of(preview)
    assert not Tournament.objects.exists()
    submit(committee, preview, confirm="")
    assert purse() == {"Mies Grutto": 1018, "José Kluut": 991, "Ben Kluut": 991}


def test_a_misspelling_is_a_question_even_when_other_names_are_added(committee, hand_in):
    asked = submit(committee, hand_in("Mies Gruto,9", "Kees Kievit,0"), add_players="on")
    assert "Mies Gruto is not a known player. Do you mean Mies Grutto?" in text_of(asked)
    preview = submit(committee, asked, **{questions(asked)[0]: player("Grutto").id})
    assert "New players: Kees Kievit Remembered for next time: Mies Gruto = Mies Grutto" in text_of(preview)
    assert (Player.objects.count(), Spelling.objects.count()) == (3, 0)
    submit(committee, preview, confirm="")
    assert (purse(), Spelling.objects.count()) == ({"Mies Grutto": 1009, "Kees Kievit": 991}, 1)


def test_an_answer_can_be_changed_after_the_preview(committee, hand_in):
    asked = hand_in("Mies Gruto,9", "Ben Kluut,0")
    [question] = questions(asked)
    preview = submit(committee, asked, **{question: "guest"})
    assert "Mies Gruto is added as a new player, and is not the same person as Mies Grutto." in text_of(preview)
    again = submit(committee, preview, edit="")
    assert FormReader(again).data[question] == ["guest"]
    preview = submit(committee, again, **{question: player("Grutto").id, f"{question}-once": "on"})
    submit(committee, preview, confirm="")
    assert (purse()["Mies Grutto"], Player.objects.count(), Spelling.objects.count()) == (1009, 3, 0)


def test_confirming_twice_stores_one_tournament_and_one_guest(committee, hand_in):
    asked = hand_in("Invaller,9", "Ben Kluut,0")
    preview = submit(committee, asked, **{questions(asked)[0]: "guest"})
    for _twice in range(2):
        submit(committee, preview, confirm="")
    assert (Tournament.objects.count(), Player.objects.count()) == (1, 4)


def test_another_letter_case_replaces_the_tournament_and_the_preview_says_so(committee, competition):
    store(competition, "Ben Kluut 9\nMies Grutto 0")
    preview = upload(committee, table("Ben Kluut,0", "Mies Grutto,9", name="OPEN"))
    assert "This replaces Open of 4 January 2024, with 2 players." in text_of(preview)
    assert "Ben Kluut 1009.00 → becomes 991.00" in text_of(preview)
    submit(committee, preview, confirm="")
    assert (Tournament.objects.get().name, purse()) == ("Open", {"Mies Grutto": 1009, "Ben Kluut": 991})


def test_a_tournament_that_is_stored_in_two_letter_cases_counts_once_after_an_import(competition, tmp_path):
    for name in ("Open", "Other"):
        store(competition, "Ben Kluut 9\nMies Grutto 0", name)
    Tournament.objects.filter(name="Other").update(name="OPEN")
    (tmp_path / "swiss.csv").write_text(table("Ben Kluut,9", "Mies Grutto,0", name="open"))
    command("import_tournaments", tmp_path / "swiss.csv")
    assert (Tournament.objects.count(), purse()["Ben Kluut"]) == (1, 1009)


def test_a_tournament_is_not_typed_a_second_time_in_another_letter_case(committee, competition):
    store(competition, "Ben Kluut 9\nMies Grutto 0", "OPEN")
    refused = submit(committee, committee.get(f"{TOURNAMENTS}add/"), **OPEN, entrants="Ben Kluut 9")
    assert "There is a tournament with that name and date already." in text_of(refused)


def test_a_preview_does_not_overwrite_what_a_colleague_imported_after_it(committee):
    mine = upload(committee, table("Ben Kluut,9", "Mies Grutto,0"))
    submit(committee, upload(committee, table("Ben Kluut,0", "Mies Grutto,9")), confirm="")
    assert "Something has changed since you opened this page" in text_of(submit(committee, mine, confirm=""))
    assert purse()["Mies Grutto"] == 1009


def test_a_placeholder_in_the_same_row_of_two_tournaments_is_two_questions(committee):
    asked = upload(committee, table("Gast,9") + "2024-01-11,Later,3,3,Gast,9\n")
    assert "swiss.csv (Later, 11-1-2024): Row 3: “Gast” does not say who played." in text_of(asked)
    assert len(questions(asked)) == 2


def test_an_unchanged_form_reads_back_as_the_same_entrants(committee, competition):
    tournament = store(competition, "José Kluut & Ben Kluut 9\nSpeler 7; 3\nGast 0")
    Player.objects.filter(first_name="José").update(first_name="", surname="José")
    stored = list(TournamentEntry.objects.values_list("player", "points", "rounds_played"))
    preview = submit(committee, committee.get(f"{TOURNAMENTS}{tournament.id}/change/"))
    assert "Nobody's purse rating changes." in text_of(preview)
    submit(committee, preview, confirm="")
    assert list(TournamentEntry.objects.values_list("player", "points", "rounds_played")) == stored


def test_removing_a_tournament_shows_who_moves_first(committee, competition):
    tournament = store(competition, "Ben Kluut 9\nMies Grutto 0")
    question = committee.get(f"{TOURNAMENTS}{tournament.id}/delete/")
    assert ("Ben Kluut 1009.00 → becomes 1000.00" in text_of(question), Tournament.objects.count()) == (True, 1)
    submit(committee, question)
    assert purse() == {}


def test_removing_or_replacing_a_tournament_names_who_is_left_without_a_result(competition):
    play(competition, "2023-09-05", "A Ans Bep 50")
    tournament = store(competition, "Ans 9\nWouter Weg 0\nZeger Foutje 0")
    corrected = read_typed_entrants("Ans 9\nWouter Weg 0")
    assert warnings_of(save_tournament, tournament, corrected, False).endswith("under Players: Zeger Foutje.")
    assert warnings_of(delete_tournament, tournament).endswith("under Players: Zeger Foutje, Wouter Weg.")


def test_an_unreadable_file_is_asked_for_again(committee):
    refused = upload(committee, table("Ben Kluut,9", name=""))
    assert "Row 2: The column “name” is empty" in text_of(refused)
    assert b'type="file"' in refused.content


def test_the_command_refuses_a_contradicting_number_and_learns_a_new_one(tmp_path):
    file = tmp_path / "swiss.csv"
    file.write_text(table("Mies Grutto (12),9", "Ben Kluut,0"))
    command("import_tournaments", file)
    file.write_text(table("Ben Kluut (12),9"))
    with pytest.raises(CommandError, match=r"12 belongs to Mies Grutto, .* is Ben Kluut\. Correct the name or the"):
        command("import_tournaments", file, "--add-players")
