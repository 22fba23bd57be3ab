import pytest
from playwright.sync_api import expect

from ranking.queries.hall.running import running
from ranking.services.hall.calls import call_director
from tests.hall_club import enter, meeting, play_rounds, published_evening, started_evening


@pytest.mark.parametrize("width", [360, 1280])
def test_the_director_starts_and_then_sees_the_tables_without_reloading(committee_page, competition, faults_of, width):
    page, evening = committee_page, published_evening(competition, 14, 13, 12)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"/admin/avond/{evening.id}/")
    page.get_by_role("link", name="Of reken de avond hier uit").click()
    faults = faults_of(page)
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("button", name="Start de klok").click()
    expect(page.get_by_role("heading", name="Ronde 1 van 6")).to_be_visible()

    live = running(evening)
    play_rounds(live, [1], "A")
    for table in ("A1", "A2", "A4", "A5", "A6", "A7"):
        for result_id in meeting(live, table, 2).results:
            enter(result_id, "3NT N 9")
    call_director(live, "A", 3)
    expect(page.get_by_text("Tafel A3 roept u")).to_be_visible(timeout=20_000)
    expect(page.locator("a.behind")).to_have_id("A3-2")
    faults += faults_of(page)
    page.get_by_role("button", name="Afgehandeld").click()
    expect(page.get_by_text("roept u")).to_be_hidden()

    page.locator("#A3-1").click()
    faults += faults_of(page)
    page.go_back()
    page.get_by_role("link", name="Een paar komt te laat").click()
    assert faults + faults_of(page) == []


def test_choices_that_are_being_changed_outlive_a_fresh_look_at_the_tables(committee_page, competition):
    page, live = committee_page, started_evening(competition, 8)
    page.goto(f"/admin/avond/{live.evening_id}/")
    page.get_by_text("De telling of de rondetijd wijzigen").click()
    page.get_by_label("Minuten per ronde").fill("27")
    play_rounds(live, [1])
    expect(page.get_by_text("16 van 96 resultaten")).to_be_visible(timeout=20_000)
    page.get_by_role("button", name="Opslaan").click()
    expect(page.get_by_text("De keuzes zijn opgeslagen.")).to_be_visible()
    assert running(live.evening).round_minutes == 27
