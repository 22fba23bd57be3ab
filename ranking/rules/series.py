"""A series, or cup: a standing beside the ranking. Its groups, what counts in it, and who gets a place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import TypeVar, assert_never

from ranking.rules.places import SHOWN_DECIMALS, places_as_shown
from ranking.rules.rounding import mean, rounded

Who = TypeVar("Who")


class Entrants(StrEnum):
    PAIRS = "pairs"
    PLAYERS = "players"


class Period(StrEnum):
    RUN = "run"
    """A number of evenings from a first day, within one season."""
    SEASON = "season"
    YEAR = "year"
    DATES = "dates"


class Measure(StrEnum):
    MEAN_POINTS = "mean_points"
    MEAN_PERCENTAGE = "mean_percentage"
    TOTAL_PERCENTAGE = "total_percentage"
    SLAM_POINTS = "slam_points"

    def of(self, scores: Sequence[Decimal]) -> Fraction:
        match self:
            case Measure.MEAN_POINTS | Measure.MEAN_PERCENTAGE:
                return mean(scores)
            case Measure.TOTAL_PERCENTAGE | Measure.SLAM_POINTS:
                return Fraction(sum(scores))
            case _:
                assert_never(self)


@dataclass(frozen=True)
class SlamValue:
    """What one kind of slam earns."""

    level: int
    is_notrump: bool
    made: int
    down: int


def slam_points(table: Sequence[SlamValue], level: int, is_notrump: bool, made: bool) -> int:
    value = next(each for each in table if (each.level, each.is_notrump) == (level, is_notrump))
    return value.made if made else value.down


@dataclass(frozen=True)
class Tally:
    figure: Decimal
    """The mean or total, as it is shown."""
    evenings: int
    """All that were played, the dropped ones too."""
    dropped: frozenset[int]
    """The positions of the scores that do not count."""


def tally(measure: Measure, scores: Sequence[Decimal], best: int | None) -> Tally:
    """`scores` are in the order of play. Of equal scores the later one is dropped."""
    highest_first = sorted(range(len(scores)), key=lambda position: -scores[position])
    counted = highest_first[:best]
    figure = measure.of([scores[position] for position in counted])
    return Tally(rounded(figure, SHOWN_DECIMALS), len(scores), frozenset(highest_first[len(counted) :]))


def placed(tallies: Mapping[Who, Tally], needed: int) -> dict[Who, int | None]:
    """Those with a place, best first; then the rest, nearest to one first. Equals keep the order given."""
    qualified = [who for who, each in tallies.items() if each.evenings >= needed]
    places = dict(zip(qualified, places_as_shown([tallies[who].figure for who in qualified]), strict=True))
    in_order = sorted(tallies, key=lambda who: (-min(tallies[who].evenings, needed), -tallies[who].figure))
    return {who: places.get(who) for who in in_order}


def group_numbers(pairs: int, groups: int) -> list[int]:
    """The group of each pair, from the strongest down. Higher groups get the extra pairs."""
    each, extra = divmod(pairs, groups)
    return [index + 1 for index in range(groups) for _pair in range(each + (index < extra))]


def evenings_needed(minimum: int, evenings_left: int) -> int:
    """While a series runs, every pair that has played and can still reach the minimum has a place."""
    return max(1, minimum - evenings_left)


def evenings_needed_so_far(minimum: int, evenings_played: int) -> int:
    """Where nobody knows how many evenings are left, half of those so far is enough for a provisional place."""
    return max(1, min(minimum, ceil(Fraction(evenings_played, 2))))
