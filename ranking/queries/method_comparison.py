"""A competition's own history under other methods and settings. Nothing is stored."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from statistics import fmean

from club.models import Competition, Player
from club.services.scores import stored_results
from ranking.queries.line_results import scores_by_line
from ranking.queries.season_rules import inherited_rules
from ranking.rules import comparison
from ranking.rules.champions import contenders, quota
from ranking.rules.comparison import PastEvening, Replayed
from ranking.rules.methods import Method
from ranking.rules.settings import Rules

WINDOWS = (4, 5, 6, 7, 10)
MAX_SCORES = (Decimal(60), Decimal("63.5"), Decimal(67))


@dataclass(frozen=True)
class Verdict:
    rules: Rules | None
    """None for the purse rating."""
    is_current: bool
    explained: float | None
    line_changes: float | None
    champions: list[Player]
    """Of the latest season."""
    mean_rankings: list[tuple[datetime.date, float]]
    """Of those who played, before each evening."""


def history_of(competition: Competition) -> list[PastEvening]:
    evenings = list(competition.evenings.counting().select_related("season__ruleset"))
    results, waiting = stored_results(evenings), list(competition.start_values.order_by("-date"))
    history = []
    for evening in evenings:
        start_values = {}
        while waiting and waiting[-1].date <= evening.date:
            given = waiting.pop()
            start_values[given.player_id] = given.recent_points
        scores = scores_by_line(evening.season.ruleset.rules, evening, results[evening.id])
        history.append(PastEvening(evening.date, evening.season.year, scores, start_values, evening.across))
    return history


def compare(competition: Competition) -> Iterator[Verdict]:
    """The latest season's settings; the same with one of method, window and maximum score changed; the purse rating."""
    if not (history := history_of(competition)):
        return
    own, roster = inherited_rules(competition, history[-1].season + 1), Player.objects.in_bulk()
    variants = [own, *(replace(own, method=method) for method in Method)]
    variants += [replace(own, window=window) for window in WINDOWS]
    if own.method.is_proportional:
        variants += [replace(own, max_score=max_score) for max_score in MAX_SCORES]
    for rules in (*dict.fromkeys(variants), None):
        if rules:
            replay = list(comparison.under_rules(rules, history))
        else:
            replay = list(comparison.under_purse(own.rounds, own.evening_weight or Rules.evening_weight, history))
        yield Verdict(
            rules,
            is_current=rules == own,
            explained=comparison.share_explained(replay[comparison.WARM_UP :]),
            line_changes=comparison.line_changes(replay[comparison.WARM_UP :]),
            champions=_champions(own, replay, roster, by_last=rules is None),
            mean_rankings=[(each.evening.date, fmean(each.strengths)) for each in replay],
        )


def _champions(rules: Rules, replay: list[Replayed], roster: dict[int, Player], by_last: bool) -> list[Player]:
    """Under the purse rating, the highest rating wins in place of the highest mean."""
    season = [each for each in replay if each.evening.season == replay[-1].evening.season]
    earned, members = defaultdict(list), set()
    for each in season:
        for player, points in each.earned.items():
            earned[player].append(points)
            if roster[player].is_member(each.evening.date):
                members.add(player)
    points_of: dict[tuple[int, ...], list[Decimal]] = {
        (player,): earned[player][-1:] * len(earned[player]) if by_last else earned[player]
        for player in sorted(members)
    }
    return [roster[each.players[0]] for each in contenders(points_of, quota(rules, len(season))) if each.place == 1]
