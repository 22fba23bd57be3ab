from dataclasses import replace
from fractions import Fraction

import pytest
from django.template import Context, Template
from django.utils import translation

from club.formats.board_records import DealRecord
from club.scoring.cards import Card, Hands
from club.scoring.contracts import PASSED_OUT
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Artificial, Assigned, Ruling, Share
from ranking.queries.boards.notation import AS_TEXT, card_text, result_text
from ranking.web.bridge import suits
from tests.board_club import played
from tests.helpers import text_of

BARE = played(1, "A1", "A2", -50)
WEIGHTED = Assigned((Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3))))


def read(text):
    return text_of(text).replace(AS_TEXT, "")


@pytest.mark.parametrize(
    ("result", "english", "dutch"),
    [
        (played(1, "A1", "A2", "3NT S 10"), "3NT +1 S, +430", "3SA +1 Z, +430"),
        (played(1, "A1", "A2", "4HX E 10"), "4♥x = E, −590", "4♥x = O, −590"),
        (played(1, "A1", "A2", "1CXX N 0"), "1♣xx −7 N, −3400", "1♣xx −7 N, −3400"),
        (replace(BARE, contract=PASSED_OUT, score=0), "passed out, 0", "rondpas, 0"),
        (BARE, "−50", "−50"),
        (replace(BARE, score=None), "not played", "niet gespeeld"),
        (replace(BARE, ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS)), "NS Av+ / EW Av−", "NZ G+ / OW G−"),
        (
            replace(BARE, ruling=Ruling(Artificial(Fraction(55)), WEIGHTED)),
            "NS 55% / EW 66.7% −420, 33.3% +50",
            "NZ 55% / OW 66,7% −420, 33,3% +50",
        ),
    ],
)
def test_a_result_is_written_in_the_readers_language(result, english, dutch):
    assert read(result_text(result)) == english
    with translation.override("nl"):
        assert read(result_text(result)) == dutch


def test_cards_have_dutch_letters():
    with translation.override("nl"):
        cards = [read(card_text(Card.from_code(code))) for code in ("SA", "HK", "DQ", "CJ", "ST", "H")]
    assert cards == ["♠A", "♥H", "♦V", "♣B", "♠10", "♥"]


def test_a_suit_stays_text_and_has_a_name_while_the_rest_is_escaped():
    html = suits(f"<b>{card_text(Card.from_code('HQ'))}")
    assert html == f'&lt;b&gt;<span class="suit red" role="img" aria-label="hearts">♥{AS_TEXT}</span>Q'


def test_a_deal_tells_dealer_vulnerability_points_and_lead_in_words():
    hands = Hands.from_code("N:AKQJT98765432... .AKQJT9876543.2. .2.AKQJT9876543. ...AKQJT98765432")
    context = Context({"deal": DealRecord(2, hands), "lead": Card.from_code("D2")})
    text = read(Template("{% load deal_diagram %}{% deal_diagram deal lead %}").render(context))
    assert text.startswith("Board 2 East deals, NS vulnerable North 10 HCP")
    assert "♠ — ♥ A K Q J 10 9 8 7 6 5 4 3 ♦ 2 (lead) ♣ —" in text
