"""What the Bridgemates are sent: at the start, and after a late change."""

from dataclasses import replace

import pytest
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command

from club.models import Player, TableResult
from club.scoring.results import PairId
from ranking.queries.bridgemate.sessions import strays
from ranking.queries.hall.running import live_boards
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.boards.correcting import Decision
from ranking.services.boards.deal_import import add_deals
from ranking.services.bridgemate.connector import ConnectorTrouble
from ranking.services.bridgemate.exchange import exchange
from ranking.services.hall.absences import note_absence
from ranking.services.hall.starting import Choices, change_choices, start
from ranking.services.lineups.attendance_desk import pair_up
from ranking.services.lineups.swapping import swap
from tests.bridgemate_club import on_bridgemates, play
from tests.deal_files import made_up_deals
from tests.factories import PlayerFactory
from tests.hall_club import play_rounds, published_evening
from tests.ranking.services.hall.test_following import change, players


def expected(live, line):
    results = live_boards(live, line).results.values()
    return sorted(
        (f"{line}{each.table}", each.round, each.board, each.north_south.number, each.east_west.number)
        for each in results
    )


def rounds_of(hall, pair):
    return sorted({number for _table, number, _board, *pairs in hall.boards("A") if pair in pairs})


def names_at(hall, pair):
    ((table, seating),) = [
        (table, each) for (table, number), each in hall.rounds["A"].items() if number == 1 and pair in each[:2]
    ]
    return [hall.names(f"A{table}")[seat] for seat in ("NS" if seating[0] == pair else "EW")]


def missing():
    return TableResult.objects.filter(is_missing=True).count()


def test_start_sends_the_chosen_lines_with_their_movements_names_and_deals(competition, hall):
    evening, deals = published_evening(competition, 9, 8, 8), made_up_deals(24)
    add_deals(evening, deals)
    Player.objects.update(infix="van", hides_name=True)
    live = start(evening, Choices(method="butler", bridgemate_lines=("A", "C")))
    exchange(live)
    assert hall.groups == {"A": (1, 21), "C": (3, 21)}
    assert (hall.boards("A"), hall.boards("C")) == (expected(live, "A"), expected(live, "C"))
    assert sum(seating.count(0) == 3 for seating in hall.rounds["A"].values()) == 6
    for number in published_lineup(evening).lines[0].entrants:
        assert names_at(hall, number) == [player.name for player in players(live, f"A{number}")]
    deal = hall.deals[3, 7]
    north = ".".join([deal.north_spades, deal.north_hearts, deal.north_diamonds, deal.north_clubs])
    assert (len(hall.deals), f"N:{north}") == (48, str(deals[6].hands).split()[0])

    hall.requests.clear()
    exchange(live)
    assert hall.requests == [Command.PollQueueForNewResults, Command.PollQueueForNewTdCalls]


def test_deals_and_a_change_of_scoring_follow(competition, hall):
    live = on_bridgemates(competition, 8, 8, lines="AB")
    add_deals(live.evening, made_up_deals(2))
    exchange(live)
    assert sorted(hall.deals) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    change_choices(live.evening, replace(Choices.of(live), method="cross_imps", across=True))
    exchange(live)
    assert (hall.groups, hall.wipes) == ({"A": (1, 31), "B": (1, 31)}, 1)


def test_a_pair_that_joins_gets_the_rounds_to_come_and_no_table_loses_a_result(competition, hall):
    live = on_bridgemates(competition, 9)
    newcomer = published_lineup(live.evening).lines[0].absent_number
    play(hall, "A", [1, 2])
    exchange(live)
    pair_up(live.evening, *(late := PlayerFactory.create_batch(2)))
    change(live, late, True, "keeping_numbers")
    hall.lose_reply[Command.UpdateMovement] = 1
    exchange(live)
    assert rounds_of(hall, newcomer) == [3, 4, 5, 6]
    play(hall, "A", [3, 4, 5, 6])
    exchange(live)
    assert (missing(), hall.lost_results, hall.wipes, strays(live)) == (0, 0, 1, {})


