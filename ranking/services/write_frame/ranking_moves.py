"""Whose ranking a write moves, from what to what."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Exists, OuterRef

from club.models import Player, Season
from club.models.evening import MAX_SITTING
from club.services.current_write import Write, under_way
from ranking.models import Standing


@dataclass(frozen=True)
class Move:
    name: str
    old: Decimal
    new: Decimal | None
    """None for a player who is left without a ranking."""

    @property
    def change(self) -> Decimal:
        return Decimal(0) if self.new is None else self.new - self.old


@dataclass(frozen=True)
class SeasonMoves:
    competition: str
    season: str
    moves: list[Move]
    """The largest first."""


def note_rankings(seasons: Iterable[Season]) -> None:
    """Keep the rankings in these seasons as they are, before the write under way recalculates them."""
    if write := under_way.get():
        for season in seasons:
            if season.id not in write.rankings_before:
                write.rankings_before[season.id] = _last_rankings(season)


def _last_rankings(season: Season) -> dict[int, Decimal]:
    """In a season that has no figures yet, those of the one before it."""
    so_far = Season.objects.filter(competition=season.competition_id, year__lte=season.year)
    latest = so_far.filter(Exists(Standing.objects.filter(season=OuterRef("id")))).order_by("year").last()
    rows = Standing.objects.as_of(latest or season, datetime.date.max, MAX_SITTING)
    return dict(rows.values_list("player_id", "ranking"))


def ranking_moves(write: Write) -> list[SeasonMoves]:
    """For each competition, the moves in the latest season that has any. A first ranking is not a move."""
    found: dict[int, SeasonMoves] = {}
    for season in Season.objects.filter(id__in=write.rankings_before).select_related("competition"):
        if season.competition_id not in found and (moves := _moves(write.rankings_before[season.id], season)):
            found[season.competition_id] = SeasonMoves(season.competition.name, season.name, moves)
    return list(found.values())


def _moves(before: dict[int, Decimal], season: Season) -> list[Move]:
    after = _last_rankings(season)
    moved = Player.objects.filter(id__in=[player for player in before if after.get(player) != before[player]])
    moves = [Move(player.name, before[player.id], after.get(player.id)) for player in moved]
    return sorted(moves, key=lambda move: (move.new is not None, -abs(move.change)))
