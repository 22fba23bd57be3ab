"""Whom the two players of a score count as, for champions and cups."""

import datetime
from collections.abc import Collection

from club.models import RegularPair


class Trios:
    """Every trio that a competition has or has had."""

    def __init__(self, competition_id: int) -> None:
        self.trios = list(RegularPair.objects.filter(competition=competition_id).exclude(player3=None))

    def counts_as(self, players: Collection[int], day: datetime.date) -> frozenset[int]:
        """The ids of the whole trio, if these two were in one that day, and otherwise their own."""
        for trio in self.trios:
            if trio.starts_on <= day <= (trio.ends_on or day) and set(players) <= set(trio.player_ids):
                return frozenset(trio.player_ids)
        return frozenset(players)
