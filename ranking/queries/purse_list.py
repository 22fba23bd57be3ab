"""The list of purse ratings."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery

from club.models import Competition, Evening, Player, Tournament
from ranking.models import PurseMove
from ranking.queries.player_list import filed
from ranking.rules.places import places_as_shown


@dataclass(frozen=True)
class Rated:
    place: int
    player: Player
    rating: float


@dataclass(frozen=True)
class PurseStanding:
    event: Evening | Tournament
    """The latest one that is included."""
    listed: list[Rated]
    ratings: dict[Player, float]
    """Also of those who are not listed, such as guests."""


def purse_list(
    competition: Competition, day: datetime.date, sitting: int | None = None, members_on: datetime.date | None = None
) -> list[Rated]:
    """The ratings after that day, or after one of its sittings."""
    moves = _last_moves(competition, day, sitting)
    return _placed(move for move in moves if not members_on or move.player.is_member(members_on))


def purse_standing(
    competition: Competition, day: datetime.date, sitting: int | None, members_on: datetime.date
) -> PurseStanding | None:
    """As `purse_list`, with its date. Whoever joined in time for a later tournament is listed too."""
    if not (moves := list(_last_moves(competition, day, sitting))):
        return None
    latest = max(moves, key=lambda move: (move.date, move.id))
    event = latest.evening or latest.tournament
    assert event
    days = (members_on, max(members_on, latest.date))
    listed = _placed(move for move in moves if any(map(move.player.is_member, days)))
    return PurseStanding(event, listed, {move.player: move.rating for move in moves})


def _last_moves(competition: Competition, day: datetime.date, sitting: int | None) -> QuerySet[PurseMove]:
    so_far = PurseMove.objects.filter(season__competition=competition, date__lte=day)
    if sitting:
        so_far = so_far.filter(Q(date__lt=day) | Q(evening__sitting__lte=sitting))
    # One look in an index for each player, instead of a pass over every season.
    last = so_far.filter(player=OuterRef("id")).order_by("-date", "-id").values("id")[:1]
    return PurseMove.objects.filter(id__in=Player.objects.values(last=Subquery(last))).select_related("player")


def _placed(moves: Iterable[PurseMove]) -> list[Rated]:
    by_name = sorted(moves, key=lambda move: filed(move.player))
    places = places_as_shown([move.rating for move in by_name])
    rows = [Rated(place, move.player, move.rating) for move, place in zip(by_name, places, strict=True)]
    return sorted(rows, key=lambda row: row.place)
