"""Everyone who has a public page, in any competition, with what tells namesakes apart."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from club.models import Competition, Participation, Player, RegularPair
from ranking.queries.player_history import known_in
from ranking.queries.player_list import filed


@dataclass(frozen=True)
class Entry:
    player: Player
    competition: Competition
    partner: Player | None
    """The regular partner; failing that, or in a trio, the last one."""
    last_played: datetime.date | None


def directory(competitions: Sequence[Competition]) -> list[Entry]:
    """An entry for each player in each of their competitions, by surname."""
    entries = [entry for competition in competitions for entry in _entries_in(competition)]
    return sorted(entries, key=lambda entry: filed(entry.player))


def _entries_in(competition: Competition) -> list[Entry]:
    played = Participation.objects.filter(player=OuterRef("id"), evening__competition=competition)
    newest_first = played.order_by("-evening__date", "-evening__sitting")
    last_scores = known_in(competition).annotate(last_score=Subquery(newest_first.values("score")[:1]))
    players = {player.id: player for player in last_scores}

    partners, days = {}, {}
    halves = Participation.objects.filter(score__in={player.last_score for player in players.values()})
    pairs = halves.values_list("score", "evening__date", "player", "score__participations__player")
    for score, day, one, other in pairs:
        if one != other and players[one].last_score == score:
            partners[one], days[one] = players[other], day
    today = timezone.localdate()
    regular = RegularPair.objects.during(today, today).filter(competition=competition)
    for one, other in regular.filter(player3=None).values_list("player1", "player2"):
        partners[one], partners[other] = players[other], players[one]
    return [Entry(player, competition, partners.get(key), days.get(key)) for key, player in players.items()]
