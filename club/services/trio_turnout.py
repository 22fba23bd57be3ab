"""Which two of a trio play on an evening, and who rests."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from club.models import Player
from club.models.player import Pair

Trio = tuple[Player, Player, Player]


@dataclass(frozen=True)
class TrioTurnout:
    players: Trio
    free: list[Player]
    """Those who can come, and do not play with someone else."""
    pair: Pair | None
    resting: Player | None
    """Only where all three are free. Whoever rests steps in when one of the other two drops out."""
    is_agreed: bool
    """Whether somebody has said who rests."""

    def others(self, player: Player) -> list[Player]:
        return [each for each in self.players if each != player]


def trio_turnout(
    trio: Trio,
    day: datetime.date,
    available: Collection[Player],
    arranged: Sequence[Pair],
    seeking: Collection[int],
    seated: Collection[int],
) -> TrioTurnout:
    """Saying who rests is stored as a pair of the other two, so `arranged` holds that as well as the one-off pairs.

    Without it, whoever seeks another partner steps out, or else whoever is not `seated` in the published line-up, or
    else the one whose turn it is.
    """
    elsewhere = {player for pair in arranged if not set(pair) <= set(trio) for player in pair}
    free = [player for player in trio if player in available and player not in elsewhere]
    agreed = next((pair for pair in arranged if set(pair) <= set(trio)), None)
    out = None
    if len(free) == 3:
        candidates = [player for player in by_turn_to_rest(trio, day) if player not in (agreed or ())]
        out = min(candidates, key=lambda player: (player.id not in seeking, player.id in seated))
    playing = [player for player in free if player != out]
    pair = (playing[0], playing[1]) if len(playing) == 2 else None
    return TrioTurnout(trio, free, pair, out if out and out.id not in seeking else None, agreed is not None)


def by_turn_to_rest(trio: Trio, day: datetime.date) -> list[Player]:
    """The turn moves on each Monday. Going by the calendar, it is known weeks ahead and no result can shift it."""
    players = sorted(trio, key=lambda player: player.id)
    first = (day - datetime.date.min).days // 7 % len(players)
    return players[first:] + players[:first]
