"""The points of someone who stayed away without a word."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from ranking.rules.ranking_update import PairScore
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import rounded
from ranking.rules.settings import Rules


def penalty_points(rules: Rules, recent: RecentPoints) -> Decimal:
    return rounded(recent.ranking(rules.window) - rules.no_show_penalty, 1)


def penalised(
    rules: Rules,
    no_shows: Iterable[int],
    lines: Mapping[str, Sequence[PairScore]],
    recent_points: Mapping[int, RecentPoints],
) -> dict[int, RecentPoints]:
    """Their recent points after the evening. Whoever is in the result after all, or has no ranking, gets none."""
    if not rules.no_show_penalty:
        return {}
    playing = {player for scores in lines.values() for score in scores for player in score.players}
    return {
        player: recent_points[player].after(penalty_points(rules, recent_points[player]))
        for player in no_shows
        if player in recent_points and player not in playing
    }
