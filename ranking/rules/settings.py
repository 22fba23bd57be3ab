"""The settings of a season."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from string import ascii_uppercase

from ranking.rules.methods import CarryOver, Method, Newcomer

LINES = ascii_uppercase
MAX_WINDOW = 30


@dataclass(frozen=True)
class Rules:
    method: Method = Method.DYNAMIC
    window: int = 6
    width: Decimal = Decimal(40)
    step: Decimal = Decimal(10)
    max_score: Decimal = Decimal("63.5")
    cap: bool = False
    carry_over: CarryOver = CarryOver.ROLL
    max_lines: int = 3
    min_tables: int = 5
    rounds: int = 6
    champion_share: int = 50
    evening_weight: int = 10
    imp_factor: Decimal = Decimal("6.5")
    vp_factor: Decimal = Decimal("1.35")
    boards_per_round: int = 0
    """0 is whatever is usual for the number of rounds."""
    newcomer: Newcomer = Newcomer.LINE
    listed_after: int = 0
    recentre: int = 0
    """The mean ranking with which a season opens. 0 is off."""
    no_show_penalty: int = 0
    """0 is off."""
    champion_evenings: int = 0
    """What a champion must have played, in place of `champion_share`. 0 is off."""
    champion_pair_evenings: int = 0
    """What a champion pair must have played together. 0 asks the same as of a player."""

    def __post_init__(self) -> None:
        # The database gives these as text. An unknown one raises here, before it can score anything.
        object.__setattr__(self, "method", Method(self.method))
        object.__setattr__(self, "carry_over", CarryOver(self.carry_over))
        object.__setattr__(self, "newcomer", Newcomer(self.newcomer))

    def top(self, line: str) -> Fraction:
        return Fraction(100 - self.step * LINES.index(line))

    def middle(self, line: str) -> Fraction:
        return self.top(line) - Fraction(self.width) / 2

    def bottom(self, line: str) -> Fraction:
        return self.top(line) - Fraction(self.width)

    @property
    def slope(self) -> Fraction:
        """The percentage that one point is worth."""
        return 2 * Fraction(self.max_score - 50) / Fraction(self.width)
