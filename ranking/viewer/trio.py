"""The page of a trio: its ranking, its next line, and which two played on each evening."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse

from club.models import Player, RegularPair
from ranking.queries.as_of import as_of_before_play, latest_season
from ranking.queries.lineups.lineup import seat_of
from ranking.queries.player_history import Appearance, appearances
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.schedule import next_evening
from ranking.rules.pairs import listed_strength
from ranking.viewer.page import Page
from ranking.viewer.written_sum import Sum, Term


@dataclass(frozen=True)
class Turn:
    appearance: Appearance
    rested: Player


def trio(request: HttpRequest, one: str, other: str, third: str, **address: str) -> HttpResponse:
    page = Page(request, "profile", address)
    ids = [one, other, third]
    these_three = Q(competition=page.competition, player1__in=ids, player2__in=ids, player3__in=ids)
    if not page.season or not (declared := RegularPair.objects.filter(these_three).first()):
        raise Http404
    players, lists = sorted(declared.players, key=filed), RankingLists(page.as_of)
    return page.render(
        "trio",
        players=players,
        lists=lists,
        listed_pair=lists.listed_pair_of(players),
        turns=_turns(page, players),
        **_standing(lists, players),
        **_ahead(page, players),
    )


def _standing(lists: RankingLists, players: Sequence[Player]) -> dict[str, Any]:
    window, recent_points = lists.rules.window, [lists.recent_points(player) for player in players]
    rankings = [each.ranking(window) for each in recent_points]
    ranking = listed_strength(recent_points, window).ranking
    written = Sum("2 × ({} + {} + {}) / 3", [Term(each) for each in rankings], lambda *shown: 2 * sum(shown) / 3)
    return {
        "ranking": ranking,
        "ranking_sum": written.equals(ranking, 2),
        "rankings": [(each, own, each.id in lists.standings) for each, own in zip(players, rankings, strict=True)],
        "twos": [(two, 2 * lists.mean_ranking(two)) for two in combinations(players, 2)],
    }


def _turns(page: Page, players: Sequence[Player]) -> list[Turn]:
    """The evenings on which two of them played together, newest first."""

    def when(turn: Turn) -> tuple[Any, int]:
        return turn.appearance.line.evening.date, turn.appearance.line.evening.sitting

    turns = [
        Turn(appearance, rested)
        for rested in players
        for appearance in appearances(page.as_of.season, [player for player in players if player != rested])
    ]
    if page.chosen_evening:
        turns = [turn for turn in turns if when(turn) <= (page.as_of.day, page.as_of.sitting)]
    return sorted(turns, key=when, reverse=True)


def _ahead(page: Page, players: Sequence[Player]) -> dict[str, Any]:
    """Who will rest shows only once the line-up is published: absences are not public."""
    if page.looks_back or page.season != latest_season(page.competition):
        return {}
    upcoming = next_evening(page.competition)
    if upcoming and upcoming.is_published:
        seats = (seat_of(upcoming, two) for two in combinations(players, 2))
        return {"upcoming": upcoming, "seat": next(filter(None, seats), None)}
    lists = RankingLists(as_of_before_play(upcoming) if upcoming else page.as_of)
    return {"upcoming": upcoming, "expected": lists.listed_pair_of(players) if lists.pairs_fill_the_lines else None}
