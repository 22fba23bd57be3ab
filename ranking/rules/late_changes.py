"""Fitting a late change into a published line-up without giving anyone another number."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ranking.rules.splits import SMALLEST_LINE

Partners = frozenset[int]


class Spot(NamedTuple):
    line: int
    number: int


def numbers_needed(pairs: int) -> int:
    """The size of the movement for this many pairs. In an odd line one number is unused; meeting it is the sit-out."""
    return pairs + pairs % 2


def spots_held(published: Mapping[Partners, Spot], present: Collection[Partners]) -> dict[Partners, Spot]:
    """The spots of the pairs that are still there. A new pair inherits that of a player in it."""
    spots = {pair: spot for pair, spot in published.items() if pair in present}
    for pair in (pair for pair in present if pair not in published):
        if inherited := {spot for former, spot in published.items() if former & pair} - set(spots.values()):
            spots[pair] = min(inherited)
    return spots


def without_renumbering(
    published: Mapping[Partners, Spot], present: Mapping[Partners, int]
) -> dict[Partners, Spot] | None:
    """A spot for each pair that is present, given the line that suits it. None if a line would be left with two gaps.

    A new pair takes the number of the pair that one of its players came from, or else the nearest sit-out. Where there
    is none, it adds a table to the line that suits it.
    """
    spots = spots_held(published, present)
    sizes = Counter(spot.line for spot in published.values())
    gaps = {Spot(line, number) for line, size in sizes.items() for number in range(1, numbers_needed(size) + 1)}
    gaps -= set(spots.values())
    for pair, suits in present.items():
        if pair in spots:
            continue
        if not gaps:
            highest = max((spot.number for spot in spots.values() if spot.line == suits), default=0)
            gaps = {Spot(suits, highest + 1), Spot(suits, highest + 2)}
        gaps_in = Counter(gap.line for gap in gaps)
        spots[pair] = min(gaps, key=lambda gap: (-gaps_in[gap.line], abs(gap.line - suits), gap))
        gaps.remove(spots[pair])
    now = Counter(spot.line for spot in spots.values())
    playable = all(now[line] >= SMALLEST_LINE for line in sizes)
    return spots if playable and all(spot.number <= numbers_needed(now[spot.line]) for spot in spots.values()) else None
