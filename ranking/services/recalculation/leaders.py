"""Storing who leads each season's championship. That follows from the points, and from who was a member."""

from collections.abc import Iterable

from club.models import Season
from club.services.transactions import write_transaction
from ranking.models import SeasonLeaders
from ranking.queries.champions import leader_ids
from ranking.queries.missing_figures import seasons_missing_figures


def store_leaders(seasons: Iterable[Season]) -> None:
    """The caller holds the write lock."""
    for season in seasons:
        SeasonLeaders(season=season, player_ids=leader_ids(season)).save()


def store_missing_leaders() -> None:
    """Complete a database or backup of a version that stored no leaders."""
    without = Season.objects.filter(leaders=None)
    if without.exists():
        with write_transaction():
            store_leaders(without.exclude(id__in=seasons_missing_figures()))
