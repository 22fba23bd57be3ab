"""The series in a season, and their standings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import Q, QuerySet

from club.models import Evening, Season
from ranking.models import Series, SeriesEntry
from ranking.queries.as_of import AsOf
from ranking.queries.champions import ChampionshipRow
from ranking.queries.series_entrants import (
    Entrant,
    PairField,
    PlayerField,
    PlayerIds,
    entries_by_ranking,
    lists_at_start,
)
from ranking.queries.series_period import SeriesPeriod
from ranking.queries.series_scores import ScoredSlam, Scores, result_scores, scored_slams, slam_scores, unrecorded_slams
from ranking.rules.series import Measure, Period, evenings_needed, evenings_needed_so_far, placed, tally


@dataclass(frozen=True, kw_only=True)
class SeriesRow(ChampionshipRow):
    """Its `average` is the figure by which the series is decided, which can also be a total."""

    scores: dict[int, Decimal] = field(default_factory=dict)
    """By evening id."""
    dropped: frozenset[int] = frozenset()
    """The ids of the evenings that are not among the best."""
    unrecorded: frozenset[int] = frozenset()
    """The ids of the evenings that score 0 only because their slams were not recorded."""


@dataclass(frozen=True)
class SeriesStanding:
    series: Series
    evenings: list[Evening]
    is_final: bool
    groups: dict[int, list[SeriesRow]]
    needed: int = 1
    """The evenings that a place takes at this moment."""
    slams: Sequence[ScoredSlam] = ()
    has_entrants: bool = True
    """Whether anybody could take part, with or without a score."""

    @property
    def leaders(self) -> list[tuple[int, SeriesRow]]:
        """Everyone in first place, with their group."""
        return [(group, row) for group, rows in self.groups.items() for row in rows if row.place == 1]

    @property
    def has_unrecorded(self) -> bool:
        return any(row.unrecorded for rows in self.groups.values() for row in rows)


def series_in(season: Season) -> QuerySet[Series]:
    """Every series that has a day in this season."""
    first, last = season.starts_on, season.ends_on
    return Series.objects.filter(
        Q(period=Period.RUN, starts_on__range=(first, last))
        | Q(period=Period.SEASON, starts_on__year=season.year)
        | Q(period=Period.YEAR, starts_on__year__range=(first.year, last.year))
        | Q(period=Period.DATES, starts_on__lte=last, ends_on__gte=first),
        competition=season.competition_id,
    )


def standing(series: Series, as_of: AsOf | None) -> SeriesStanding:
    """The places in each group of the series. With `None`, after all its evenings, in whichever season."""
    return standing_over(SeriesPeriod(series), as_of)


def standing_over(period: SeriesPeriod, as_of: AsOf | None = None) -> SeriesStanding:
    series = period.series
    evenings = [
        each for each in period.evenings if not as_of or (each.date, each.sitting) <= (as_of.day, as_of.sitting)
    ]
    is_final = period.ended_on is not None and evenings == period.evenings
    needed = _needed(series, len(evenings), is_final)
    who = PairField(period, evenings) if series.is_for_pairs else PlayerField(evenings)
    slams = scored_slams(series, evenings, who) if series.counts_slams else []
    scores = slam_scores(series, evenings, who, slams) if series.counts_slams else result_scores(series, evenings, who)
    by_group: dict[int, dict[PlayerIds, Entrant]] = {}
    for ids, entrant in who.entrants.items():
        if series.has_entries or ids in scores:
            by_group.setdefault(entrant.group, {})[ids] = entrant
    unrecorded = unrecorded_slams(series, evenings, who) if slams else set()
    groups = {
        group: _rows(series, entrants, scores, evenings, needed, unrecorded) for group, entrants in by_group.items()
    }
    return SeriesStanding(series, evenings, is_final, groups, needed, slams, bool(who.entrants))


def _needed(series: Series, played: int, is_final: bool) -> int:
    if is_final:
        return series.min_evenings
    if series.is_run:
        return evenings_needed(series.min_evenings, series.evenings - played)
    return evenings_needed_so_far(series.min_evenings, played)


def _rows(
    series: Series,
    entrants: dict[PlayerIds, Entrant],
    scores: Scores,
    evenings: Sequence[Evening],
    needed: int,
    unrecorded: set[tuple[PlayerIds, int]],
) -> list[SeriesRow]:
    played = {ids: [each.id for each in evenings if each.id in scores[ids]] for ids in entrants if ids in scores}
    tallies = {
        ids: tally(Measure(series.measure), [scores[ids][evening] for evening in theirs], series.best)
        for ids, theirs in played.items()
    }
    rows = [
        SeriesRow(
            place,
            entrants[ids].players,
            tallies[ids].evenings,
            max(0, needed - tallies[ids].evenings),
            tallies[ids].figure,
            scores=scores[ids],
            dropped=frozenset(played[ids][position] for position in tallies[ids].dropped),
            unrecorded=frozenset(each for each in played[ids] if (ids, each) in unrecorded and not scores[ids][each]),
        )
        for ids, place in placed(tallies, needed).items()
    ]
    return rows + [SeriesRow(None, each.players, 0, 0, None) for ids, each in entrants.items() if ids not in played]


def starts_unranked(series: Series, season: Season | None = None) -> bool:
    """Whether no ranking tells the pairs apart on the first day, so that the alphabet decides their groups.

    Here and in `groups_by_ranking`, `season` is accepted for older scripts. The series itself says which it is.
    """
    if series.groups == 1 or not series.has_entries or not (period := SeriesPeriod(series)).seasons:
        return False
    lists = lists_at_start(period)
    return len({pair.ranking for pair in lists.pairs}) == 1 if len(lists.pairs) > 1 else not lists.standings


def groups_by_ranking(series: Series, season: Season | None = None) -> list[SeriesEntry]:
    """Unsaved entries that divide the regular pairs over the groups, by their ranking on the first day."""
    return entries_by_ranking(SeriesPeriod(series))
