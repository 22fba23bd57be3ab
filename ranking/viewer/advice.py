"""The card on a player's page that says what it takes to stay level or to move up."""

from collections.abc import Sequence
from typing import Any

from club.models import Evening, Player
from ranking.queries.lineups.lineup import Seated
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.targets import targets_for
from ranking.viewer.sums import climb_sum, expected_sum, ranking_sum


def advice(
    lists: RankingLists, players: Sequence[Player], upcoming: Evening | None, seat: Seated | None
) -> dict[str, Any]:
    """The context of `targets.html`. Whoever is left out of a published line-up has no line, and so no targets."""
    rules = lists.rules
    is_left_out = bool(upcoming and not seat and upcoming.published_lines.exists())
    targets = None if is_left_out else targets_for(lists, players, seat)
    context = {"is_left_out": is_left_out, "targets": targets, "method": rules.method}
    if not targets:
        return context
    dropping_out = [points for _player, points in targets.dropping_out]
    climb = targets.climb
    return context | {
        "level_points_sum": len(players) == 2 and ranking_sum(dropping_out, targets.level.points),
        "level_sum": expected_sum(rules, targets.field, targets.level.percentage),
        "climb_points_sum": climb and climb_sum(rules, climb),
        "climb_sum": climb and expected_sum(rules, targets.field, climb.target.percentage),
    }
