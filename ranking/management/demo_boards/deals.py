"""Deals with true makeable tricks, without a solver. `benchmarks/make_demo_deals.py` writes the file of solved ones."""

import random
from functools import cache
from importlib.resources import files
from itertools import product

from club.formats.board_records import DealRecord
from club.scoring.cards import SUITS, Card, Hands, MakeableTricks, Strain
from club.scoring.seats import SEATS

FILE_NAME = "solved_deals.txt"
TRICKS_ORDER = tuple(product(SEATS, Strain))
"""A line of the file has the hands, and then a hexadecimal digit for each of these."""


def made_up_deals(chance: random.Random, count: int) -> list[DealRecord]:
    """From board 1 up, each from another solved deal."""
    return [_varied(chance, board, *deal) for board, deal in enumerate(chance.sample(solved_deals(), count), 1)]


@cache
def solved_deals() -> list[tuple[Hands, MakeableTricks]]:
    lines = (line.rpartition(" ") for line in (files(__package__) / FILE_NAME).read_text().splitlines())
    return [
        (Hands.from_code(hands), {key: int(digit, 16) for key, digit in zip(TRICKS_ORDER, digits, strict=True)})
        for hands, _space, digits in lines
    ]


def _varied(chance: random.Random, board: int, hands: Hands, makeable: MakeableTricks) -> DealRecord:
    """Turning the table and exchanging suits give 96 deals for one, and the tricks simply move along."""
    turns = chance.randrange(len(SEATS))
    old_seat = dict(zip(SEATS, SEATS[turns:] + SEATS[:turns], strict=True))
    new_strain = dict(zip(SUITS, chance.sample(SUITS, len(SUITS)), strict=True)) | {Strain.NO_TRUMP: Strain.NO_TRUMP}
    by_seat = (frozenset(Card(new_strain[card.suit], card.rank) for card in hands.of(old_seat[seat])) for seat in SEATS)
    tricks = {(seat, new_strain[strain]): makeable[old_seat[seat], strain] for seat, strain in TRICKS_ORDER}
    return DealRecord(board, Hands(tuple(by_seat)), tricks)
