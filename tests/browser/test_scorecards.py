import pytest
from playwright.sync_api import expect

from club.models import Player, TableResult
from club.services.transactions import write_transaction
from tests.eventful_boards import eventful_boards
from tests.helpers import player
from tests.stored_boards import play_boards

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def club(transactional_db, competition):
    play_boards(competition, "2024-09-03", eventful_boards(5, lines="AB", pairs=5, boards_per_round=3, across=True))
    Player.objects.filter(surname__startswith="Zuid").update(
        first_name="Wilhelmina", surname="Schoppenbrink-Klaverweide"
    )


@pytest.mark.parametrize(("start", "width"), [("/uitslagen/", 360), ("/en/uitslagen/", 360), ("/uitslagen/", 1280)])
def test_the_chain_from_the_result_to_the_ranking_passes_axe(page, club, faults_of, start, width):
    page.set_viewport_size(PHONE | {"width": width})
    page.goto(start)
    faults = faults_of(page)
    page.locator("td.percentage a").first.click()
    faults += faults_of(page)
    page.locator(".worth a").first.click()
    expect(page.locator("#sum")).to_be_in_viewport()
    faults += faults_of(page)
    page.locator(".onward").click()
    page.locator(".onward").click()
    expect(page.locator("#sums .sum").first).to_be_visible()
    assert faults + faults_of(page) == []


@pytest.mark.parametrize("start", ["/uitslagen/", "/en/uitslagen/"])
def test_the_longest_contract_and_score_fit_a_phone(page, club, faults_of, start):
    with write_transaction():
        TableResult.objects.filter(board=4).update(contract="7NTXX", declarer="W", tricks=0, score=7600)
    page.set_viewport_size(PHONE)
    page.goto(start)
    page.locator("td.percentage a").first.click()
    expect(page.locator("#board-4")).to_contain_text("7600")
    faults = faults_of(page)
    page.locator("#board-4 .board a").click()
    assert faults + faults_of(page) == []


def test_every_link_on_a_scorecard_and_a_board_fits_a_finger_without_javascript(browser, live_server, club):
    with browser.new_context(base_url=live_server.url, viewport=PHONE, java_script_enabled=False) as context:
        phone = context.new_page()
        phone.goto(f"/speler/{player('Noorda1').id}/")
        # The link lies over the percentage, so this taps where a finger would.
        phone.locator(".leads-on").click(force=True, position={"x": 40, "y": 10})
        expect(phone.get_by_role("heading", level=1)).to_contain_text("Scorekaart")
        boxes = [link.bounding_box() for link in phone.locator("main a:visible").all()]
        phone.get_by_role("link", name="Spel 4", exact=True).click()
        boxes += [link.bounding_box() for link in phone.locator("main a:visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
