from playwright.sync_api import expect

from club.models import Participation
from tests.helpers import play

DAY = "2025-09-02"
PHONE = {"width": 360, "height": 740}


def test_a_pair_is_excused_in_place_and_a_colleagues_line_completes_the_steps(committee_page, competition, faults_of):
    play(competition, DAY, "A Ans Bep 60", "A Cor Dik 40", "C Eef Fie 50")
    page = committee_page
    page.set_viewport_size(PHONE)
    page.goto(f"/admin/avond/{competition.evenings.get().id}/uitslag/")
    missing = page.get_by_text("De uitslag van lijn B ontbreekt nog.")
    expect(missing).to_be_visible()

    page.get_by_text("Een score niet laten meetellen").click()
    page.get_by_label("Wie", exact=True).select_option(label="Cor & Dik")
    page.get_by_label("Reden").fill("ziek")
    page.get_by_role("button", name="Niet laten meetellen").click()
    page.get_by_role("button", name="Ja, ga door").click()
    expect(page.locator(".excuses")).to_contain_text("Cor & Dik")
    assert (Participation.objects.filter(excuse="ziek").count(), faults_of(page)) == (2, [])

    play(competition, DAY, "B Gijs Hans 50")
    expect(missing).to_be_hidden(timeout=15_000)
