"""What a result file says, before any name is matched to a player."""

import datetime
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Person:
    name: str
    """As the file spells it, with tidy white space; a surname shared by a couple is filled in."""
    federation_number: int | None = None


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
