"""The line-ups that an evening had before its present one."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from club.models import Evening, Player
from ranking.models import Placement
from ranking.queries.lineups.differences import Repair
from ranking.queries.lineups.lineup import Line, Lineup, LineupEntrant
from ranking.queries.movements import NamedMovement


@dataclass(frozen=True)
class ChangesSince:
    """All that has changed from one moment on, taken together."""

    moment: datetime.datetime
    repair: Repair


def changes_to(published: Lineup) -> list[ChangesSince]:
    """First the latest change, then the latest two together, and so on back to the first line-up."""
    return [ChangesSince(until, Repair(earlier, published)) for until, earlier in earlier_lineups(published.evening)]


def earlier_lineups(evening: Evening) -> list[tuple[datetime.datetime, Lineup]]:
    """Each with the moment at which it was replaced, the latest first."""
    stored = list(evening.earlier_lineups.order_by("-id"))
    ids = {player for each in stored for line in each.lines for seat in line["seats"] for player in seat["players"]}
    # Someone who has since been merged or removed still held a seat, so that nobody had a sit-out there.
    players = {player: Player(id=player, surname="?") for player in ids} | Player.objects.in_bulk(ids)
    return [(each.replaced_at, Lineup(evening, [_line(line, players) for line in each.lines])) for each in stored]


def plain_lines(lineup: Lineup) -> list[dict[str, Any]]:
    """The lines as `EarlierLineup` stores them."""
    return [
        {
            "letter": line.letter,
            "movement": line.movement and [line.movement.asc, line.movement.own_name],
            "seats": [
                {"number": number, "players": entrant.ids, "reason": entrant.reason}
                for number, entrant in line.entrants.items()
            ],
        }
        for line in lineup.lines
    ]


def _line(stored: dict[str, Any], players: dict[int, Player]) -> Line:
    """Rankings and places are not kept: a line-up that is brought back gets those of that moment."""
    entrants = {}
    for seat in stored["seats"]:
        first, second = seat["players"]
        pair = players[first], players[second]
        entrants[seat["number"]] = LineupEntrant(pair, Decimal(0), 0, Placement.Reason(seat["reason"]))
    return Line(stored["letter"], stored["movement"] and NamedMovement.stored(*stored["movement"]), entrants)
