"""Measure the seating over a simulated season: `python -m benchmarks.seating [FOLDER]`.

Needs the `benchmarks` extra, unless `--sample 0` leaves out the comparison with CP-SAT.
"""

import argparse
import math
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import perf_counter

from benchmarks.seating_season import EVENINGS, LINES, Line, evenings, seat_season
from club.formats.asc import read_movement
from club.formats.movement import Movement
from ranking.rules import movements as built_in
from ranking.rules.seating import ABSENT_PAIR, MEMORY, Meeting, meeting_costs, meetings, seat_line, seating_puzzle
from ranking.rules.seating_search import ever_cheaper_solutions

ROUNDS = 6
MOST_REPEATS, MOST_EXCESS, LEAST_SPEED_UP = 0.12, 0.01, 50


def read_folder(folder: Path) -> dict[int, Movement]:
    """The movements over six rounds by their number of pairs. Of two for one number, the first by name counts."""
    movements = (read_movement(file.read_bytes()) for file in sorted(folder.glob("*.asc"), reverse=True))
    return {movement.pairs: movement for movement in movements if len(movement.rounds) == ROUNDS}


def repeat_share(history: list[set[Meeting]]) -> float:
    """The share of meetings that also took place the week before. A sit-out is no meeting."""
    held = [{meeting for meeting in evening if meeting[0] not in ABSENT_PAIR} for evening in history]
    return sum(len(before & after) for before, after in pairwise(held)) / sum(map(len, held[1:]))


def report_repeats(seed: int, movements: dict[int, Movement]) -> list[Line]:
    random = Random(seed)

    def at_random(line: Line) -> tuple[int, ...]:
        return tuple(random.sample(range(1, len(line.pairs) + 1), len(line.pairs)))

    lines, history = seat_season(seed, movements, lambda line: seat_line(line.pairs, line.movement, line.costs).numbers)
    _, random_history = seat_season(seed, movements, at_random)
    print(f"{EVENINGS} evenings of {sum(len(line.pairs) for line in lines) / EVENINGS:.1f} pairs on average")
    print(f"Meetings that repeat last week's: {repeat_share(history):.1%} (target: at most {MOST_REPEATS:.0%})")
    print(f"With random seating: {repeat_share(random_history):.1%}")
    return lines


def report_times(seed: int, movements: dict[int, Movement]) -> None:
    """Time a whole proposal for each size, in a line whose pairs have all played each other for weeks."""
    random = Random(seed)
    times = []
    for size, movement in sorted(movements.items()):
        pairs = [(2 * index + 1, 2 * index + 2) for index in range(size)]
        history = [meetings(movement, dict(enumerate(random.sample(pairs, size), start=1))) for _ in range(MEMORY)]
        line = Line(pairs, movement, meeting_costs(history))
        times.append(f"{size} pairs {median(timed_proposal(line)[1] for _ in range(5)):.2f} s")
    print("A whole proposal:", ", ".join(times))


def timed_proposal(line: Line) -> tuple[int, float]:
    started = perf_counter()
    return seat_line(line.pairs, line.movement, line.costs).cost, perf_counter() - started


def seconds_to_reach(cost: int, line: Line) -> float:
    """Infinite if the search never gets there. Setting up the puzzle is included."""
    started = perf_counter()
    for solution in ever_cheaper_solutions(seating_puzzle(line.pairs, line.movement, line.costs)):
        if solution.cost <= cost:
            return perf_counter() - started
    return math.inf


def report_against_cp_sat(lines: list[Line], seconds: float) -> None:
    from benchmarks.seating_cp_sat import solve

    print("\npairs    cost  CP-SAT  proved  cores  CP-SAT there  search there  sooner  whole proposal")
    excesses, speed_ups = [], []
    for line in lines:
        rival = solve(seating_puzzle(line.pairs, line.movement, line.costs), seconds)
        cost, whole = timed_proposal(line)
        reached = seconds_to_reach(rival.cost, line)
        excesses.append((cost - rival.cost) / max(1, rival.cost))
        speed_ups.append(rival.found_after / reached)
        print(
            f"{len(line.pairs):5} {cost:7} {rival.cost:7} {'yes' if rival.proved else 'no':>7} {rival.cores:6.1f} "
            f"{rival.found_after:11.1f} s {reached:11.3f} s {speed_ups[-1]:6.0f}x {whole:13.2f} s",
            flush=True,
        )
    close = sum(excess <= MOST_EXCESS for excess in excesses)
    print(f"\nCost against CP-SAT's: mean {fmean(excesses):+.2%}, worst {max(excesses):+.2%}", end="; ")
    print(f"within {MOST_EXCESS:.0%} on {close} of {len(lines)} lines")
    quick = sum(speed_up >= LEAST_SPEED_UP for speed_up in speed_ups)
    print(f"CP-SAT's cost reached sooner: median {median(speed_ups):.0f}x, worst {min(speed_ups):.0f}x", end="; ")
    print(f"at least {LEAST_SPEED_UP}x on {quick} of {len(lines)} lines")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(built_in.__file__).parent,
        help="a folder of .asc movements (default: the built-in ones)",
    )
    parser.add_argument("--seed", type=int, default=1, help="which season to simulate (default: 1)")
    parser.add_argument("--sample", type=int, default=10, help="how many lines CP-SAT solves too (default: 10)")
    parser.add_argument("--seconds", type=float, default=60, help="CP-SAT's time for a line (default: 60)")
    options = parser.parse_args()

    movements = read_folder(options.folder)
    sizes = {len(line) + len(line) % 2 for lines in evenings(options.seed) for line in lines}
    if missing := sorted(sizes - movements.keys()):
        parser.error(f"{options.folder} has no movement over {ROUNDS} rounds for these numbers of pairs: {missing}")
    lines = report_repeats(options.seed, movements)
    report_times(options.seed, movements)
    if options.sample:
        with_full_history = lines[MEMORY * LINES :]
        sample = Random(options.seed).sample(with_full_history, min(options.sample, len(with_full_history)))
        report_against_cp_sat(sample, options.seconds)


if __name__ == "__main__":
    main()
