"""IMPs on one board, for one side: against a datum (Butler), or against every other table (cross-IMPs)."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from club.scoring.frequencies import Frequencies, Weight
from club.scoring.rounding import rounded

# Law 78: each of these differences is worth one more IMP.
IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
FEWEST_SCORES_TO_TRIM = 4
PERCENT_FOR_AN_IMP = 5


def imps(difference: int) -> int:
    won = bisect_right(IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


def artificial_imps(percentage: Fraction) -> Fraction:
    """Average plus is 2 IMPs and average minus −2; any other percentage is in proportion."""
    return (percentage - 50) / PERCENT_FOR_AN_IMP


@dataclass(frozen=True)
class Butler:
    frequencies: Frequencies

    @property
    def left_out(self) -> int:
        """How many scores at each end do not count for the datum."""
        count = self.frequencies.count
        return ceil(Fraction(count, 10)) if count >= FEWEST_SCORES_TO_TRIM else 0

    @cached_property
    def kept(self) -> list[tuple[int, Weight]]:
        """The scores that make the datum, each with how often it counts."""
        first, last = self.left_out, self.frequencies.count - self.left_out
        kept = []
        for score, frequency in self.frequencies:
            below = self.frequencies.below(score)
            if (weight := min(below + frequency, last) - max(below, first)) > 0:
                kept.append((score, weight))
        return kept

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(score * weight for score, weight in self.kept), self.frequencies.count - 2 * self.left_out)

    @cached_property
    def datum(self) -> int:
        return 10 * int(rounded(self.mean / 10, 0))

    def value(self, score: int) -> Fraction:
        return Fraction(imps(score - self.datum))


@dataclass(frozen=True)
class CrossImps:
    frequencies: Frequencies

    def total(self, score: int) -> Weight:
        """The IMPs against all scores together.

        Each step on the scale wins one from every score that is at least that much lower. Counting by step, and not
        by table, keeps a large field quick.
        """
        lower, higher = self.frequencies.below, self.frequencies.above
        return sum(lower(score - step + 1) - higher(score + step - 1) for step in IMP_STEPS)

    def value(self, score: int) -> Fraction:
        others = self.frequencies.count - 1
        return Fraction(self.total(score), others) if others else Fraction(0)
