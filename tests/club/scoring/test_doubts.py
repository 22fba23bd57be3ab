"""What the director is asked to look at, and what is left in peace."""

from dataclasses import replace

import pytest

from club.scoring.cards import Hands
from club.scoring.doubts import doubts_on_board
from club.scoring.results import AVERAGE, Ruling
from club.scoring.seats import Seat
from tests.board_club import played

# North-south have ten spades and 26 points; east-west have ten hearts.
HANDS = Hands.from_code("N:AKQ32.2.AK32.432 J.AKJ43.QJT9.765 T9876.65.87.AKQJ 54.QT987.654.T98")


def field(*plays, board=1):
    return [played(board, f"A{2 * table + 1}", f"A{2 * table + 2}", play) for table, play in enumerate(plays)]


def kinds(results, hands=None):
    return [(doubt.kind, results.index(doubt.result)) for doubt in doubts_on_board(results, hands)]


@pytest.mark.parametrize(
    ("play", "changes", "expected"),
    [
        ("4S N 10", {}, []),
        ("4S N 10", {"score": 620}, ["wrong_vulnerability"]),
        ("4S N 10", {"score": -420}, ["wrong_score"]),
        ("4S N 10", {"score": 620, "ruling": Ruling(AVERAGE, AVERAGE)}, []),
        ("4S N 10", {"score": None}, []),
        ("4S N 10", {"score": None, "is_missing": True}, ["missing"]),
        (-420, {}, []),
        (620, {}, ["impossible_score"]),
    ],
)
def test_a_score_is_held_against_its_contract_and_the_vulnerability(play, changes, expected):
    assert [kind for kind, _table in kinds([replace(field(play)[0], **changes)])] == expected


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        (["4S E 10", "4S N 10", "3S S 9"], [("declarer_side", 0)]),
        (["4S E 10", "4S W 10", *["4S N 10"] * 4], [("declarer_side", 0), ("declarer_side", 1)]),
        (["1NT E 7", "1NT N 7", "2NT N 8", "1NT S 6"], [("declarer_side", 0)]),
        (["3NT E 9", "4S N 10", "4S N 10", "4S S 11"], [("lone_declarer", 0)]),
        (["4S E 10", "4S N 10"], []),
        (["5HX E 8", "4S N 10", "4S N 10", "4S S 11"], []),
        (["1NT E 7", "2H W 8", "2H W 9", "1NT N 7", "2NT N 8", "1NT S 6"], []),
    ],
)
def test_a_declarer_is_doubted_only_if_the_field_speaks_against_that_side(plays, expected):
    assert kinds(field(*plays)) == expected


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        (["4H E 9", "4H N 9", "4H N 9"], []),
        (["2S E 3 D8", "4S N 10", "4S N 10"], []),
        (["2S E 3", "4S N 10", "4S N 10"], [("declarer_side", 0)]),
    ],
)
def test_a_fit_or_a_fitting_lead_clears_a_declarer(plays, expected):
    assert kinds(field(*plays), HANDS) == expected


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        ("HA", []),
        ("H", []),
        ("HQ", [("lead_of_other_defender", Seat.WEST)]),
        ("CA", [("lead_of_declaring_side", Seat.SOUTH)]),
    ],
)
def test_a_lead_from_the_wrong_hand_names_who_has_the_card(lead, expected):
    assert [(doubt.kind, doubt.holder) for doubt in doubts_on_board(field(f"4S N 10 {lead}"), HANDS)] == expected


def test_mostly_wrong_leads_are_one_doubt_about_the_deal():
    assert kinds(field("4S N 10 CA", "4S N 10 HQ", "4S N 10 D2", "4S N 10 HA"), HANDS) == [("wrong_deal", 0)]


def test_a_fouled_table_is_not_held_against_the_deal_or_the_field():
    fouled, *others = field("4S E 10 SA", "4S N 10", "4S N 10")
    assert kinds([replace(fouled, is_fouled=True), *others], HANDS) == []
