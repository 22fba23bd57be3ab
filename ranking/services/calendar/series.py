"""Setting up a series, fixing its groups, and its standings."""

import datetime
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Season
from club.services.calendar import Calendar, require_open
from club.services.refusal import Refusal
from club.services.scores import stored_results
from club.services.transactions import writing
from ranking.models import Points, Series, SeriesEntry
from ranking.queries.as_of import Moment, moment_at
from ranking.queries.champions import Entrant
from ranking.queries.ranking_lists import Lists
from ranking.rules.champions import contenders
from ranking.rules.rounding import rounded
from ranking.rules.series import evenings_needed, group_numbers
from ranking.services.write_frame.change_log_entries import logged_settings

SERIES_SETTINGS = ["name", "starts_on", "evenings", "min_evenings", "groups"]


@dataclass(frozen=True)
class SeriesStanding:
    series: Series
    evenings: list[Evening]
    is_final: bool
    groups: dict[int, list[Entrant]]


def series_in(season: Season) -> QuerySet[Series]:
    return Series.objects.filter(competition=season.competition_id, starts_on__range=(season.starts_on, season.ends_on))


def standing(series: Series, moment: Moment) -> SeriesStanding:
    evenings = [each for each in moment.evenings if each.date >= series.starts_on][: series.evenings]
    season_is_over = moment.season.closed and len(moment.evenings) == moment.season.evenings.counting().count()
    left = 0 if season_is_over else series.evenings - len(evenings)
    needed = evenings_needed(series.min_evenings, left)
    points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
    earned: defaultdict[frozenset[int], list[Decimal]] = defaultdict(list)
    for results in stored_results(evenings).values():
        for result in results:
            if not result.excused:
                earned[frozenset(result.players)].append(points[result.score_id])
    by_group = defaultdict(list)
    for entry in series.entries.select_related("player1", "player2") or _by_ranking(series, moment.season):
        by_group[entry.group].append(entry)

    def ranked(entries: list[SeriesEntry]) -> list[Entrant]:
        pairs: dict[tuple[int, ...], SeriesEntry] = {(each.player1_id, each.player2_id): each for each in entries}
        played = {ids: earned[frozenset(ids)] for ids in pairs if frozenset(ids) in earned}
        rows = [
            (each.players, each.place, each.evenings, each.evenings_short, rounded(each.average, 2))
            for each in contenders(played, needed)
        ]
        waiting = [(ids, None, 0, 0, None) for ids in pairs if ids not in played]
        return [
            Entrant(place, (pairs[ids].player1, pairs[ids].player2), count, short, average)
            for ids, place, count, short, average in (*rows, *waiting)
        ]

    return SeriesStanding(series, evenings, left == 0, {group: ranked(each) for group, each in by_group.items()})


def _by_ranking(series: Series, season: Season) -> list[SeriesEntry]:
    """The regular pairs as play starts on the first day."""
    pairs = Lists(moment_at(season, series.starts_on, 0)).pairs
    return [
        SeriesEntry(series=series, player1=pair.players[0], player2=pair.players[1], group=group)
        for pair, group in zip(pairs, group_numbers(len(pairs), series.groups), strict=True)
    ]


def fix_groups(competition: Competition) -> None:
    """Write down the groups of every series that has begun. The caller holds the write lock."""
    for series in competition.series.filter(entries=None):
        season = _season_of(competition, series.starts_on)
        if season and not season.closed and season.evenings.counting().filter(date__gte=series.starts_on).exists():
            SeriesEntry.objects.bulk_create(_by_ranking(series, season))


def _season_of(competition: Competition, day: datetime.date) -> Season | None:
    calendar = Calendar(competition)
    return calendar.seasons.get(calendar.year_of(day))


def _require_open(series: Series) -> None:
    if not (season := _season_of(series.competition, series.starts_on)):
        raise Refusal(_("That day lies in a season that does not exist yet. Plan the season first."))
    require_open([season])


@writing()
def save_series(series: Series) -> None:
    """Another first day or number of groups makes the groups anew."""
    stored = Series.objects.filter(id=series.id or 0).first()
    for version in filter(None, (stored, series)):
        _require_open(version)
    with logged_settings(series, SERIES_SETTINGS, series.competition):
        series.save()
    if stored and (stored.starts_on, stored.groups) != (series.starts_on, series.groups):
        series.entries.all().delete()
    fix_groups(series.competition)


@writing()
def delete_series(series: Series) -> None:
    require_open(filter(None, [_season_of(series.competition, series.starts_on)]))
    with logged_settings(series, SERIES_SETTINGS, series.competition):
        series.delete()


@writing()
def save_entry(entry: SeriesEntry) -> None:
    """Move a pair to another group, or let one join late."""
    series, players = entry.series, [entry.player1, entry.player2]
    _require_open(series)
    if not series.entries.exists():
        raise Refusal(_("The groups can be changed once the first result of the series is in."))
    if entry.player1 == entry.player2:
        raise Refusal(_("Choose two different players."))
    if entry.group > series.groups:
        raise Refusal(_("The highest group number in this series is %(groups)s.") % {"groups": series.groups})
    if other := series.entries.exclude(id=entry.id or 0).filter(player1__in=players, player2__in=players).first():
        raise Refusal(_("%(pair)s are in this series already.") % {"pair": other})
    entry.save()


@writing()
def delete_entry(entry: SeriesEntry) -> None:
    _require_open(entry.series)
    entry.delete()
