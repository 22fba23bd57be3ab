"""One board at one table: who played, what happened, and what the director made of it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from club.scoring.cards import Card
from club.scoring.contracts import PASSED_OUT, Contract, north_south_score
from club.scoring.seats import Seat, Side


class PairId(NamedTuple):
    line: str
    number: int
    direction: str = ""
    """`NS` or `EW` on an evening with two winners, where one number can be two pairs."""

    def __str__(self) -> str:
        return f"{self.line}{self.number}{self.direction}"


@dataclass(frozen=True)
class Artificial:
    """A share of the top, given where no bridge result can be compared."""

    percentage: Fraction

    def __post_init__(self) -> None:
        if not 0 <= self.percentage <= 100:
            raise ValueError("an artificial score is a percentage from 0 to 100")


AVERAGE_PLUS, AVERAGE, AVERAGE_MINUS = (Artificial(Fraction(percentage)) for percentage in (60, 50, 40))


class Share(NamedTuple):
    score: int
    """For north-south, whichever side it is assigned to."""
    weight: Fraction


@dataclass(frozen=True)
class Assigned:
    """A bridge score that the director gives. With several shares it is a weighted score."""

    shares: tuple[Share, ...]

    def __post_init__(self) -> None:
        if sum(share.weight for share in self.shares) != 1 or any(share.weight <= 0 for share in self.shares):
            raise ValueError("the weights of an assigned score are positive, and add up to 1")


Award = Artificial | Assigned


@dataclass(frozen=True)
class Ruling:
    """What each side gets in place of the table's score. Where the two differ, it is a split score."""

    north_south: Award
    east_west: Award

    def for_side(self, side: Side) -> Award:
        return self.north_south if side is Side.NORTH_SOUTH else self.east_west


@dataclass(frozen=True)
class Result:
    """A table result. Without a score and a ruling the board was not played there, and counts for nobody."""

    board: int
    north_south: PairId
    east_west: PairId
    score: int | None = None
    """For north-south. It is what counts, also where the contract would give another."""
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int | None = None
    lead: Card | None = None
    ruling: Ruling | None = None
    is_fouled: bool = False
    """The cards lay wrongly here, so it is compared only with the other fouled results of the board."""
    is_missing: bool = False
    """The movement expects a result, and nobody has said that the board was not played."""
    round: int | None = None
    table: int | None = None

    @property
    def line(self) -> str:
        return self.north_south.line

    @property
    def counts(self) -> bool:
        return self.score is not None or self.ruling is not None

    @property
    def score_of_contract(self) -> int | None:
        """For north-south, if enough is known of the play."""
        if self.contract == PASSED_OUT:
            return 0
        if self.contract is None or self.declarer is None or self.tricks is None:
            return None
        return north_south_score(self.board, self.contract, self.declarer, self.tricks)

    def pair(self, side: Side) -> PairId:
        return self.north_south if side is Side.NORTH_SOUTH else self.east_west