def test_a_pair_that_leaves_while_there_is_no_connection_is_sent_later(competition, hall):
    live = on_bridgemates(competition, 10)
    play(hall, "A", [1, 2, 3])
    exchange(live)
    hall.is_reachable = False
    change(live, leaving := players(live, "A4"), False, "keeping_numbers")
    with pytest.raises(ConnectorTrouble):
        exchange(live)
    hall.is_reachable = True
    exchange(live)
    assert rounds_of(hall, 4) == [1, 2, 3]
    change(live, leaving, True, "going_back")
    exchange(live)
    assert (hall.boards("A"), hall.lost_results) == (expected(live, "A"), 0)


def test_a_stray_finds_its_board_when_the_change_is_undone(competition, hall):
    live = on_bridgemates(competition, 10)
    play(hall, "A", [1])
    exchange(live)
    play(hall, "A", [2, 3])
    hall.errors[Command.UpdateMovement] = 7
    change(live, leaving := players(live, "A4"), False, "keeping_numbers")
    with pytest.raises(ConnectorTrouble, match="has refused"):
        exchange(live)
    assert len(strays(live)) == 8
    change(live, leaving, True, "going_back")
    hall.errors.clear()
    exchange(live)
    assert (strays(live), missing(), hall.lost_results) == ({}, 60, 0)


def test_an_absence_becomes_a_sit_out_for_the_opponents(live, hall):
    before = dict(hall.rounds["A"])
    note_absence(live.evening, PairId("A", 3), [1, 2], True, Decision())
    exchange(live)
    changed = [(before[place][:2], now) for place, now in hall.rounds["A"].items() if now != before[place]]
    assert len(changed) == 2
    for pairs, now in changed:
        assert now == (*(0 if pair == 3 else pair for pair in pairs), 0, 0)


def test_a_round_that_a_table_has_passed_stays_as_it_was_sent(live, hall):
    before = dict(hall.rounds["A"])
    play(hall, "A", [2])
    note_absence(live.evening, PairId("A", 3), [1], False, Decision())
    exchange(live)
    assert (hall.rounds["A"], hall.lost_results) == (before, 0)


def test_a_line_without_results_gets_its_new_movement(competition, hall):
    live = on_bridgemates(competition, 10)
    change(live, [*players(live, "A1"), *players(live, "A2")], False, "fewest_moves")
    exchange(live)
    assert (hall.boards("A"), len(hall.rounds["A"]), hall.wipes) == (expected(live, "A"), 24, 1)


def test_other_names_leave_the_movement_alone(live, hall):
    one, other = players(live, "A1"), players(live, "A2")
    swap(live.evening, ["A1", "A2"], published_lineup(live.evening).fingerprint)
    exchange(live)
    assert [names_at(hall, 2), names_at(hall, 1)] == [[player.name for player in pair] for pair in (one, other)]
    assert Command.UpdateMovement not in hall.requests


def test_a_line_that_goes_over_to_bridgemates_skips_what_it_has_played(competition, hall):
    live = on_bridgemates(competition, 8, 8)
    play_rounds(live, [1], "B")
    change_choices(live.evening, Choices(bridgemate_lines=("A", "B")))
    exchange(live)
    assert hall.boards("B") == [each for each in expected(live, "B") if each[1] > 1]
    assert hall.wipes == 1


def test_a_line_that_is_dissolved_leaves_the_bridgemates(competition, hall):
    live = on_bridgemates(competition, 8, 8, lines="AB")
    leaving = [player for number in range(1, 9) for player in players(live, f"B{number}")]
    change(live, leaving, False, "fewest_moves")
    hall.lose_reply[Command.UpdateMovement] = 1
    exchange(live)
    assert (list(hall.rounds), hall.boards("A"), hall.wipes) == (["A"], expected(live, "A"), 1)
