"""Tabu search for the cheapest way to put pairs on seats, which is a quadratic assignment problem.

Pairs and seats are both indexes from 0. A seat stands for a pair number of the movement.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from operator import add, sub
from random import Random
from sys import maxsize
from typing import NamedTuple

# A step takes time in proportion to the square of the line's size. Up to 20 pairs the number of steps grows with that
# square too. From there on the total work is capped, so that no line takes longer.
STEPS_PER_SQUARE = 30
MOST_WORK = 4_800_000
# Both in steps, as multiples of the line's size: how long a pair may not return to a seat at most, and how long the
# search goes on before it shuffles. Without shuffling it sometimes circles among the many seatings of equal cost.
LONGEST_BAN = 3
RUN_LENGTH = 5


@dataclass(frozen=True)
class Puzzle:
    opposed: list[list[bool]]
    """By seat and seat: whether they meet."""
    table_costs: list[list[int]]
    """By pair and pair: what it costs if they meet. Never negative, and 0 on the diagonal."""
    seat_costs: list[list[int]]
    """By seat and pair: what that seat costs that pair, wherever the others sit. Never negative."""


class Solution(NamedTuple):
    cost: int
    seats: tuple[int, ...]
    """The seat of each pair."""


def ever_cheaper_solutions(puzzle: Puzzle) -> Iterator[Solution]:
    """Start with the pairs in the order given, and yield each seating that beats all before it.

    Every step makes the best swap of two pairs, even one for the worse. A pair is then banned from the seat it left
    for a while, which keeps the search from falling back. Now and then it starts afresh from a shuffled seating.
    """
    size = len(puzzle.opposed)
    # Of all of Random's methods only this one is promised to give the same numbers in every version of Python.
    random = Random(0).random
    room = _Room(puzzle)
    best = Solution(room.cost, tuple(room.seats))
    yield best
    banned_until = [[0] * size for _ in range(size)]
    for step in range(1, min(STEPS_PER_SQUARE * size**2, MOST_WORK // max(1, size**2))):
        if best.cost == 0:
            return
        if step % (RUN_LENGTH * size) == 0:
            for _shuffle in range(size):
                room.swap(int(random() * size), int(random() * size))
            banned_until = [[0] * size for _ in range(size)]
        if not (swap := room.best_swap(banned_until, step, best.cost)):
            continue
        for mover in swap:
            banned_until[mover][room.seats[mover]] = step + 1 + int(random() * LONGEST_BAN * size)
        room.swap(*swap)
        if room.cost < best.cost:
            best = Solution(room.cost, tuple(room.seats))
            yield best


class _Room:
    """A seating that knows what each pair would pay on each seat, so that pricing a swap takes four look-ups."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.seats = list(range(len(puzzle.opposed)))
        self.prices = [
            [seat_cost + sum(compress(costs, met)) for seat_cost, costs in zip(row, puzzle.table_costs, strict=True)]
            for row, met in zip(puzzle.seat_costs, puzzle.opposed, strict=True)
        ]
        # Both pairs at a table pay for their meeting, so the seat's own cost is doubled too before halving.
        self.cost = sum(self.prices[seat][seat] + puzzle.seat_costs[seat][seat] for seat in self.seats) // 2

    def best_swap(self, banned_until: list[list[int]], step: int, best_cost: int) -> tuple[int, int] | None:
        """The two pairs to swap. A swap that is banned for both counts only if it beats `best_cost`."""
        opposed, table_costs = self.puzzle.opposed, self.puzzle.table_costs
        best, lowest, record = None, maxsize, best_cost - self.cost
        earlier: list[tuple[int, int, list[int], int]] = []
        for pair, seat in enumerate(self.seats):
            prices = self.prices[seat]
            paid = prices[pair]
            for other, other_seat, other_prices, other_paid in earlier:
                change = prices[other] + other_prices[pair] - paid - other_paid
                if change >= lowest:
                    continue
                if opposed[seat][other_seat]:
                    # The prices assume that the other stays put, but these two still meet after the swap.
                    change += 2 * table_costs[pair][other]
                if change < lowest and (
                    banned_until[pair][other_seat] < step or banned_until[other][seat] < step or change < record
                ):
                    best, lowest = (pair, other), change
            earlier.append((pair, seat, prices, paid))
        return best

    def swap(self, pair: int, other: int) -> None:
        seats, prices, puzzle = self.seats, self.prices, self.puzzle
        here, there = seats[pair], seats[other]
        self.cost += prices[here][other] + prices[there][pair] - prices[here][pair] - prices[there][other]
        self.cost += 2 * puzzle.table_costs[pair][other] * puzzle.opposed[here][there]
        dearer_by = list(map(sub, puzzle.table_costs[other], puzzle.table_costs[pair]))
        meets_other = puzzle.opposed[there]
        for seat, meets_pair in enumerate(puzzle.opposed[here]):
            if meets_pair != meets_other[seat]:
                prices[seat] = list(map(add if meets_pair else sub, prices[seat], dearer_by))
        seats[pair], seats[other] = there, here
