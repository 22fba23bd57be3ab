"""A competition's own history under other methods and settings. Nothing is stored."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from statistics import fmean

from club.models import Competition, Player
from club.services.scores import stored_results
from ranking.queries.as_of import as_of_day
from ranking.queries.champions import championship
from ranking.queries.line_results import scores_by_line
from ranking.queries.no_shows import no_shows_by_evening
from ranking.queries.player_list import PlayerList
from ranking.rules import comparison
from ranking.rules.champions import contenders
from ranking.rules.comparison import WARM_UP, PastEvening, Replayed
from ranking.rules.methods import Method
from ranking.rules.places import places_as_shown
from ranking.rules.replay_comparison import Foresight, favourites_ahead, foresight, pairs_in_another_line
from ranking.rules.rolling_mean import RecentPoints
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
    top_of_list: list[Player] = field(default_factory=list)
    """After the latest evening."""
    in_another_line: float | None = None
    """Pairs an evening, against the settings in use."""
    favourites_ahead: float | None = None
    """Of any two pairs in a line, the share in which the one ranked higher scored higher."""
    foresight: Foresight | None = None
    """That share, against the settings in use. None while the history is too short to tell."""


def history_of(competition: Competition) -> list[PastEvening]:
    evenings = list(competition.evenings.counting().select_related("season__ruleset"))
    results, waiting = stored_results(evenings), list(competition.start_values.order_by("-date"))
    no_shows, roster = no_shows_by_evening(evenings), Player.objects.in_bulk()

    def given_up_to(day: datetime.date) -> dict[int, RecentPoints]:
        start_values = {}
        while waiting and waiting[-1].date <= day:
            given = waiting.pop()
            start_values[given.player_id] = given.recent_points
        return start_values

    def is_member(day: datetime.date, player: int) -> bool:
        return roster[player].is_member(day)

    history = []
    for evening in evenings:
        of_last_season = given_up_to(evening.season.starts_on - datetime.timedelta(days=1))
        history.append(
            PastEvening(
                evening.date,
                evening.season.year,
                scores_by_line(evening.season.ruleset.rules, evening, results[evening.id]),
                start_values=given_up_to(evening.date),
                across=evening.across,
                last_seasons_start_values=of_last_season,
                no_shows=no_shows[evening.id],
                is_member=partial(is_member, evening.date),
            )
        )
    return history


def compare(competition: Competition, with_recentring: bool = False) -> Iterator[Verdict]:
    """The latest season's settings; the same with one of method, window and maximum score changed; the purse rating.

    `with_recentring` adds a variant that turns `recentre` on, or off.
    """
    if not (history := history_of(competition)):
        return
    judge = _Judge(competition, history)
    own = judge.own
    variants = [replace(own, method=method) for method in Method]
    variants += [replace(own, window=window) for window in WINDOWS]
    if own.method.is_proportional:
        variants += [replace(own, max_score=max_score) for max_score in MAX_SCORES]
    if with_recentring and own.method.uses_line_average and history[0].season != history[-1].season:
        at_the_start = round(fmean(judge.usual[0].strengths))
        variants.append(replace(own, recentre=0 if own.recentre else at_the_start))

    yield judge.verdict(own, judge.usual)
    for rules in variants:
        if rules != own:
            yield judge.verdict(rules, list(comparison.under_rules(rules, history)))
    weight = own.evening_weight or Rules.evening_weight
    yield judge.verdict(None, list(comparison.under_purse(own.rounds, weight, history)))


class _Judge:
    """Holds each replay against the one under the settings in use."""

    def __init__(self, competition: Competition, history: list[PastEvening]) -> None:
        as_of = as_of_day(competition.seasons.get(year=history[-1].season), history[-1].date)
        self.own, self.roster = as_of.rules, Player.objects.in_bulk()
        self.usual = list(comparison.under_rules(self.own, history))
        self.usual_shares = favourites_ahead(self.usual[WARM_UP:])
        self.quota = championship(as_of).quota_so_far
        self.listed = [row.player for row in PlayerList(as_of).players if row.place]

    def verdict(self, rules: Rules | None, replay: list[Replayed]) -> Verdict:
        settled = replay[WARM_UP:]
        shares = favourites_ahead(settled)
        return Verdict(
            rules,
            is_current=rules == self.own,
            explained=comparison.share_explained(settled),
            line_changes=comparison.line_changes(settled),
            champions=self._champions(replay, by_last=rules is None),
            mean_rankings=[(each.evening.date, fmean(each.strengths)) for each in replay],
            top_of_list=self._top_of_list(_final_figures(rules, replay)),
            in_another_line=pairs_in_another_line(settled, self.usual[WARM_UP:]),
            favourites_ahead=fmean(shares) if shares else None,
            foresight=foresight(shares, self.usual_shares),
        )

    def _champions(self, replay: list[Replayed], by_last: bool) -> list[Player]:
        """Under the purse rating, the highest rating wins in place of the highest mean."""
        season = [each for each in replay if each.evening.season == replay[-1].evening.season]
        earned, members = defaultdict(list), set()
        for each in season:
            for player, points in each.earned.items():
                earned[player].append(points)
                if each.evening.is_member(player):
                    members.add(player)
        points_of: dict[tuple[int, ...], list[Decimal]] = {
            (player,): earned[player][-1:] * len(earned[player]) if by_last else earned[player]
            for player in sorted(members)
        }
        return [self.roster[each.players[0]] for each in contenders(points_of, self.quota) if each.place == 1]

    def _top_of_list(self, figures: Mapping[int, Fraction]) -> list[Player]:
        listed = sorted((player for player in self.listed if player.id in figures), key=lambda player: player.id)
        places = places_as_shown([figures[player.id] for player in listed])
        return [player for player, place in zip(listed, places, strict=True) if place == 1]


def _final_figures(rules: Rules | None, replay: list[Replayed]) -> dict[int, Fraction]:
    """Everyone's ranking, or purse rating, after the last evening."""
    if rules:
        return {player: recent.ranking(rules.window) for player, recent in replay[-1].recent_points.items()}
    return {player: Fraction(rating) for each in replay for player, rating in each.earned.items()}
