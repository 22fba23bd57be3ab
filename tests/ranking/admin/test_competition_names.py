"""The committee's pages name the competition wherever there are two, and nowhere when there is one."""

import re

import pytest

from club.models import Competition, Evening, Participation, RegularPair, Season, Tournament
from ranking.models import Series, SeriesEntry, StartValue
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.seasons import close_season
from tests.forms import submit
from tests.furnished_club import FIRST, SECOND, address, furnish, pages_of, registered_models
from tests.helpers import day, play, player, text_of

pytestmark = pytest.mark.django_db


def pages_around(competition):
    evening = competition.evenings.first()
    steps = ["aanwezig", "indeling", "publiceren", "intrekken", "uitslag", "uitslag/invoeren", "uitslag/verwijderen"]
    return [
        *(f"/admin/avond/{evening.id}/{step}/" for step in steps),
        f"/admin/competitie/{competition.id}/vergelijken/",
        f"/admin/competitie/{competition.id}/plannen/",
        *(f"/admin/{kind}/inlezen/" for kind in ("leden", "uitslag", "club/tournament")),
        f"/admin/club/season/{evening.season_id}/afsluiten/",
        "/admin/logboek/",
        "/admin/",
    ]


def latest_entry(client):
    return text_of(client.get("/admin/logboek/").text.split("<section")[1])


@pytest.mark.parametrize("closed", [False, True])
def test_a_club_with_one_competition_reads_its_name_nowhere(admin_client, closed):
    competition = furnish(FIRST)
    if closed:
        close_season(competition.seasons.get())
    pages = [page for model in registered_models() if model is not Competition for page in pages_of(model)]
    assert [page for page in pages + pages_around(competition) if FIRST in text_of(admin_client.get(page))] == []


def test_each_page_about_one_of_two_competitions_names_it(committee):
    furnish(FIRST)
    assert [page for page in pages_around(furnish(SECOND)) if SECOND not in text_of(committee.get(page))] == []


def test_each_row_and_heading_of_what_belongs_to_a_competition_names_it(committee):
    furnish(FIRST), furnish(SECOND)
    owned = [model for model in registered_models() if hasattr(model, "competition")]
    assert set(owned) >= {Evening, Season, RegularPair, StartValue, Series, Tournament}
    for model in [*owned, Participation, SeriesEntry]:
        rows = committee.get(address(model, "changelist")).text.partition("<tbody>")[2].split("</tr>")[:-1]
        assert {tuple(re.findall(f"{FIRST}|{SECOND}", text_of(row))) for row in rows} == {(FIRST,), (SECOND,)}, model
    for model in owned:
        form = committee.get(address(model, "change", model.objects.filter(competition__name=SECOND)[0].pk))
        assert f"({SECOND})</h2>" in form.text, model


def test_the_choices_tell_two_seasons_and_two_series_apart(committee):
    furnish(FIRST), furnish(SECOND)
    evenings, new_pair = (
        text_of(committee.get(page)) for page in (address(Evening, "changelist"), address(SeriesEntry, "add"))
    )
    for name in (FIRST, SECOND):
        assert (f"2024-2025 ({name})" in evenings, f"Voorjaarscompetitie ({name})" in new_pair) == (True, True)


def test_a_message_a_refusal_and_the_log_name_the_competition(committee):
    furnish(FIRST)
    second = furnish(SECOND)
    form = committee.get(address(RegularPair, "change", second.pairs.get().pk))
    assert f"({SECOND}) ’." in text_of(submit(committee, form, ends_on="2030-10-01"))
    assert SECOND in latest_entry(committee)

    committee.post(f"/admin/avond/{evening_on(second, day('2030-01-08')).id}/aanwezig/", {"absent": player("Ans").id})
    assert f"Ans · 8 januari 2030 · {SECOND} · afwezig" in latest_entry(committee)

    close_season(second.seasons.get(year=2024))
    refused = committee.get(address(StartValue, "delete", second.start_values.get().pk))
    assert f"2024-2025 ({SECOND})" in text_of(refused)


def test_a_member_list_names_its_competition_before_and_after_it_is_stored(committee):
    furnish(FIRST)
    form = committee.get("/admin/leden/inlezen/")
    preview = submit(committee, form, competition=furnish(SECOND).id, pasted="Naam\nAnnie Vierklaver")
    assert f"<h2>{SECOND}</h2>" in preview.text
    assert f"({SECOND})" in text_of(submit(committee, preview, confirm=""))


def test_the_log_says_which_sitting(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40", sitting=2)
    assert "· (zitting 2)" in latest_entry(committee)


def test_a_members_own_page_and_the_public_pages_keep_their_wording(committee):
    furnish(FIRST)
    evening = evening_on(furnish(SECOND), day("2030-01-08"))
    for page in (f"/admin/leden/{player('Ans').id}/afmelden/{evening.id}/", "/uitslagen/"):
        assert not re.search(rf"\d \(({FIRST}|{SECOND})\)", text_of(committee.get(page, follow=True)))
