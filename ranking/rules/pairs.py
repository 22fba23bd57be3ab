"""Pairs: which are regular, and how they are ordered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ranking.rules.rolling_mean import RecentPoints

MIN_EVENINGS_TOGETHER = 3


@dataclass(frozen=True, order=True)
class Strength:
    """The sort key that divides pairs over the lines: the ranking, and on a tie the latest points."""

    ranking: Fraction
    latest_points: Fraction


def strength(first: RecentPoints, second: RecentPoints, window: int) -> Strength:
    return listed_strength((first, second), window)


def listed_strength(players: Sequence[RecentPoints], window: int) -> Strength:
    """Twice the mean of the players: the sum for a pair, and for a trio what two of them have on average."""
    share = Fraction(2, len(players))
    rankings = sum(player.ranking(window) for player in players)
    latest_points = sum(player.points(window)[0] for player in players)
    return Strength(share * rankings, share * latest_points)


def infer_regular_pairs(played: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Take those who played together most, each player once. `played` is oldest first; on a tie the latest wins."""
    together = Counter(frozenset(pair) for pair in reversed(played))
    as_last_written = {frozenset(pair): pair for pair in played}
    regular: list[tuple[int, int]] = []
    taken: set[int] = set()
    for players, evenings in together.most_common():
        if evenings >= MIN_EVENINGS_TOGETHER and taken.isdisjoint(players):
            regular.append(as_last_written[players])
            taken |= players
    return regular
