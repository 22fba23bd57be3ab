"""The purse rating: everyone pays in by rating, and the purse is paid out by result. Ratings are floats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, fsum

from ranking.rules.ranking_update import PairScore

START = 1000.0
WIN, DRAW = 3, 1
PLAY_OFF_ROUNDS, PLAY_OFF_ENTRANTS = 3, 8
# Of a rating. A very heavy event would otherwise turn ratings negative, and with them every later stake.
LARGEST_STAKE = 0.9


@dataclass(frozen=True)
class Settlement:
    paid: float
    won: float
    rating: float
    """After the event."""
    break_even: float
    """The standing points that would have won back the stake."""


def settle(
    ratings: Mapping[int, float], points: Mapping[int, float], rounds: int, weight: float
) -> dict[int, Settlement]:
    """One field, given each player's standing points. A field in which nobody has any settles nothing."""
    if not (all_points := fsum(points.values())):
        return {}
    before = {player: ratings.get(player, START) for player in points}
    field_mean = fsum(before.values()) / len(before)
    mean_stake = min(rounds * weight, LARGEST_STAKE * field_mean)
    stakes = {player: mean_stake * rating / field_mean for player, rating in before.items()}
    worth = fsum(stakes.values()) / all_points
    return {
        player: Settlement(paid, worth * points[player], before[player] - paid + worth * points[player], paid / worth)
        for player, paid in stakes.items()
    }


def evening_points(scores: Sequence[PairScore]) -> dict[int, float]:
    """A line as a field for the purse. A player whose score does not count neither pays nor wins."""
    return {p: float(score.percentage) for score in scores for p in score.players if p not in score.excused}


def standing_points(at_the_table: int, rounds_played: int, rounds: int) -> int:
    """Whoever drops out gets a draw for each Swiss round not played."""
    return at_the_table + DRAW * (rounds - rounds_played)


def is_possible(points: int, rounds_played: int, rounds: int) -> bool:
    """Whether wins and draws can add up to this. Only those who play every Swiss round reach the play-off."""
    matches = rounds_played + PLAY_OFF_ROUNDS * (rounds_played == rounds)
    return rounds_played <= rounds and sum(divmod(points, WIN)) <= matches


def record_for(points: float) -> tuple[int, int]:
    """The wins and draws that earn at least this in the fewest matches."""
    return divmod(ceil(round(points, 6)), WIN)
