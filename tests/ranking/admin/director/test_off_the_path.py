"""Corrections twice, out of order, from old pages, beside a colleague, and long afterwards."""

import pytest
from django.contrib.auth.models import Permission

from club.models import Correction, Scoresheet
from ranking.queries.personal_data import personal_data
from ranking.services.calendar.seasons import close_season
from ranking.services.players.privacy import erase_player
from tests.factories import UserFactory
from tests.forms import go_ahead, submit
from tests.helpers import command, facts, player, rankings, text_of
from tests.ranking.admin.director.directing import level_boards, scores
from tests.stored_boards import draft_boards, play_boards


def test_confirming_or_undoing_twice_does_it_once(director):
    preview = director.preview(director.open_result(), "directions")
    assert all("The correction is stored." in text_of(director.confirm(preview)) for _press in range(2))
    assert (str(director.result().north_south), Correction.objects.count()) == ("A6", 1)
    question = director.open("undo_correction", Correction.objects.get().id)
    assert all("The correction is undone." in text_of(submit(director.client, question)) for _press in range(2))
    assert str(director.result().north_south) == "A1"


def test_two_directors_collide_on_the_same_result(director):
    preview = director.preview(director.open_result(), "play", overtricks=1)
    director.correct("play", overtricks=2)
    assert "you would have overwritten it" in text_of(director.confirm(preview))
    assert director.result().tricks == 11


def test_two_directors_do_not_collide_on_two_results_of_one_pair(director):
    preview = director.preview(director.open_result(), "play", overtricks=1)
    director.correct("play", board=2, overtricks=1)
    # The rankings now move from other figures than the preview showed.
    go_ahead(director.client, director.confirm(preview))
    assert scores()["A1"] == "60.00"


def test_a_week_later_the_later_rankings_follow(director, competition):
    play_boards(competition, "2024-09-10", level_boards())
    before = rankings(competition)
    director.correct("play", overtricks=1)
    assert rankings(competition)["Noorda1"] > before["Noorda1"]
    command("rebuild", "--check")
    director.undo()
    assert rankings(competition) == before


def test_an_earlier_correction_is_undone_past_later_ones_about_something_else(director):
    director.correct("play", overtricks=1)
    director.correct("directions")
    director.correct("play", board=2, overtricks=1)
    director.undo(0)
    assert (director.result().score, str(director.result().north_south), scores()["A1"]) == (400, "A6", "55.00")


def test_a_correction_that_was_corrected_again_waits_for_the_later_one(director):
    director.correct("play", overtricks=1)
    director.correct("play", overtricks=2)
    assert "Undo the later correction first" in text_of(director.undo(0))
    director.undo(1)
    director.undo(0)
    assert director.result().tricks == 9


def test_penalties_are_undone_from_the_last(director):
    for penalty in (3, 1):
        listed = director.confirm(director.preview(director.open_pair(1), "penalty", penalty=penalty))
    assert "A1: 2 given back" in text_of(listed)
    assert "Undo the later correction first" in text_of(director.undo(0))
    assert scores()["A1"] == "49.00"


def test_a_closed_season_can_be_read_and_refuses_every_change(director):
    director.correct("play", overtricks=1)
    preview = director.preview(director.open_result(), "play", overtricks=2)
    close_season(director.evening.season)
    before = facts()
    assert all("closed season" in text_of(page) for page in (director.confirm(preview), director.undo()))
    assert facts() == before
    assert "See who moves" not in text_of(director.open_result())
    assert "Noorda1" in text_of(director.open())


def test_a_page_of_boards_that_were_replaced_leads_to_the_present_ones(director):
    preview = director.preview(director.open_result(), "play", overtricks=1)
    draft_boards(director.evening, level_boards())
    assert "have been replaced or removed" in text_of(director.confirm(preview))
    assert (Correction.objects.count(), Scoresheet.objects.count()) == (0, 2)


@pytest.mark.parametrize("page", ["evening_boards", "confirm_draft", "discard_draft"])
def test_looking_at_evenings_is_not_enough_to_see_the_boards(director, page):
    director.client.force_login(reader := UserFactory())
    reader.user_permissions.add(Permission.objects.get(codename="view_evening"))
    assert director.open(page).status_code == 403


def test_reasons_about_a_person_are_in_their_data_and_go_when_they_are_erased(director):
    director.correct("play", overtricks=1, reason="She felt faint")
    director.correct("play", label="A2", overtricks=1, reason="Noorda1 called out the lead")
    director.correct("play", label="A3", overtricks=1, reason="A slip")
    assert [each["reason"] for each in personal_data(player("Noorda1"))["boards"][0]["corrections"]] == [
        "She felt faint"
    ]
    erase_player(player("Noorda1"))
    assert list(Correction.objects.values_list("reason", flat=True)) == ["A slip", "", ""]
    director.undo(0)
    assert director.result().tricks == 9
