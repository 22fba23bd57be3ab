"""The points and new rankings that follow from the result of one line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ranking.rules.points import line_points
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class PairScore:
    players: tuple[int, ...]
    percentage: Decimal
    excused: frozenset[int] = frozenset()
    """The players for whom this score does not count."""


@dataclass(frozen=True)
class RankingUpdate:
    line_average: Fraction
    points: list[Decimal]
    recent_points: dict[int, RecentPoints]
    changes: dict[int, Fraction]
    rankings_before: dict[int, Fraction]


def play_line(
    rules: Rules, line: str, scores: Sequence[PairScore], recent_points: Mapping[int, RecentPoints]
) -> RankingUpdate:
    """Score a line. A player who is not in `forms` starts at the middle of this line."""
    newcomer = RecentPoints(rounded(rules.middle(line), 2))
    before = {player: recent_points.get(player, newcomer) for score in scores for player in score.players}
    rankings = {player: recent.ranking(rules.window) for player, recent in before.items()}
    line_average = mean(rankings.values())
    points = line_points(rules, line, [score.percentage for score in scores], line_average)
    after = {
        player: before[player] if player in score.excused else before[player].after(earned)
        for score, earned in zip(scores, points, strict=True)
        for player in score.players
    }
    changes = {player: recent.ranking(rules.window) - rankings[player] for player, recent in after.items()}
    return RankingUpdate(line_average, points, after, changes, rankings)
