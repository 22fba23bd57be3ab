"""The champions: the highest mean points among those who played often enough."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from ranking.rules.places import SHOWN_DECIMALS, places_as_shown
from ranking.rules.rounding import mean, rounded
from ranking.rules.series import evenings_needed_so_far
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class Contender:
    players: tuple[int, ...]
    evenings: int
    average: Fraction
    evenings_short: int
    place: int | None
    """None for those who fall short of the quota."""


def fixed_quota(rules: Rules, of_pairs: bool = False) -> int:
    """The number of evenings that the club asks of a champion, or 0 if it asks a share."""
    if of_pairs and rules.champion_pair_evenings:
        return rules.champion_pair_evenings
    return rules.champion_evenings


def quota(rules: Rules, evenings: int, of_pairs: bool = False) -> int:
    """How many evenings a title takes, in a season of this many."""
    return fixed_quota(rules, of_pairs) or ceil(Fraction(rules.champion_share * evenings, 100))


def quota_so_far(rules: Rules, evenings: int, of_pairs: bool = False) -> int:
    """How many evenings a provisional place takes, after this many.

    A fixed number is out of everyone's reach for months, and few clubs plan so far ahead that it is known who can still
    reach it. Meanwhile half of the evenings so far is enough, so that one lucky evening does not lead the list.
    """
    fixed = fixed_quota(rules, of_pairs)
    return evenings_needed_so_far(fixed, evenings) if fixed else quota(rules, evenings)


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
