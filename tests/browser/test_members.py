import pytest
from playwright.sync_api import expect

from ranking.models import Series
from ranking.services.calendar.series import save_series
from ranking.services.lineups.publishing import publish
from tests.lineup_club import evening_in, make_pairs, play_as_published
from tests.ranking.members.acting import link_of, say

PHONE = {"width": 360, "height": 740}


def test_a_member_signs_off_on_a_phone_without_javascript(browser, live_server, committee_page, competition):
    pairs, evening = make_pairs(competition, 20), evening_in(competition, 1)
    assert publish(evening).sizes == [10, 10]
    with browser.new_context(base_url=live_server.url, viewport=PHONE, java_script_enabled=False) as context:
        phone = context.new_page()
        phone.goto("/indeling/")
        expect(phone.locator("tbody")).to_have_count(2)
        expect(phone.locator("main")).to_contain_text("Noord03")
        phone.goto(link_of(pairs[3][0]).removeprefix("/en"))
        button = phone.get_by_role("button", name="Wij komen niet")
        assert button.bounding_box()["height"] >= 60
        button.click()
        expect(phone.get_by_role("status")).to_contain_text("Noord03 en Zuid03 komen niet.")
        with phone.expect_request(f"{live_server.url}/") as leaving:
            phone.get_by_role("link", name="Naar de rankings").click()
        assert "referer" not in leaving.value.all_headers()

        committee_page.goto(f"/admin/avond/{evening.id}/aanwezig/")
        expect(committee_page.locator("#notices")).to_contain_text("komen niet.Door Noord03")
        committee_page.get_by_role("link", name="Indeling aanpassen").click()
        with committee_page.expect_response(lambda response: response.request.method == "POST"):
            committee_page.locator(".repairs button").first.click()

        phone.goto("/indeling/")
        expect(phone.locator("tbody tr")).to_have_count(19)
        expect(phone.locator("main")).not_to_contain_text("Noord03")


@pytest.mark.parametrize("width", [360, 1280])
def test_axe_finds_nothing_on_any_member_page(page, competition, faults_of, settings, width):
    settings.SENDS_MAIL = True
    pairs = make_pairs(competition, 20)
    for weeks in (-2, -1):
        play_as_published((played := publish(evening_in(competition, weeks))).evening)
    for name in ("Herfst", "Winter"):
        save_series(Series(competition=competition, name=name, starts_on=played.evening.date))
    evening, _later = publish(evening_in(competition, 1)).evening, evening_in(competition, 2)
    for number in (1, 2):
        say(pairs[number][0], evening, "seeking_instead")
    one, other = (player.id for player in pairs[12])
    page.set_viewport_size({"width": width, "height": 800})
    own = [link_of(pairs[1][0]), link_of(pairs[3][0]), "/mijn/", "/mijn/abc/"]
    for url in ["/", "/?zoek=noord", "/competities/", f"/speler/{one}/", f"/paar/{one}-{other}/", *own]:
        page.goto(url)
        page.evaluate("document.querySelectorAll('main details:not(.evenings *)').forEach(each => each.open = true)")
        assert faults_of(page) == []
    page.goto(own[1])
    page.get_by_role("button", name="We are not coming").click()
    expect(page.get_by_role("status")).to_be_visible()
    assert faults_of(page) == []
