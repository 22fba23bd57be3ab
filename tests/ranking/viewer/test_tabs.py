import pytest
from django.utils import translation

from club.models import Player, Season
from ranking.models import Series
from ranking.services.calendar.seasons import close_season, start_season
from ranking.services.calendar.series import save_series
from ranking.services.lineups.publishing import publish
from ranking.viewer import urls
from ranking.web.addresses import evening_url
from tests.factories import CompetitionFactory
from tests.helpers import command, crawl, play, queries_for, table_rows, text_of
from tests.lineup_club import evening_in, make_pairs

TABS = ["", "archief/", "uitslagen/", "spelerrankings/", "parenrankings/", "clubkampioenen/", "uitleg/"]
# These show something only to a club that uses them.
OPTIONAL_TABS = ["indeling/", "competities/", "potrating/"]
SEASON = "/competitie/dinsdag/2024-2025/"


@pytest.fixture
def club(competition):
    play(competition, "2023-09-05", "A Zwart Éva 63.5", "A Cor Dik 36.5")
    play(competition, "2024-09-03", "A Zwart Éva 55", "A Cor Dik 45", "B Els Fré 50", "B Gon Han 50")
    play(competition, "2024-09-10", "A Zwart Cor 60", "A Els Fré 40")
    return competition


@pytest.mark.parametrize("tab", TABS)
def test_an_empty_installation_has_every_tab_in_dutch_whatever_the_browser_prefers(db, client, tab):
    assert "Er is nog niets te zien" in text_of(client.get(f"/{tab}", headers={"Accept-Language": "en"}))


def test_results_show_place_pair_percentage_line_average_and_points(club, client):
    response = client.get(f"{SEASON}uitslagen/2024-09-03/")
    assert table_rows(response) == [
        ["1", "Zwart & Éva", "55,00", "87,4"],
        ["2", "Cor & Dik", "45,00", "72,6"],
        ["1", "Els & Fré", "50,00", "70,0"],
        ["1", "Gon & Han", "50,00", "70,0"],
    ]
    assert "Lijn B Gem. Lijn 70,00" in text_of(response)


def test_a_result_says_which_line_it_lacks(club, client):
    play(club, "2024-09-17", "A Zwart Éva 50", "C Cor Dik 50")
    assert "The result of line B is still missing." in text_of(client.get("/en/uitslagen/"))


def test_english_has_its_own_addresses_and_decimal_points(club, client):
    response = client.get("/en/uitslagen/")
    assert table_rows(response)[0] == ["1", "Zwart & Cor", "60.00", "89.8"]
    assert "Tuesday 10 September 2024" in text_of(response)


def test_the_player_list_marks_start_values_and_what_drops_out(club, client):
    start = "80 (startwaarde)"
    assert table_rows(client.get("/spelerrankings/"))[:2] == [
        ["1", "Zwart", "86,20", "+1,63", f"90 87 100 {start} {start} 80 (startwaarde, vervalt als eerste)"],
        ["2", "Éva", "84,57", "", f"87 100 {start} {start} {start} 80 (startwaarde, vervalt als eerste)"],
    ]


def test_rankings_can_be_seen_as_they_stood(club, client):
    assert table_rows(client.get(f"{SEASON}spelerrankings/2024-09-03/"))[0][:4] == ["1", "Éva", "84,57", "+1,23"]


def test_tables_sort_and_search_regardless_of_accents(club, client):
    def names(query):
        return " ".join(row[1] for row in table_rows(client.get(f"/spelerrankings/?{query}")))

    assert names("sort=name") == "Cor Dik Els Éva Fré Gon Han Zwart"
    assert names("sort=-change").endswith("Els Fré")
    assert (names("zoek=EVA"), names("zoek=zwärt"), names("zoek=%00%25")) == ("Éva", "Zwart", "")
    assert names("sort=__class__") == names("sort=points") == names("")


