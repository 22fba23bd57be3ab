import random
from statistics import correlation

import pytest
from endplay.dds import calc_dd_table
from endplay.types import Deal, Denom, Player

from club.scoring.doubts import DoubtKind, doubts_on_board
from club.scoring.results import PairId
from club.scoring.seats import Side
from ranking.management.demo_boards.deals import made_up_deals
from ranking.management.demo_simulation import Simulation
from ranking.rules.board_numbers import board_numbers
from tests.factories import PlayerFactory
from tests.helpers import day


@pytest.fixture
def simulation(db):
    players = PlayerFactory.create_batch(62)
    return Simulation(random.Random(1), list(zip(players[:60:2], players[1:60:2], strict=True)), players[60:])


def evenings(simulation, count, **options):
    return [simulation.evening_with_boards(day("2024-09-03"), counts=False, **options) for _evening in range(count)]


def doubts_in(record):
    return [
        doubt.kind
        for deal in record.deals
        for line in record.lines
        for doubt in doubts_on_board([r for r in record.results if (r.board, r.line) == (deal.board, line)], deal.hands)
    ]


def test_the_makeable_tricks_are_true_however_a_deal_was_varied():
    for deal in made_up_deals(random.Random(1), 2):
        solved = calc_dd_table(Deal(str(deal.hands)))
        assert len(deal.makeable) == 20
        assert all(solved[Denom.find(key[1]), Player.find(key[0])] == tricks for key, tricks in deal.makeable.items())


def test_every_pair_plays_the_boards_on_its_guide_card(simulation):
    played = evenings(simulation, 6)
    assert any(line.has_sit_out for evening in played for line in evening.lines)
    for evening in played:
        for pair in (pair for line in evening.lines for pair in line.seated):
            assert {
                (result.round, result.table, side is Side.NORTH_SOUTH, result.pair(side.other).number, result.board)
                for result in evening.file.boards[0].results
                for side in Side
                if result.pair(side) == PairId(pair.line.letter, pair.number)
            } == {
                (number, seat.table, seat.north_south, seat.opponent, board)
                for number, seat in enumerate(pair.rounds, 1)
                if seat
                for board in board_numbers(seat.boards, 4)
            }


def test_the_play_fits_the_cards(simulation):
    for evening in evenings(simulation, 3):
        (record,) = evening.file.boards
        deals = {deal.board: deal for deal in record.deals}
        for result in filter(lambda result: result.declarer, record.results):
            deal = deals[result.board]
            assert result.lead in deal.hands.of(result.declarer.left)
            assert abs(result.tricks - deal.makeable[result.declarer, result.contract.strain]) <= 2
        assert doubts_in(record) == []


def test_stronger_pairs_score_better(simulation):
    skills, scores = [], []
    for evening in evenings(simulation, 5):
        seated = [pair for line in evening.lines for pair in line.seated]
        skills += [sum(simulation.skill[player.id] for player in pair.players) for pair in seated]
        scores += [float(row.score) for row in evening.file.rows]
    assert correlation(skills, scores) > 0.2


def test_an_evening_with_slips_gives_the_director_three_things_to_look_at(simulation):
    for evening in evenings(simulation, 3, has_slips=True):
        found = doubts_in(evening.file.boards[0])
        assert found == [DoubtKind.DECLARER_SIDE, DoubtKind.LEAD_OF_OTHER_DEFENDER, DoubtKind.MISSING]
