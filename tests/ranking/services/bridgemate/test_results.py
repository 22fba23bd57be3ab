"""What the tables enter comes into the draft."""

import pytest
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command

from club.models import BridgemateReport, Correction, TableEntry, TableResult
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS
from ranking.queries.bridgemate.sessions import stray_text, strays
from ranking.queries.hall.progress import held_entries
from ranking.queries.hall.running import live_boards
from ranking.services.boards.correcting import Decision, correct_results
from ranking.services.boards.edits import with_pairs_swapped
from ranking.services.bridgemate.connector import ConnectorTrouble
from ranking.services.bridgemate.exchange import exchange
from ranking.services.hall.calls import end_call
from tests.bridgemate_club import enter_first, first_board, play, standing
from tests.hall_club import enter, playing


def direct(live, edit):
    correct_results(live.evening, [first_board(live)[0]], Correction.Kind.RESULT, edit, Decision())


def sides(live):
    result = first_board(live)[1]
    return result.north_south.number, result.east_west.number


def calling(live):
    return [str(table) for table in live.tables.exclude(called_at=None)]


@pytest.mark.parametrize(
    ("sent", "score", "lead"),
    [
        ("3NT N 10", 430, None),
        ("4SX S 8 HT", -300, "HT"),
        ("1CXX W 7 SA", -230, "SA"),
        ("PASS", 0, None),
        ("NP", None, None),
    ],
)
def test_a_result_is_scored_and_accepted(live, hall, sent, score, lead):
    enter_first(hall, sent)
    assert exchange(live) == 1
    result = first_board(live)[1]
    assert (result.board, result.score, result.lead and str(result.lead), result.is_missing) == (1, score, lead, False)
    assert hall.results.accepted == 1
    assert TableEntry.objects.get().way == "bridgemate"


def test_the_nine_artificial_scores(live, hall):
    found = []
    for level, direction in [*((level, 3) for level in range(-1, -10, -1)), (-3, 2)]:
        enter_first(hall, "PASS", level=level, scoring_direction=direction)
        exchange(live)
        ruling = first_board(live)[1].ruling
        found.append(f"{ruling.north_south.percentage}/{ruling.east_west.percentage}")
    assert " ".join(found) == "40/40 40/50 40/60 50/40 50/50 50/60 60/40 60/50 60/60 60/40"


def test_a_table_corrects_changes_back_and_erases(live, hall):
    for sent, score in [("3NT N 9", 400), ("3NT N 10", 430), ("3NT N 9", 400)]:
        enter_first(hall, sent)
        exchange(live)
        assert first_board(live)[1].score == score
    hall.erase("A1", 1, 1)
    exchange(live)
    assert standing(live) == "no result"
    enter_first(hall, "3NT N 9")
    exchange(live)
    assert first_board(live)[1].score == 400


def test_results_that_come_again_are_stored_once_and_leave_the_director_alone(live, hall):
    hall.ignore[Command.AcceptResultQueueItems] = 3
    enter_first(hall, "3NT N 9")
    exchange(live)
    enter_first(hall, "3NT N 10")
    exchange(live)
    direct(live, playing("3NT N 8"))
    assert exchange(live) == exchange(live, after_restart=True) == 0
    assert (first_board(live)[1].score, TableEntry.objects.count()) == (-50, 2)


