from playwright.sync_api import expect

from tests.board_club import played
from tests.ranking.admin.director.directing import level_boards, scores
from tests.stored_boards import play_boards

PHONE = {"width": 360, "height": 740}


def test_a_director_corrects_a_declarer_on_a_phone_and_undoes_it(committee_page, competition, faults_of):
    evening = play_boards(competition, "2025-09-02", level_boards(played(1, "A1", "A8", "3NT E 9"), pairs=8))
    before, page = scores(), committee_page
    page.set_viewport_size(PHONE)
    page.goto(f"/admin/avond/{evening.id}/uitslag/")
    page.get_by_role("link", name="Spellen en correcties").click()
    doubt = page.get_by_text("Aan 3 tafels speelde de andere richting deze speelsoort.")
    expect(doubt).to_be_visible()
    faults = faults_of(page)

    page.get_by_role("link", name="Spel 1", exact=True).click()
    faults += faults_of(page)
    page.get_by_role("link", name="Verbeteren").first.click()
    for summary in page.locator(".folded > summary").all():
        summary.click()
    faults += faults_of(page)
    form = page.locator("#play")
    form.get_by_label("Noord").check()
    form.get_by_role("button", name="Bekijk wie verschuift").click()
    expect(page.locator(".pair-moves li").first).to_contain_text("50,00%")
    faults += faults_of(page)
    page.get_by_role("button", name="Bevestigen").click()
    expect(page.get_by_text("Er valt niets op.")).to_be_visible()
    assert set(scores().values()) == {"50.00"}
    faults += faults_of(page)

    page.get_by_role("link", name="Ongedaan maken").click()
    faults += faults_of(page)
    page.get_by_role("button", name="Ja, ongedaan maken").click()
    expect(doubt).to_be_visible()
    assert (scores(), faults + faults_of(page)) == (before, [])
