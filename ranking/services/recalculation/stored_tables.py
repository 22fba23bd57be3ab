"""The tables that hold worked-out figures, and how a season's stored rows compare with fresh ones."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import isclose
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.models import Season
from ranking.models import Forecast, LineSummary, Points, PurseMove, RatingState, SeasonLeaders, SeriesWinners, Standing


@dataclass(frozen=True)
class StoredTable:
    model: type[Model]
    label: StrOrPromise
    season_path: str
    key: tuple[str, ...]
    """The fields that say what a row is about. The others hold its figures."""

    def rows_of(self, season: Season) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.season_path: season}).order_by("pk")

    def count_differences(self, season: Season, fresh: Iterable[Model]) -> int:
        """How many rows are missing, superfluous or wrong."""
        stored, right = self._by_key(self.rows_of(season)), self._by_key(fresh)
        return sum(not _agree(stored.get(key), right.get(key)) for key in stored.keys() | right.keys())

    def replace(self, season: Season, fresh: Iterable[Model]) -> None:
        self.rows_of(season).delete()
        self.model._default_manager.bulk_create(fresh)

    def _by_key(self, rows: Iterable[Model]) -> dict[tuple[object, ...], list[list[object]]]:
        """A key can have two rows: a season's opening, and a start value on its first day."""
        fields = [field.attname for field in self.model._meta.concrete_fields if field.name != "id"]
        found = defaultdict(list)
        for row in rows:
            found[tuple(getattr(row, name) for name in self.key)].append([getattr(row, name) for name in fields])
        return found


def _agree(stored: object, right: object) -> bool:
    if isinstance(stored, list | tuple) and isinstance(right, list | tuple):
        return len(stored) == len(right) and all(map(_agree, stored, right))
    if isinstance(stored, float) and isinstance(right, float):
        # The last bits of a float differ between machines, and a backup travels between them.
        return isclose(stored, right, rel_tol=1e-9, abs_tol=1e-9)
    return stored == right


POINTS = StoredTable(Points, _("points"), "score__evening__season", ("score_id",))
LINE_SUMMARIES = StoredTable(LineSummary, _("line averages"), "evening__season", ("evening_id", "line"))
STANDINGS = StoredTable(Standing, _("rankings"), "season", ("player_id", "date", "sitting"))
PURSE_MOVES = StoredTable(PurseMove, _("purse ratings"), "season", ("player_id", "evening_id", "tournament_id"))
FORECASTS = StoredTable(Forecast, _("forecasts"), "score__evening__season", ("score_id",))
RATING_STATE = StoredTable(RatingState, _("ratings at the season's end"), "season", ("season_id",))
LEADERS = StoredTable(SeasonLeaders, _("leaders"), "season", ("season_id",))
SERIES_WINNERS = StoredTable(SeriesWinners, _("winners of series"), "season", ("series_id",))
