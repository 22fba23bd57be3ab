"""A line-up as pages and exports show it, whether proposed or published."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from hashlib import sha256
from itertools import count

from club.formats.movement import Seat
from club.models import Evening, Player
from club.models.player import Pair
from ranking.models import Placement
from ranking.queries.movements import NamedMovement
from ranking.rules import seating
from ranking.rules.late_changes import Partners


def partners(pair: Iterable[Player]) -> Partners:
    """The key of a pair, which is the same whichever player is named first."""
    return frozenset(player.id for player in pair)


@dataclass(frozen=True)
class LineupEntrant:
    """A pair that is present, with the ranking that decides its line."""

    players: Pair
    ranking: Decimal
    place: int
    """By ranking, among all the pairs present."""
    reason: Placement.Reason = Placement.Reason.RANKING

    @property
    def ids(self) -> seating.Pair:
        return self.players[0].id, self.players[1].id

    @property
    def key(self) -> Partners:
        return partners(self.players)

    @property
    def needs_fixed_table(self) -> bool:
        return any(player.needs_fixed_table for player in self.players)


@dataclass(frozen=True)
class Line:
    letter: str
    movement: NamedMovement | None
    entrants: dict[int, LineupEntrant]
    """By pair number."""

    @property
    def seated(self) -> list["Seated"]:
        return [Seated(self, number, self.entrants[number]) for number in sorted(self.entrants)]

    @property
    def by_ranking(self) -> list["Seated"]:
        return sorted(self.seated, key=lambda pair: pair.entrant.place)

    @property
    def has_sit_out(self) -> bool:
        return len(self.entrants) % 2 == 1

    @property
    def absent_number(self) -> int:
        """The lowest number that nobody holds. In an odd line, meeting it is the sit-out."""
        return next(number for number in count(1) if number not in self.entrants)

    @cached_property
    def stationary_numbers(self) -> frozenset[int]:
        return self.movement.movement.stationary_numbers if self.movement else frozenset()

    @property
    def lacking_fixed_table(self) -> list[LineupEntrant]:
        stationary = self.stationary_numbers
        return [each for number, each in self.entrants.items() if each.needs_fixed_table and number not in stationary]

    def meetings(self) -> list[seating.Meeting]:
        numbered = {number: entrant.ids for number, entrant in self.entrants.items()}
        return seating.meetings(self.movement.movement, numbered) if self.movement else []


@dataclass(frozen=True)
class Seated:
    """A pair with its line and pair number."""

    line: Line
    number: int
    entrant: LineupEntrant

    @property
    def players(self) -> Pair:
        return self.entrant.players

    @property
    def label(self) -> str:
        return f"{self.line.letter}{self.number}"

    @property
    def is_stationary(self) -> bool:
        return self.number in self.line.stationary_numbers

    @cached_property
    def rounds(self) -> list[Seat | None]:
        """The guide card, with None for a sit-out. It is empty in a line without a movement."""
        card = self.line.movement.movement.guide_card(self.number) if self.line.movement else []
        return [seat if seat and seat.opponent in self.line.entrants else None for seat in card]


@dataclass(frozen=True)
class Lineup:
    evening: Evening
    lines: list[Line]

    @property
    def seated(self) -> list[Seated]:
        return [pair for line in self.lines for pair in line.seated]

    @property
    def by_partners(self) -> dict[Partners, Seated]:
        return {pair.entrant.key: pair for pair in self.seated}

    @property
    def sizes(self) -> list[int]:
        return [len(line.entrants) for line in self.lines]

    @property
    def odd_lines(self) -> list[str]:
        return [line.letter for line in self.lines if line.has_sit_out]

    @property
    def fingerprint(self) -> str:
        """A hash that a form sends back, to show which line-up its user saw."""
        seats = [(pair.label, sorted(pair.entrant.key)) for pair in self.seated]
        return sha256(repr((seats, [line.movement for line in self.lines])).encode()).hexdigest()[:16]


def published_lineup(evening: Evening) -> Lineup | None:
    if not evening.id:
        return None
    placements = Placement.objects.filter(line__evening=evening).select_related("player1", "player2")
    lines = {
        stored.id: Line(
            stored.line, NamedMovement.stored(stored.movement, stored.movement_name) if stored.movement else None, {}
        )
        for stored in evening.published_lines.all()
    }
    for each in placements:
        entrant = LineupEntrant((each.player1, each.player2), each.ranking, each.place, Placement.Reason(each.reason))
        lines[each.line_id].entrants[each.number] = entrant
    return Lineup(evening, list(lines.values())) if lines else None


def seat_of(evening: Evening | None, players: Sequence[Player]) -> Seated | None:
    """Where this player or pair sits in the evening's published line-up, if at all."""
    lineup = evening and published_lineup(evening)
    return next((pair for pair in lineup.seated if set(players) <= set(pair.players)), None) if lineup else None
