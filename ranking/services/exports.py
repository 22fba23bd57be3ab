"""The records that `export` prints. Their keys are a public interface: add to them, never rename or remove."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from club.models import Evening, Player
from ranking.rules.exact import rounded
from ranking.services.champions import championship
from ranking.services.lineups.lineup import Lineup
from ranking.services.lists import Lists
from ranking.services.moment import Moment
from ranking.services.outcomes import outcomes

PAIR_KEYS = "player1 player1_id player2 player2_id"


@dataclass(frozen=True)
class Export:
    keys: list[str]
    rows: list[tuple[object, ...]]


def named(players: Sequence[Player]) -> list[object]:
    return [value for player in players for value in (player.name, player.id)]


def export_results(evenings: QuerySet[Evening]) -> Export:
    return Export(
        f"date sitting line place {PAIR_KEYS} score line_average points counts".split(),
        [
            (
                *(line.evening.date, line.evening.sitting, line.line, pair.place),
                *named(pair.players),
                *(pair.percentage, line.average, pair.points, line.evening.counts),
            )
            for line in outcomes(evenings)
            for pair in line.pairs
        ],
    )


def export_players(moment: Moment | None) -> Export:
    return Export(
        ["place", "player", "player_id", "ranking", "change", "points"],
        [
            (row.place, *named([row.player]), row.ranking, row.change, [rounded(points, 1) for points in row.points])
            for row in (Lists(moment).players if moment else [])
        ],
    )


def export_pairs(moment: Moment | None) -> Export:
    return Export(
        f"place {PAIR_KEYS} ranking line".split(),
        [(row.place, *named(row.players), row.ranking, row.zone) for row in (Lists(moment).pairs if moment else [])],
    )


def export_champions(moment: Moment | None) -> Export:
    contest = championship(moment) if moment else None
    return Export(
        ["kind", "place", "name", "player_ids", "evenings", "evenings_short", "average"],
        [
            (
                *("pair" if len(row.players) == 2 else "player", row.place),
                *(" & ".join(player.name for player in row.players), [player.id for player in row.players]),
                *(row.evenings, row.evenings_short, row.average),
            )
            for row in (contest.players + contest.pairs if contest else [])
        ],
    )


def export_lineup(lineup: Lineup | None) -> Export:
    return Export(
        f"date sitting line number {PAIR_KEYS} ranking opponents reason movement".split(),
        [
            (
                *(lineup.evening.date, lineup.evening.sitting, pair.line.letter, pair.number),
                *named(pair.players),
                *(pair.entrant.ranking, [seat and seat.opponent for seat in pair.rounds]),
                *(pair.entrant.reason.value, pair.line.movement and pair.line.movement.name),
            )
            for pair in lineup.seated
        ]
        if lineup
        else [],
    )
