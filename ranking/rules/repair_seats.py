"""Two ways to seat everyone after a late change, with one sit-out at most and few pairs on the move."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ranking.rules.late_changes import Partners, Spot, numbers_needed
from ranking.rules.repair_sizes import Cost, Disturbance, Room, least_disturbing_sizes
from ranking.rules.splits import fill_lines


def with_fewest_moves(room: Room, sit_outs: Collection[Spot] = ()) -> dict[Partners, Spot]:
    """No seating gives fewer pairs another spot. Those that need one stay as near to their own line as that allows.

    `sit_outs` are the spots that were empty as published. They are filled last, since that alters other pairs' cards.
    """
    room = replace(room, homes={**room.homes, **{pair: spot.line for pair, spot in room.held.items()}})
    sizes = least_disturbing_sizes(room, _moves_first)
    staying: dict[Partners, int] = {}
    for line, size in enumerate(sizes):
        fit = [pair for pair in room.homes if _can_stay(room, pair, line, size)]
        # A full line that is to have the sit-out gives up a pair: its strongest, if the lines above are short.
        lines_above_are_short = sum(home < line for home in room.homes.values()) < sum(sizes[:line])
        staying |= dict.fromkeys(fit[-size:] if lines_above_are_short else fit[:size], line)
    return _numbered(room, sizes, fill_lines(_by_home(room), sizes, staying), sit_outs)


def with_lines_by_ranking(
    room: Room, sit_outs: Collection[Spot] = (), pinned: Collection[Partners] = ()
) -> dict[Partners, Spot]:
    """New pairs join their own line, and pairs at the borders make room. Everyone else keeps their number if it exists.

    Pinned pairs, and those who need a fixed table, stay in their line. The latter get a stationary number while any is
    left, even if another pair has to move for it.
    """
    room = replace(room, held={pair: spot for pair, spot in room.held.items() if spot.line == room.homes[pair]})
    sizes = least_disturbing_sizes(room, _lines_first)
    staying = {pair: home for pair, home in room.homes.items() if pair in pinned or pair in room.need_fixed_table}
    spots = _numbered(room, sizes, fill_lines(_by_home(room), sizes, staying), sit_outs)
    for line, size in enumerate(sizes):
        _give_fixed_tables(room, spots, line, size)
    return spots


def _moves_first(line: Disturbance) -> Cost:
    return (
        line.moves,
        line.lost_movements,
        line.lost_fixed_tables,
        line.other_movements,
        line.border_crossings,
        line.unevenness,
    )


def _lines_first(line: Disturbance) -> Cost:
    return (
        line.lost_movements,
        line.border_crossings,
        line.moves,
        line.other_movements,
        line.lost_fixed_tables,
        line.unevenness,
    )


def _by_home(room: Room) -> Sequence[Partners]:
    return sorted(room.homes, key=room.homes.__getitem__)


def _can_stay(room: Room, pair: Partners, line: int, size: int) -> bool:
    spot = room.held.get(pair)
    return spot is not None and spot.line == line and spot.number <= numbers_needed(size)


def _numbered(
    room: Room, sizes: Sequence[int], line_of: Mapping[Partners, int], sit_outs: Collection[Spot]
) -> dict[Partners, Spot]:
    """Whoever can keep their number does, and the others take what is free in their line."""
    spots = {pair: room.held[pair] for pair, line in line_of.items() if _can_stay(room, pair, line, sizes[line])}
    without_spot = [pair for pair in room.homes if pair not in spots]
    for pair in sorted(without_spot, key=lambda pair: pair not in room.need_fixed_table):
        line = line_of[pair]
        free = {Spot(line, number) for number in range(1, numbers_needed(sizes[line]) + 1)} - set(spots.values())
        if pair in room.need_fixed_table:
            free = {spot for spot in free if spot.number in (room.stationary(line, sizes[line]) or ())} or free
        spots[pair] = min(free.difference(sit_outs) or free)
    return spots


def _give_fixed_tables(room: Room, spots: dict[Partners, Spot], line: int, size: int) -> None:
    stationary = room.stationary(line, size) or frozenset()
    pair_at = {spot.number: pair for pair, spot in spots.items() if spot.line == line}
    lacking = [pair for number, pair in pair_at.items() if pair in room.need_fixed_table and number not in stationary]
    # Those who had a fixed table come before those who had none.
    had = room.stationary(line, room.sizes[line]) or frozenset()
    lacking.sort(key=lambda pair: pair not in room.held or room.held[pair].number not in had)
    available = sorted(number for number in stationary if pair_at.get(number) not in room.need_fixed_table)
    for pair, number in zip(lacking, available, strict=False):
        if number in pair_at:
            spots[pair_at[number]] = spots[pair]
        spots[pair] = Spot(line, number)
