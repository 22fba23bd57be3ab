"""Checking a draft, and confirming or discarding it."""

from dataclasses import replace

import pytest

from club.models import ChangeRecord, Correction, ResultImport, Scoresheet
from club.services.transactions import current_revision
from tests.board_club import made_up_boards, played
from tests.forms import submit
from tests.helpers import play, table_rows, text_of
from tests.ranking.admin.director.directing import FOUR_SPADES, Director, draft, level_boards, missing, scores

SLIPS = [missing(1, "A1", "A6"), missing(2, "A1", "A6"), played(1, "A2", "A5", "3NT N 9", score=600)]
DOUBT = "+600 belongs to the other vulnerability; on this board it is +400."


@pytest.fixture
def director(committee, competition):
    return Director(committee, draft(competition, level_boards(*SLIPS)))


def test_the_page_says_that_it_is_a_draft_and_what_needs_a_look_first(director):
    shown = text_of(page := director.open())
    in_order = ["nothing of it is public yet", "2 results are missing.", DOUBT, "Provisional standings"]
    assert sorted(in_order, key=shown.index) == in_order
    assert table_rows(page)[0] == ["1", "A2 Noorda2 & Zuida2", "53.75%"]


def test_a_waiting_draft_shows_on_the_result_step_and_the_home_page(director, competition):
    play(competition, "2024-09-10", "A Ans Bep 50")
    for page in (director.open("evening_result"), director.client.get("/en/admin/")):
        assert "The boards of 3 September are waiting as a draft." in text_of(page)


def test_an_evening_without_boards_has_no_link_to_them(committee, competition):
    director = Director(committee, play(competition, "2024-09-03", "A Ans Bep 50").evenings[0])
    assert "/spellen/" not in director.open("evening_result").text
    assert "This evening has no boards." in text_of(director.open())


def test_work_on_a_draft_stores_no_score_and_stales_no_page(director):
    revision = current_revision()
    director.correct("play", **FOUR_SPADES)
    assert "1 result is missing." in text_of(director.open())
    director.undo()
    assert "2 results are missing." in text_of(director.open())
    assert (scores(), current_revision()) == ({}, revision)


def test_all_missing_results_are_marked_as_not_played_at_once(director):
    assert "are missing" not in text_of(director.confirm(director.preview(director.open(), "missing")))
    assert (director.result(2).is_missing, director.result(2).counts) == (False, False)
    assert "2 results are missing." in text_of(director.undo())


def test_a_doubt_that_was_checked_stays_away_until_that_is_undone(director):
    page = director.open_result(1, "A2")
    for _press in range(2):
        assert DOUBT not in text_of(submit(director.client, page, checked="wrong_vulnerability"))
    assert Correction.objects.count() == 1
    assert ChangeRecord.objects.first().after[0]["is_checked"]
    assert DOUBT in text_of(director.undo())


def test_a_doubt_that_was_checked_returns_when_the_result_changes(director):
    submit(director.client, director.open_result(1, "A2"), checked="wrong_vulnerability")
    assert DOUBT in text_of(director.correct("directions", label="A2"))


def test_confirming_tells_what_is_left_and_stores_the_corrected_boards_once(director):
    director.correct("play", **FOUR_SPADES)
    question = director.open("confirm_draft")
    assert "1 result has not been looked at" in text_of(question)
    assert "1 table result is missing" in text_of(question)
    assert all("The result is stored." in text_of(director.confirm(question)) for _press in range(2))
    assert (scores()["A2"], ResultImport.objects.count()) == ("55.00", 1)
    assert "Boards and corrections" in text_of(director.open("evening_result"))

    director.undo()
    assert scores()["A2"] == "53.75"


def test_confirming_from_a_page_older_than_a_correction_is_noticed(director):
    question = director.open("confirm_draft")
    director.correct("play", **FOUR_SPADES)
    assert "since you opened this page" in text_of(director.confirm(question))
    assert scores() == {}


def test_a_correction_from_before_the_draft_was_confirmed_is_noticed(director):
    preview = director.preview(director.open_result(), "play", **FOUR_SPADES)
    director.confirm(director.open("confirm_draft"))
    assert "since you opened this page" in text_of(director.confirm(preview))
    assert director.result().is_missing


def test_a_draft_is_discarded_with_its_corrections(director):
    director.correct("play", **FOUR_SPADES)
    assert "The draft is discarded." in text_of(submit(director.client, director.open("discard_draft")))
    assert (Scoresheet.objects.count(), Correction.objects.count()) == (0, 0)


def test_a_traveller_has_its_deal_and_says_whose_hand_has_a_wrong_lead(committee, competition):
    record = made_up_boards()
    card = min(map(str, record.deals[0].hands.by_seat[3]))
    record = replace(level_boards(played(1, "A1", "A6", f"3NT N 9 {card}")), deals=record.deals)
    shown = text_of(Director(committee, draft(competition, record)).open("director_traveller", "A", 1))
    assert "West has the card that was led. South may have been declarer; the score is the same." in shown
    assert "North deals" in shown
