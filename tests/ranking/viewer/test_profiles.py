import re
from decimal import Decimal

import pytest

from ranking.services.calendar.evenings import save_excuse
from ranking.services.lineups.publishing import publish
from tests.factories import PlayerFactory
from tests.helpers import command, export, play, player, queries_for, rankings, table_rows, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published


@pytest.fixture
def club(competition):
    play(competition, "2023-09-05", "A Zwart Éva 63.5", "A Cor Dik 36.5")
    play(competition, "2024-09-03", "A Zwart Éva 55", "A Cor Dik 45", "B Els Fré 50", "B Gon Han 50")
    play(competition, "2024-09-10", "A Zwart Cor 60", "A Els Fré 40")
    return competition


def page_of(client, *names):
    ids = "-".join(str(player(name).id) for name in names)
    return client.get(f"/en/{'speler' if len(names) == 1 else 'paar'}/{ids}/")


def test_a_players_page_opens_every_figure_onto_its_sum(club, client):
    page = text_of(page_of(client, "Zwart"))
    assert "Ranking 86.20 place 1 of 8 change +1.63" in page
    assert "(89.8 + 87.4 + 100.0 + 80.0 + 80.0 + 80.0) / 6 = 86.20" in page
    assert "10 Sept. Cor Line A 60.00 % 89.8 Points" in page
    assert "75.00 + (60.00 − 50) / 0.675 = 89.8" in page
    assert "(87.4 + 100.0 + 80.0 + 80.0 + 80.0 + 80.0) / 6 = 84.57" in page
    assert "Mean points: 177.2 / 2 = 88.60" in page


def test_results_by_partner_run_over_all_seasons(club, client):
    *partners, _purse = table_rows(page_of(client, "Zwart"))
    assert partners == [["Éva", "2", "59.25", "93.7"], ["Cor", "1", "60.00", "89.8"]]


def test_a_pairs_page_has_only_the_evenings_together(club, client):
    page = text_of(page_of(client, "Zwart", "Éva"))
    assert "84.57 + 86.20 = 170.77" in page
    assert ("3 Sept." in page, "10 Sept." in page) == (True, False)


def test_an_earlier_season_shows_how_it_ended_and_looks_no_further(club, client):
    page = text_of(client.get(f"/en/competitie/dinsdag/2023-2024/speler/{player('Zwart').id}/"))
    assert ("Ranking 83.33" in page, "What comes next" in page) == (True, False)


def test_the_chart_runs_over_the_seasons_against_the_lines(club, client):
    html = page_of(client, "Zwart").content.decode()
    heights = [float(y) for y in re.findall(r",([\d.]+)", re.search(r'<polyline points="(.*?)"', html)[1])]
    assert heights == sorted(heights, reverse=True)
    assert re.findall(r'<rect class="line-(\w)"', html) == ["A", "A", "B"]
    assert "It lay between 83.33 and 86.20." in html


def test_butler_excused_and_uncounted_evenings_say_what_they_are(club, client):
    play(club, "2024-09-17", "A Zwart Éva 12", "A Cor Dik -12", scoring="butler", divisor=24)
    play(club, "2024-09-24", "A Zwart Éva 50", counts=False)
    ill = player("Zwart").participations.get(evening__date="2024-09-10")
    ill.excuse = "griep"
    save_excuse(ill)
    page = text_of(page_of(client, "Zwart"))
    assert "50 + 6.5 × 12 / 24 = 53.25" in page
    assert ("This evening does not count" in page, "Does not count for Zwart" in page) == (True, True)
    assert "griep" not in page


def test_someone_whom_no_page_names_has_no_page(club, client):
    zwart = player("Zwart").id
    urls = [f"/speler/{PlayerFactory().id}/", "/speler/999999/", f"/paar/{zwart}-{zwart}/"]
    assert [client.get(url).status_code for url in urls] == [404] * 3


@pytest.mark.parametrize("tab", ["uitslagen", "spelerrankings", "clubkampioenen", "potrating"])
def test_every_name_in_a_table_is_a_link(club, client, tab):
    cells = re.findall(r'<td class="names[^>]*>(.*?)</td>', client.get(f"/{tab}/").content.decode())
    assert cells
    assert all(re.match(r'<a href="/competitie/dinsdag/(speler|paar)/', cell) for cell in cells)


@pytest.fixture
def two_lines(competition):
    pairs = make_pairs(competition, 20)
    play_as_published(publish(evening_in(competition, -1)).evening)
    return pairs


def play_again(competition, weeks, scores):
    evening = evening_in(competition, weeks)
    rows = [(pair.line.letter, *pair.players) for pair in publish(evening).seated]
    play(competition, str(evening.date), *(f"{line} {a} {b} {scores.get(a.surname, 50)}" for line, a, b in rows))


@pytest.mark.parametrize("method", ["dynamic", "static"])
def test_the_percentage_that_keeps_the_ranking_level_does(competition, two_lines, client, method):
    command("rules", f"method={method}")
    page, before = text_of(page_of(client, "Noord12")), Decimal(rankings(competition)["Noord12"])
    assert "Next time, 94.5 points drop out." in page
    play_again(competition, 0, {"Noord12": re.search(r"About ([\d.]+)% in line B", page)[1]})
    assert 0 <= Decimal(rankings(competition)["Noord12"]) - before < Decimal("0.04")


def test_the_score_that_reaches_the_line_above_does(competition, two_lines, client):
    page = text_of(page_of(client, "Noord12"))
    last_in_a, own = (export("pairs")[index]["ranking"] for index in (9, 11))
    assert f"For line A, the ranking of Noord12 & Zuid12 has to go from {own:.2f} to {last_in_a + 0.01:.2f}." in page
    play_again(competition, 0, {"Noord12": re.search(r"That takes one evening of at least ([\d.]+)%", page)[1]})
    assert 0 < 2 * float(rankings(competition)["Noord12"]) - last_in_a < 0.1
    assert "has to go" not in text_of(page_of(client, "Noord01"))


def test_the_home_page_has_winners_climbers_and_the_next_lineup(competition, two_lines, client):
    play_again(competition, 0, {"Noord03": 60, "Noord15": 65})
    upcoming = publish(evening_in(competition, 1))
    response = client.get("/en/")
    page = text_of(response)
    assert "Line A Noord03 & Zuid03 60.00% B Line B Noord15 & Zuid15 65.00%" in page
    assert re.findall(r"(\w+) \+\d", page)[:4] == ["Noord15", "Zuid15", "Noord03", "Zuid03"]
    assert (f"{upcoming.evening.date:%B %Y}" in page, len(table_rows(response))) == (True, 20)


def test_the_box_leads_to_ones_own_page_or_to_a_choice(club, client):
    assert client.get("/?zoek=EVA").url == f"/competitie/dinsdag/speler/{player('Éva').id}/"
    assert re.findall(r"<b>(\w+)</b>", client.get("/?zoek=e").content.decode())[1:] == ["Els", "Éva", "Fré"]


def test_the_home_address_still_gives_the_latest_result_as_a_file(club, client):
    assert client.get("/?download=csv").content == client.get("/uitslagen/?download=csv").content


def test_the_queries_for_a_players_page_do_not_grow_with_the_evenings(club):
    def queries(date):
        play(club, date, f"A Zwart X{date[-2:]} 50")
        return queries_for(f"/speler/{player('Zwart').id}/")

    assert queries("2024-09-17") == queries("2024-09-24")
