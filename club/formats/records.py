"""What a file says, before any name is matched to a player."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from club.formats.names import Name

Unit = Literal["percentage", "imps", "vp"]


@dataclass(frozen=True)
class Person:
    name: str
    """As the file spells it, with tidy white space; a surname shared by a couple is filled in."""
    federation_number: int | None = None
    player_id: int | None = None
    """From an export. It only tells namesakes apart, since it may be another installation's."""


@dataclass(frozen=True)
class ResultRow:
    row: int
    """Where the user finds it: the row of a table or text, or the pair's position in an XML file."""
    players: tuple[Person, ...]
    """Two, as a rule. Three for a pair of three; none where the file gives only a pair number."""
    score: Decimal
    """A percentage, or on a Butler or teams evening IMPs or VP. Neither rounded nor checked for range."""
    line: str | None = None
    """One capital letter."""
    date: datetime.date | None = None
    sitting: int | None = None
    pair_number: int | None = None
    unit: Unit | None = None
    """Only where the file says what its scores are."""
    sheet: str | None = None
    """Only in a workbook with several sheets."""
    counts: bool | None = None
    """Only where the file says whether the evening counts for the ranking."""
    direction: str = ""
    """`NS` or `EW` where the file has boards and two winners. It is part of the pair's number."""
    boards: int | None = None
    """With IMPs: the number of boards that the score is a total of, where the file tells."""
    across: bool | None = None
    """Only where the file says whether the evening was scored across the lines."""
    boards_played: int | None = None
    """Where the file tells, under any scoring. Unlike `boards` it enters no score: it shows who left halfway."""


@dataclass(frozen=True)
class PairRow:
    row: int
    players: tuple[Person, Person]


@dataclass(frozen=True)
class MemberRow:
    row: int
    name: Name
    federation_number: int | None = None
    partner: Person | None = None
    start_value: Decimal | None = None
    recent_points: tuple[Decimal, ...] = ()
    """Newest first."""
    email: str = ""
    second_partner: Person | None = None
    """The third of a trio."""

    @property
    def partners(self) -> list[Person]:
        return [each for each in (self.partner, self.second_partner) if each]


@dataclass(frozen=True)
class EntrantRow:
    """A player, a pair or a team in a Swiss tournament."""

    row: int
    players: tuple[Person, ...]
    points: int
    rounds_played: int | None = None


@dataclass(frozen=True)
class TournamentRows:
    date: datetime.date
    name: str
    rounds: int
    weight: Decimal
    entrants: list[EntrantRow]
