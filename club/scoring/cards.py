"""Suits, cards and the four hands of a deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from club.scoring.seats import SEATS, Seat

RANKS = "AKQJT98765432"
HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}


class Strain(StrEnum):
    """In the order of the bidding."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NO_TRUMP = "NT"


SUITS = (Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS)
"""In the order in which a hand is written."""

MakeableTricks = Mapping[tuple[Seat, Strain], int]
"""What each declarer takes in each strain when all four play perfectly. A file may leave some out."""


@dataclass(frozen=True)
class Card:
    suit: Strain
    rank: str
    """One of `RANKS`. Empty for a lead of which only the suit was noted."""

    def __post_init__(self) -> None:
        if self.suit not in SUITS or self.rank not in ("", *RANKS):
            raise ValueError(f"{self} is not a card")

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"

    @classmethod
    def from_code(cls, code: str) -> "Card":
        """From what `str` gives, as `ST` for the ten of spades."""
        return cls(Strain(code[:1]), code[1:])


@dataclass(frozen=True)
class Hands:
    """A deal. It cannot be made of anything but 52 different cards, 13 for each seat."""

    by_seat: tuple[frozenset[Card], ...]
    """From north, clockwise."""

    def __post_init__(self) -> None:
        cards = {card for hand in self.by_seat for card in hand if card.rank}
        if [len(hand) for hand in self.by_seat] != [13] * 4 or len(cards) != 52:
            raise ValueError("a deal is 52 different cards, 13 for each seat")

    def of(self, seat: Seat) -> frozenset[Card]:
        return self.by_seat[SEATS.index(seat)]

    def ranks(self, seat: Seat, suit: Strain) -> str:
        """From the highest down."""
        held = {card.rank for card in self.of(seat) if card.suit is suit}
        return "".join(rank for rank in RANKS if rank in held)

    def high_card_points(self, seat: Seat) -> int:
        return sum(HIGH_CARD_POINTS.get(card.rank, 0) for card in self.of(seat))

    def __str__(self) -> str:
        """As PBN writes a deal, from north."""
        return "N:" + " ".join(".".join(self.ranks(seat, suit) for suit in SUITS) for seat in SEATS)

    @classmethod
    def from_code(cls, code: str) -> "Hands":
        """From what `str` gives."""
        hands = (zip(SUITS, hand.split("."), strict=True) for hand in code.removeprefix("N:").split())
        return cls(tuple(frozenset(Card(suit, rank) for suit, ranks in hand for rank in ranks) for hand in hands))
