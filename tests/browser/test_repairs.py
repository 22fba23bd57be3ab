import pytest
from playwright.sync_api import expect

from ranking.services.lineups.attendance_desk import mark
from ranking.services.lineups.publishing import publish
from tests.lineup_club import evening_in, make_pairs


@pytest.fixture
def lineup(committee_page, competition):
    make_pairs(competition, 23)
    return publish(evening_in(competition))


@pytest.fixture
def address(lineup):
    return f"/admin/avond/{lineup.evening.id}/publiceren/"


def test_a_colleague_sees_a_swap_made_without_javascript_and_keeps_a_tick(
    browser, live_server, committee_page, address
):
    committee_page.goto(f"{address}?ruilen")
    committee_page.get_by_role("checkbox", name="A5").check()
    logged_in = committee_page.context.storage_state()
    with browser.new_context(base_url=live_server.url, storage_state=logged_in, java_script_enabled=False) as context:
        tablet = context.new_page()
        tablet.goto(address)
        tablet.get_by_text("Twee paren ruilen").click()
        for seat in ("A3", "B7"):
            tablet.get_by_role("checkbox", name=seat).check()
        tablet.get_by_role("button", name="Deze twee ruilen").click()
        tablet.get_by_role("link", name="Deze 2 briefjes afdrukken").click()
        expect(tablet.locator(".guide-card .badge")).to_have_text(["A3", "B7"])
    expect(committee_page.locator("#changes")).to_contain_text("A3, B7", timeout=20_000)
    expect(committee_page.get_by_role("checkbox", name="A5")).to_be_checked()


def test_axe_finds_nothing_before_or_after_a_repair(committee_page, lineup, address, faults_of):
    mark(lineup.evening, lineup.lines[0].entrants[4].players[:1], is_coming=False)
    committee_page.set_viewport_size({"width": 360, "height": 740})
    committee_page.goto(f"{address}?ruilen")
    assert faults_of(committee_page) == []
    committee_page.get_by_role("button", name="Zo min mogelijk verhuizen").click()
    expect(committee_page.locator("#changes")).to_contain_text("blijft zonder partner over")
    assert faults_of(committee_page) == []
