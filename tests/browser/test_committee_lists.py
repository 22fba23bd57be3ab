"""Every list and form of the committee fits a phone, with nothing to be found by scrolling sideways."""

import pytest

from club.models import Evening, Player
from tests.furnished_club import FIRST, SECOND, address, furnish, registered_models
from tests.helpers import player

# A table may also hide its last columns inside a box that scrolls or clips, while the page itself fits.
BEYOND_THE_EDGE = """[...document.querySelectorAll("#content :is(td, th, input, select, textarea, .select2)")]
    .filter(each => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth - 4)
    .map(each => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def competitions(committee_member):
    committee_member.is_superuser = True
    committee_member.save()
    return furnish(FIRST), furnish(SECOND)


@pytest.mark.parametrize("width", [360, 800])
def test_every_table_fits_the_screen(committee_page, competitions, faults_of, width):
    page, evening = committee_page, Evening.objects.first()
    page.goto(address(Player, "change", Player.objects.first().pk))
    page.get_by_role("button", name="Opslaan", exact=True).click()
    page.set_viewport_size({"width": width, "height": 740})
    for each in (
        *(address(model, "changelist") for model in registered_models()),
        address(Player, "history", Player.objects.first().pk),
        f"/admin/competitie/{competitions[0].id}/vergelijken/",
        f"/admin/avond/{evening.id}/uitslag/",
        f"/admin/avond/{evening.id}/uitslag/invoeren/",
    ):
        page.goto(each)
        assert page.locator("#content tbody tr").count(), each
        assert page.evaluate(BEYOND_THE_EDGE) == [], each
        assert width > 360 or faults_of(page) == []


def test_the_previews_of_a_member_list_and_a_result_fit_a_phone(committee_page, competitions):
    page = committee_page
    page.set_viewport_size({"width": 360, "height": 740})
    pair = "Wilhelmina Ruitenhorst-Troefsma;Maximiliaan van den Elzenkamp"
    for upload, table in (
        ("leden", f"Naam;Partner;Startwaarde\n{pair};72,5"),
        ("uitslag", "Datum;Lijn;Speler 1;Speler 2;Score\n2024-09-10;A;Ans;Bep;55\n2024-09-10;A;Cor;Dirk;45"),
    ):
        page.goto(f"/admin/{upload}/inlezen/")
        page.locator("textarea").fill(table)
        page.locator("#content .button.default").click()
        page.locator("[name=confirm]").wait_for()
        assert page.locator("#content tbody tr").count(), upload
        assert page.evaluate(BEYOND_THE_EDGE) == [], upload


def test_a_wrong_spelling_can_be_ticked_for_removal_on_a_wide_screen(committee_page, competitions):
    player("Ans").spellings.create(name="Anz")
    committee_page.goto(address(Player, "change", player("Ans").pk))
    committee_page.get_by_role("checkbox", name="Verwijderen").check()
    committee_page.get_by_role("button", name="Opslaan", exact=True).click()
    committee_page.get_by_text("Opgeslagen: speler").wait_for()
    assert not player("Ans").spellings.exists()


def test_every_form_fits_a_phone(committee_page, competitions):
    committee_page.set_viewport_size({"width": 360, "height": 740})
    for model in registered_models():
        if row := model.objects.first():
            committee_page.goto(address(model, "change", row.pk))
            assert committee_page.evaluate(BEYOND_THE_EDGE) == [], model


def test_a_phone_has_a_small_header_and_can_still_filter_sort_and_read_each_value(committee_page, competitions):
    page = committee_page
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(address(Evening, "changelist"))
    assert page.locator("#header").bounding_box()["height"] <= 60
    page.locator("summary", has_text="Competitie").click()
    page.get_by_role("link", name=SECOND, exact=True).click()
    assert page.locator("tbody .field-competition").all_inner_texts() == [SECOND]
    assert (
        page.locator(".field-pair_count").evaluate("cell => getComputedStyle(cell, '::before').content") == '"Paren: "'
    )

    page.goto(address(Player, "changelist"))
    names = page.locator("tbody th").all_inner_texts()
    page.locator("summary", has_text="Volgorde").click()
    page.get_by_role("link", name="Naam", exact=True).click()
    page.wait_for_url("**?o=*")
    assert page.locator("tbody th").all_inner_texts() == names[::-1]
