import pytest
from django.utils import translation
from playwright.sync_api import expect

from ranking.services.calendar.evenings import save_evening
from ranking.services.lineups.publishing import publish, withdraw
from ranking.web.addresses import evening_url
from tests.lineup_club import WEEK, evening_in, make_pairs

BETWEEN_LOOKS = 10_000


@pytest.fixture
def evening(page, competition):
    """Its line-up is on the projector, whose clock the test moves on."""
    make_pairs(competition, 8)
    evening = publish(evening_in(competition)).evening
    page.clock.install()
    with translation.override("en"):
        page.goto(evening_url("projector", evening))
    return evening


def test_the_screen_follows_the_line_up_by_itself(page, evening, faults_of):
    def shows(text):
        page.clock.fast_forward(BETWEEN_LOOKS)
        expect(page.locator(".screen")).to_contain_text(text)

    withdraw(evening)
    shows("There is no line-up at the moment.")
    assert faults_of(page) == []
    publish(evening)
    shows("Noord01")
    evening.date += WEEK
    save_evening(evening)
    shows("This evening has been moved or removed.")


def test_without_a_connection_the_list_stays_and_says_so(page, evening):
    warning = page.get_by_text("There is no connection")
    page.context.set_offline(True)
    for _try in range(3):
        with page.expect_event("requestfailed"):
            page.clock.fast_forward(BETWEEN_LOOKS)
    expect(warning).to_be_visible()
    expect(page.locator(".screen")).to_contain_text("Noord01")
    page.context.set_offline(False)
    page.clock.fast_forward(BETWEEN_LOOKS)
    expect(warning).to_be_hidden()
