"""Write the built-in movements: `python -m benchmarks.make_movements [ROUNDS...]`. Needs the `benchmarks` extra.

The tables stand in a ring of stations, one station for each board set. The boards move down one station after every
round, and the tables of one station share them. CP-SAT routes the pairs through that room, and annealing then
chooses who sits North-South.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby, islice, permutations, product
from operator import ne
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from ortools.sat.python import cp_model

from club.formats.asc import write_movement
from club.formats.movement import Movement, Table
from ranking.rules import movements

Grid: TypeAlias = NDArray[np.int64]
BoardPlan = list[list[int]]
"""For each table, its board set in each round."""

SEED = 1
SOLVER_EFFORT = 10  # in CP-SAT's deterministic time, so that a slower machine makes the same movements
ANNEALING_STEPS = 100_000
SHUFFLES = 200


def make_movement(pairs: int, rounds: int) -> Movement:
    # Many more stationary pairs would split the line into two camps that never meet among themselves, which leaves
    # the seating little to choose. Where everyone meets everyone, only one pair can stay put.
    stationary = 1 if rounds == pairs - 1 else pairs // 4
    room = pairs // 2, rounds
    plans = chain(ring_plans(*room), islice(shuffled_plans(*room), SHUFFLES), sharing_plans(*room))
    routed = filter(None, (route_pairs(plan, stationary) for plan in plans))
    # The highest number may stay put as well, but cannot be counted on: an odd line lacks it.
    return choose_directions(next(each for each in routed if len(each.stationary_numbers - {pairs}) == stationary))


def ring_plans(tables: int, sets: int) -> Iterator[BoardPlan]:
    """Every way to spread the tables over a ring of stations with the least sharing."""
    for fuller in combinations(range(sets), tables % sets):
        stations = sorted([*range(sets)] * (tables // sets) + [*fuller])
        yield [[(station + round_) % sets for round_ in range(sets)] for station in stations]


def shuffled_plans(tables: int, sets: int) -> Iterator[BoardPlan]:
    """Plans without a pattern and without sharing, for small lines in which no ring has the right stationary pairs."""
    random = Random(SEED).random
    while tables <= sets:
        plan = [list(range(sets))]
        while len(plan) < tables:
            order = sorted(range(sets), key=lambda _: random())
            if all(all(map(ne, order, taken)) for taken in plan):
                plan.append(order)
        yield sorted(plan)


def sharing_plans(tables: int, sets: int) -> Iterator[BoardPlan]:
    """Plans in which neighbouring tables share a set, the least sharing first.

    For 6 and 8 pairs over 5 rounds, which cannot be played without: there is no Howell design of those sizes.
    """
    orders = list(permutations(range(sets)))
    for most_shared in range(1, tables * sets):
        plans = [[orders[0]]]
        for _ in range(tables - 1):
            longer = ([*plan, order] for plan in plans for order in orders)
            plans = [plan for plan in longer if times_shared(plan) <= most_shared]
        exact = [plan for plan in plans if times_shared(plan) == most_shared]
        Random(SEED).shuffle(exact)
        yield from ([list(order) for order in plan] for plan in exact[:SHUFFLES])


def times_shared(plan: Sequence[Sequence[int]]) -> float:
    """How often a table plays the set of the table before it; infinite if tables further apart share one."""
    shared = 0
    for sets_in_play in zip(*plan, strict=True):
        stations = len(list(groupby(sets_in_play)))
        if stations > len(set(sets_in_play)):
            return math.inf
        shared += len(sets_in_play) - stations
    return shared


def route_pairs(boards: BoardPlan, stationary: int) -> Movement | None:
    """Lead every pair past every set and past no opponent twice, with a stationary pair at tables 1, 3, 5 and on."""
    tables, pairs, rounds = range(len(boards)), range(2 * len(boards)), range(len(boards[0]))
    model = cp_model.CpModel()
    sits = {key: model.new_bool_var("") for key in product(pairs, rounds, tables)}
    for round_, table in product(rounds, tables):
        model.add(sum(sits[pair, round_, table] for pair in pairs) == 2)
    for pair, round_ in product(pairs, rounds):
        model.add_exactly_one(sits[pair, round_, table] for table in tables)
    for pair, board_set in product(pairs, boards[0]):
        model.add_exactly_one(sits[pair, boards[table].index(board_set), table] for table in tables)
    for pair, opponent in combinations(pairs, 2):
        meet = [model.new_bool_var("") for _ in rounds]
        model.add_at_most_one(meet)
        for round_, table in product(rounds, tables):
            model.add_bool_or(~sits[pair, round_, table], ~sits[opponent, round_, table], meet[round_])
    # Pairs 1 and 2 start at table 1, 3 and 4 at table 2, and so on, as players expect.
    for pair in pairs:
        model.add(sits[pair, 0, pair // 2] == 1)
    for table, round_ in product(tables[: 2 * stationary : 2], rounds):
        model.add(sits[2 * table, round_, table] == 1)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = SEED
    solver.parameters.linearization_level = 0
    solver.parameters.max_deterministic_time = SOLVER_EFFORT
    if solver.solve(model) != cp_model.OPTIMAL:
        return None

    def solved_table(round_: int, table: int) -> Table:
        north_south, east_west = (pair + 1 for pair in pairs if solver.value(sits[pair, round_, table]))
        return Table(north_south, east_west, str(boards[table][round_] + 1))

    return Movement(len(pairs), tuple(tuple(solved_table(r, table) for table in tables) for r in rounds))


def choose_directions(movement: Movement) -> Movement:
    """Turn tables so that each pair sits both ways equally often, with comparisons as even as annealing gets them."""
    random = Random(SEED).random
    tables = movement.tables_played
    directions, encounters = directions_and_encounters(movement)
    least_lopsided = movement.pairs * (len(movement.rounds) % 2)

    def turn(table: Table) -> None:
        directions[[table.north_south - 1, table.east_west - 1], int(table.boards) - 1] *= -1

    last_unevenness, last_lopsided = math.inf, 0
    best_unevenness, best_directions = math.inf, None
    for step in range(ANNEALING_STEPS):
        table = tables[int(random() * len(tables))]
        turn(table)
        unevenness = int(((directions @ directions.T + encounters) ** 2).sum())
        lopsided = int((directions.sum(axis=1) ** 2).sum())
        if lopsided == least_lopsided and unevenness < best_unevenness:
            best_unevenness, best_directions = unevenness, directions.copy()
        # The price of lopsided directions rises as the temperature falls, so the search ends among balanced ones.
        progress = step / ANNEALING_STEPS
        change = unevenness - last_unevenness + (lopsided - last_lopsided) * movement.pairs * 4 * progress
        temperature = movement.pairs * (8 - 6 * progress)
        if change <= -temperature * math.log(1 - random()):
            last_unevenness, last_lopsided = unevenness, lopsided
        else:
            turn(table)
    if best_directions is None:
        raise RuntimeError(f"Found no balanced directions for {movement.pairs} pairs.")

    def directed(table: Table) -> Table:
        stays = best_directions[table.north_south - 1, int(table.boards) - 1] > 0
        return table if stays else Table(table.east_west, table.north_south, table.boards)

    return Movement(movement.pairs, tuple(tuple(map(directed, filter(None, round_))) for round_ in movement.rounds))


def directions_and_encounters(movement: Movement) -> tuple[Grid, Grid]:
    """Pairs by sets, 1 for North-South and -1 for East-West; and pairs by pairs, the extra weight of having met."""
    directions = np.zeros((movement.pairs, len(movement.rounds)), dtype=np.int64)
    encounters = np.zeros((movement.pairs, movement.pairs), dtype=np.int64)
    for table in movement.tables_played:
        pairs = [table.north_south - 1, table.east_west - 1]
        directions[pairs, int(table.boards) - 1] = 1, -1
        encounters[pairs, pairs[::-1]] = movement.pairs // 2 + 1
    return directions, encounters


def balance(movement: Movement) -> float:
    """100 when every two pairs weigh equally on each other's scores, and less as those weights differ."""
    directions, encounters = directions_and_encounters(movement)
    weights = (directions @ directions.T + encounters)[np.triu_indices(movement.pairs, 1)]
    return float(100 * weights.mean() ** 2 / (weights**2).mean())


def main() -> None:
    asked = [int(argument) for argument in sys.argv[1:]] or movements.ROUNDS
    for pairs, rounds in (size for size in movements.SIZES if size[1] in asked):
        movement = make_movement(pairs, rounds)
        file = Path(movements.__file__).with_name(movements.file_name(pairs, rounds))
        file.write_bytes(write_movement(movement))
        print(f"{file.name}: stationary {sorted(movement.stationary_numbers)}, balance {balance(movement):.0f}")


if __name__ == "__main__":
    main()
