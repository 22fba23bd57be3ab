"""The records that `export` prints. Their keys are a public interface: add to them, never rename or remove."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from club.models import Evening, Player
from ranking.queries.as_of import AsOf
from ranking.queries.champions import championship
from ranking.queries.line_results import line_results
from ranking.queries.lineups.lineup import Lineup
from ranking.queries.method_comparison import Verdict
from ranking.queries.purse_list import Rated
from ranking.queries.ranking_lists import RankingLists
from ranking.rules.rounding import rounded

PAIR_KEYS = "player1 player1_id player2 player2_id"


@dataclass(frozen=True)
class Export:
    keys: list[str]
    rows: Iterable[tuple[object, ...]]
    """A list, except for the boards, which can be gone through only once."""


def named(players: Sequence[Player]) -> list[object]:
    return [value for player in players for value in (player.name, player.id)]


def export_results(evenings: QuerySet[Evening]) -> Export:
    return Export(
        f"date sitting line place {PAIR_KEYS} score line_average points counts across field_base boards".split(),
        [
            (
                *(line.evening.date, line.evening.sitting, line.line, pair.place),
                *named(pair.players),
                *(pair.percentage, line.average, pair.points, line.evening.counts),
                *(line.evening.across, line.field_base, pair.boards),
            )
            for line in line_results(evenings)
            for pair in line.pairs
        ],
    )


def export_players(as_of: AsOf | None) -> Export:
    return Export(
        ["place", "player", "player_id", "ranking", "change", "points", "evenings_short"],
        [
            (
                *(row.place, *named([row.player]), row.ranking, row.change),
                *([rounded(points, 1) for points in row.points], row.evenings_short),
            )
            for row in (RankingLists(as_of).players if as_of else [])
        ],
    )


def export_pairs(as_of: AsOf | None) -> Export:
    return Export(
        f"place {PAIR_KEYS} ranking line player3 player3_id".split(),
        [
            (row.place, *named(row.players[:2]), row.ranking, row.zone, *(named(row.players[2:]) or (None, None)))
            for row in (RankingLists(as_of).pairs if as_of else [])
        ],
    )


def export_champions(as_of: AsOf | None) -> Export:
    contest = championship(as_of) if as_of else None
    return Export(
        ["kind", "place", "name", "player_ids", "evenings", "evenings_short", "average"],
        [
            (
                *("player" if len(row.players) == 1 else "pair", row.place),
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


def export_forecasts(evenings: QuerySet[Evening]) -> Export:
    return Export(
        f"date sitting line {PAIR_KEYS} expected low high score".split(),
        [
            (
                *(line.evening.date, line.evening.sitting, line.line, *named(pair.players)),
                *(rounded(each, 2) for each in (pair.forecast.expected, pair.forecast.low, pair.forecast.high)),
                pair.percentage,
            )
            for line in line_results(evenings)
            for pair in line.pairs
        ],
    )


def export_purse(rated: Iterable[Rated]) -> Export:
    keys = ["place", "player", "player_id", "rating"]
    return Export(keys, [(row.place, *named([row.player]), rounded(row.rating, 2)) for row in rated])


def export_comparison(verdicts: Iterable[Verdict]) -> Export:
    return Export(
        [
            "method",
            "window",
            "max_score",
            "current",
            "explained",
            "line_changes",
            "champion",
            "champion_ids",
            "mean_ranking",
            "recentre",
        ],
        [
            (
                *(
                    (each.rules.method, each.rules.window, each.rules.max_score)
                    if each.rules
                    else ("purse", None, None)
                ),
                each.is_current,
                None if each.explained is None else rounded(each.explained, 3),
                None if each.line_changes is None else rounded(each.line_changes, 1),
                *(" & ".join(player.name for player in each.champions), [player.id for player in each.champions]),
                rounded(each.mean_rankings[-1][1], 2),
                each.rules.recentre if each.rules else None,
            )
            for each in verdicts
        ],
    )