def test_every_link_in_the_viewer_leads_to_a_page(club, client):
    play(club, "2024-09-10", "A Zwart Éva 1", "A Cor Dik -1", sitting=2, scoring="butler", counts=False)
    play(CompetitionFactory(name="Donderdag"), "2024-09-05", "A Zwart Éva 50")
    seen = {url: response.status_code for url, response in crawl(client, skip="^/en/")}
    assert {url for url, status in seen.items() if status != 200} == set()
    assert f"{SEASON}uitslagen/2024-09-10-2/" in seen
    assert "/competitie/donderdag/2024-2025/uitleg/" in seen


@pytest.mark.parametrize(
    "url", ["/competitie/x/uitslagen/", f"{SEASON}uitslagen/2024-13-45/", "/competitie/dinsdag/1999-2000/uitleg/"]
)
def test_an_unknown_address_gets_a_friendly_page(club, client, url):
    response = client.get(url)
    assert (response.status_code, "Pagina niet gevonden" in text_of(response)) == (404, True)


def test_the_short_addresses_stay_with_the_latest_season_that_has_a_result(club, client):
    start_season(club, 2025)
    assert "Seizoen 2024-2025" in text_of(client.get("/spelerrankings/"))


def test_champions_are_provisional_until_the_season_closes(club, client):
    assert "Voorlopig" in text_of(client.get("/clubkampioenen/"))
    close_season(Season.objects.get(year=2024))
    assert "Clubkampioen Zwart Kampioenspaar Cor & Zwart" in text_of(client.get("/clubkampioenen/"))
    assert "Voorlopig" in text_of(client.get(f"{SEASON}clubkampioenen/2024-09-03/"))
    assert "Seizoen 2024-2025 Clubkampioen Zwart" in text_of(client.get("/archief/"))


@pytest.mark.parametrize(
    ("method", "worked"),
    [
        ("dynamic", "75,00 + (40,00 − 50) / 0,675 = 60,2"),
        ("static", "80 + (40,00 − 50) / 0,675 = 65,2"),
        ("place", "100 − 40 × (2 − 1) / (2 − 1) = 60,0"),
        ("spread", "100 − 40 × (60,00 − 40,00) / (60,00 − 40,00) = 60,0"),
    ],
)
def test_the_explanation_works_an_example_from_the_latest_result(club, client, method, worked):
    command("rules", f"method={method}")
    assert worked in text_of(client.get("/uitleg/"))


def test_a_name_stays_text(competition, client):
    pairs = make_pairs(competition, 12)
    for weeks in (-3, -2, -1):
        scores = (f"A {one} {other} {43 + 2 * number}" for number, (one, other) in pairs.items())
        play(competition, str(evening_in(competition, weeks).date), *scores)
    save_series(Series(competition=competition, name="Herfst", starts_on=evening_in(competition, -1).date))
    publish(upcoming := evening_in(competition))
    Player.objects.update(first_name="<b>x")
    one, other = (each.id for each in pairs[1])
    with translation.override("nl"):
        for_the_evening = [evening_url(name, upcoming) for name in ("by_name", "guide_cards", "projector")]
    tabs = [f"/{tab}" for tab in TABS + OPTIONAL_TABS]
    assert {f"/{address}/" for address, _name, _view in urls.TABS} <= set(tabs)
    for url in [*tabs, *for_the_evening, f"/speler/{one}/", f"/paar/{one}-{other}/", "/?zoek=noord"]:
        html = client.get(url).content.decode()
        assert ("<b>x" in html, "&lt;b&gt;x" in html) == (False, True), url


@pytest.mark.parametrize("tab", [*TABS, "potrating/"])
def test_the_number_of_queries_does_not_grow_with_the_club(club, tab):
    def queries(date, pairs):
        play(club, date, *(f"A X{number} Y{number} {40 + number}" for number in range(pairs)))
        return queries_for(f"/{tab}")

    assert queries("2024-09-17", 2) == queries("2024-09-24", 20)


@pytest.mark.parametrize("tab", ["", "archief/", "clubkampioenen/", "potrating/", "spelerrankings/"])
def test_the_number_of_queries_does_not_grow_with_the_seasons(club, tab):
    def queries(year):
        play(club, f"{year}-09-17", "A Ans Bep 60", "A Cor Dirk 40")
        return queries_for(f"/{tab}")

    assert queries(2020) == queries(2021)
