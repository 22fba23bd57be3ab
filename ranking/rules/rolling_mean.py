"""The ranking as the mean of a player's most recent points."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import MAX_WINDOW


@dataclass(frozen=True)
class RecentPoints:
    """A player's latest points, and the start value that stands in where there are too few."""

    start_value: Decimal
    brought: tuple[Decimal, ...] = ()
    """Rounded points from another program that go with the start value, newest first."""
    earned_tenths: tuple[int, ...] = ()
    """Points earned since the start value, newest first. More than a window is kept: next season's may be wider."""

    def after(self, points: Decimal) -> "RecentPoints":
        return RecentPoints(self.start_value, self.brought, (int(points * 10), *self.earned_tenths[: MAX_WINDOW - 1]))

    def refilled(self, window: int) -> "RecentPoints":
        """Start afresh from the present ranking, as a season does under `carry_over=average`."""
        return RecentPoints(rounded(self.ranking(window), 1))

    def shifted(self, shift: Decimal) -> "RecentPoints":
        """With `shift`, of one decimal, added to every figure. Brought points follow the start value by themselves."""
        earned = tuple(tenths + int(shift * 10) for tenths in self.earned_tenths)
        return RecentPoints(self.start_value + shift, self.brought, earned)

    def points(self, window: int) -> list[Fraction]:
        """The figures that make up the ranking, newest first."""
        return [Fraction(tenths, 10) for tenths in self.earned_tenths[:window]] + self.stand_ins(window)

    def stand_ins(self, window: int) -> list[Fraction]:
        """The end of `points`: the figures that were not earned here."""
        missing = window - len(self.earned_tenths)
        if missing <= 0:
            return []
        start, brought = Fraction(self.start_value), self.brought[:window]
        # Brought points were rounded for display; the shift makes them average to the start value again.
        shift = start - mean(brought) if brought else 0
        return ([Fraction(points) + shift for points in brought] + [start] * missing)[:missing]

    def ranking(self, window: int) -> Fraction:
        if len(self.earned_tenths) >= window:
            return Fraction(sum(self.earned_tenths[:window]), 10 * window)
        return mean(self.points(window))
