"""The line-up changes after the start."""

import pytest

from club.models import Correction, TableResult
from club.services.refusal import Refusal
from ranking.queries.boards.corrections import corrections_of
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.services.boards.correcting import Decision, correct_results
from ranking.services.boards.edits import as_not_played
from ranking.services.lineups.attendance_desk import mark
from ranking.services.lineups.publishing import repair
from ranking.services.lineups.swapping import swap
from ranking.services.results.drafts import confirm_draft
from tests.hall_club import meeting, play_rounds, started_evening


def players(live, label):
    return next(pair.players for pair in published_lineup(live.evening).seated if pair.label == label)


def change(live, who, is_coming, how):
    mark(live.evening, who, is_coming)
    published = published_lineup(live.evening)
    offer = getattr(LateChanges(Proposal(live.evening), published), how)
    repair(live.evening, offer.lineup.fingerprint, published.fingerprint)


def entered():
    return list(TableResult.objects.exclude(score=None).values())


def seats(live):
    return [(each.line, each.round, each.table, each.pairs, each.boards) for each in meetings_in(live_boards(live))]


def test_a_pair_that_leaves_keeps_its_results_and_can_come_back(competition):
    live = started_evening(competition, 10)
    planned, leaving = seats(live), players(live, "A4")
    play_rounds(live, [1, 2, 3])
    before = entered()
    change(live, leaving, False, "keeping_numbers")
    assert [seat[1] for seat in seats(live) if "A4" in map(str, seat[3])] == [1, 2, 3]
    change(live, leaving, True, "going_back")
    assert (seats(live), entered()) == (planned, before)

    change(live, leaving, False, "keeping_numbers")
    play_rounds(live, [4, 5, 6])
    assert confirm_draft(live.evening, "token").evenings[0].scores.count() == 10


def test_a_line_without_results_changes_its_movement(competition):
    live = started_evening(competition, 10)
    table = meeting(live, "A5")
    correct_results(live.evening, table.results, Correction.Kind.NOT_PLAYED, as_not_played, Decision())
    change(live, [*players(live, "A1"), *players(live, "A2")], False, "fewest_moves")
    boards = live_boards(live)
    assert (len(boards.pairs), sum(each.missing for each in meetings_in(boards))) == (8, 4 * 24)
    assert {str(key): tuple(pair.players) for key, pair in boards.pairs.items()} == {
        pair.label: pair.players for pair in published_lineup(live.evening).seated
    }
    assert corrections_of(boards) == []


def test_a_line_with_results_keeps_its_movement(competition):
    live = started_evening(competition, 10)
    play_rounds(live, [1])
    planned = seats(live)
    with pytest.raises(Refusal, match="Line A has results already"):
        change(live, [*players(live, "A1"), *players(live, "A2")], False, "fewest_moves")
    assert (seats(live), published_lineup(live.evening).sizes) == (planned, [10])


def test_two_pairs_that_took_each_others_number_get_their_own_results(competition):
    live = started_evening(competition, 8, 8)
    play_rounds(live, [1], "A")
    before, first = entered(), players(live, "A1")
    with pytest.raises(Refusal, match="Pair A1 has results already"):
        swap(live.evening, ["A1", "B1"], published_lineup(live.evening).fingerprint)
    swap(live.evening, ["A1", "A3"], published_lineup(live.evening).fingerprint)
    assert (entered(), tuple(live_boards(live).pairs["A", 3, ""].players)) == (before, first)
