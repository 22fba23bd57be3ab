"""Who is in a season's list, and the ranking with which someone without a start value begins."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ranking.rules.methods import Newcomer
from ranking.rules.ranking_update import PairScore
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import Rules


def played_lately(active_in: int | None, year: int) -> bool:
    """Whether a member who last played in the season `active_in` is listed in the season `year`."""
    return active_in is not None and active_in >= year - 1


def listed_players(active_in: Mapping[int, int | None], year: int, is_member: Callable[[int], bool]) -> Iterable[int]:
    """The season's list, with those who stand below it. `is_member` is only asked when the answer is read."""
    return (player for player, last in active_in.items() if played_lately(last, year) and is_member(player))


def club_start(rules: Rules, listed: Iterable[RecentPoints]) -> RecentPoints | None:
    """The mean ranking of the list, to one decimal. None where a newcomer starts at the middle of their line."""
    if rules.newcomer is not Newcomer.CLUB:
        return None
    rankings = [recent.ranking(rules.window) for recent in listed]
    return RecentPoints(rounded(mean(rankings), 1)) if rankings else None


def newcomer_starts(
    rules: Rules,
    lines: Mapping[str, Sequence[PairScore]],
    recent_points: Mapping[int, RecentPoints],
    listed: Iterable[int],
) -> dict[int, RecentPoints]:
    """What to add to `recent_points` before these lines are scored. Anyone else starts at their line's middle."""
    playing = (player for scores in lines.values() for score in scores for player in score.players)
    newcomers = [player for player in playing if player not in recent_points]
    start = club_start(rules, (recent_points[player] for player in listed)) if newcomers else None
    return dict.fromkeys(newcomers, start) if start else {}


def evenings_lacking(rules: Rules, played: int, has_start_value: bool) -> int:
    """How many more evenings it takes to get a place in the list."""
    return 0 if has_start_value else max(0, rules.listed_after - played)
