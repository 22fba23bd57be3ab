from playwright.sync_api import expect

from ranking.services.lineups.publishing import publish
from tests.helpers import export
from tests.lineup_club import evening_in, make_pairs


def test_back_keeps_the_typed_scores_and_never_asks_to_send_a_form_again(committee_page, competition, faults_of):
    make_pairs(competition, 4)
    page = committee_page
    page.goto(f"/admin/avond/{publish(evening_in(competition)).evening.id}/uitslag/invoeren/")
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
