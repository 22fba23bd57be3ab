"""Whose purse rating a write moves, from what to what."""

import datetime
from collections.abc import Mapping

from club.models import Competition, Player
from ranking.queries.rating_state import state_after
from ranking.rules.purse import START
from ranking.rules.rounding import rounded
from ranking.services.write_frame.ranking_moves import Move


def latest_ratings(competition: Competition) -> dict[int, float]:
    return state_after(competition.id, datetime.MAXYEAR)[0]


def purse_moves(before: Mapping[int, float], after: Mapping[int, float]) -> list[Move]:
    """The largest first. Whoever has no rating stands at the one with which everyone starts."""
    moves = [
        Move(player.name, rounded(before.get(player.id, START), 2), rounded(after.get(player.id, START), 2))
        for player in Player.objects.all()
    ]
    return sorted((move for move in moves if move.change), key=lambda move: -abs(move.change))
