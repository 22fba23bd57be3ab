# ruff: noqa: F811
from playwright.sync_api import expect

from tests.bridgemate_club import enter_first, hall, play  # noqa: F401
from tests.bridgemate_stand_in import CLUB, KEY, watching
from tests.hall_club import published_evening


def test_from_the_settings_to_the_results(
    committee_page, competition, faults_of, hall, monkeypatch, settings, tmp_path
):
    monkeypatch.delenv("CLUBRANKING_BRIDGEMATE")
    settings.DATA_DIR = tmp_path
    page, evening = committee_page, published_evening(competition, 8, 8)
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto("/admin/bridgemates/")
    for label, text in {"Adres van": hall.address, "Club-id": CLUB, "Licentiesleutel": KEY}.items():
        page.get_by_label(label).fill(text)
    page.get_by_role("button", name="Opslaan en testen").click()
    expect(page.get_by_text("De verbinding werkt")).to_be_visible()
    faults = faults_of(page)

    with watching(0.3):
        page.goto(f"/admin/avond/{evening.id}/spelen/")
        page.get_by_role("group", name="Lijnen met Bridgemates").get_by_label("Lijn B").check()
        faults += faults_of(page)
        page.get_by_role("button", name="Start", exact=True).click()
        expect(page.get_by_text("Verbonden met de Bridgemates van lijn B")).to_be_visible(timeout=20_000)

        play(hall, "B", [1])
        enter_first(hall, "3NT N 9", "B2", board_number=30)
        hall.call("B3")
        expect(page.get_by_text("Tafel B3 roept u")).to_be_visible(timeout=20_000)
        expect(page.get_by_text("16 van 96 resultaten")).to_be_visible()
        hall.is_reachable = False
        expect(page.get_by_text("Geen verbinding met de Bridgemates")).to_be_visible(timeout=20_000)
        assert faults + faults_of(page) == []
