"""Marking a stored evening as scored across the lines."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from club.formats.board_records import DealRecord
from club.models import ChangeRecord, Score
from club.services.deals import store_deals
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.services.boards.marking_across import mark_across
from ranking.services.calendar.seasons import close_season
from ranking.services.recalculation.rebuild import rebuild
from tests.board_club import made_up_boards, played, shuffled_hands
from tests.forms import submit
from tests.helpers import export, play, text_of
from tests.stored_boards import play_boards

UNEVEN = ("A Ans Bep 62", "A Cor Dik 50", "B Eef Fem 48", "B Gijs Han 40")
EVEN = ("A Ans Bep 55", "A Cor Dik 45", "B Eef Fem 52", "B Gijs Han 48")
MARK, QUESTION = "Mark as scored across the lines", "Was this evening scored across the lines?"
EVENINGS = "/en/admin/club/evening/"


def result_step(evening):
    return f"/en/admin/avond/{evening.id}/uitslag/"


def marking(evening):
    return f"{result_step(evening)}topintegraal/"


def figures(key):
    return [row[key] for row in export("results")]


@pytest.fixture
def evening(competition):
    return play(competition, "2024-09-03", *UNEVEN).evenings[0]


def test_marking_shows_who_moves_is_logged_and_can_be_reversed(committee, competition, evening):
    play(competition, "2024-09-10", *EVEN)
    before = [export(what) for what in ("results", "players", "forecasts", "purse")]
    assert figures("points")[:4] == [97.8, 80, 67, 55.2]

    question = committee.get(marking(evening))
    assert "8 rankings change" in text_of(question)
    assert "In every line, 50% is worth 75.00 points." in text_of(submit(committee, question))
    assert figures("points")[:4] == [92.8, 75, 72, 60.2]
    # Line A's rankings rose by (12.8 - 5) / 2 / 6 on average, and the next evening starts from there.
    assert figures("line_average")[4] == 80.65
    assert ChangeRecord.objects.first().kind == ChangeRecord.Kind.EVENINGS
    assert "scored across the lines" in text_of(committee.get("/en/admin/logboek/")).lower()
    assert rebuild(check=True) == []

    submit(committee, committee.get(f"{result_step(evening)}per-lijn/"))
    assert [export(what) for what in ("results", "players", "forecasts", "purse")] == before


def test_the_result_step_asks_only_where_the_scores_suggest_it(committee, competition, evening):
    even, single = play(competition, "2024-09-10", *EVEN), play(competition, "2024-09-17", *UNEVEN[:2])
    pages = [text_of(committee.get(result_step(each))) for each in (evening, *even.evenings, *single.evenings)]
    assert [(QUESTION in page, MARK in page) for page in pages] == [(True, True), (False, True), (False, False)]


def test_a_page_opened_earlier_does_not_reverse_a_colleague(committee, evening):
    question = committee.get(marking(evening))
    mark_across(evening, True)
    submit(committee, question)
    assert figures("across") == [True] * 4


def test_a_closed_season_is_refused(committee, evening):
    question = committee.get(marking(evening))
    close_season(evening.season)
    assert "2024-2025" in text_of(submit(committee, question))
    assert MARK not in text_of(committee.get(result_step(evening)))
    assert figures("across") == [False] * 4


def test_marking_lines_that_each_average_fifty_comes_with_a_warning(committee, competition, evening):
    even = play(competition, "2024-09-10", *EVEN).evenings[0]
    pages = [text_of(committee.get(marking(each))) for each in (evening, even)]
    assert ["Every line averages 50" in page for page in pages] == [False, True]


def test_one_line_is_refused(competition):
    with pytest.raises(Refusal, match="several lines"):
        mark_across(play(competition, "2024-09-03", *UNEVEN[:2]).evenings[0], True)


def test_earlier_evenings_can_be_found_until_they_are_marked(committee, competition, evening):
    play(competition, "2024-09-10", *EVEN)
    assert "?across=unmarked" in committee.get("/en/admin/").text
    found = text_of(committee.get(f"{EVENINGS}?across=unmarked"))
    assert ("3 September 2024" in found, "10 September 2024" in found) == (True, False)
    mark_across(evening, True)
    assert "?across=unmarked" not in committee.get("/en/admin/").text
    assert "3 September 2024" not in text_of(committee.get(f"{EVENINGS}?across=unmarked"))
    assert "3 September 2024" in text_of(committee.get(f"{EVENINGS}?across=marked"))


def test_a_club_without_such_evenings_hears_nothing_of_them(committee, competition):
    play(competition, "2024-09-03", *EVEN)
    play(competition, "2024-09-10", "A Ans Bep 65", *EVEN[1:])
    for address in ("/en/admin/", EVENINGS):
        assert "across the lines" not in text_of(committee.get(address)).lower()


@pytest.fixture
def with_boards(competition):
    """One board at one table in each line, so that everyone has 50 until the lines are compared."""
    results = [played(1, "A1", "A2", 420), played(1, "B1", "B2", -50)]
    return play_boards(competition, "2024-09-03", replace(made_up_boards("AB", 2, 1), results=results))


def scores():
    return list(Score.objects.order_by("id").values_list("value", flat=True))


def test_boards_that_were_scored_here_are_compared_anew(with_boards):
    mark_across(with_boards, True)
    assert scores() == [100, 0, 0, 100]
    assert figures("points") == [149.1, 0.9, 149.1, 0.9]
    mark_across(with_boards, False)
    assert scores() == [Decimal(50)] * 4


def test_a_scoring_programs_own_totals_stand(committee, with_boards):
    with_boards.scoresheets.update(has_own_totals=True)
    question = committee.get(marking(with_boards))
    assert "The scores stay as they are." in text_of(question)
    submit(committee, question)
    assert (scores(), figures("points")) == ([50] * 4, [75] * 4)


def test_different_deals_are_pointed_out(committee, with_boards):
    assert "different cards" not in text_of(committee.get(marking(with_boards)))
    with write_transaction():
        store_deals(with_boards, [DealRecord(1, shuffled_hands(Random(99)), line="B")])
    assert "The lines had different cards on board 1" in text_of(committee.get(marking(with_boards)))


@pytest.fixture
def compared_without_mark(with_boards):
    """As a Bridgemate file gives it: the lines never meet, so each averages 50."""
    mark_across(with_boards, True)
    with_boards.scoresheets.update(across=True)
    mark_across(with_boards, False)
    return with_boards


def test_a_mark_on_boards_that_were_compared_already_moves_no_score_either_way(committee, compared_without_mark):
    before = export("results")
    assert "The boards of all lines are compared together." in text_of(
        committee.get(result_step(compared_without_mark))
    )
    for address in ("topintegraal/", "per-lijn/"):
        question = committee.get(result_step(compared_without_mark) + address)
        assert "the scores stay as they are" in text_of(question)
        assert "only with itself" not in text_of(question)
        submit(committee, question)
        assert scores() == [100, 0, 0, 100]
    assert export("results") == before


def test_boards_that_were_compared_by_mistake_can_be_scored_within_each_line(committee, compared_without_mark):
    address = f"{result_step(compared_without_mark)}apart/"
    assert address in committee.get(result_step(compared_without_mark)).text
    assert address not in submit(committee, committee.get(address)).text
    assert (scores(), rebuild(check=True)) == ([50] * 4, [])


def test_the_lines_of_a_marked_evening_stay_compared(committee, compared_without_mark):
    question = committee.get(f"{result_step(compared_without_mark)}apart/")
    mark_across(compared_without_mark, True)
    assert "Take that mark away first." in text_of(submit(committee, question))
    assert scores() == [100, 0, 0, 100]
