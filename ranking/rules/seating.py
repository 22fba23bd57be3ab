"""Give out the pair numbers of a line so that people meet other opponents than lately."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from club.formats.movement import Movement
from ranking.rules.seating_search import Puzzle, ever_cheaper_solutions

Pair = tuple[int, int]
"""The ids of two partners."""
Meeting = tuple[int, int]
"""The ids of two players who were opponents, the smaller first."""

MEMORY = 8
"""How many earlier evenings count."""
ABSENT_PAIR: Pair = (-2, -1)
"""Stands in for the missing pair of an odd line. A sit-out is a meeting with it, so sit-outs get spread too."""


@dataclass(frozen=True)
class Seating:
    numbers: tuple[int, ...]
    """The pair number of each pair, in the order in which the pairs were given."""
    cost: int


def meetings(movement: Movement, pairs_by_number: Mapping[int, Pair]) -> list[Meeting]:
    """Who plays against whom in one line. A number without a pair counts as `ABSENT_PAIR`."""
    return [
        meeting
        for table in movement.tables_played
        if table.north_south in pairs_by_number or table.east_west in pairs_by_number
        for meeting in _meetings_at_table(
            pairs_by_number.get(table.north_south, ABSENT_PAIR), pairs_by_number.get(table.east_west, ABSENT_PAIR)
        )
    ]


def meeting_costs(history: Sequence[Iterable[Meeting]]) -> dict[Meeting, int]:
    """What it costs if two players meet again, given the meetings of earlier evenings, newest first."""
    costs: Counter[Meeting] = Counter()
    for evenings_ago, evening in enumerate(history[:MEMORY], start=1):
        costs.update(dict.fromkeys(evening, 2 ** (MEMORY - evenings_ago)))
    return dict(costs)


def seat_line(
    pairs: Sequence[Pair], movement: Movement, costs: Mapping[Meeting, int], fixed_table: Collection[int] = ()
) -> Seating:
    """Number the pairs from 1 up at the lowest cost found. The same input always gives the same seating.

    The pairs of the players in `fixed_table` get stationary numbers, as far as the movement has those.
    """
    *_, best = ever_cheaper_solutions(seating_puzzle(pairs, movement, costs, fixed_table))
    numbers = tuple(seat + 1 for seat in best.seats)
    return Seating(numbers, _total(meetings(movement, dict(zip(numbers, pairs, strict=True))), costs))


def seating_puzzle(
    pairs: Sequence[Pair], movement: Movement, costs: Mapping[Meeting, int], fixed_table: Collection[int] = ()
) -> Puzzle:
    """The seating rule as tables of figures, for a search that knows nothing of bridge."""
    if movement.pairs - len(pairs) not in (0, 1):
        raise ValueError(f"A movement for {movement.pairs} pairs cannot seat {len(pairs)}.")
    numbers, absent_number = range(1, len(pairs) + 1), len(pairs) + 1
    opponents = {number: {seat.opponent for seat in movement.guide_card(number) if seat} for number in numbers}
    table_costs = [
        [0 if pair == other else _total(_meetings_at_table(pair, other), costs) for other in pairs] for pair in pairs
    ]
    sit_out_costs = [_total(_meetings_at_table(pair, ABSENT_PAIR), costs) for pair in pairs]
    seat_costs = {n: list(sit_out_costs) if absent_number in opponents[n] else [0] * len(pairs) for n in numbers}

    # Dearer than all meetings together, so that no saving on opponents outweighs one fixed table.
    moving_penalty = sum(map(sum, table_costs)) + sum(sit_out_costs) + 1
    for number, index in product(set(numbers) - movement.stationary_numbers, _indexes_of(fixed_table, pairs)):
        seat_costs[number][index] += moving_penalty

    opposed = [[other in opponents[number] for other in numbers] for number in numbers]
    return Puzzle(opposed, table_costs, list(seat_costs.values()))


def _indexes_of(players: Collection[int], pairs: Sequence[Pair]) -> list[int]:
    return [index for index, pair in enumerate(pairs) if any(player in players for player in pair)]


def _total(held: Iterable[Meeting], costs: Mapping[Meeting, int]) -> int:
    return sum(costs.get(meeting, 0) for meeting in held)


def _meetings_at_table(pair: Pair, opponents: Pair) -> list[Meeting]:
    return [(min(players), max(players)) for players in product(pair, opponents)]
