import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from club.models import Evening, KeptFile, Player, ResultImport, Spelling
from ranking.services.lineups.publishing import publish
from tests.factories import PlayerFactory
from tests.forms import FormReader, submit
from tests.helpers import command, export, play, player, text_of
from tests.lineup_club import evening_in, make_pairs

UPLOAD = "/en/admin/uitslag/inlezen/"


@pytest.fixture
def evening(competition):
    make_pairs(competition, 3)
    evening = evening_in(competition)
    publish(evening)
    return evening


def paste(client, evening, text):
    return submit(client, client.get(UPLOAD), pasted=text, date=evening.date)


def answer(client, response, *answers):
    keys = [name for name in FormReader(response).data if name.startswith("answer-")]
    return submit(client, response, **dict(zip(keys, answers, strict=True)))


def confirm(client, preview):
    return submit(client, preview, confirm=re.search(r'name="confirm" value="(\w+)"', preview.content.decode())[1])


def link(response, text):
    return re.search(rf'href="([^"]+)">{text}<', response.content.decode())[1]


def test_pair_numbers_are_looked_up_in_the_line_up(committee, evening, tmp_path):
    table = "Lijn;Paar;Percentage\nA;3;60\nA;1;50\nA;2;40\n"
    assert "Row 2: The line-up has no pair A4" in text_of(paste(committee, evening, table.replace("3", "4")))
    preview = text_of(paste(committee, evening, table))
    assert "The pairs and lines are those of the line-up" in preview
    assert "Noord03 & Zuid03 60.00" in preview
    (tmp_path / "nummers.csv").write_text(table)
    with pytest.raises(CommandError, match="has no published line-up"):
        command("import_results", tmp_path / "nummers.csv", "--date", "2020-01-07")
    command("import_results", tmp_path / "nummers.csv", "--date", evening.date)
    assert [row["player1"] for row in export("results")] == ["Noord03", "Noord01", "Noord02"]


def test_the_preview_says_how_the_result_differs_from_the_line_up(committee, evening):
    preview = paste(committee, evening, "A-lijn\nNoord01 & Zuid03 50,00\nB-lijn\nZuid02 & Noord02 50,00")
    assert (
        "Noord01 & Zuid03 played in line A, but were not in the line-up. "
        "Zuid02 & Noord02 played in line B, but were A2. Noord01 & Zuid01 (A1) have no score."
    ) in text_of(preview)


def test_the_preview_says_what_a_replacement_changes(committee, competition, evening):
    play(competition, str(evening.date), "A Noord01 Zuid01 55", "A Noord02 Zuid02 45")
    refused = paste(committee, evening, "Zuid01 & Noord01 54,00\nNoord03 & Zuid03 46,00")
    assert (
        "Zuid01 & Noord01 go from 55.00 (A) to 54.00 (A). Noord03 & Zuid03 are added: 46.00 (A). "
        "Noord02 & Zuid02 are removed: 45.00 (A)."
    ) in text_of(submit(committee, refused, replace="on"))


def test_of_three_names_the_committee_picks_two_and_is_then_asked_about_those(committee, evening):
    asked = paste(committee, evening, "Noord01 & Onbekend & Zuid1 50,00")
    assert "Which two of Noord01, Onbekend, Zuid1 played?" in text_of(asked)
    asked = answer(committee, asked, "1")
    assert "Choose… The same person as Zuid01 (in the line-up: A1)" in text_of(asked)
    confirm(committee, answer(committee, asked, "1", player("Zuid01").id))
    assert [(row["player1"], row["player2"]) for row in export("results")] == [("Noord01", "Zuid01")]


def test_confirming_twice_stores_once(committee, evening):
    form = committee.get(f"/en/admin/avond/{evening.id}/uitslag/invoeren/")
    preview = submit(committee, form, score=["55", "50", "45"])
    confirm(committee, preview)
    assert "This result was stored already" in text_of(confirm(committee, preview))
    assert (len(export("results")), ResultImport.objects.count()) == (3, 1)


def test_the_file_is_kept_for_the_committee_and_goes_when_the_import_is_undone(committee, evening):
    original = "Paar;Percentage\r\nNoord01 & Zuíd1;55\r\nNoord02 & Gerda;45\r\n".encode("cp1252")
    asked = submit(committee, committee.get(UPLOAD), uploads=SimpleUploadedFile("één.csv", original), date=evening.date)
    stored = confirm(committee, answer(committee, asked, player("Zuid01").id, "guest"))
    kept = committee.get(link(stored, "één.csv"))
    assert (kept.content, kept["Content-Disposition"].split(";")[0]) == (original, "attachment")
    assert (Spelling.objects.get().name, Player.objects.count()) == ("Zuíd1", 7)
    assert "It is undone" in text_of(committee.post(link(stored, "Undo"), follow=True))
    assert (export("results"), Evening.objects.get().status, Player.objects.count()) == ([], "published", 6)
    assert (Spelling.objects.count(), KeptFile.objects.count()) == (0, 0)


def test_a_wrong_spelling_is_removed_on_the_players_page(committee, evening):
    Spelling.objects.create(player=player("Zuid01"), name="Iemand Anders")
    page = committee.get(f"/en/admin/club/player/{player('Zuid01').id}/change/")
    submit(committee, page, **{"spellings-0-DELETE": "on"})
    assert not Spelling.objects.exists()


def test_members_are_previewed_and_a_lookalike_is_asked_about(committee, competition):
    jan = PlayerFactory(first_name="Jan", infix="de", surname="Wulp")
    pasted = "1 J. de Wulp 80,00 80 80 80\n2 Mies Grutto 70,00 70 70 70"
    preview = submit(committee, committee.get("/en/admin/leden/inlezen/"), pasted=pasted)
    assert "Is J. de Wulp a new member?" in text_of(preview)
    assert "The championship counts only evenings" in text_of(preview)
    assert Player.objects.count() == 1
    submit(committee, preview, confirm="", **{"same-1": jan.id})
    assert [(row["player"], row["ranking"]) for row in export("players")] == [("Jan de Wulp", 80), ("Mies Grutto", 70)]


def test_two_ticked_players_are_merged_into_the_one_chosen(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 50")
    play(competition, "2024-09-10", "A Anz Bep 50")
    ticked = {"action": "merge", "_selected_action": [player("Ans").id, player("Anz").id]}
    page = committee.post("/en/admin/club/player/", ticked, follow=True)
    assert "They are one player now: Anz" in text_of(submit(committee, page, keep=player("Anz").id))
    assert [row["player1"] for row in export("results")] == ["Anz", "Anz"]


def test_adding_all_names_still_asks_about_a_likely_slip(committee, evening):
    asked = submit(committee, paste(committee, evening, "Noordd01 & Gerda 50,00"), add_players="on")
    assert "Noordd01 is not a known player. Do you mean Noord01?" in text_of(asked)


def test_a_replacement_is_previewed_again_after_someone_elses_change(committee, competition, evening):
    play(competition, str(evening.date), "A Noord01 Zuid01 50")
    preview = submit(committee, paste(committee, evening, "Noord01 & Zuid01 51,00"), replace="on")
    play(competition, str(evening.date), "A Noord01 Zuid01 50", "A Noord02 Zuid02 50", replace=True)
    refused = confirm(committee, preview)
    assert "(result): A Noord02 & Zuid02 · 50.00" in text_of(refused)
    assert "Noord02 & Zuid02 are removed" in text_of(submit(committee, refused))
    assert len(export("results")) == 2
