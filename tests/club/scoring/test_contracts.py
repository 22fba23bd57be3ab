import pytest
from endplay.types import Contract as TheirContract
from endplay.types import Denom, Penalty, Player, Vul

from club.scoring.cards import Strain
from club.scoring.contracts import (
    CONTRACTS,
    HIGHEST_SCORE,
    PASSED_OUT,
    Contract,
    declarer_score,
    north_south_score,
    possible_scores,
)
from club.scoring.seats import Seat, Side, dealer, vulnerable_sides


@pytest.mark.parametrize(
    ("board", "contract", "declarer", "tricks", "score"),
    [
        (1, "3NT", "N", 10, 430),
        (2, "4SX", "S", 8, -500),
        (3, "6H", "E", 12, -1430),
        (1, "1NTXX", "W", 8, -760),
        (4, "7NTXX", "N", 0, -7600),
        (4, "PASS", "N", 0, 0),
    ],
)
def test_worked_examples(board, contract, declarer, tricks, score):
    assert north_south_score(board, Contract.from_code(contract), Seat(declarer), tricks) == score


@pytest.mark.parametrize("board", range(1, 17))
def test_every_possible_result_scores_as_in_endplay(board):
    assert len(CONTRACTS) == 7 * 5 * 3
    for contract in CONTRACTS:
        for seat in Seat:
            for tricks in range(14):
                theirs = TheirContract(
                    level=contract.level,
                    denom=Denom.find(contract.strain.value),
                    declarer=Player.find(seat.value),
                    penalty=(Penalty.passed, Penalty.doubled, Penalty.redoubled)[contract.doubles],
                    result=tricks - 6 - contract.level,
                ).score(Vul.from_board(board))
                assert north_south_score(board, contract, seat, tricks) == (theirs if seat in "NS" else -theirs)


def test_dealer_and_vulnerability_follow_the_number_in_a_cycle_of_sixteen():
    def boards_with(*sides):
        return [board for board in range(1, 17) if vulnerable_sides(board) == set(sides)]

    assert boards_with() == [1, 8, 11, 14]
    assert boards_with(Side.NORTH_SOUTH) == [2, 5, 12, 15]
    assert boards_with(Side.EAST_WEST) == [3, 6, 9, 16]
    assert "".join(map(dealer, range(1, 7))) == "NESWNE"
    assert all(vulnerable_sides(board + 16) == vulnerable_sides(board) for board in range(1, 50))


def test_the_possible_scores_depend_on_the_vulnerability():
    assert {0, 420, -420, 50} <= possible_scores(1)
    assert (620 in possible_scores(2), -50 in possible_scores(2), 50 in possible_scores(2)) == (True, False, True)
    assert not {10, 425} & possible_scores(1)
    assert max(possible_scores(4)) == HIGHEST_SCORE


def test_a_contract_is_read_back_from_its_code():
    assert all(Contract.from_code(str(contract)) == contract for contract in (PASSED_OUT, *CONTRACTS))


@pytest.mark.parametrize(("level", "doubles"), [(8, 0), (0, 0), (-1, 0), (4, 3)])
def test_what_cannot_be_bid_is_no_contract(level, doubles):
    with pytest.raises(ValueError, match="cannot be bid"):
        Contract(level, Strain.SPADES, doubles)


def test_nobody_takes_fourteen_tricks():
    with pytest.raises(ValueError, match="14 tricks"):
        declarer_score(CONTRACTS[0], 14, is_vulnerable=False)
