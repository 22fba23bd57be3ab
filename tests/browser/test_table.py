"""A phone at the table: the taps, and a wifi that drops."""

import pytest
from playwright.sync_api import expect

from club.models import TableEntry, TableResult
from tests.browser.phone import PHONE, enter_board, open_table
from tests.hall_club import started_evening

LONGEST = ["4 schoppen", "Oost doublet", "harten", "V", "−2"]
GAME = ["3SA", "Noord", "Niet bekend", "+1"]


@pytest.fixture
def live(transactional_db, competition):
    return started_evening(competition, 9, asks_lead=True)


@pytest.fixture
def phone(page, live):
    return open_table(page, live, "A1")


def entered():
    return list(TableResult.objects.filter(is_missing=False).values_list("contract", "declarer", "tricks", "lead"))


@pytest.mark.parametrize("has_script", [True, False])
def test_the_longest_entry_takes_six_taps_with_the_one_on_the_board(browser, live_server, live, has_script):
    with browser.new_context(base_url=live_server.url, java_script_enabled=has_script, viewport=PHONE) as context:
        phone = open_table(context.new_page(), live, "A1")
        enter_board(phone, 1, LONGEST)
        expect(phone.get_by_text("300 voor NZ")).to_be_visible()
        phone.get_by_role("button", name="Ja, dat klopt").click()
        expect(phone.get_by_text("Spel 1 ontvangen")).to_be_visible()
    assert (len(LONGEST) + 1, entered()) == (6, [("4SX", "E", 8, "HQ")])


def test_only_possible_results_are_offered_and_every_page_is_accessible(phone, faults_of):
    faults = faults_of(phone)
    enter_board(phone, 1, ["6SA", "Zuid", "Niet bekend"])
    assert phone.locator(".made button:visible").all_inner_texts()[:3] == ["Precies gemaakt", "+1", "−1"]
    assert phone.locator(".made button:visible").last.inner_text() == "−12"
    for step in ("Precies gemaakt", "Ja, dat klopt", "Arbiter roepen", "Naar de volgende ronde", None):
        phone.wait_for_function("() => !document.querySelector('.is-waiting') && !document.getAnimations().length")
        faults += faults_of(phone)
        if step:
            phone.get_by_text(step).click()
    assert faults == []


def test_an_entry_waits_for_the_wifi_and_says_so(phone):
    enter_board(phone, 1, GAME)
    confirm = phone.get_by_role("button", name="Ja, dat klopt")
    confirm.wait_for()
    phone.context.set_offline(True)
    confirm.dblclick()
    expect(phone.get_by_text("Nog niet ontvangen")).to_be_visible()
    assert entered() == []
    phone.context.set_offline(False)
    expect(phone.get_by_text("Spel 1 ontvangen")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Spel 1 ontvangen")).to_be_visible()
    assert (entered(), TableEntry.objects.count()) == ([("3NT", "N", 10, "")], 1)


def test_an_entry_whose_answer_is_lost_is_stored_once(phone):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    enter_board(phone, 1, GAME)
    phone.get_by_text("Oost, klopt dit?").wait_for()
    phone.route("**/spel/**", lose_the_answer, times=1)
    phone.get_by_role("button", name="Ja, dat klopt").click()
    expect(phone.get_by_text("Nog niet ontvangen")).to_be_visible()
    expect(phone.get_by_text("Spel 1 ontvangen")).to_be_visible()
    assert TableEntry.objects.count() == 1


def test_an_entry_outlives_its_tab(phone):
    card = phone.url
    enter_board(phone, 1, GAME)
    phone.get_by_text("Oost, klopt dit?").wait_for()
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Ja, dat klopt").click()
    expect(phone.get_by_text("Nog niet ontvangen")).to_be_visible()
    context = phone.context
    phone.close()
    context.set_offline(False)
    (again := context.new_page()).goto(card)
    expect(again.get_by_text("Spel 1 ontvangen")).to_be_visible()
    assert entered() == [("3NT", "N", 10, "")]
