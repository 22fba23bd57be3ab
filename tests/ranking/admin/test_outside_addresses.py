"""Where the links lead that a laptop prints, exports or hands out."""

import re

import pytest
from django.core.cache import caches
from django.urls import reverse

from ranking.website.files.writing import write_site
from tests.board_club import played
from tests.factories import PlayerFactory
from tests.forms import submit
from tests.hall_club import started_evening
from tests.helpers import export, play, text_of
from tests.laptop import AT_THE_LAPTOP, WIFI, let_wifi_in, publish_at
from tests.lineup_club import evening_in
from tests.ranking.admin.test_press_text import text as press_text
from tests.slam_club import play_slams

PUBLISHED = "https://club.example/r/"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def laptop(admin_client):
    admin_client.defaults["HTTP_HOST"] = AT_THE_LAPTOP["Host"]
    return admin_client


def set_address(laptop, address):
    laptop.post("/admin/adres/", {"address": address})


def test_every_link_to_a_public_page_leads_to_a_published_file(competition, laptop, tmp_path):
    for date in ("2023-09-05", "2025-09-02"):
        play_slams(competition, played(3, "A1", "A2", "7HX E 13"), date=date)
    set_address(laptop, "http://bridge.example")
    publish_at(PUBLISHED)
    evenings = competition.evenings.played()
    links = [press_text(laptop, evening, language).split()[-1] for evening in evenings for language in ("nl", "en")]
    links += [row["link"] for row in export("slams")]
    write_site(tmp_path / "site")
    pages = [(tmp_path / "site" / link.removeprefix(PUBLISHED)).read_text() for link in links]
    assert ["Noorda1" in page for page in pages] == [True] * 6


def test_the_press_text_has_a_link_only_if_a_reader_can_open_it(competition, laptop):
    evening = play(competition, "2025-09-02", "A Ans Bep 60", "A Cor Dik 40").evenings[0]
    for address, has_link in [("", False), (WIFI, False), ("http://bridge.example", True)]:
        set_address(laptop, address)
        assert ("http" in press_text(laptop, evening)) == has_link


def test_the_tables_and_the_wall_get_the_address_on_the_wifi(competition, laptop, monkeypatch):
    play_page = f"/en/admin/avond/{started_evening(competition).evening_id}/spelen/"
    cards_page = re.search(r'id="cards" href="([^"]+)"', laptop.get(play_page).text)[1]
    assert "Phones cannot open" in text_of(laptop.get(cards_page))
    assert "another screen" not in text_of(laptop.get(play_page))
    let_wifi_in(monkeypatch)
    assert f"{WIFI}/en/scherm/" in text_of(laptop.get(play_page))
    for address in ("", "http://bridge.example"):
        set_address(laptop, address)
        assert f"{WIFI}/en/tafel/" in text_of(submit(laptop, laptop.get(cards_page)))


def test_the_page_and_the_letters_say_where_personal_links_work(laptop, monkeypatch):
    page = f"/en/admin/leden/links/?speler={PlayerFactory().id}"

    def told():
        return text_of(laptop.get(page)), text_of(laptop.post(page, {"print": ""}))

    on_page, in_letter = told()
    assert ("this computer only" in on_page, "only on the club's computer" in in_letter) == (True, True)
    let_wifi_in(monkeypatch)
    assert all("only on the wifi in the hall" in each for each in told())
    assert f"{WIFI}/en/mijn/" in told()[1]
    set_address(laptop, "https://bridge.example")
    assert not re.search("works? only", " ".join(told()))


def test_the_calendar_leads_to_the_site_and_then_to_the_published_files(competition, laptop, tmp_path):
    play(competition, "2025-09-02", "A Ans Bep 60", "A Cor Dik 40")
    evening_in(competition, 1)

    def feed_address():
        return re.search(r'class="feed-address">([^<]+)', laptop.get(reverse("dates", args=["dinsdag"])).text)[1]

    assert feed_address().startswith("http://127.0.0.1:8000/")
    set_address(laptop, "http://bridge.example")
    assert feed_address().startswith("http://bridge.example/")
    publish_at(PUBLISHED)
    caches["pages"].clear()
    write_site(tmp_path / "site")
    assert f"URL:{PUBLISHED}" in (tmp_path / "site" / feed_address().removeprefix(PUBLISHED)).read_text()
