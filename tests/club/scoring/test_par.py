import random

import pytest
from endplay import dds
from endplay.types import Deal, Denom, Player, Vul

from club.scoring.cards import Strain
from club.scoring.par import Par, par
from club.scoring.seats import SEATS, Seat, Side
from tests.board_club import shuffled_hands

DENOMS = dict(zip(Strain, [Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt], strict=True))
PLAYERS = dict(zip(Seat, Player, strict=True))


def makeable(**tricks):
    """`NS_H=10` or `S_NT=7`. Everything else takes five tricks."""
    table = {(seat, strain): 5 for seat in Seat for strain in Strain}
    for name, count in tricks.items():
        seats, strain = name.split("_")
        table |= {(Seat(seat), Strain(strain)): count for seat in seats}
    return table


def written(found):
    return found.score, [f"{each.contract} {''.join(each.declarers)} {each.tricks}" for each in found.contracts]


def test_a_game_that_nobody_can_outbid_is_the_par():
    assert written(par(1, makeable(NS_S=11))) == (450, ["4S NS 11"])
    assert written(par(3, makeable(EW_S=11))) == (-650, ["4S EW 11"])


def test_only_the_partner_who_makes_it_declares():
    assert written(par(1, makeable(N_NT=8, S_NT=9))) == (400, ["3NT S 9"])


def test_every_strain_that_gives_the_score_is_named():
    assert written(par(1, makeable(NS_S=10, NS_H=10))) == (420, ["4H NS 10", "4S NS 10"])


def test_a_sacrifice_is_made_only_where_the_vulnerability_lets_it_pay():
    table = makeable(NS_H=10, EW_S=8)
    assert written(par(1, table)) == (300, ["4SX EW 8"])
    assert written(par(3, table)) == (420, ["4H NS 10"])


def test_a_part_score_is_bid_just_high_enough_to_shut_the_others_out():
    assert written(par(1, makeable(NS_S=9, EW_H=7))) == (140, ["2S NS 9"])


def test_the_dealer_has_the_first_say_where_both_sides_make_the_same_contract():
    table = makeable(NESW_NT=7)
    assert written(par(1, table)) == (90, ["1NT NS 7"])
    assert written(par(14, table)) == (-90, ["1NT EW 7"])


def test_a_dealer_who_cannot_make_it_leaves_the_first_say_to_the_next_player():
    assert written(par(1, makeable(ESW_NT=7))) == (-90, ["1NT EW 7"])


def test_a_deal_on_which_nobody_makes_anything_is_passed_out():
    assert par(1, makeable()) == Par(0, ())


def test_an_incomplete_table_has_no_par():
    table = makeable(NS_S=10)
    del table[Seat.WEST, Strain.CLUBS]
    assert par(1, table) is None


def plausible_table(dice):
    """What one side takes, the other mostly loses; and partners seldom differ."""
    table, strength = {}, dice.gauss(6.5, 2)
    for strain in Strain:
        north_south = round(dice.gauss(strength, 1.8))
        by_side = {Side.NORTH_SOUTH: north_south, Side.EAST_WEST: 13 - north_south - dice.choice([0, 0, 0, 1, 1, 2])}
        table |= {(seat, strain): min(max(by_side[seat.side] - (dice.random() < 0.15), 0), 13) for seat in Seat}
    return table


def assert_agrees_with_endplay(board, table):
    their_table = dds.ddtable.DDTable(dds.ddtable._dds.ddTableResults())
    for (seat, strain), tricks in table.items():
        their_table._data.resTable[DENOMS[strain]][PLAYERS[seat]] = tricks
    theirs, ours = dds.par(their_table, Vul.from_board(board), Player.from_board(board)), par(board, table)
    assert ours.score == theirs.score
    assert {
        (each.contract.level, DENOMS[each.contract.strain], seat, each.tricks - each.contract.tricks_needed)
        for each in ours.contracts
        for seat in each.declarers
    } == {(each.level, each.denom, SEATS[each.declarer], each.result) for each in theirs if each.level}


@pytest.mark.parametrize("board", range(1, 17))
def test_endplay_finds_the_same_par_in_made_up_tables(board):
    dice = random.Random(board)
    for _table in range(50):
        assert_agrees_with_endplay(board, plausible_table(dice))


def test_endplay_finds_the_same_par_in_solved_deals():
    dice = random.Random(1)
    for _deal in range(2):
        solved = dds.calc_dd_table(Deal(str(shuffled_hands(dice))))
        table = {(seat, strain): solved[DENOMS[strain], PLAYERS[seat]] for seat in Seat for strain in Strain}
        for board in range(1, 17):
            assert_agrees_with_endplay(board, table)
