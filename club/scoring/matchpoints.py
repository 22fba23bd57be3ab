"""Matchpoints on one board, for one side, scaled by Neuberg's formula."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from club.scoring.frequencies import Frequencies, Weight


@dataclass(frozen=True)
class Matchpoints:
    frequencies: Frequencies
    fullest: int
    """The number of results on the board that was played most often, artificial ones included."""

    @property
    def top(self) -> int:
        return 2 * (self.fullest - 1)

    def unscaled(self, score: int) -> Weight:
        """2 for each score that it beats, and 1 for each that it equals. It does not equal itself."""
        return 2 * self.frequencies.below(score) + self.frequencies.of(score) - 1

    def scaled(self, score: int) -> Fraction:
        """What it would earn had the board been played as often as the fullest one."""
        return _neuberg(self.unscaled(score), self.frequencies.count, self.fullest)

    def value(self, score: int) -> Fraction:
        """As a percentage of the top."""
        if not self.top:
            return Fraction(50)
        scaled = self.scaled(score)
        return Fraction(100 * scaled.numerator, self.top * scaled.denominator)


# Fractions are slow, and the same few cases return on every board.
@lru_cache(maxsize=4096)
def _neuberg(points: Weight, count: int, fullest: int) -> Fraction:
    return Fraction((points + 1) * fullest, count) - 1


def artificial_percentage(awarded: Fraction, own_mean: Fraction | None) -> Fraction:
    """Law 12C2c: average plus is no less than a pair scores on its other boards, and average minus no more."""
    if own_mean is None or awarded == 50:
        return awarded
    return max(awarded, own_mean) if awarded > 50 else min(awarded, own_mean)
