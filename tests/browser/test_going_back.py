import pytest
from playwright.sync_api import expect

from ranking.services.lineups.publishing import publish
from ranking.services.players.privacy import hide_name
from tests.forms import FormReader, submit
from tests.helpers import export, play, player
from tests.lineup_club import evening_in, make_pairs


def test_back_keeps_the_typed_scores_and_never_asks_to_send_a_form_again(committee_page, competition, faults_of):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/avond/{publish(evening_in(competition)).evening.id}/uitslag/invoeren/")
    expect(page.locator("[name=score]").first).to_be_focused()
    page.keyboard.type("61\n39\n55\n45\n\n")
    confirm = page.get_by_role("button", name="Bevestigen en opslaan")
    page.get_by_text("8 rankings veranderen").click()
    assert faults_of(page) == []

    page.go_back()
    for box, score in zip(page.locator("[name=score]").all(), ["61", "39", "55", "45"], strict=False):
        expect(box).to_have_value(score)
    page.locator("#to-preview").click()
    confirm.click()
    expect(page.get_by_role("alert")).to_contain_text("De uitslag is opgeslagen")

    page.go_back()
    confirm.click()
    expect(page.get_by_role("alert")).to_contain_text("al opgeslagen")
    assert [row["score"] for row in export("results")] == [61, 55, 45, 39]


def test_saying_no_to_a_question_returns_to_what_was_typed(committee_page, competition, faults_of):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/ranking/startvalue/{competition.start_values.first().id}/change/")
    page.get_by_label("Startwaarde").fill("0.59")
    page.get_by_role("button", name="Opslaan", exact=True).click()
    expect(page.locator("#go-ahead")).to_contain_text("is 0,59, terwijl")
    assert faults_of(page) == []
    page.get_by_role("link", name="Nee, ga terug").click()
    expect(page.get_by_label("Startwaarde")).to_have_value("0.59")


@pytest.mark.parametrize("browser_keeps_the_form", [True, False])
def test_back_never_puts_a_typed_score_on_another_pair(committee_page, committee, competition, browser_keeps_the_form):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 50", "A Els Fien 40")
    page, address = committee_page, f"/admin/avond/{competition.evenings.get().id}/uitslag/invoeren/"
    page.goto(address)
    page.locator("[name=score]").first.fill("61")
    page.locator("#to-preview").click()
    confirm = page.get_by_role("button", name="Bevestigen en opslaan")
    expect(confirm).to_be_visible()

    theirs = submit(committee, committee.get(address), score=["60", "50", "70"])
    committee.post(address, FormReader(theirs).data | {"confirm": "theirs"})
    if not browser_keeps_the_form:
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.go_back()
    page.locator("#to-preview").click()
    confirm.click()
    expect(page.get_by_role("alert").last).to_contain_text("De uitslag is opgeslagen")
    scores = {row["player1"]: row["score"] for row in export("results")}
    assert scores == {"Ans": 61 if browser_keeps_the_form else 60, "Cor": 50, "Els": 70}


def test_back_to_a_form_does_not_untick_what_was_ticked_meanwhile(committee_page, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    page, ans = committee_page, player("Ans")
    page.goto(f"/admin/club/player/{ans.id}/change/")

    def save(email):
        page.locator("#id_email").fill(email)
        page.get_by_role("button", name="Opslaan", exact=True).click()
        page.wait_for_url("**/player/")

    save("anss@example.org")
    hide_name(ans, True)
    page.go_back()
    save("ans@example.org")
    ans.refresh_from_db()
    assert (ans.email, ans.hides_name) == ("ans@example.org", True)
