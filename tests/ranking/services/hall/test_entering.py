"""One result, sent once, twice, late, or against someone else's."""

from dataclasses import replace

import pytest

from club.models import Correction, TableEntry, TableResult
from ranking.services.boards.correcting import Decision, correct_results
from ranking.services.boards.edits import as_not_played, with_pairs_swapped
from ranking.services.boards.undoing import undo_correction
from ranking.services.hall.entering import Outcome, settle_held
from ranking.services.hall.starting import NotRunning
from ranking.services.results.drafts import confirm_draft
from tests.hall_club import enter, meeting, play_rounds, started_evening


@pytest.fixture
def live(competition):
    return started_evening(competition)


@pytest.fixture
def board(live):
    """The id of a result of board 1."""
    return TableResult.objects.filter(board=1).earliest("id").id


def score_of(result_id):
    return TableResult.objects.get(id=result_id).score


def decide(live, board, edit):
    return correct_results(live.evening, [board], Correction.Kind.RESULT, edit, Decision())[0]


def test_an_entry_that_arrives_again_does_not_undo_its_correction(board):
    assert enter(board, "3NT N 10", "first", seen=0) is Outcome.STORED
    assert enter(board, "3NT N 9", seen=TableEntry.objects.get().id) is Outcome.STORED
    assert enter(board, "3NT N 10", "first", seen=0) is Outcome.STORED
    assert (score_of(board), TableEntry.objects.count()) == (400, 2)


def test_a_second_phone_may_agree_but_not_overwrite_unseen(board):
    enter(board, "3NT N 10", seen=0)
    assert enter(board, "3NT N 10", seen=0) is Outcome.STORED
    assert enter(board, "3NT N 9", seen=0) is Outcome.CROSSED
    assert score_of(board) == 430


def test_without_a_form_the_later_entry_holds(board):
    enter(board, "3NT N 10")
    assert (enter(board, "3NT E 10"), score_of(board)) == (Outcome.STORED, -430)


@pytest.mark.parametrize(("takes_over", "score"), [(True, 430), (False, None)])
def test_an_entry_against_the_directors_decision_waits_for_the_director(live, board, takes_over, score):
    decide(live, board, as_not_played)
    assert [enter(board, "3NT N 10", "late") for _time in range(2)] == [Outcome.HELD] * 2
    assert score_of(board) is None
    for _time in range(2):
        settle_held(live.evening, TableEntry.objects.get().id, takes_over)
    assert (score_of(board), TableEntry.objects.filter(state="held").count()) == (score, 0)
    assert enter(board, "3NT N 9") is (Outcome.STORED if takes_over else Outcome.HELD)


def test_a_table_corrects_again_once_the_decision_is_undone_or_the_board_is_cleared(live, board):
    enter(board, "3NT N 10")
    undo_correction(live.evening, decide(live, board, as_not_played).id)
    assert enter(board, "3NT N 9") is Outcome.STORED
    decide(live, board, lambda result: replace(as_not_played(result), is_missing=True))
    assert (enter(board, "3NT N 11", seen=0), score_of(board)) == (Outcome.STORED, 460)


def test_pairs_that_the_director_turned_round_stay_so(live):
    before = meeting(live, "A1")
    correct_results(live.evening, before.results, Correction.Kind.DIRECTIONS, with_pairs_swapped, Decision())
    assert {enter(result_id, "3NT N 10") for result_id in before.results} == {Outcome.STORED}
    assert meeting(live, "A1").pairs == before.pairs[::-1]


def test_a_confirmed_evening_takes_no_entry_but_still_acknowledges_one(live, board):
    enter(board, "3NT N 10", "in time")
    play_rounds(live, range(1, 7))
    confirm_draft(live.evening, "token")
    with pytest.raises(NotRunning):
        enter(board, "3NT N 9")
    assert (enter(board, "3NT N 10", "in time"), score_of(board)) == (Outcome.STORED, 430)
