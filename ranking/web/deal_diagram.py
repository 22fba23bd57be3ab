"""The tag that draws a deal. The page needs `bridge.css`."""

from typing import Any

from django import template

from club.formats.board_records import DealRecord
from club.scoring.cards import SUITS, Card
from club.scoring.seats import SEATS, Side, vulnerable_sides

# What a phone has room for beside the compass: the cards of West's longest suit and of East's, together.
CARDS_IN_A_ROW = 11

register = template.Library()


@register.inclusion_tag("boards/deal.html")
def deal_diagram(deal: DealRecord, lead: Card | None = None, own_side: Side | None = None) -> dict[str, Any]:
    """The lead's card is ringed, and the hands of one's own side are tinted."""
    hands = [
        {
            "seat": seat,
            "points": deal.hands.high_card_points(seat),
            "is_own": seat.side is own_side,
            "is_vulnerable": seat.side in vulnerable_sides(deal.board),
            "suits": [
                (suit, [(rank, Card(suit, rank) == lead) for rank in deal.hands.ranks(seat, suit)]) for suit in SUITS
            ],
        }
        for seat in SEATS
    ]
    beside_compass = [seat for seat in SEATS if seat.side is Side.EAST_WEST]
    cards = sum(max(len(deal.hands.ranks(seat, suit)) for suit in SUITS) for seat in beside_compass)
    return {"board": deal.board, "hands": hands, "is_crowded": cards > CARDS_IN_A_ROW}
