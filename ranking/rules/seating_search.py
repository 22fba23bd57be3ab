"""Tabu search for the cheapest way to put pairs on seats, a quadratic assignment problem.

Pairs and seats are both indexes from 0. A seat is a pair number of the movement.
"""

from collections.abc import Sequence
from operator import add, sub
from random import Random

Matrix = Sequence[Sequence[int]]


def cheapest_seating(opposed: Sequence[Sequence[bool]], table_costs: Matrix, seat_costs: Matrix) -> list[int]:
    size = len(opposed)
    random = Random(0).random
    state = _State(opposed, table_costs, seat_costs)
    best_cost, best_seats = state.cost, list(state.seats)
    barred_until = [[0] * size for _ in range(size)]
    for step in range(1, 4000):
        if best_cost == 0:
            break
        swap = state.best_swap(barred_until, step, best_cost - state.cost)
        if swap is None:
            continue
        for pair in swap[:2]:
            barred_until[pair][state.seats[pair]] = step + 2 + int(random() * size)
        state.swap(*swap)
        if state.cost < best_cost:
            best_cost, best_seats = state.cost, list(state.seats)
    return best_seats


class _State:
    def __init__(self, opposed: Sequence[Sequence[bool]], table_costs: Matrix, seat_costs: Matrix) -> None:
        everyone = range(len(opposed))
        self.opposed = opposed
        self.table_costs = table_costs
        self.seats = list(everyone)
        self.price = [
            [
                seat_costs[seat][pair] + sum(table_costs[pair][o] for o in everyone if opposed[seat][o])
                for pair in everyone
            ]
            for seat in everyone
        ]
        self.cost = sum(self.price[pair][pair] + seat_costs[pair][pair] for pair in everyone) // 2

    def best_swap(self, barred_until: Matrix, step: int, record: int) -> tuple[int, int, int] | None:
        best = None
        lowest = 1 << 60
        seen: list[tuple[int, int, list[int], int]] = []
        for pair, seat in enumerate(self.seats):
            price = self.price[seat]
            paid = price[pair]
            for other, other_seat, other_price, other_paid in seen:
                change = price[other] + other_price[pair] - paid - other_paid
                if change < lowest:
                    if self.opposed[seat][other_seat]:
                        change += 2 * self.table_costs[pair][other]
                    if change < lowest and (
                        barred_until[pair][other_seat] < step or barred_until[other][seat] < step or change < record
                    ):
                        lowest, best = change, (pair, other, change)
            seen.append((pair, seat, price, paid))
        return best

    def swap(self, pair: int, other: int, change: int) -> None:
        seats, price = self.seats, self.price
        difference = list(map(sub, self.table_costs[other], self.table_costs[pair]))
        for seat, (met_pair, met_other) in enumerate(
            zip(self.opposed[seats[pair]], self.opposed[seats[other]], strict=True)
        ):
            if met_pair != met_other:
                price[seat] = list(map(add if met_pair else sub, price[seat], difference))
        seats[pair], seats[other] = seats[other], seats[pair]
        self.cost += change
