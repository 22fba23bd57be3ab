"""From Start to the confirmed result."""

from decimal import Decimal

import pytest

from club.models import ChangeRecord, LiveEvening, ResultImport, TableEntry, TableResult
from club.scoring.evening import BoardMethod
from club.services.refusal import Refusal
from club.services.transactions import current_revision
from ranking.queries.hall.meetings import meetings_in, round_in_play
from ranking.queries.hall.running import live_boards, running, tables_of_card
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.boards.correcting import Decision, mark_missing_as_not_played
from ranking.services.hall.starting import Choices, open_tables, start
from ranking.services.hall.tables import cards_for
from ranking.services.lineups.publishing import publish, withdraw
from ranking.services.results.drafts import confirm_draft, discard_draft
from ranking.services.results.undoing import undo_import
from tests.hall_club import play_rounds, published_evening, started_evening
from tests.helpers import play
from tests.lineup_club import evening_in, make_pairs

EVERY_ROUND = range(1, 7)


def test_every_pair_sits_where_its_guide_card_says(competition):
    live = started_evening(competition, 10, 9)
    meetings = meetings_in(live_boards(live))
    for pair in published_lineup(live.evening).seated:
        seats = [
            (each.round, each.table, str(each.north_south) == pair.label, each.boards[-1] // 4)
            for each in meetings
            if pair.label in map(str, each.pairs)
        ]
        card = enumerate(pair.rounds, 1)
        assert seats == [(number, seat.table, seat.north_south, int(seat.boards)) for number, seat in card if seat]
    assert sum(each.missing for each in meetings) == (5 + 4) * 24


def test_starting_again_keeps_the_results_and_the_code(competition):
    live = started_evening(competition)
    play_rounds(live, [1])
    assert start(live.evening, Choices(BoardMethod.BUTLER)).code == live.code
    assert (TableResult.objects.filter(is_missing=False).count(), live_boards(live).method) == (16, "matchpoints")


def test_an_evening_without_a_line_up_or_a_movement_cannot_start(competition):
    make_pairs(competition, 4)
    with pytest.raises(Refusal, match="Publish the line-up"):
        start(evening_in(competition))
    publish(evening_in(competition))
    with pytest.raises(Refusal, match="No line has a movement"):
        start(evening_in(competition))


def test_playing_leaves_the_public_pages_and_the_log_alone(competition):
    evening = published_evening(competition, 8)
    revision, live = current_revision(), start(evening)
    logged = ChangeRecord.objects.count()
    play_rounds(live, [1, 2])
    assert (current_revision(), ChangeRecord.objects.count()) == (revision, logged)


def test_the_round_in_play_passes_over_a_line_on_paper(competition):
    live = started_evening(competition, 8, 8, 8)

    def current():
        return round_in_play(meetings_in(live_boards(live)))

    assert current() == 1
    play_rounds(live, [1, 2], "A")
    assert current() == 3
    play_rounds(live, EVERY_ROUND, "A")
    assert current() == 6
    play_rounds(live, EVERY_ROUND)
    assert current() is None


def test_confirming_needs_every_board_and_closes_the_tables(competition):
    live = started_evening(competition, 9)
    play_rounds(live, range(1, 6))
    with pytest.raises(Refusal, match="16 table results are still missing"):
        confirm_draft(live.evening, "early")
    [card] = cards_for({"A": 1})
    assert tables_of_card(card.token)
    mark_missing_as_not_played(live.evening, Decision())
    evening = confirm_draft(live.evening, "complete").evenings[0]
    assert (evening.is_played, evening.scores.count(), running(evening)) == (True, 9, None)

    undo_import(ResultImport.objects.get())
    assert (running(evening), tables_of_card(card.token)) == (live, [])
    open_tables(evening)
    assert tables_of_card(card.token)[0].live.code != live.code


@pytest.mark.parametrize("method", list(BoardMethod))
@pytest.mark.parametrize("across", [False, True])
def test_the_scores_are_those_of_the_boards(competition, method, across):
    live = started_evening(competition, 8, 8, method=method, across=across)
    play_rounds(live, EVERY_ROUND)
    boards = live_boards(live)
    expected = sorted(total.score for total in boards.scored.totals.values())
    evening = confirm_draft(live.evening, "token").evenings[0]
    assert (boards.across, sorted(evening.scores.values_list("value", flat=True))) == (across, expected)
    assert len(set(expected) - {Decimal(50), Decimal(0)}) > 4


def test_the_next_evening_starts_with_the_same_choices_and_without_the_old_entries(competition):
    choices = Choices(BoardMethod.BUTLER, asks_lead=True, shows_percentage=False, round_minutes=28)
    live = start(published_evening(competition, 8), choices)
    play_rounds(live, EVERY_ROUND)
    confirm_draft(live.evening, "token")
    publish(following := evening_in(competition, weeks=1))
    start(following)
    assert (Choices.usual(competition), LiveEvening.objects.count(), TableEntry.objects.count()) == (choices, 2, 0)


def test_a_running_line_up_is_withdrawn_only_after_discarding_the_draft(competition):
    live = started_evening(competition)
    with pytest.raises(Refusal, match="has been started"):
        withdraw(live.evening)
    discard_draft(live.evening)
    assert running(live.evening) is None
    withdraw(live.evening)


def test_a_line_that_is_scored_elsewhere_after_all_does_not_hold_up_the_others(competition):
    live = started_evening(competition, 8, 8)
    elsewhere = published_lineup(live.evening).lines[1].seated
    play(competition, live.evening.date.isoformat(), *(f"B {p.players[0]} {p.players[1]} 50" for p in elsewhere))
    play_rounds(live, EVERY_ROUND)
    assert list(live_boards(live).sheets) == ["A"]
    assert confirm_draft(live.evening, "token").evenings[0].scores.count() == 16
