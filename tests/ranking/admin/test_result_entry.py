import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from club.models import Evening, Player, Score
from tests.factories import PlayerFactory
from tests.forms import FormReader, submit
from tests.helpers import export, play, player, rankings, table_rows, text_of

UPLOAD, TYPE = "/en/admin/uitslag/inlezen/", "/en/admin/uitslag/invoeren/"
PLAIN = "date,line,player1,player2,score\n2024-09-03,A,Ans,Bep,55\n2024-09-03,A,Cor,Dik,45\n"
TYPED = {
    "date": "2024-09-03",
    "line": ["a", ""],
    "player1": ["Ans", "Cor"],
    "player2": ["Bep", "Dik"],
    "score": ["55", "45,0"],
}


@pytest.fixture(autouse=True)
def members(competition):
    return [PlayerFactory(first_name="", surname=name) for name in ("Ans", "Bep", "Cor", "Dik")]


def upload(client, text, url=UPLOAD, **fields):
    return submit(client, client.get(url), uploads=SimpleUploadedFile("uitslag.csv", text.encode()), **fields)


def test_an_upload_is_previewed_with_its_points_and_stored_only_when_confirmed(committee, competition):
    preview = upload(committee, PLAIN)
    assert table_rows(preview) == [["1", "Ans & Bep", "55.00", "87.4"], ["2", "Cor & Dik", "45.00", "72.6"]]
    assert Evening.objects.count() == 0
    assert "The result is stored" in text_of(submit(committee, preview, confirm=""))
    assert rankings(competition)["Ans"] == "81.23"


def test_a_typed_result_takes_its_line_from_the_row_above(committee):
    preview = submit(committee, committee.get(TYPE), **TYPED | {"line": ["b", ""]})
    submit(committee, preview, confirm="")
    assert [(row["line"], row["points"]) for row in export("results")] == [("B", 77.4), ("B", 62.6)]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"player2": ["Bep", "Ans"]}, "Row 2: Ans plays twice"),
        ({"score": ["55", "450"]}, "Row 2: 450 is not a percentage"),
        ({"score": ["5x5", "45"]}, "Row 1: “5x5” is not a score"),
        ({"score": ["55", ""]}, "Row 2: The score is missing"),
        ({"line": ["A", "??"]}, "Row 2: “??” is not a line"),
        ({"player2": ["Bep", ""]}, "Row 2: Give the names of the two"),
        ({"player2": ["Bep", "Dirk"]}, "Row 2: Dirk is not a known player"),
        ({"date": ""}, "The date of the evening is missing"),
        ({"date": "0024-09-03"}, "Check the year"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_comes_back(committee, mistake, message):
    typed = TYPED | mistake
    response = submit(committee, committee.get(TYPE), **typed, confirm="")
    assert message in text_of(response)
    returned = FormReader(response).data
    assert all(returned[name][:2] == typed[name] for name in ("line", "player1", "player2", "score"))
    assert Score.objects.count() == 0


def test_a_bad_row_in_a_file_is_mended_in_the_form(committee):
    refused = upload(committee, PLAIN.replace("45", "450"))
    assert "Row 3: 450 is not a percentage" in text_of(refused)
    assert "averages 52.00" in text_of(submit(committee, refused, score=["55", "49"]))


def test_an_unreadable_file_gets_a_message(committee):
    assert "Nothing has been stored uitslag.csv:" in text_of(upload(committee, "%PDF-1.4 \x00\x01"))


def test_an_unknown_name_becomes_a_known_player_or_a_guest(committee):
    asked = upload(committee, PLAIN.replace("Dik", "Dirk").replace("Ans", "Nieuwe Gast"))
    guest, misspelt = (name for name in FormReader(asked).data if name.startswith("answer-"))
    preview = submit(committee, asked, **{guest: "guest", misspelt: player("Dik").id})
    assert Player.objects.count() == 4
    submit(committee, preview, confirm="")
    assert (player("Gast").is_guest, export("results")[1]["player2"]) == (True, "Dik")


def test_a_line_with_a_result_is_replaced_only_on_request(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 40", "A Cor Dik 60")
    refused = upload(committee, PLAIN)
    assert "Row 2: Line A of Tuesday 3 September 2024 already has a result" in text_of(refused)
    submit(committee, submit(committee, refused, replace="on"), confirm="")
    assert rankings(competition)["Ans"] == "81.23"


def test_a_file_with_many_dates_brings_in_an_archive(committee):
    asked = upload(committee, PLAIN + "2023-09-05,A,Ans,Els,50\n2023-09-05,A,Cor,Dik,50\n")
    preview = submit(committee, asked, add_players="on")
    assert "2 evenings, from Tuesday 5 September 2023" in text_of(preview)
    submit(committee, preview, confirm="")
    assert len(export("results")) == 4


def test_a_butler_result_is_typed_as_totals(committee):
    typed = TYPED | {"score": ["+24", "-24"], "scoring": "butler", "divisor": "24"}
    assert table_rows(submit(committee, committee.get(TYPE), **typed))[0] == [
        "1",
        "Ans & Bep",
        "24.00",
        "56.50",
        "89.6",
    ]


def test_a_correction_starts_from_the_stored_result_and_notices_someone_elses(committee, competition):
    evening = play(competition, "2024-09-03", "A Ans Bep 60", "B Cor Dik 40").evenings[0]
    url = f"/en/admin/avond/{evening.id}/uitslag/invoeren/"
    mine, theirs = committee.get(url), committee.get(url)
    submit(committee, submit(committee, mine, line=["A", "A"]), confirm="")
    assert [(row["line"], row["score"]) for row in export("results")] == [("A", 60), ("A", 40)]
    assert "Someone else has changed this result" in text_of(submit(committee, theirs))


def test_a_file_for_another_day_is_not_taken_for_this_evening(committee, competition):
    evening = play(competition, "2024-09-10", "A Ans Bep 50").evenings[0]
    response = upload(committee, PLAIN, f"/en/admin/avond/{evening.id}/uitslag/inlezen/")
    assert "about Tuesday 3 September 2024, not about Tuesday 10" in text_of(response)


def test_going_back_from_the_preview_keeps_the_rows(committee):
    form = submit(committee, upload(committee, PLAIN), edit="")
    assert FormReader(submit(committee, form, more="")).data["player1"] == ["Ans", "Cor"] + [""] * 12
