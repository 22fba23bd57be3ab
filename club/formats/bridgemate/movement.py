"""Who sits where in a section of a Bridgemate file, and which pair a number stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from club.formats.bridgemate.access import Row, number_in
from club.formats.bridgemate.sections import Section
from club.formats.limits import MAX_BOARD_NUMBER, MAX_PAIR_NUMBER
from club.scoring.results import PairId
from club.scoring.seats import Side

# More than a Bridgemate can hold.
_MAX_BOARDS_A_ROUND = 64


class Place(NamedTuple):
    round: int
    table: int


class Numbers(NamedTuple):
    """0 is nobody."""

    north_south: int
    east_west: int


class Movement:
    def __init__(self, section: Section, line: str) -> None:
        self.line = line
        planned = {place: row for row in section.rows["RoundData"] if all(place := place_of(row))}
        self.numbers = {place: numbers_of(row, "nspair", "ewpair") for place, row in planned.items()}
        self.boards = {place: _boards(row) for place, row in planned.items()}
        seated = self.numbers or {
            place_of(row): numbers_of(row, "pairns", "pairew") for row in section.rows["ReceivedData"]
        }
        self._has_two_winners = _shares_numbers(seated)
        self._switched = _arrow_switches(seated) if self._has_two_winners else set()
        self._missing_pair = number_in(section.settings, "missingpair")

    def pairs(self, place: Place, numbers: Numbers | None = None) -> tuple[PairId | None, PairId | None]:
        """Who sit north-south and east-west: by the movement, or by the numbers that came with a result."""
        numbers = numbers or self.numbers.get(place, Numbers(0, 0))
        sides = list(Side)[::-1] if place in self._switched else list(Side)
        north_south, east_west = (
            PairId(self.line, number, side.value if self._has_two_winners else "") if number else None
            for number, side in zip(numbers, sides, strict=True)
        )
        return north_south, east_west

    def pair(self, place: Place, side: Side) -> PairId | None:
        north_south, east_west = self.pairs(place)
        return north_south if side is Side.NORTH_SOUTH else east_west

    @cached_property
    def all_pairs(self) -> frozenset[PairId]:
        return frozenset(pair for place in self.numbers for pair in self.pairs(place) if pair)

    def is_phantom(self, pair: PairId) -> bool:
        """Whether the file names it as the missing pair. With two winners, a negative number is an east-west pair."""
        return self._missing_pair == (-pair.number if pair.direction == Side.EAST_WEST else pair.number)


def place_of(row: Row) -> Place:
    return Place(_within(row, "round"), _within(row, "table"))


def numbers_of(row: Row, north_south: str, east_west: str) -> Numbers:
    return Numbers(_within(row, north_south), _within(row, east_west))


def _within(row: Row, column: str) -> int:
    return number if 0 < (number := number_in(row, column)) <= MAX_PAIR_NUMBER else 0


def _boards(row: Row) -> Sequence[int]:
    listed = [int(number) for number in re.findall(r"[0-9]{1,4}", row.get("customboards", ""))]
    boards = listed or range(number_in(row, "lowboard"), number_in(row, "highboard") + 1)
    if len(boards) > _MAX_BOARDS_A_ROUND or not all(1 <= board <= MAX_BOARD_NUMBER for board in boards):
        return ()
    return boards


def _shares_numbers(seated: dict[Place, Numbers]) -> bool:
    """Whether numbers sit in both directions in one round. If only one ever does, it is a slip."""
    north_south = {(place.round, numbers.north_south) for place, numbers in seated.items() if numbers.north_south}
    east_west = {(place.round, numbers.east_west) for place, numbers in seated.items() if numbers.east_west}
    return len(north_south & east_west) >= (2 if len(seated) > 1 else 1)


def _arrow_switches(seated: dict[Place, Numbers]) -> set[Place]:
    """Where the pair that stays at a table sits east-west for a round. It is still that table's north-south pair."""
    by_table, by_round = defaultdict(list), defaultdict(list)
    for place, numbers in seated.items():
        by_table[place.table].append(numbers.north_south)
        by_round[place.round].append(place)
    stays = {table: _in_most_rounds(numbers) for table, numbers in by_table.items()}
    switched = set()
    for places in by_round.values():
        east_west = {place for place in places if seated[place].east_west == stays[place.table]}
        north_south = {place for place in places if seated[place].north_south == stays[place.table]}
        # At a few tables it is chance: a roving pair has taken the seat, and the visitor has the same number.
        if len(east_west - north_south) > max(1, len(north_south)):
            switched |= set(places) - (north_south - east_west)
    return switched


def _in_most_rounds(numbers: Iterable[int]) -> int | None:
    counts = Counter(numbers)
    number, rounds = counts.most_common(1)[0]
    return number if number and 2 * rounds > counts.total() else None
