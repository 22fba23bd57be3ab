"""Working out every stored figure again from the facts alone, and putting right those that differ."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Model

from club.models import Season
from club.services.transactions import write_transaction
from ranking.models import SeasonLeaders
from ranking.queries.champions import leader_ids
from ranking.rules.forecast import Forecaster
from ranking.services.recalculation import stored_tables as tables
from ranking.services.recalculation.rankings import Replay
from ranking.services.recalculation.ratings import RatingReplay
from ranking.services.recalculation.stored_tables import StoredTable
from ranking.services.write_frame.series_winners import renewed_winners, store_missing_winners

FreshRows = dict[StoredTable, Sequence[Model]]


@dataclass(frozen=True)
class SeasonDifferences:
    season: Season
    rows: dict[StoredTable, int]
    """For each table that differs, in how many rows."""
    is_corrected: bool


def rebuild(
    *,
    check: bool = False,
    closed_seasons: bool = False,
    progress: Callable[[list[Season]], Iterable[Season]] = iter,
) -> list[SeasonDifferences]:
    """Compare all seasons with the facts, and correct the open ones; with `closed_seasons`, the closed ones too.

    A check stores nothing. Titles, the groups of a series and its winners in a closed season were decided once, and
    are never touched.
    """
    found = []
    with write_transaction(dry_run=check):
        seasons = Season.objects.select_related("competition", "ruleset").order_by("competition_id", "year")
        for season, fresh in _replayed(progress(list(seasons))):
            is_frozen = season.closed and not closed_seasons
            # The leaders follow from the stored points, so a frozen season is corrected too, and then rolled back.
            with write_transaction(dry_run=is_frozen):
                rows = _correct(season, fresh)
                leaders = SeasonLeaders(season=season, player_ids=leader_ids(season))
                rows |= _correct(season, {tables.LEADERS: [leaders], tables.SERIES_WINNERS: renewed_winners(season)})
            if rows:
                found.append(SeasonDifferences(season, rows, is_corrected=not (check or is_frozen)))
        store_missing_winners()
    return found


def _replayed(seasons: Iterable[Season]) -> Iterator[tuple[Season, FreshRows]]:
    """Each season's figures. No stored figure is read, so a wrong one cannot spoil the seasons after it."""
    competition = None
    for season in seasons:
        if season.competition != competition:
            competition, rankings = season.competition, Replay()
            purse: dict[int, float] = {}
            forecaster = Forecaster()
        rankings.work_out(season, season.starts_on)
        ratings = RatingReplay(season, season.starts_on, purse, forecaster)
        ratings.work_out()
        fresh: FreshRows = {
            tables.POINTS: rankings.points,
            tables.LINE_SUMMARIES: rankings.summaries,
            tables.STANDINGS: rankings.standings,
            tables.PURSE_MOVES: ratings.moves,
            tables.FORECASTS: ratings.forecasts,
            tables.RATING_STATE: [ratings.state()],
        }
        yield season, fresh


def _correct(season: Season, fresh: FreshRows) -> dict[StoredTable, int]:
    differing = {}
    for table, rows in fresh.items():
        if count := table.count_differences(season, rows):
            differing[table] = count
            table.replace(season, rows)
    return differing
