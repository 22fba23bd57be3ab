"""Opening a season: first the shift that keeps the club's mean from sinking, then the carry-over."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import Rules


def last_seasons_mean(
    rules: Rules, recent_points: Mapping[int, RecentPoints], active_in: Mapping[int, int | None]
) -> Fraction | None:
    """Of everyone who played in the latest season that had any play: also guests, and members who have left since."""
    latest = max(filter(None, active_in.values()), default=None)
    players = [player for player, year in active_in.items() if year and year == latest]
    return mean([recent_points[player].ranking(rules.window) for player in players]) if players else None


def season_shift(
    rules: Rules, recent_points: Mapping[int, RecentPoints], active_in: Mapping[int, int | None]
) -> Decimal:
    """What brings the mean ranking of last season's players to `recentre`, under the new season's rules."""
    before = last_seasons_mean(rules, recent_points, active_in) if rules.recentre else None
    return Decimal(0) if before is None else rounded(rules.recentre - before, 1)


def opening_points(rules: Rules, recent: RecentPoints, shift: Decimal) -> RecentPoints:
    """The points with which a player enters the season."""
    shifted = recent.shifted(shift) if shift else recent
    return shifted if rules.carry_over.keeps_points else shifted.refilled(rules.window)
