"""Shuffle and solve the deals of the demo: `python -m benchmarks.make_demo_deals`. It takes the `analysis` extra."""

import random
from pathlib import Path

from endplay.dds import calc_dd_table
from endplay.types import Deal, Denom, Player

from club.scoring.cards import RANKS, SUITS, Card, Hands
from ranking.management.demo_boards import deals

COUNT = 120


def solved_line(chance: random.Random) -> str:
    cards = chance.sample([Card(suit, rank) for suit in SUITS for rank in RANKS], 52)
    hands = Hands(tuple(frozenset(cards[start::4]) for start in range(4)))
    table = calc_dd_table(Deal(str(hands)))
    return f"{hands} " + "".join(
        f"{table[Denom.find(strain), Player.find(seat)]:x}" for seat, strain in deals.TRICKS_ORDER
    )


if __name__ == "__main__":
    chance = random.Random(1)
    Path(deals.__file__).with_name(deals.FILE_NAME).write_text(
        "".join(f"{solved_line(chance)}\n" for _ in range(COUNT))
    )
