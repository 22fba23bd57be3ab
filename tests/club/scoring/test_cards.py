import random

import pytest

from club.scoring.cards import Card, Hands, Strain
from club.scoring.seats import Seat
from tests.board_club import shuffled_hands

A_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def test_a_deal_is_read_back_from_its_code():
    hands = shuffled_hands(random.Random(1))
    assert Hands.from_code(str(hands)) == hands
    assert Hands.from_code(A_SUIT_EACH).ranks(Seat.EAST, Strain.HEARTS) == "AKQJT98765432"


@pytest.mark.parametrize(
    "code",
    [
        A_SUIT_EACH.replace("2... ", ".2.. "),
        A_SUIT_EACH.replace("2... ", "... "),
        A_SUIT_EACH.replace("2... .", "... 2."),
        A_SUIT_EACH.rpartition(" ")[0],
    ],
    ids=["a card twice", "a card short", "twelve and fourteen", "three hands"],
)
def test_anything_but_52_different_cards_is_no_deal(code):
    with pytest.raises(ValueError, match="52 different cards"):
        Hands.from_code(code)


@pytest.mark.parametrize(("suit", "rank"), [(Strain.NO_TRUMP, "A"), (Strain.CLUBS, "1"), (Strain.CLUBS, "AK")])
def test_a_card_has_a_suit_and_one_rank(suit, rank):
    with pytest.raises(ValueError, match="not a card"):
        Card(suit, rank)
