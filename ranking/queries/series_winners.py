"""The winners of the series that are over: the club's roll of honour."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from django.db.models import QuerySet

from club.models import Competition, Player, Score
from club.services.calendar import Calendar
from ranking.models import Series, SeriesWinners
from ranking.queries.series import standing_over
from ranking.queries.series_period import SeriesPeriod
from ranking.rules.series import Measure


@dataclass(frozen=True)
class SeriesHonours:
    series: Series
    winners: dict[int, list[tuple[Player, ...]]]
    """By group. A group has several where they share first place."""


def worked_out_winners(series: QuerySet[Series]) -> Iterator[SeriesWinners]:
    """An unsaved row for each of these that is over."""
    calendars: dict[int, Calendar] = {}
    for each in series.select_related("competition"):
        if each.competition_id not in calendars:
            calendars[each.competition_id] = Calendar(each.competition)
        period = SeriesPeriod(each, calendars[each.competition_id])
        if (ended_on := period.ended_on) and not _lacks_points(period):
            leaders = standing_over(period).leaders
            yield SeriesWinners(
                series=each,
                season=period.evenings[-1].season if period.evenings else None,
                ended_on=ended_on,
                frozen_by=period.frozen_by,
                winners=sorted([group, [player.id for player in row.players]] for group, row in leaders),
            )


def _lacks_points(period: SeriesPeriod) -> bool:
    """As after emptying their table by hand. The winners then wait for `rebuild`, and stop no other write."""
    without_points = Score.objects.filter(evening__in=period.evenings, points=None)
    return period.series.measure == Measure.MEAN_POINTS and without_points.exists()


def roll_of_honour(competition: Competition) -> dict[int, list[SeriesHonours]]:
    """By the id of the season in which each had its last evening, in the order in which they ended."""
    stored = SeriesWinners.objects.filter(series__competition=competition).select_related("series")
    # A last day passes without any write, so the newest winners may not be stored yet.
    rows = [*stored, *worked_out_winners(competition.series.filter(winners=None))]
    roster = Player.objects.in_bulk({player for row in rows for _group, ids in row.winners for player in ids})
    by_season = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.ended_on, row.series_id)):
        winners = defaultdict(list)
        for group, ids in row.winners:
            winners[group].append(tuple(roster[player] for player in ids if player in roster))
        if winners and row.season_id:
            by_season[row.season_id].append(SeriesHonours(row.series, dict(winners)))
    return dict(by_season)


def series_won_by(player: Player) -> list[Series]:
    """In every competition, alone or with a partner."""
    honours = (each for competition in Competition.objects.all() for each in roll_of_honour(competition).values())
    return [
        each.series
        for each in chain.from_iterable(honours)
        if any(player in players for sharing in each.winners.values() for players in sharing)
    ]
