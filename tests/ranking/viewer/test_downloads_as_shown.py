import csv
import io
import re
from html import unescape

import pytest

from club.models import Player
from ranking.models import Series
from ranking.services.calendar.evenings import remove_result, save_excuse
from ranking.services.calendar.series import save_series
from ranking.services.lineups.publishing import publish
from tests.helpers import command, day, export, play, player, table_rows
from tests.lineup_club import evening_in, make_pairs

NAME = re.compile("Ans|Bep|Cor|Dik|Els|Fré")


def rows_of(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.fixture
def club(competition):
    for date in ("2024-09-03", "2024-09-10", "2024-09-17"):
        play(competition, date, "A Ans Bep 60", "A Cor Dik 40", "A Els Fré 50")
    save_series(Series(competition=competition, name="Herfst", starts_on=day("2024-09-10"), groups=1, min_evenings=7))
    return competition


@pytest.mark.parametrize("query", ["sort=-{}", "zoek=cor", "zoek=s&sort=-{}"])
@pytest.mark.parametrize(
    ("tab", "column"),
    [
        ("uitslagen", "pair"),
        ("spelerrankings", "name"),
        ("parenrankings", "pair"),
        ("clubkampioenen", "name"),
        ("competities", "name"),
        ("potrating", "name"),
    ],
)
def test_the_link_on_a_page_gives_the_names_on_that_page_in_their_order(club, client, tab, column, query):
    page = client.get(f"/en/{tab}/?{query.format(column)}")
    link = unescape(re.search(r'href="(\?[^"]*download=csv[^"]*)"', page.content.decode())[1])
    downloaded = NAME.findall(str(rows_of(client.get(f"/en/{tab}/{link}"))[1:]))
    assert downloaded == NAME.findall(str(table_rows(page)))
    assert downloaded != NAME.findall(str(rows_of(client.get(f"/en/{tab}/?download=csv"))[1:]))


def test_a_purse_event_downloads_in_its_order(club, client):
    rows = rows_of(client.get("/en/competitie/dinsdag/2024-2025/potrating/2024-09-03/inzet/?sort=-name&download=csv"))
    assert [row[1] for row in rows[1:]] == ["Fré", "Els", "Dik", "Cor", "Bep", "Ans"]


def test_the_whole_season_follows_the_search(club, client):
    assert [row[4] for row in rows_of(client.get("/en/uitslagen/?zoek=cor&download=csv&seizoen"))[1:]] == ["Cor"] * 3


def test_a_lineup_follows_the_search_and_the_order_within_each_line(competition, client):
    make_pairs(competition, 20)
    address, expected = "/en/indeling/?zoek=noord1&sort=-pair&download=csv", (10, *range(19, 10, -1))
    assert [row[1] for row in rows_of(client.get(address))[1:]] == [f"Noord{number}" for number in expected]
    publish(evening_in(competition, 1))
    assert [row[2] for row in rows_of(client.get(address))[1:]] == [f"Noord{number}" for number in expected]


def test_a_series_keeps_its_remarks(club, client):
    play(club, "2024-09-24", "A Ans Bep 50", "A Cor Dik 50")
    rows = rows_of(client.get("/en/competities/?download=csv"))
    assert [(row[3], row[-1]) for row in rows] == [
        ("Pair", "Remark"),
        ("Ans & Bep", ""),
        ("Cor & Dik", ""),
        ("Els & Fré", "1 evening short"),
    ]


@pytest.mark.parametrize("language", ["", "/en"])
@pytest.mark.parametrize("season", ["", "&seizoen"])
@pytest.mark.parametrize(("scoring", "unit"), [("butler", "IMP"), ("teams", "VP")])
def test_imps_and_remarks_are_kept_and_the_file_imports_again(club, client, tmp_path, scoring, unit, season, language):
    [evening] = play(club, "2024-09-24", "A Ans Bep 37", "A Cor Dik 23", scoring=scoring, divisor=24).evenings
    before = export("results")
    ill = player("Cor").participations.get(evening=evening)
    ill.excuse = "griep"
    save_excuse(ill)
    header, *rows = rows_of(client.get(f"/en/uitslagen/?download=csv{season}"))
    last = dict(zip(header, rows[-1], strict=True))
    assert (last[unit], last["Remark"]) == ("23.00", "Does not count for Cor")
    (tmp_path / "download").write_bytes(client.get(f"{language}/uitslagen/?download=xlsx{season}").content)
    command("import_results", tmp_path / "download", "--replace")
    assert export("results") == before
    Player.objects.update(added_by=None)
    remove_result(evening)
    command("import_results", tmp_path / "download", "--replace")
    assert export("results") == before
