"""Importing members, merging and declaring pairs show what they will do, and then do just that."""

import pytest

from club.models import Player, RegularPair, ResultImport
from ranking.models import StartValue
from ranking.services.players.start_values import save_start_value
from tests.factories import PlayerFactory, RegularPairFactory
from tests.forms import FormReader, submit
from tests.helpers import day, export, play, player, text_of

ADOPT = "/en/admin/club/regularpair/afleiden/"


@pytest.fixture(autouse=True)
def three_evenings(competition):
    for date in ("2024-09-03", "2024-09-10", "2024-09-17"):
        play(competition, date, "A Annelies Bep 60", "A Cor Dik 40")


def ranking(name):
    return {row["player"]: row["ranking"] for row in export("players", "--date", "2024-10-01")}[name]


def preview_of(client, text):
    return submit(client, client.get("/en/admin/leden/inlezen/"), pasted=text, date="2024-10-01")


def test_the_member_preview_shows_who_moves_and_is_confirmed_once(committee):
    preview = preview_of(committee, "Naam;Startwaarde\nBep;61\n")
    assert f"Bep {ranking('Bep'):.2f} → becomes 61.00" in text_of(preview)
    assert "See the ranking" in text_of(submit(committee, preview, confirm=""))
    assert ranking("Bep") == 61


def test_start_values_can_be_skipped_on_the_preview(committee):
    before, preview = ranking("Bep"), preview_of(committee, "Naam;Startwaarde\nBep;61\nEls;70\n")
    updated = text_of(submit(committee, preview, skip_start_values="on"))
    assert ("not applied" in updated, "→" in updated) == (True, False)
    submit(committee, preview, skip_start_values="on", confirm="")
    assert (ranking("Bep"), StartValue.objects.count(), Player.objects.count()) == (before, 0, 5)


def test_an_answer_that_moves_a_ranking_is_shown_before_it_is_stored(committee):
    before, preview = ranking("Annelies"), preview_of(committee, "Naam;Startwaarde\nAnnelis;61\n")
    answer = {"same-2": str(player("Annelies").id)}
    updated = submit(committee, preview, **answer)
    assert FormReader(updated).data["same-2"] == [answer["same-2"]]
    asked = submit(committee, preview, confirm="", **answer)
    for page in (updated, asked):
        assert f"Annelies {before:.2f} → becomes 61.00" in text_of(page)
    assert ranking("Annelies") == before
    submit(committee, asked)
    assert (ranking("Annelies"), Player.objects.count()) == (61, 4)


def merge_page(client, *names):
    return client.get("/en/admin/leden/samenvoegen/{}/{}/".format(*(player(name).id for name in names)))


def test_the_merge_page_offers_the_record_that_played_and_says_which_start_value_goes(committee, competition):
    before, duplicate = ranking("Bep"), PlayerFactory(first_name="", surname="Bepp")
    save_start_value(StartValue(competition=competition, player=duplicate, date=day("2024-09-20"), value=60))
    page = merge_page(committee, "Bepp", "Bep")
    assert "If you keep Bep Nobody's ranking changes. The start value 60.00 that Bepp got" in text_of(page)
    assert "They are one player now: Bep." in text_of(submit(committee, page))
    assert "has been merged or removed already" in text_of(submit(committee, page))
    assert ranking("Bep") == before


def test_the_merge_page_shows_who_moves_or_why_it_cannot_be(committee, competition):
    play(competition, "2024-09-24", "A Bepp Cor 30", "A Annelies Dik 70")
    shown, before = text_of(merge_page(committee, "Bep", "Bepp")), ranking("Bep")
    submit(committee, merge_page(committee, "Bep", "Bepp"))
    assert f"Bep {before:.2f} → becomes {ranking('Bep'):.2f}" in shown
    assert "so they seem to be two people" in text_of(merge_page(committee, "Cor", "Dik"))


def test_adding_the_first_regular_pair_asks_and_keeps_the_inferred_ones(committee):
    form = committee.get("/en/admin/club/regularpair/add/")
    asked = submit(committee, form, player1=PlayerFactory().id, player2=PlayerFactory().id)
    assert ("2 other pairs become regular pairs too" in text_of(asked), RegularPair.objects.count()) == (True, 0)
    submit(committee, asked)
    assert RegularPair.objects.count() == 3


def test_taking_pairs_from_the_results_says_how_many_and_admits_to_none(committee, competition):
    RegularPairFactory(competition=competition)
    page = committee.get(ADOPT)
    assert "This adds 2 regular pairs" in text_of(page)
    submit(committee, page)
    assert "nothing is added" in text_of(submit(committee, page))
    assert RegularPair.objects.count() == 3


def test_the_undo_page_says_who_stays(committee):
    page = committee.get(f"/en/admin/invoer/{ResultImport.objects.earliest('id').id}/ongedaan/")
    assert "Annelies, Bep, Cor, Dik came with this result but stay" in text_of(page)
    assert "It is undone" in text_of(submit(committee, page))
