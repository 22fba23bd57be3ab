import pytest
from playwright.sync_api import expect

from club.models import Club
from ranking.models import Series
from ranking.services.calendar.series import save_series
from tests.factories import CompetitionFactory
from tests.helpers import day, play, player

PHONE = {"width": 360, "height": 740}
TABS = ["Uitslagen", "Indeling", "Spelerrankings", "Parenrankings", "Competities", "Clubkampioenen", "Potrating"]
TABS += ["Uitleg", "Archief"]


@pytest.fixture
def club(transactional_db, competition):
    Club.objects.update(name="Eerste Algemene Bridgevereniging Het Verloren Klaverblad")
    for date in ("2024-09-03", "2024-09-04", "2024-09-05"):
        play(competition, date, "A Ans Bep 55", "A Cor Dik 45")
    play(competition, "2024-09-10", "A Ans Bep 52", "A Cor Dik 48")
    save_series(Series(competition=competition, name="Herfst", starts_on=day("2024-09-10")))
    for slug, name in {"middag": "Donderdagmiddag voor beginners", "zomer": "Zomerdrive"}.items():
        play(CompetitionFactory(name=name, slug=slug), "2024-09-05", "A Ans Bep 55", "A Cor Dik 45")
    return competition


@pytest.fixture
def phone(browser, live_server, club):
    with browser.new_context(base_url=live_server.url, viewport=PHONE, java_script_enabled=False) as context:
        yield context.new_page()


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_masthead_is_low_and_every_tab_is_two_taps_away(phone):
    phone.goto("/")
    for tab in TABS:
        phone.get_by_text("Menu", exact=True).click()
        phone.locator(".menu").get_by_role("link", name=tab).click()
        assert phone.title().startswith(tab)
        assert bottom_of(phone.locator(".tabs")) <= 130
    phone.get_by_text("Menu", exact=True).click()
    phone.get_by_role("link", name="Donderdagmiddag voor beginners").click()
    expect(phone.locator(".club")).to_contain_text("Donderdagmiddag")
    assert bottom_of(phone.locator(".tabs")) <= 130


def test_the_open_menu_passes_axe(page, club, faults_of):
    page.set_viewport_size(PHONE)
    page.goto("/uitslagen/")
    page.get_by_text("Menu", exact=True).click()
    # The menu lies over the page's own buttons, which axe would take for small ones.
    page.locator("main").evaluate("main => main.remove()")
    assert [fault[1] for fault in faults_of(page)] == []


@pytest.mark.parametrize("tab", ["uitslagen", "spelerrankings", "parenrankings", "clubkampioenen", "potrating"])
def test_sort_links_fit_a_finger(phone, tab):
    phone.goto(f"/{tab}/")
    boxes = [link.bounding_box() for link in phone.locator("th a:visible").all()]
    assert boxes
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def right_edges(page, column):
    boxes = [page.locator(cell).first.bounding_box() for cell in (f"th.{column}", f"td.{column}")]
    return [round(box["x"] + box["width"]) for box in boxes]


def test_the_change_stands_over_its_figures(phone):
    phone.goto("/spelerrankings/")
    heading, figures = right_edges(phone, "change")
    assert heading == figures


def test_a_butler_result_shows_its_imps(phone, club):
    play(club, "2024-09-17", "A Ans Bep 12", "A Cor Dik -12", scoring="butler", divisor=24)
    phone.goto("/uitslagen/")
    expect(phone.get_by_role("cell", name="−12,00")).to_be_visible()
    assert len(set(right_edges(phone, "entered"))) == 1
    for url in ("/", f"/speler/{player('Ans').id}/"):
        phone.goto(url)
        expect(phone.get_by_text("+12 IMP").first).to_be_visible()
