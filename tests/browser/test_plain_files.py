"""The viewer as plain files, opened straight from the disk."""

import pytest

from club.formats.names import parse_name
from club.models import Player
from club.services.transactions import write_transaction
from ranking.viewer.search import Search
from ranking.website.files.writing import write_site
from tests.browser.phone import PHONE
from tests.helpers import ROOT
from tests.plain_files import set_today, two_seasons

NAMES = {"Noorda1": "Éva van der Zwaan", "Zuida1": "Jan de Bruijn", "Noorda2": "Jan Mol", "Zuida2": "Janneke Molenaar"}


@pytest.fixture
def site(browser, competition, tmp_path, monkeypatch):
    set_today(monkeypatch, "2025-09-25")
    two_seasons(competition)
    with write_transaction():
        for player in Player.objects.filter(surname__in=NAMES):
            vars(player).update(vars(parse_name(NAMES[player.surname])))
            player.save()
    write_site(tmp_path / "de club")
    return (tmp_path / "de club").as_uri()


def names_on(page):
    return page.locator("td.names:visible > a").all_inner_texts()


def test_a_member_sorts_and_searches_and_without_scripts_can_still_read(browser, site, faults_of):
    with browser.new_context(viewport=PHONE) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{site}/spelerrankings/index.html")
        by_ranking = names_on(page)
        page.get_by_role("link", name="Naam", exact=True).click()
        by_name = names_on(page)
        assert (by_name[0], by_name[-1]) == ("Jan de Bruijn", "Éva van der Zwaan")
        page.get_by_role("link", name="Naam").press("Enter")
        assert names_on(page) == by_name[::-1]
        page.get_by_role("link", name="Ranking", exact=True).click()
        assert names_on(page) == by_ranking

        page.get_by_role("searchbox").fill("zwaan eva")
        assert names_on(page) == ["Éva van der Zwaan"]
        assert faults_of(page) == []
        page.get_by_role("link", name="Éva van der Zwaan").click()
        page.go_back()
        assert names_on(page) == ["Éva van der Zwaan"]
        page.get_by_role("searchbox").fill("Piet")
        assert page.get_by_text("Niemand gevonden.").is_visible()
        page.get_by_role("link", name="Toon iedereen").click()
        assert names_on(page) == by_ranking

        page.goto(f"{site}/index.html")
        page.get_by_role("searchbox").fill("jan")
        page.keyboard.press("Enter")
        page.wait_for_url("**/zoeken.html?*")
        assert page.locator(".found b").all_inner_texts() == ["Jan de Bruijn", "Jan Mol", "Janneke Molenaar"]
        page.get_by_role("searchbox").fill("Mol, Jan")
        page.keyboard.press("Enter")
        page.get_by_role("heading", name="Jan Mol", exact=True).wait_for()

        page.locator(".glance a", has_text="Scorekaart").click()
        page.locator("a.onward").click()
        assert page.locator(".appearance details[open]").count() == 1
        assert errors == []

    with browser.new_context(viewport=PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site}/spelerrankings/index.html")
        assert names_on(page) == by_ranking
        assert page.locator("main :is(input, button, th a):visible").count() == 0
        page.goto(f"{site}/index.html")
        page.get_by_role("link", name="Zoek uw naam in de lijst").click()
        assert page.locator(".found li:visible").count() == Player.objects.count()


def test_the_browser_finds_whom_the_server_finds(browser):
    names = [*NAMES.values(), "Søren van 't Hof", "Anna d'Ancona", "Anoniem 12", "Marie-José Straße"]
    rows = [[name] for name in names] + [names[:2], names[2:4], names[:3]]
    texts = ["", "eva", "ZWAAN, É.", "e. v/d zwaan", "j. v.d. zwaan", "bruyn", "de", "jan mol", "mol jan", "soren"]
    texts += [
        "van ’t hof",
        "ancona d'",
        "12",
        "1",
        "jose marie",
        "strasse",
        "jan & eva",
        "Mol en Molenaar",
        "mol/jan",
        "&",
    ]
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(path=ROOT / "static/clubranking/name-search.js")
        ask = """([text, rows, names]) => {
          const search = new NameSearch(text);
          return [rows.map((row) => search.finds(row)), [...search.likeliest(names)].sort()];
        }"""
        for text in texts:
            on_server = [[Search(text).finds(row) for row in rows], sorted(Search(text).likeliest(names))]
            assert page.evaluate(ask, [text, rows, names]) == on_server, text
