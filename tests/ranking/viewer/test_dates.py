"""The evenings as a calendar feed."""

import datetime

from icalendar import Calendar

from club.models import Evening
from ranking.services.calendar.evenings import save_evening
from tests.factories import CompetitionFactory
from tests.helpers import text_of
from tests.laptop import publish_at
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.members.acting import link_of

FEED = "/competitie/dinsdag/speeldata.ics"
DAY = datetime.timedelta(days=1)


def events(client, address=FEED):
    response = client.get(address)
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).walk("VEVENT")


def change(evening, **fields):
    evening.refresh_from_db()
    vars(evening).update(fields)
    save_evening(evening)


def test_an_evening_is_a_whole_day_that_keeps_its_identity_when_it_moves(competition, client):
    evening = evening_in(competition, 1)
    [before] = events(client)
    assert (before["dtstart"].dt, before["dtend"].dt) == (evening.date, evening.date + DAY)
    change(evening, date=evening.date + DAY)
    [after] = events(client)
    assert (after["uid"], after["dtstart"].dt) == (before["uid"], before["dtstart"].dt + DAY)
    assert after["sequence"] > before["sequence"]
    assert after["dtstamp"].dt > before["dtstamp"].dt


def test_a_cancelled_evening_stays_and_is_marked(competition, client):
    change(evening_in(competition, 1), status=Evening.Status.CANCELLED)
    [event] = events(client)
    assert (event["status"], event["summary"]) == ("CANCELLED", "Afgelast: Bridge")
    assert "cancelled" in text_of(client.get("/en/speeldata/"))


def test_an_occasion_stays_text(competition, client):
    change(evening_in(competition, 1), title="Kerst; drive, 2\r\nBEGIN:VEVENT", counts=False)
    [event] = events(client, f"/en{FEED}")
    assert event["summary"] == "Bridge · Kerst; drive, 2 BEGIN:VEVENT"
    assert "does not count" in event["description"]


def test_each_competition_has_its_own_feed_with_a_year_of_the_past(competition, client):
    evenings = [evening_in(competition, weeks) for weeks in (-60, -1, 1)]
    evening_in(CompetitionFactory(name="Vrijdag"), 2)
    assert [(each["dtstart"].dt, each["summary"]) for each in events(client)] == [
        (each.date, "Bridge · Dinsdag") for each in evenings[1:]
    ]
    assert client.get("/competitie/zondag/speeldata.ics").status_code == 404


def test_members_find_the_feed_from_the_home_page_and_their_own(competition, client, settings):
    settings.SITE_URL = "http://bridge.example"
    member, _partner = make_pairs(competition, 2)[1]
    for weeks in (1, 2):
        evening_in(competition, weeks)
    for address in ("/", link_of(member)):
        assert "/competitie/dinsdag/speeldata/" in client.get(address).text
    assert f'href="webcal://bridge.example{FEED}"' in client.get("/competitie/dinsdag/speeldata/").text


def test_the_page_and_the_feed_follow_a_new_address_at_once(competition, client):
    evening_in(competition)
    for site in ("https://oud.example/", "https://nieuw.example/"):
        publish_at(site)
        assert site.replace("https", "webcal") in client.get("/speeldata/").text
        assert events(client)[0]["URL"].startswith(site)


def test_the_page_works_before_there_is_anything_to_show(db, client):
    assert "Nothing to show yet" in text_of(client.get("/en/speeldata/"))