def test_a_result_is_accepted_only_once_it_is_stored(live, hall, monkeypatch):
    enter_first(hall, "3NT N 9")
    with monkeypatch.context() as broken:
        broken.setattr("ranking.services.bridgemate.results.enter_result", lambda *arguments: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            exchange(live)
    assert hall.results.accepted == 0
    assert exchange(live) == 1


def test_a_whole_line_comes_in_although_every_third_reply_is_lost(live, hall):
    hall.drops_every = 3
    for round_number in range(1, 7):
        play(hall, "A", [round_number])
        exchange(live)
    assert not TableResult.objects.filter(is_missing=True).exists()
    assert (TableEntry.objects.count(), hall.wipes) == (96, 1)
    assert Command.UpdateMovement not in hall.requests


def test_a_later_result_waits_for_the_director_who_has_decided(live, hall):
    direct(live, playing("3NT N 8"))
    enter_first(hall, "3NT N 9")
    exchange(live)
    (held,) = held_entries(live, live_boards(live))
    assert (held.standing.score, held.sent.score) == (-50, 400)


def test_pairs_that_sat_the_other_way_round_and_take_that_back(live, hall):
    planned = sides(live)
    enter_first(hall, "3NT N 9", turned=True)
    exchange(live)
    assert (sides(live), first_board(live)[1].score) == (planned[::-1], 400)
    enter_first(hall, "3NT N 9")
    exchange(live)
    assert sides(live) == planned


def test_the_directors_word_on_the_directions_survives_corrections(live, hall):
    planned = sides(live)
    direct(live, with_pairs_swapped)
    for sent, turned in [("3NT N 9", False), ("3NT N 10", True)]:
        enter_first(hall, sent, turned=turned)
        exchange(live)
        assert sides(live) == planned[::-1]
    direct(live, with_pairs_swapped)
    enter_first(hall, "3NT N 11", turned=True)
    exchange(live)
    assert (sides(live), first_board(live)[1].score) == (planned, 460)


def test_an_average_goes_to_the_pair_that_it_was_given_to(live, hall):
    direct(live, with_pairs_swapped)
    enter_first(hall, "60/40")
    exchange(live)
    ruling = first_board(live)[1].ruling
    assert (ruling.north_south, ruling.east_west) == (AVERAGE_MINUS, AVERAGE_PLUS)


def test_erasing_what_never_came_leaves_a_phones_result(live, hall):
    enter(first_board(live)[0], "3NT N 9")
    enter_first(hall, "PASS")
    hall.erase("A1", 1, 1)
    exchange(live)
    assert first_board(live)[1].score == 400


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ({"board_number": 30}, "not expected: round 1, board 30"),
        ({"section_letters": "Q"}, "Bridgemate Q1 sent"),
        ({"pair_east_west": 77}, "–77, 3NT"),
        ({"table_number": 10**30}, "not expected"),
        ({"level": 8}, "impossible"),
        ({"total_tricks": "many"}, "impossible"),
        ({"declarer_direction": 0}, "impossible"),
    ],
)
def test_a_result_that_fits_no_board_is_kept_for_the_director_and_holds_up_nothing(live, hall, wrong, told):
    enter_first(hall, "3NT N 9", **wrong)
    enter_first(hall, "PASS", "A2")
    assert exchange(live) == 1
    assert told in stray_text(*strays(live).values())
    assert (standing(live), hall.results.accepted) == ("no result", 2)


def test_a_stray_goes_when_the_table_erases_it(live, hall):
    enter_first(hall, "PASS", board_number=30)
    exchange(live)
    hall.erase("A1", 1, 30)
    exchange(live)
    assert not strays(live)


def test_leftovers_of_another_evening_stay_out(live, hall):
    enter_first(hall, "3NT N 9", session_guid="F" * 32)
    assert exchange(live) == 0
    assert (standing(live), hall.results.accepted) == ("no result", 1)


def test_a_restart_brings_back_what_a_restored_backup_lacks(live, hall):
    enter_first(hall, "3NT N 9")
    exchange(live)
    BridgemateReport.objects.all().delete()
    TableEntry.objects.all().delete()
    TableResult.objects.update(is_missing=True, score=None, contract="", declarer="", tricks=None)
    assert (exchange(live), exchange(live, after_restart=True)) == (0, 1)


def test_results_wait_while_there_is_no_connection(live, hall):
    hall.is_reachable = False
    enter_first(hall, "3NT N 9")
    with pytest.raises(ConnectorTrouble, match="No connection"):
        exchange(live)
    hall.is_reachable = True
    assert exchange(live) == 1
    assert (Command.ContinueEvent in hall.requests, hall.wipes) == (True, 1)


def test_a_call_is_shown_once_and_the_bridgemate_hears_that_it_was_dealt_with(live, hall):
    hall.ignore[Command.AcceptTdCallQueueItems] = 2
    hall.call("A3")
    exchange(live)
    assert calling(live) == ["A3"]
    end_call(live, "A", 3)
    exchange(live)
    exchange(live)
    assert calling(live) == []
    assert [(each.table_number, each.status) for each in hall.answered] == [(3, 3)]
    hall.call("A3", minute=5)
    exchange(live)
    assert calling(live) == ["A3"]
    hall.call("A3", minute=5, status=3)
    exchange(live)
    assert calling(live) == []
