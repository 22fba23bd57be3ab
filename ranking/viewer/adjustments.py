"""The rows of a player's page that are no results: penalties for staying away, and the shift at the season's start."""

from collections.abc import Sequence
from typing import Any

from club.models import Player
from ranking.queries.adjustments import Penalty, penalties, recentring
from ranking.queries.as_of import AsOf
from ranking.rules.no_shows import penalty_points
from ranking.rules.recentring import opening_points
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.settings import Rules
from ranking.viewer.sums import penalty_sum, ranking_sum, shift_sum


def penalty_rows(as_of: AsOf, players: Sequence[Player]) -> list[dict[str, Any]]:
    given = penalties(as_of.season, players)
    return [_penalty_row(as_of.rules, each) for each in given if each.evening in as_of.evenings]


def _penalty_row(rules: Rules, penalty: Penalty) -> dict[str, Any]:
    return {
        "evening": penalty.evening,
        "penalty": penalty,
        "points": penalty_points(rules, penalty.before),
        "points_sum": penalty_sum(rules, penalty.before),
        "ranking_sum": _ranking_sum(rules, penalty.after.recent_points),
    }


def shift_row(as_of: AsOf, players: Sequence[Player]) -> dict[str, Any] | None:
    """None if the season opened without a shift, or before these players had a ranking."""
    rules, opening = as_of.rules, recentring(as_of.season, players)
    if not opening or not opening.points_before:
        return None
    return {
        "shift": opening.shift,
        "sum": shift_sum(rules, opening),
        "players": [
            {
                "player": player,
                "before": _ranking_sum(rules, before),
                "after": _ranking_sum(rules, before.shifted(opening.shift)),
                "start_value": opening_points(rules, before, opening.shift).start_value,
            }
            for player, before in opening.points_before.items()
        ],
    }


def _ranking_sum(rules: Rules, recent: RecentPoints) -> str:
    return ranking_sum(recent.points(rules.window), recent.ranking(rules.window))
