"""What a reader passed over or reinterpreted reaches whoever imports the result."""

import io

import pytest
import xlsxwriter
from django.core.files.uploadedfile import SimpleUploadedFile

from club.models import Score
from club.services.kept_files import files_naming
from tests.factories import PlayerFactory
from tests.forms import submit
from tests.helpers import DATA, command, export, text_of

UPLOAD = "/en/admin/uitslag/inlezen/"
PASTED = "3-9-2024\nGroep 2\n1. Ans & Bep (inv.) 55,00\n2. Cor & Dik 45,00\n<b>Eef</b> kwam niet"
REMARKS = [
    "“Groep 2” is read as line B.",
    "Row 3: The mark “(inv.)” is left out",
    "Row 5: “<b>Eef</b> kwam niet” is no result",
]


@pytest.fixture(autouse=True)
def members(competition):
    return [PlayerFactory(first_name="", surname=name) for name in ("Ans", "Bep", "Cor", "Dik")]


def has_remarks(response):
    return all(remark in text_of(response) for remark in REMARKS)


def test_the_remarks_stay_in_view_until_the_result_is_stored(committee):
    form = submit(committee, committee.get(UPLOAD), pasted=PASTED.replace("45,00", "450,00"))
    assert has_remarks(form)
    preview = submit(committee, form, score=["55", "45"])
    assert has_remarks(preview)
    assert has_remarks(submit(committee, preview, edit=""))
    submit(committee, preview, confirm="")
    assert [(row["line"], row["score"]) for row in export("results")] == [("B", 55), ("B", 45)]


def test_a_plain_result_has_none(committee):
    preview = submit(committee, committee.get(UPLOAD), pasted="3-9-2024\nLijn A\nAns & Bep 55\nCor & Dik 45")
    assert "Confirm and store" in text_of(preview)
    assert "Check how this was read" not in text_of(preview)


def test_a_season_is_previewed_with_its_remarks(committee):
    season = "Paar;3-9-2024;10-9-2024\nAns & Bep;55;afw\nCor & Dik;45;50"
    preview = submit(committee, committee.get(UPLOAD), pasted=season)
    assert "“afw” in place of a score is read as not played." in text_of(preview)
    submit(committee, preview, confirm="")
    assert Score.objects.count() == 3


def test_a_file_whose_results_are_all_hidden_says_so(committee):
    with xlsxwriter.Workbook(output := io.BytesIO()) as workbook:
        workbook.add_worksheet("Leeg")
        hidden = workbook.add_worksheet("Uitslag")
        hidden.write_row("A1", ["Ans & Bep", 55.5])
        hidden.hide()
    page = submit(committee, committee.get(UPLOAD), uploads=SimpleUploadedFile("a.xlsx", output.getvalue()))
    assert "No results were found" in text_of(page)
    assert "The sheet “Uitslag” is hidden" in text_of(page)


def test_the_command_prints_them(tmp_path):
    (tmp_path / "a.txt").write_text(PASTED, encoding="utf-8")
    assert "a.txt: “Groep 2”" in command("import_results", tmp_path / "a.txt")


def test_a_name_on_a_hidden_sheet_is_still_found_in_the_kept_file():
    command("import_results", DATA / "libreoffice" / "evening.xlsx", "--add-players")
    hidden_player = PlayerFactory(first_name="Eef", surname="Roerdomp")
    assert [file.name for file in files_naming(hidden_player)] == ["evening.xlsx"]
