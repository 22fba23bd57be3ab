"""The yardstick for the seating search: the same puzzle, solved by OR-Tools CP-SAT."""

from dataclasses import dataclass
from itertools import combinations, compress, permutations, product
from time import process_time

from ortools.sat.python import cp_model

from ranking.rules.seating_search import Puzzle


@dataclass(frozen=True)
class Outcome:
    cost: int
    found_after: float
    """Seconds until CP-SAT first had that cost, without the time to build the model."""
    proved: bool
    cores: float
    """Processor time divided by elapsed time: how much of the machine the solver got."""


def solve(puzzle: Puzzle, seconds: float) -> Outcome:
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 0  # one for each core; on two cores, eight workers found dearer seatings
    model, stopwatch, started = build_model(puzzle), Stopwatch(), process_time()
    status = solver.solve(model, stopwatch)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise SystemExit("CP-SAT found no seating. Give it more seconds.")
    cores = (process_time() - started) / solver.wall_time
    return Outcome(round(solver.objective_value), stopwatch.last_improvement, status == cp_model.OPTIMAL, cores)


def build_model(puzzle: Puzzle) -> cp_model.CpModel:
    """One variable for each two pairs that may meet, rather than one for each two pairs on each two seats."""
    everyone = range(len(puzzle.opposed))
    model = cp_model.CpModel()
    sits = [[model.new_bool_var("") for _ in everyone] for _ in everyone]
    for index in everyone:
        model.add_exactly_one(sits[index])
        model.add_exactly_one(seats[index] for seats in sits)

    faces = {}
    for pair, seat in product(everyone, everyone):
        faces[pair, seat] = model.new_bool_var("")
        model.add(faces[pair, seat] == sum(compress(sits[pair], puzzle.opposed[seat])))
    meet = {}
    for pair, other in combinations(everyone, 2):
        meet[pair, other] = meet[other, pair] = model.new_bool_var("")
    for (pair, other), seat in product(permutations(everyone, 2), everyone):
        model.add(meet[pair, other] == faces[other, seat]).only_enforce_if(sits[pair][seat])
    # Implied by the above, but it gives the linear relaxation a bound: a pair has as many opponents as its seat.
    for pair in everyone:
        opponents = sum(sits[pair][seat] * sum(puzzle.opposed[seat]) for seat in everyone)
        model.add(sum(meet[pair, other] for other in everyone if other != pair) == opponents)

    model.minimize(
        sum(puzzle.table_costs[pair][other] * meet[pair, other] for pair, other in combinations(everyone, 2))
        + sum(puzzle.seat_costs[seat][pair] * sits[pair][seat] for pair, seat in product(everyone, everyone))
    )
    return model


class Stopwatch(cp_model.CpSolverSolutionCallback):  # type: ignore[misc, unused-ignore]
    last_improvement = 0.0

    def on_solution_callback(self) -> None:
        self.last_improvement = self.wall_time
