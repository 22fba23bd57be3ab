import io

import pytest
from python_calamine import CalamineWorkbook

from club.models import Player
from ranking.services.calendar.evenings import remove_result
from tests.helpers import command, export, play, rankings

TABS = ["uitslagen", "indeling", "spelerrankings", "parenrankings", "clubkampioenen", "potrating"]


@pytest.fixture
def evenings(competition):
    played = [
        play(competition, f"2024-09-{day:02}", f"A Ans Zoë {50 + day}.25", f"A Cor Dik {49 - day}.75", "B Els Fré 50")
        for day in (3, 10, 17)
    ]
    Player.objects.filter(surname="Ans").update(surname="=Ans")
    Player.objects.filter(surname="Els").update(surname="Cor", federation_number=1234567)
    return [each.evenings[0] for each in played]


@pytest.mark.parametrize("tab", TABS)
def test_every_table_downloads_with_names_as_text(client, evenings, tab):
    assert b'href="?download=xlsx"' in client.get(f"/{tab}/").content
    csv = client.get(f"/{tab}/?download=csv").content
    assert csv.startswith(b"\xef\xbb\xbf")
    assert (";'=Ans" in csv.decode(), "Zoë" in csv.decode(), "1234567" in csv.decode()) == (True, True, False)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(client.get(f"/{tab}/?download=xlsx").content))
    rows = workbook.get_sheet_by_index(0).to_python()
    assert (len(rows), "=Ans" in rows[1]) == (len(csv.splitlines()), True)


def test_a_dutch_csv_has_semicolons_and_decimal_commas(client, evenings):
    response = client.get("/competitie/dinsdag/2024-2025/uitslagen/2024-09-03/?download=csv")
    assert response.content.decode().splitlines()[1] == "2024-09-03;1;A;1;'=Ans;Zoë;53,25;80,00;84,8;ja"
    assert response["Content-Disposition"] == 'attachment; filename="uitslagen-2024-09-03.csv"'


@pytest.mark.parametrize("language", ["", "/en"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_downloaded_results_import_to_the_same_figures(client, evenings, tmp_path, language, kind):
    before = export("results")
    (tmp_path / "download").write_bytes(client.get(f"{language}/uitslagen/?download={kind}&seizoen").content)
    # Otherwise the players would go with the results that brought them.
    Player.objects.update(added_by=None)
    for evening in evenings:
        remove_result(evening)
    command("import_results", tmp_path / "download")
    assert export("results") == before


def test_a_downloaded_ranking_moves_into_another_competition(client, competition, tmp_path):
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45")
    (tmp_path / "download").write_bytes(client.get("/spelerrankings/?download=xlsx").content)
    other = type(competition).objects.create(name="Donderdag", slug="donderdag")
    command("import_members", tmp_path / "download", "--competition", "Donderdag")
    assert rankings(other) == rankings(competition)
