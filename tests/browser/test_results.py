import pytest
from playwright.sync_api import expect

from tests.helpers import DATA, command, play

TABS = ["uitslagen", "indeling", "spelerrankings", "parenrankings", "clubkampioenen", "potrating", "uitleg", "archief"]


def test_an_uploaded_result_changes_the_ranking(committee_page, competition, tmp_path, faults_of):
    page = committee_page
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45")
    page.goto("/spelerrankings/")
    expect(page.locator("tbody tr").first).to_contain_text("Ans81,23")

    file = tmp_path / "uitslag.csv"
    file.write_text("date,line,player1,player2,score\n2024-09-10,A,Ans,Bep,36.5\n2024-09-10,A,Cor,Dik,63.5\n")
    page.goto("/admin/")
    page.get_by_role("link", name="Uitslag inlezen").click()
    assert faults_of(page) == []
    page.get_by_label("Bestand").set_input_files(file)
    page.get_by_role("button", name="Toon het voorbeeld").click()
    expect(page.locator("tbody tr").first).to_contain_text("100,0")
    assert faults_of(page) == []
    page.get_by_role("button", name="Bevestigen en opslaan").click()
    page.get_by_role("link", name="Bekijk de ranking").click()
    expect(page.locator("tbody tr").first).to_contain_text("Cor82,10+3,33")


def test_a_result_is_typed_by_keyboard(committee_page, competition, faults_of):
    page = committee_page
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45")
    page.goto("/admin/uitslag/invoeren/")
    page.get_by_role("textbox", name="Lijn 1", exact=True).focus()
    page.keyboard.type("A\nAns\nBep\n52,5\nCor\nDik\n475")
    page.get_by_role("button", name="Toon het voorbeeld").click()
    expect(page.get_by_role("alert")).to_contain_text("Rij 2")
    assert faults_of(page) == []
    page.get_by_role("textbox", name="Score 2", exact=True).fill("47,5")
    page.get_by_role("button", name="Toon het voorbeeld").click()
    expect(page.locator("tbody tr").last).to_contain_text("47,50")


def test_a_pasted_result_with_a_misspelt_name_is_resolved_once(committee_page, competition, faults_of):
    page = committee_page
    play(competition, "2024-09-03", "A Grutto Kievit 55", "A Tureluur Wulp 45")

    def paste(day):
        page.goto("/admin/uitslag/inlezen/")
        rows = "1. Turelur & Wulp  58,33%\n2. Grutto & Kievit  41,67%"
        page.get_by_label("Of plak de uitslag").fill(f"Uitslag dinsdag {day} september 2024\nA-lijn\n{rows}")
        page.get_by_role("button", name="Toon het voorbeeld").click()

    paste(10)
    page.get_by_label("Rij 3: Turelur").select_option(index=1)
    assert faults_of(page) == []
    page.get_by_role("button", name="Toon het voorbeeld").first.click()
    expect(page.locator(".card")).to_contain_text("Turelur = Tureluur")
    page.get_by_role("button", name="Bevestigen en opslaan").click()
    expect(page.locator("tbody tr").first).to_contain_text("Tureluur")
    assert faults_of(page) == []
    paste(17)
    expect(page.locator("tbody tr").first).to_contain_text("Tureluur")


@pytest.mark.parametrize("width", [360, 1280])
def test_every_tab_is_accessible_and_fits_the_screen(page, tmp_path, faults_of, width):
    first_evenings = tmp_path / "results.csv"
    first_evenings.write_bytes(b"".join((DATA / "results.csv").read_bytes().splitlines(keepends=True)[:160]))
    command("import_results", first_evenings, "--add-players")
    page.set_viewport_size({"width": width, "height": 800})
    for tab in TABS:
        page.goto(f"/{tab}/")
        assert faults_of(page) == []
