from django.utils import translation
from playwright.sync_api import expect

from club.models import Player
from club.services.transactions import write_transaction
from ranking.rules.round_clock import Clock
from ranking.services.hall.clock import set_clock
from ranking.services.hall.starting import start
from ranking.services.results.drafts import confirm_draft
from ranking.services.results.submission import new_token
from ranking.web.screen import wall_url
from tests.hall_club import play_rounds, published_evening

BETWEEN_LOOKS = 3000


def test_the_wall_goes_through_the_evening_untouched_and_never_needs_scrolling(page, competition, faults_of):
    def shows(text):
        page.clock.fast_forward(BETWEEN_LOOKS)
        expect(page.locator("#shown")).to_contain_text(text)
        assert page.evaluate("document.documentElement.scrollHeight") <= 720
        assert faults_of(page) == []

    evening = published_evening(competition, 14, 13, 12)
    with write_transaction():
        Player.objects.update(first_name="Wilhelmina van den")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.clock.install()
    with translation.override("en"):
        page.goto(wall_url(evening))
    live = start(evening)
    shows(live.code)
    set_clock(evening, Clock.running)
    play_rounds(live, [1])
    set_clock(evening, lambda clock: clock.starting(2))
    shows("Still playing")
    play_rounds(live, range(2, 7))
    shows("All results are in.")
    confirm_draft(evening, new_token())
    shows("Up in the ranking")


def test_the_clock_counts_on_without_a_connection(page, competition):
    evening = start(published_evening(competition, 8)).evening
    set_clock(evening, Clock.running)
    page.clock.install()
    page.goto(wall_url(evening))
    page.context.set_offline(True)
    page.clock.fast_forward("10:20")
    expect(page.get_by_role("timer")).to_contain_text("19:")
