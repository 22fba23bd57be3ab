"""The list of purse ratings."""

import datetime
from dataclasses import dataclass

from django.db.models import OuterRef, Q, Subquery

from club.models import Competition, Player
from ranking.models import PurseMove
from ranking.queries.ranking_lists import filed
from ranking.rules.places import places
from ranking.rules.rounding import rounded


@dataclass(frozen=True)
class Rated:
    place: int
    player: Player
    rating: float


def purse_list(
    competition: Competition, day: datetime.date, sitting: int | None = None, members_on: datetime.date | None = None
) -> list[Rated]:
    """The ratings after that day, or after one of its sittings."""
    so_far = PurseMove.objects.filter(season__competition=competition, date__lte=day)
    if sitting:
        so_far = so_far.filter(Q(date__lt=day) | Q(evening__sitting__lte=sitting))
    # One look in an index for each player, instead of a pass over every season.
    last = so_far.filter(player=OuterRef("id")).order_by("-date", "-id").values("id")[:1]
    latest = PurseMove.objects.filter(id__in=Player.objects.values(last=Subquery(last)))
    moves = [move for move in latest.select_related("player") if not members_on or move.player.is_member(members_on)]
    moves.sort(key=lambda move: (-round(move.rating, 6), filed(move.player)))
    # Rounded, so that the last bits of a float do not split a tie.
    shared = places([rounded(move.rating, 6) for move in moves])
    return [Rated(place, move.player, move.rating) for move, place in zip(moves, shared, strict=True)]
