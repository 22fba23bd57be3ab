"""The champions: the highest mean points among those who played often enough."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from ranking.rules.places import SHOWN_DECIMALS, places_as_shown
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class Contender:
    players: tuple[int, ...]
    evenings: int
    average: Fraction
    evenings_short: int
    place: int | None
    """None for those who fall short of the quota."""


def quota(rules: Rules, evenings: int) -> int:
    return ceil(Fraction(rules.champion_share * evenings, 100))


def contenders(points: Mapping[tuple[int, ...], Sequence[Decimal]], needed: int) -> list[Contender]:
    """Those who qualify, best first; then the rest, nearest to qualifying first. Equals keep the order given."""
    averages = {players: mean(earned) for players, earned in points.items()}
    qualified = [players for players, earned in points.items() if len(earned) >= needed]
    place_of = dict(zip(qualified, places_as_shown([averages[players] for players in qualified]), strict=True))
    everyone = [
        Contender(players, len(earned), averages[players], max(0, needed - len(earned)), place_of.get(players))
        for players, earned in points.items()
    ]
    return sorted(everyone, key=lambda each: (each.evenings_short, -rounded(each.average, SHOWN_DECIMALS)))
