"""What a contract scores: Law 77 of the Laws of Duplicate Bridge."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from club.scoring.cards import Strain
from club.scoring.seats import Seat, Side, vulnerable_sides

BOOK = 6
TRICKS_IN_A_DEAL = 13
POINTS_FOR_GAME = 100
# Thirteen down, redoubled and vulnerable.
HIGHEST_SCORE = 7600


@dataclass(frozen=True)
class Contract:
    level: int
    """From 1 to 7. Only `PASSED_OUT` has 0."""
    strain: Strain
    doubles: int = 0
    """1 if doubled, 2 if redoubled."""

    def __post_init__(self) -> None:
        is_pass = (self.level, self.strain, self.doubles) == (0, Strain.NO_TRUMP, 0)
        if not is_pass and not (1 <= self.level <= 7 and 0 <= self.doubles <= 2):
            raise ValueError(f"{self!r} cannot be bid")

    @property
    def tricks_needed(self) -> int:
        return BOOK + self.level

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubles}" if self.level else "PASS"

    @staticmethod
    @cache
    def from_code(code: str) -> "Contract":
        """From what `str` gives, as `3NT`, `4SX` or `PASS`."""
        if code == "PASS":
            return PASSED_OUT
        return Contract(int(code[:1]), Strain(code[1:].rstrip("X")), code.count("X"))


PASSED_OUT = Contract(0, Strain.NO_TRUMP)
CONTRACTS = tuple(
    Contract(level, strain, doubles) for level in range(1, 8) for strain in Strain for doubles in range(3)
)


class ScoreParts(NamedTuple):
    """What makes up declarer's score."""

    tricks_bid: int = 0
    overtricks: int = 0
    part_score: int = 0
    game: int = 0
    slam: int = 0
    made_doubled: int = 0
    undertricks: tuple[int, ...] = ()
    """What each one costs."""

    @property
    def total(self) -> int:
        bonuses = self.part_score + self.game + self.slam + self.made_doubled
        return self.tricks_bid + self.overtricks + bonuses - sum(self.undertricks)


def north_south_score(board: int, contract: Contract, declarer: Seat, tricks: int) -> int:
    return declarer.side.sign * declarer_score(contract, tricks, declarer.side in vulnerable_sides(board))


def declarer_score(contract: Contract, tricks: int, is_vulnerable: bool) -> int:
    return score_parts(contract, tricks, is_vulnerable).total


def score_parts(contract: Contract, tricks: int, is_vulnerable: bool) -> ScoreParts:
    if not 0 <= tricks <= TRICKS_IN_A_DEAL:
        raise ValueError(f"nobody takes {tricks} tricks")
    if contract == PASSED_OUT:
        return ScoreParts()
    overtricks = tricks - contract.tricks_needed
    if overtricks < 0:
        return ScoreParts(undertricks=_for_undertricks(-overtricks, contract.doubles, is_vulnerable))
    return _for_making(contract, overtricks, is_vulnerable)


def possible_scores(board: int) -> frozenset[int]:
    """Every score for north-south that some contract gives on this board."""
    return _possible_scores(vulnerable_sides(board))


@cache
def _possible_scores(vulnerable: frozenset[Side]) -> frozenset[int]:
    return frozenset(
        side.sign * declarer_score(contract, tricks, side in vulnerable)
        for side in Side
        for contract in (PASSED_OUT, *CONTRACTS)
        for tricks in range(TRICKS_IN_A_DEAL + 1)
    )


def _trick_value(strain: Strain) -> int:
    return 20 if strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def _for_making(contract: Contract, overtricks: int, is_vulnerable: bool) -> ScoreParts:
    undoubled = contract.level * _trick_value(contract.strain) + (10 if contract.strain is Strain.NO_TRUMP else 0)
    trick_points = undoubled * (1, 2, 4)[contract.doubles]
    is_game = trick_points >= POINTS_FOR_GAME
    game_bonus = 500 if is_vulnerable else 300
    slam_bonuses = {6: 750, 7: 1500} if is_vulnerable else {6: 500, 7: 1000}
    return ScoreParts(
        tricks_bid=trick_points,
        overtricks=overtricks * _for_an_overtrick(contract, is_vulnerable),
        part_score=0 if is_game else 50,
        game=game_bonus if is_game else 0,
        slam=slam_bonuses.get(contract.level, 0),
        made_doubled=50 * contract.doubles,
    )


def _for_an_overtrick(contract: Contract, is_vulnerable: bool) -> int:
    if contract.doubles:
        return (200 if is_vulnerable else 100) * contract.doubles
    return _trick_value(contract.strain)


def _for_undertricks(count: int, doubles: int, is_vulnerable: bool) -> tuple[int, ...]:
    if not doubles:
        return (100 if is_vulnerable else 50,) * count
    first_ones = [200] if is_vulnerable else [100, 200, 200]
    each_doubled = first_ones + [300] * TRICKS_IN_A_DEAL
    return tuple(cost * doubles for cost in each_doubled[:count])
