"""The players of each pair in a Bridgemate file, as far as they signed in at their first table."""

import contextlib
from collections.abc import Mapping

from club.formats.bridgemate.access import Row, number_in
from club.formats.bridgemate.movement import Movement, Place, place_of
from club.formats.bridgemate.sections import Section, listed_number
from club.formats.notation import parse_seat
from club.formats.people import require_person
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.scoring.results import PairId
from club.scoring.seats import Seat, Side


def players_of(section: Section, movement: Movement, present: set[PairId]) -> dict[PairId, tuple[Person, ...]]:
    """Only the pairs of which both names are known. Whoever sits north or east comes first."""
    players: dict[PairId, tuple[Person, ...]] = {}
    unplaced = []
    for (place, side), two in _signed_in(section).items():
        if pair := movement.pair(place, side):
            players.setdefault(pair, two)
        elif place.round == 1:
            unplaced.append(two)
    # Some programs leave the table of a sit-out empty, so the pair that starts there is the one that is left.
    left = present - {movement.pair(place, side) for place in movement.numbers if place.round == 1 for side in Side}
    if len(left) == len(unplaced) == 1:
        players.setdefault(left.pop(), unplaced[0])
    return players


def _signed_in(section: Section) -> dict[tuple[Place, Side], tuple[Person, ...]]:
    # Where east-west move before play, they sign in at another table than the movement gives them.
    sides = [Side.NORTH_SOUTH] if number_in(section.settings, "ewmovebeforeplay") else list(Side)
    seated: dict[tuple[Place, Side], dict[Seat, Person]] = {}
    for row in sorted(section.rows["PlayerNumbers"], key=place_of):
        seat, person, place = parse_seat(row.get("direction", "")), _person(row, section.player_names), place_of(row)
        if seat and person and seat.side in sides:
            seated.setdefault((Place(place.round or 1, place.table), seat.side), {})[seat] = person
    return {
        where: tuple(two[seat] for seat in Seat if seat in two)
        for where, two in seated.items()
        if len(set(two.values())) == 2
    }


def _person(row: Row, player_names: Mapping[str, str]) -> Person | None:
    number, name = listed_number(row), row.get("name", "")
    # At the table a name has room for 18 letters. The list of all players may have the rest.
    if (listed := player_names.get(number, "")).startswith(name):
        name = listed or name
    # Without a name, some programs repeat the number: `#1234567`, or `Unknown #1234567`.
    if not (number and number in name):
        with contextlib.suppress(UnreadableFile):
            return require_person(name, number)
    return None
