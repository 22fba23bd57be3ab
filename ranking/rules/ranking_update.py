"""The points and new rankings that follow from the result of a line, or of a whole evening."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ranking.rules.across import LineInField, field_base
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
    field_base: Fraction | None = None
    """What 50 percent earned, if that came from the whole field."""


def play_evening(
    rules: Rules, lines: Mapping[str, Sequence[PairScore]], recent_points: Mapping[int, RecentPoints], across: bool
) -> dict[str, RankingUpdate]:
    """Score every line. `across` says that their percentages come from comparing all lines together."""
    base = field_base(rules, lines_in_field(rules, lines, recent_points)) if across and lines else None
    return {line: play_line(rules, line, scores, recent_points, base) for line, scores in lines.items()}


def lines_in_field(
    rules: Rules, lines: Mapping[str, Sequence[PairScore]], recent_points: Mapping[int, RecentPoints]
) -> list[LineInField]:
    return [
        LineInField(line, len(scores), play_line(rules, line, scores, recent_points).line_average)
        for line, scores in lines.items()
    ]


def play_line(
    rules: Rules,
    line: str,
    scores: Sequence[PairScore],
    recent_points: Mapping[int, RecentPoints],
    field_base: Fraction | None = None,
) -> RankingUpdate:
    """Score a line. A player who is not in `recent_points` starts at the middle of this line."""
    newcomer = RecentPoints(rounded(rules.middle(line), 2))
    before = {player: recent_points.get(player, newcomer) for score in scores for player in score.players}
    rankings = {player: recent.ranking(rules.window) for player, recent in before.items()}
    line_average = mean(rankings.values())
    points = line_points(rules, line, [score.percentage for score in scores], line_average, field_base)
    after = {
        player: before[player] if player in score.excused else before[player].after(earned)
        for score, earned in zip(scores, points, strict=True)
        for player in score.players
    }
    changes = {player: recent.ranking(rules.window) - rankings[player] for player, recent in after.items()}
    return RankingUpdate(line_average, points, after, changes, rankings, field_base)
