"""Pairs that come late, leave or sit wrongly, and tables that enter the wrong round."""

import re
from decimal import Decimal

import pytest

from club.models import Correction, TableResult
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, PairId, Ruling
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards
from ranking.services.hall.entering import Outcome
from ranking.services.lineups.attendance_desk import pair_up
from ranking.services.results.drafts import confirm_draft
from tests.factories import PlayerFactory
from tests.forms import go_ahead, submit
from tests.hall_club import enter, meeting, play_rounds, started_evening
from tests.helpers import text_of
from tests.ranking.admin.director.directing import FOUR_SPADES, Director

A4 = PairId("A", 4)


def entered():
    return list(TableResult.objects.exclude(score=None).order_by("id").values())


def results_of(live, pair):
    return [each for each in live_boards(live).results.values() if pair in (each.north_south, each.east_west)]


def absent(director, **fields):
    return director.preview(director.open("pair_absence"), "absence", pair="A4", **fields)


def at_table_one(director, form):
    return director.confirm(director.preview(director.open("director_meeting", "A", 1, 1), form))


def test_a_pair_that_leaves_after_round_three_is_scored_on_what_it_played(director, live):
    play_rounds(live, [1, 2, 3])
    before = entered()
    page = director.confirm(absent(director, first=3, last=6))
    assert (entered(), page.request["PATH_INFO"][-8:]) == (before, "/spelen/")
    assert [each.round for each in results_of(live, A4) if each.is_missing] == []
    play_rounds(live, [4, 5, 6])
    assert live_boards(live).scored.totals[A4].boards == 12
    assert confirm_draft(live.evening, "token").evenings[0].scores.count() == 8


def test_a_pair_at_fault_gets_average_minus_in_either_direction_and_that_can_be_undone(director, live):
    director.confirm(absent(director, first=1, last=6, counts_as="averages"))
    assert {(each.north_south == A4, each.ruling) for each in results_of(live, A4)} == {
        (True, Ruling(AVERAGE_MINUS, AVERAGE_PLUS)),
        (False, Ruling(AVERAGE_PLUS, AVERAGE_MINUS)),
    }
    assert live_boards(live).scored.totals[A4].score == Decimal(40)
    director.undo()
    assert all(each.is_missing for each in results_of(live, A4))


@pytest.mark.parametrize(("first", "last", "message"), [(3, 2, "cannot come before"), (1, 1, "lacks no result")])
def test_rounds_that_leave_nothing_to_settle_are_refused(director, live, first, last, message):
    play_rounds(live, [1])
    assert message in text_of(absent(director, first=first, last=last))


def test_a_late_pair_takes_the_sit_out_from_the_round_in_play(committee, competition):
    live = started_evening(competition, 9)
    play_rounds(live, [1, 2])
    before, numbers = entered(), set(live_boards(live).pairs)
    arrive(live)
    page = Director(committee, live.evening).open("evening_publish")
    [offer] = page.context["offers"]
    question = submit(committee, page, repair=offer.repair.lineup.fingerprint)
    assert re.search(r"Pair A\d+ joins in round 3", text_of(question))
    go_ahead(committee, question)
    [late] = set(live_boards(live).pairs) - numbers
    assert {each.round for each in results_of(live, late) if each.is_missing} == {3, 4, 5, 6}
    assert entered() == before


def test_a_late_pair_is_told_when_no_line_has_room(director, live):
    play_rounds(live, [1])
    arrive(live)
    page = director.open("evening_publish")
    assert (page.context["offers"], "needs a sit-out to take" in text_of(page)) == ([], True)


def arrive(live):
    pair_up(live.evening, PlayerFactory(), PlayerFactory())


def test_pairs_that_sat_the_wrong_way_go_on_entering_that_way(director, live):
    planned = meeting(live, "A1")
    first, second, *_others = planned.results
    enter(first, "3NT N 9")
    at_table_one(director, "directions")
    enter(second, "3NT N 9")
    results = meeting(live, "A1").results.values()
    assert {(each.east_west, each.north_south) for each in results} == {planned.pairs}
    assert [each.score for each in results] == [400, 600, None, None]


def test_a_round_is_entered_again_and_undoing_would_not_overwrite_that(director, live):
    play_rounds(live, [1])
    at_table_one(director, "again")
    assert [(each.table, each.missing) for each in meetings_in(live_boards(live))[:2]] == [(1, 4), (2, 0)]
    result_id = next(iter(meeting(live, "A1").results))
    assert enter(result_id, "7NT N 13") is Outcome.STORED
    assert director.undo().context["reasons"]
    assert live_boards(live).results[result_id].score == 1520


def test_a_table_is_reset_without_losing_results(director, live):
    play_rounds(live, [1])
    before = entered()
    page = submit(director.client, director.open("director_meeting", "A", 1, 1), reset="")
    assert "Table A1 has been reset to round 1" in text_of(page)
    assert (entered(), live.tables.get(number=1).reset_at is not None) == (before, True)


@pytest.mark.parametrize("moment", ["before the preview", "before confirming"])
def test_a_correction_does_not_overwrite_a_result_that_the_director_has_not_seen(director, live, moment):
    result_id = next(iter(meeting(live, "A1").results))
    page = director.open("correct_table_result", result_id)
    if moment == "before confirming":
        page = director.preview(page, "play", **FOUR_SPADES)
    enter(result_id, "3NT N 9")
    refused = director.confirm(page) if moment == "before confirming" else director.preview(page, "play", **FOUR_SPADES)
    assert "has sent a result for board 1 since you opened" in text_of(refused)
    assert not Correction.objects.exists()
    director.confirm(director.preview(refused, "play", **FOUR_SPADES))
    assert live_boards(live).results[result_id].score == 420
