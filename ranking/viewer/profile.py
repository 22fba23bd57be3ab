"""The page of a player or a pair."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from club.models import Player
from ranking.queries import player_history
from ranking.queries.adjustments import shifts_over_time
from ranking.queries.as_of import AsOf, as_of_before_play, latest_season
from ranking.queries.lineups.lineup import seat_of
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.schedule import next_evening
from ranking.viewer.adjustments import penalty_rows, shift_row
from ranking.viewer.advice import advice
from ranking.viewer.card_play import card_play
from ranking.viewer.chart import chart
from ranking.viewer.page import OPEN_EVENING, Link, Page, profile_address
from ranking.viewer.plain_file import once
from ranking.viewer.purse import purse_card
from ranking.viewer.sums import field_base_sum, mean_points_sum, pair_sum, percentage_sum, points_sum, ranking_sum
from ranking.web.addresses import evening_slug, evening_url
from ranking.web.scorecard_links import ScorecardLinks


def profile(request: HttpRequest, one: str, other: str = "", **address: str) -> HttpResponse:
    page = Page(request, "profile", address)
    if not page.season:
        raise Http404
    competition, ids = page.competition, list(filter(None, (one, other)))
    players = sorted(player_history.known_in(competition).filter(id__in=ids), key=filed)
    if len(players) != len(ids):
        raise Http404
    lists, rules = _lists(page, page.as_of), page.as_of.rules
    lines = once(request, player_history.season_lines, page.season) if page.plain_file else None
    appearances = player_history.appearances(page.season, players, lines)
    rankings = player_history.rankings_over_time(competition, players)
    if page.looks_back:
        until = page.as_of.day, page.as_of.sitting
        if page.chosen_evening:
            appearances = [each for each in appearances if (each.line.evening.date, each.line.evening.sitting) <= until]
        rankings = {day: ranking for day, ranking in rankings.items() if day <= page.as_of.day}
    counted = [each.pair for each in appearances if each.standings and set(players).isdisjoint(each.pair.excused)]
    scorecards = ScorecardLinks({each.line.evening for each in appearances})
    evenings = [_evening(page, each, players, scorecards) for each in appearances]
    penalties = penalty_rows(page.as_of, players)
    history = sorted([*evenings, *penalties], key=lambda row: (row["evening"].date, row["evening"].sitting))
    bands = once(request, player_history.bands, competition)
    return page.render(
        "profile",
        players=players,
        rules=rules,
        **_standing(lists, players),
        **_ahead(page, lists, players),
        purse=purse_card(page, players),
        card_play=card_play(players, [each.line.evening for each in appearances]),
        chart=chart(rankings, bands, len(players), shifts_over_time(competition, players)),
        elsewhere=[link for link in _elsewhere(page, players) if page.can_link_to(link.url)],
        evenings=evenings,
        history=history[::-1],
        has_penalties=bool(penalties),
        shift=shift_row(page.as_of, players),
        open_evening=request.GET.get(OPEN_EVENING),
        mean_points=counted and _mean_points([pair.points for pair in counted]),
        seasons=[] if page.plain_file else _seasons(page, players),
        partners=_partners(page, players[0]) if len(players) == 1 else [],
    )


def _lists(page: Page, as_of: AsOf) -> RankingLists:
    return once(page.request, RankingLists, as_of)


def _seasons(page: Page, players: Sequence[Player]) -> list[Link]:
    played = player_history.scores_of(page.competition, players).values("evening__season")
    seasons = page.competition.seasons.filter(id__in=played)
    return [Link(each.name, page.profile_url(players, each), each == page.season) for each in seasons]


def _partners(page: Page, player: Player) -> list[tuple[player_history.Partnership, str]]:
    """Each leads to the page of the two, or where that is left out to the partner's."""
    rules = once(page.request, player_history.rules_by_season, page.competition)
    rows = player_history.partnerships(page.competition, player, rules)
    pairs = [(row, page.profile_url([player, row.partner])) for row in rows]
    return [(row, url if page.can_link_to(url) else page.profile_url([row.partner])) for row, url in pairs]


def _elsewhere(page: Page, players: Sequence[Player]) -> list[Link]:
    """Their pages in the club's other competitions."""
    ids = [player.id for player in players]
    return [
        Link(other.name, profile_address(players, competition=other.slug), False)
        for other in page.competitions
        if other != page.competition and player_history.known_in(other).filter(id__in=ids).count() == len(ids)
    ]


def _standing(lists: RankingLists, players: Sequence[Player]) -> dict[str, Any]:
    window, ranked = lists.rules.window, [each for each in players if each.id in lists.standings]
    rankings = [lists.recent_points(player).ranking(window) for player in ranked]
    total = sum(rankings, Fraction(0))
    rows = [row for row in lists.players if row.player in players] if len(players) == 1 else []
    return {
        "ranking": total if ranked == list(players) else None,
        "sums": [
            (player, ranking_sum(lists.recent_points(player).points(window), ranking))
            for player, ranking in zip(ranked, rankings, strict=True)
        ],
        "pair_sum": len(ranked) == 2 and pair_sum(*rankings),
        "listed": rows[0] if rows else None,
        "listed_pair": lists.listed_pair_of(players),
        "lists": lists,
        "cards": [(player, lists.standings.get(player.id)) for player in players],
    }


def _ahead(page: Page, lists: RankingLists, players: Sequence[Player]) -> dict[str, Any]:
    if page.looks_back or page.season != latest_season(page.competition):
        return {}
    upcoming = next_evening(page.competition)
    seat = seat_of(upcoming, players)
    lists = _lists(page, as_of_before_play(upcoming)) if upcoming else lists
    return {"upcoming": upcoming, "seat": seat, **advice(lists, players, upcoming, seat)}


def _mean_points(points: Sequence[Any]) -> dict[str, Any]:
    return {"evenings": len(points), "sum": mean_points_sum(points)}


def _evening(
    page: Page, appearance: player_history.Appearance, players: Sequence[Player], scorecards: ScorecardLinks
) -> dict[str, Any]:
    line, pair, rules = appearance.line, appearance.pair, page.as_of.rules
    scorecard_url = scorecards.url(line.evening, pair.players)
    return {
        "evening": line.evening,
        "line": line,
        "pair": pair,
        "url": evening_url("results", line.evening),
        "slug": evening_slug(line.evening),
        "scorecard_url": scorecard_url if scorecard_url and page.can_link_to(scorecard_url) else "",
        "partner": next((each for each in pair.players if each not in players), None),
        "is_excused": not set(players).isdisjoint(pair.excused),
        "percentage_sum": percentage_sum(rules, line, pair),
        "base_sum": field_base_sum(rules, line),
        "points_sum": appearance.standings and points_sum(rules, line, pair),
        "rankings": [
            (player, ranking_sum(standing.recent_points.points(rules.window), standing.ranking), standing.change)
            for player, standing in zip(players, appearance.standings, strict=False)
        ],
    }
