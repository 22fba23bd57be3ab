"""The sizes of the lines after a late change: of all with one sit-out at most, those that disturb least."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from ranking.rules.late_changes import Partners, Spot, numbers_needed
from ranking.rules.splits import SMALLEST_LINE

Cost = tuple[int, ...]


@dataclass(frozen=True)
class Room:
    """A published line-up, and the pairs that are really there."""

    sizes: list[int]
    """Of the lines as published."""
    homes: Mapping[Partners, int]
    """The pairs present, strongest first, each with the line in which it belongs."""
    held: Mapping[Partners, Spot]
    """The spots of those among them that have one."""
    need_fixed_table: frozenset[Partners]
    stationary: Callable[[int, int], frozenset[int] | None]
    """The stationary numbers of a line with this many pairs. None if it would have no movement."""


class Disturbance(NamedTuple):
    """What one line suffers at a certain size. Each figure adds up over the lines."""

    moves: int
    lost_movements: int
    lost_fixed_tables: int
    other_movements: int
    border_crossings: int
    """Pairs that have to pass the border below this line, in either direction."""
    unevenness: int


def least_disturbing_sizes(room: Room, priorities: Callable[[Disturbance], Cost]) -> list[int]:
    """The sizes with the lowest total cost. The lowest lines may go; no line is added. It takes two pairs or more.

    What a line suffers depends only on its size and on how many pairs the lines above it hold. So it is enough to keep,
    line by line, the best way to place each number of pairs. An odd number placed means that the sit-out is taken.
    """
    total, at_home = len(room.homes), Counter(room.homes.values())
    best: dict[int, tuple[Cost, list[int]]] = {0: ((0,) * len(Disturbance._fields), [])}
    belong_above_border = 0
    for line in range(len(room.sizes)):
        belong_above_border += at_home[line]
        suffers = {size: _disturbance(room, line, size) for size in (0, *range(SMALLEST_LINE, total + 1))}
        following: dict[int, tuple[Cost, list[int]]] = {}
        for placed, (cost, sizes) in best.items():
            for size in range(SMALLEST_LINE, total - placed + 1) if placed < total else [0]:
                if placed % 2 and size % 2:
                    continue
                disturbance = suffers[size]._replace(border_crossings=abs(placed + size - belong_above_border))
                option = tuple(map(add, cost, priorities(disturbance))), [*sizes, size]
                following[placed + size] = min(option, following.get(placed + size, option))
        best = following
    return [size for size in best[total][1] if size]


def _disturbance(room: Room, line: int, size: int) -> Disturbance:
    numbers = {pair: spot.number for pair, spot in room.held.items() if spot.line == line}
    can_stay = sum(number <= numbers_needed(size) for number in numbers.values())
    was_stationary = room.stationary(line, room.sizes[line])
    stationary = room.stationary(line, size) if size else frozenset()
    fixed = {numbers[pair] for pair in room.need_fixed_table if pair in numbers} & (was_stationary or frozenset())
    return Disturbance(
        moves=len(numbers) - min(size, can_stay),
        lost_movements=was_stationary is not None and stationary is None,
        lost_fixed_tables=len(fixed - (stationary or frozenset())),
        other_movements=numbers_needed(size) != numbers_needed(room.sizes[line]),
        border_crossings=0,
        unevenness=size**2,
    )
