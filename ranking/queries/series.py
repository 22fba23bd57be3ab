"""The series in a season, and the standings of their groups."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import QuerySet

from club.models import Evening, Season
from club.services.scores import stored_results
from ranking.models import Points, Series, SeriesEntry
from ranking.queries.as_of import AsOf, as_of_day
from ranking.queries.champions import ChampionshipRow
from ranking.queries.ranking_lists import RankingLists
from ranking.rules.champions import contenders
from ranking.rules.rounding import rounded
from ranking.rules.series import evenings_needed, group_numbers


@dataclass(frozen=True)
class SeriesStanding:
    series: Series
    evenings: list[Evening]
    is_final: bool
    groups: dict[int, list[ChampionshipRow]]


def series_in(season: Season) -> QuerySet[Series]:
    return Series.objects.filter(competition=season.competition_id, starts_on__range=(season.starts_on, season.ends_on))


def standing(series: Series, as_of: AsOf) -> SeriesStanding:
    """The places in each group of the series."""
    evenings = [each for each in as_of.evenings if each.date >= series.starts_on][: series.evenings]
    season_is_over = as_of.season.closed and len(as_of.evenings) == as_of.season.evenings.counting().count()
    left = 0 if season_is_over else series.evenings - len(evenings)
    needed = evenings_needed(series.min_evenings, left)
    points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
    earned: defaultdict[frozenset[int], list[Decimal]] = defaultdict(list)
    for results in stored_results(evenings).values():
        for result in results:
            if not result.excused:
                earned[frozenset(result.players)].append(points[result.score_id])
    by_group = defaultdict(list)
    for entry in series.entries.select_related("player1", "player2") or groups_by_ranking(series, as_of.season):
        by_group[entry.group].append(entry)

    def ranked(entries: list[SeriesEntry]) -> list[ChampionshipRow]:
        pairs: dict[tuple[int, ...], SeriesEntry] = {(each.player1_id, each.player2_id): each for each in entries}
        played = {ids: earned[frozenset(ids)] for ids in pairs if frozenset(ids) in earned}
        rows = [
            (each.players, each.place, each.evenings, each.evenings_short, rounded(each.average, 2))
            for each in contenders(played, needed)
        ]
        waiting = [(ids, None, 0, 0, None) for ids in pairs if ids not in played]
        return [
            ChampionshipRow(place, (pairs[ids].player1, pairs[ids].player2), count, short, average)
            for ids, place, count, short, average in (*rows, *waiting)
        ]

    return SeriesStanding(series, evenings, left == 0, {group: ranked(each) for group, each in by_group.items()})


def starts_unranked(series: Series, season: Season) -> bool:
    """Whether no ranking tells the pairs apart on the first day, so that the alphabet decides their groups."""
    if series.groups == 1:
        return False
    lists = _lists_at_start(series, season)
    return len({pair.ranking for pair in lists.pairs}) == 1 if len(lists.pairs) > 1 else not lists.standings


def _lists_at_start(series: Series, season: Season) -> RankingLists:
    return RankingLists(as_of_day(season, series.starts_on, 0))


def groups_by_ranking(series: Series, season: Season) -> list[SeriesEntry]:
    """Unsaved entries that divide the regular pairs over the groups, by their ranking on the first day."""
    pairs = _lists_at_start(series, season).pairs
    return [
        SeriesEntry(series=series, player1=pair.players[0], player2=pair.players[1], group=group)
        for pair, group in zip(pairs, group_numbers(len(pairs), series.groups), strict=True)
    ]
