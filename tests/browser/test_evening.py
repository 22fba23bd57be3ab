import re

from playwright.sync_api import expect

from ranking.services.lineups.attendance_desk import mark
from tests.helpers import export
from tests.lineup_club import evening_in, make_pairs

TABLET = {"width": 820, "height": 1180}


def pdf_pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_a_whole_evening_of_39_pairs_on_a_tablet(committee_page, competition, faults_of):
    make_pairs(competition, 42)
    evening_in(competition)
    page = committee_page
    page.set_viewport_size(TABLET)
    page.goto("/admin/")
    tally = page.locator("#tally")

    def tap(name):
        page.get_by_role("button", name=name).click()

    page.get_by_role("link", name="Aanwezig").click()
    for number in ("07", "21", "40"):
        tap(re.compile(f"Beiden afmelden.*Noord{number}"))
    tap("Noord10 komt")
    expect(tally).to_contain_text("38 paren · 19 tafels · geen stilzit 1 zonder partner")
    page.get_by_text("Een nieuwe gast").click()
    guest = page.locator("details[open]")
    guest.get_by_label("Naam").fill("Gerda de Gast")
    guest.get_by_label("Speelt met").select_option(label="Zuid10")
    guest.get_by_label("Startwaarde").fill("95,5")
    assert faults_of(page) == []
    tap("Gast toevoegen")
    expect(tally).to_contain_text("39 paren · 20 tafels · stilzit")

    page.get_by_role("link", name="Naar de indeling").click()
    expect(tally).to_contain_text("A 14 · B 14 · C 11")
    tap(re.compile("^B ?: Noord02"))
    expect(page.locator(".sheet").nth(1)).to_contain_text("geplaatst door de TC")
    assert faults_of(page) == []
    tap("Indeling publiceren")

    page.get_by_role("link", name="Aanwezig").click()
    page.get_by_label("Zoek een naam").fill("zuid40")
    expect(page.locator(".pairs li:visible")).to_have_count(1)
    tap("Beiden aanmelden")
    page.get_by_role("link", name="Indeling aanpassen").click()
    expect(page.locator(".repairs .card").first).to_contain_text("Noord40 & Zuid40nieuw → C12")
    assert faults_of(page) == []
    tap("Nummers houden")

    for printout, pages in [("Lijst per lijn", 2), ("Lijst op naam", 1), ("Gidsbriefjes", 5)]:
        page.get_by_role("link", name=printout).click()
        expect(page.locator("main")).to_contain_text("Gast")
        assert (printout, faults_of(page), pdf_pages(page)) == (printout, [], pages)
        page.go_back()
    page.get_by_role("link", name="Beamer").click()
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(".screen p").last).to_be_in_viewport(ratio=1)
    assert (faults_of(page), page.evaluate("document.documentElement.scrollHeight")) == ([], 720)
    page.go_back()
    page.set_viewport_size(TABLET)

    page.get_by_role("link", name="Uitslag").click()
    page.get_by_role("link", name="Uitslag intypen").click()
    expect(page.locator("[name=score]").first).to_be_focused()
    # The box has the focus before the script that handles Enter has arrived.
    page.wait_for_load_state()
    page.keyboard.type("55\n45\n" * 20 + "\n")
    tap("Bevestigen en opslaan")
    expect(page.get_by_role("alert")).to_contain_text("De uitslag is opgeslagen")
    scores = {row["player1"]: (row["line"], row["score"]) for row in export("results")}
    assert scores == {row["player1"]: (row["line"], 55 if row["number"] % 2 else 45) for row in export("lineup")}
    assert (len(scores), scores["Noord02"][0], scores["Noord40"][0]) == (40, "B", "C")


def test_a_tap_without_a_connection_says_so(committee_page, competition):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/avond/{evening_in(competition).id}/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Noord01 komt").click()
    expect(page.get_by_role("alert")).to_contain_text("niet opgeslagen")
    expect(page.locator("#tally")).to_contain_text("4 paren")


def test_a_double_tap_acts_once_and_spares_a_half_typed_guest(committee_page, competition):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/avond/{evening_in(competition).id}/")
    page.get_by_text("Een nieuwe gast").click()
    page.locator("#guest-form").get_by_label("Naam").fill("Gerda")
    page.get_by_role("button", name="Noord01 komt").click(click_count=2, delay=150)
    expect(page.locator("#tally")).to_contain_text("1 zonder partner")
    page.get_by_role("button", name="Noord02 komt").click()
    expect(page.locator("#tally")).to_contain_text("2 zonder partner")
    expect(page.locator("#guest-form").get_by_label("Naam")).to_have_value("Gerda")


def test_a_second_tablet_shows_a_colleagues_tap_and_keeps_what_is_being_typed(committee_page, competition):
    make_pairs(competition, 4)
    first, second, address = (
        committee_page,
        committee_page.context.new_page(),
        f"/admin/avond/{evening_in(competition).id}/",
    )
    for page in (first, second):
        page.goto(address)
    second.get_by_text("Een nieuwe gast").click()
    second.locator("#guest-form").get_by_label("Naam").fill("Gerda")
    first.get_by_role("button", name="Noord01 komt").click()
    expect(second.locator("#tally")).to_contain_text("1 zonder partner", timeout=20_000)
    expect(second.locator("#guest-form").get_by_label("Naam")).to_have_value("Gerda")
    second.get_by_role("button", name="Noord01 afwezig").click()
    expect(second.locator("#tally")).to_contain_text("4 paren")


def test_a_tap_that_is_answered_by_a_502_stays_reported_and_can_be_sent_again(committee_page, competition, faults_of):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/avond/{evening_in(competition).id}/")
    page.route("**/aanwezig/", lambda route: route.fulfill(status=502, body="Bad Gateway"), times=1)
    page.get_by_role("button", name="Noord01 komt").click()
    page.get_by_role("button", name="Noord02 komt").click()
    expect(page.locator("#tally")).to_contain_text("1 zonder partner")
    expect(page.get_by_role("alert")).to_contain_text("Noord01 — Er kwam geen antwoord")
    assert faults_of(page) == []
    page.get_by_role("button", name="Opnieuw proberen").click()
    expect(page.locator("#tally")).to_contain_text("2 zonder partner")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_start_value_at_the_desk_shows_whose_ranking_it_moves_first(committee_page, competition, faults_of):
    pairs, evening = make_pairs(competition, 4), evening_in(competition)
    mark(evening, pairs[1], is_coming=False)
    page = committee_page
    page.goto(f"/admin/avond/{evening.id}/")
    page.get_by_text("Een invaller").click()
    page.locator("#substitute-form").get_by_label("Naam").select_option(label="Noord01")
    page.locator("#substitute-form").get_by_label("Startwaarde").fill("70")
    page.get_by_role("button", name="Invaller toevoegen").click()
    expect(page.locator("#go-ahead")).to_contain_text(re.compile("Noord01 100,00 .*70,00"))
    assert faults_of(page) == []
    page.get_by_role("button", name="Ja, ga door").click()
    expect(page.locator("#singles")).to_contain_text("Noord01 70,00")
    expect(page.locator("details[open]")).to_have_count(0)
