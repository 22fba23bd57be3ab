import re

import pytest
from playwright.sync_api import expect

from club.models import TableEntry
from ranking.queries.hall.running import live_boards
from ranking.queries.hall.travellers import travellers_of
from tests.hall_club import enter, published_evening, started_evening

# They are the same at any vulnerability.
SCORES = {"1SA= N": 90, "2s+1 o": -140, "3k z c": 110, "-120": -120, "pas": 0, "2H W +2 KH": -170, "130": 130}


def scores(live):
    return [row.score for each in travellers_of(live_boards(live).results.values()) for row in each.results]


def open_typing(page, live, where=""):
    page.goto(f"/admin/avond/{live.evening_id}/spelen/typen/{where}")
    expect(page.locator(".row > input:focus")).to_be_visible()


def test_no_keystroke_is_lost_between_boards_and_lines_while_the_server_is_silent(committee_page, competition):
    page, live = committee_page, started_evening(competition, 8, 8)
    open_typing(page, live, "A/23/")
    texts = list(SCORES) * 2
    page.context.set_offline(True)
    page.keyboard.type("".join(f"{text}\n" for text in texts))
    expect(page.get_by_role("heading", name="B Spel 2", exact=True)).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#latest")).to_contain_text(re.compile(r"Spel 2, B.*\+130"), timeout=60_000)
    assert scores(live) == [None] * 88 + [SCORES[text] for text in texts] + [None] * 90


@pytest.mark.parametrize("width", [360, 1280])
def test_a_refusal_does_not_move_the_cursor_and_escape_leads_to_it(committee_page, competition, faults_of, width):
    page, live = committee_page, started_evening(competition, 8)
    page.set_viewport_size({"width": width, "height": 800})
    open_typing(page, live)
    enter(int(page.locator(".row").nth(2).get_attribute("id").removeprefix("row-")), "3NT N 9")
    page.keyboard.type("4S+1 N\n620\n420\n-50\n110\n")
    expect(page.locator("#latest")).to_contain_text("+110")
    expect(page.locator("#faults li")).to_have_text([re.compile("620 .*kwetsbaar"), re.compile("420 Hier is al")])
    assert faults_of(page) == []
    page.keyboard.press("Escape")
    page.keyboard.type("420")
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    page.keyboard.type("!")
    assert faults_of(page) == []
    page.keyboard.press("Escape")
    page.keyboard.type("140\n")
    expect(page.locator("#latest")).to_contain_text("+140")
    expect(page.locator("#faults")).to_be_hidden()
    assert scores(live)[:7] == [450, 420, 420, -50, 110, 140, None]


def test_a_lost_answer_costs_nothing_and_the_end_waits_for_a_refused_row(committee_page, competition):
    page, live = committee_page, started_evening(competition, 8)
    open_typing(page, live, "A/24/")
    page.route("**/*?los", lambda route: (route.fetch(), route.abort()))
    page.keyboard.type("110\n115\n120\n130\n")
    expect(page.get_by_text("Geen verbinding")).to_be_visible()
    page.unroute_all(behavior="wait")
    expect(page.locator(".row > input:focus")).to_have_value("115", timeout=20_000)
    page.keyboard.type("140\n\n\n")
    page.wait_for_url("**/spelen/")
    assert (scores(live)[-4:], TableEntry.objects.count()) == ([110, 140, 120, 130], 4)


def test_without_javascript_enter_also_goes_from_row_to_row(committee_page, browser, live_server, competition):
    live, login = started_evening(competition, 8), committee_page.context.storage_state()
    with browser.new_context(base_url=live_server.url, java_script_enabled=False, storage_state=login) as context:
        open_typing(page := context.new_page(), live)
        for text in ("4S+1 N", "", "-50", "pas", "110"):
            with page.expect_navigation():
                page.locator(".row > input:focus").press_sequentially(f"{text}\n")
    assert scores(live)[:6] == [450, None, -50, 0, 110, None]


def sheets_of_paper(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_six_travellers_or_four_cards_go_on_a_sheet(committee_page, competition, faults_of):
    page, evening = committee_page, published_evening(competition, 14, 13)
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto(f"/admin/avond/{evening.id}/spelen/scorebriefjes/")
    assert sheets_of_paper(page) == 2 * 24 / 6
    page.get_by_role("link", name="Lijn B").click()
    faults = faults_of(page)
    page.goto(f"/admin/avond/{evening.id}/spelen/tafelkaarten/")
    faults += faults_of(page)
    for line in "AB":
        page.get_by_label(f"Lijn {line}").fill("6")
    page.get_by_role("button", name="Kaarten afdrukken").click()
    assert faults + faults_of(page) == []
    assert sheets_of_paper(page) == 3
