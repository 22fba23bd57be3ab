import re
from html import unescape

import pytest

from ranking.services.calendar.evenings import save_evening
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups.publishing import publish
from tests.helpers import crawl, play, player, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published

SEASON = "/competitie/dinsdag/2023-2024/"
TABS = ["Uitslagen", "Indeling", "Spelerrankings", "Parenrankings", "Clubkampioenen", "Potrating", "Uitleg"]


@pytest.fixture
def club(competition):
    play(competition, "2023-10-03", "A Ans Bep 63.5", "A Cor Dik 36.5")
    play(competition, "2023-10-10", "A Ans Bep 50", "A Cor Dik 50", counts=False)
    play(competition, "2023-12-05", "A Ans Cor 45", "A Bep Dik 55")
    play(competition, "2024-09-03", "A Ans Bep 40", "A Cor Dik 60")
    return competition


def link(client, url, label):
    """Where the first link with this text leads."""
    response = client.get(url)
    assert response.status_code == 200
    links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', response.content.decode(), re.S)
    return unescape(next(address for address, text in links if text_of(text) == label))


@pytest.mark.parametrize("date", ["2023-10-03", "2023-10-10"])
def test_the_date_is_kept_from_tab_to_tab(club, client, date):
    url = f"{SEASON}uitleg/{date}/"
    for tab in TABS:
        url = link(client, url, tab)
        assert url == f"{SEASON}{tab.lower()}/{date}/"


def test_a_name_leads_to_how_things_stood_that_evening_and_back(club, client):
    url = link(client, f"{SEASON}spelerrankings/2023-10-03/", "Ans")
    page = text_of(client.get(url))
    assert "Na dinsdag 3 oktober 2023 Terug naar nu Ranking 83,33" in page
    assert "Laatste uitslag 63,50% plaats 1 van de 2 in lijn A dinsdag 3 oktober" in page
    assert [each for each in ("5 dec", "10 okt", "Volgende lijn", "Hoe nu verder") if each in page] == []
    assert link(client, url, "Uitslagen") == f"{SEASON}uitslagen/2023-10-03/"
    assert link(client, url, "Terug naar nu") == f"/competitie/dinsdag/speler/{player('Ans').id}/"


def test_a_champion_in_the_archive_leads_to_that_season(club, client):
    close_season(club.seasons.get(year=2023))
    assert link(client, "/archief/", "Bep") == f"{SEASON}speler/{player('Bep').id}/"


def test_an_evening_without_a_lineup_says_so(club, client):
    assert "geen indeling gepubliceerd" in text_of(client.get(f"{SEASON}indeling/2023-10-03/"))


def test_the_address_of_a_cancelled_evenings_lineup_says_that_it_is_cancelled(competition, client):
    make_pairs(competition, 10)
    evening = publish(evening_in(competition, 1)).evening
    evening.status = evening.Status.CANCELLED
    save_evening(evening)
    page = text_of(client.get(f"/en/competitie/dinsdag/{evening.season}/indeling/{evening.date}/"))
    assert ("This evening has been cancelled." in page, "Noord01" in page) == (True, False)


def test_before_the_next_evening_is_planned_the_previous_lineup_is_the_last_one(competition, client):
    make_pairs(competition, 10)
    for weeks in (-2, -1):
        play_as_published(last := publish(evening_in(competition, weeks)).evening)
    assert link(client, "/indeling/", "‹").endswith(f"/indeling/{last.date}/")


def test_the_latest_result_and_the_next_lineup_lead_to_each_other(competition, client):
    make_pairs(competition, 10)
    play_as_published(last := publish(evening_in(competition, -1)).evening)
    upcoming = publish(evening_in(competition, 1)).evening
    latest = f"/competitie/dinsdag/{last.season}/uitslagen/{last.date}/"
    assert link(client, latest, "Indeling") == "/competitie/dinsdag/indeling/"
    coming = f"/competitie/dinsdag/{upcoming.season}/indeling/{upcoming.date}/"
    assert link(client, coming, "Uitslagen") == "/competitie/dinsdag/uitslagen/"
    assert "Terug naar nu" not in text_of(client.get(latest)) + text_of(client.get(coming))


def test_no_dutch_month_has_a_capital(club, client):
    pages = (text_of(page) for url, page in crawl(client, skip="^/en/|download|sort="))
    assert {month for page in pages for month in re.findall(r"\d (sep|okt|dec)", page, re.I)} == {"sep", "okt", "dec"}
