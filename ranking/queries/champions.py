"""The standings for a season's player and pair titles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from club.models import Evening, Player, Season
from club.services.scores import stored_results
from ranking.models import Points, SeasonLeaders, Title
from ranking.queries.as_of import AsOf, as_of_latest
from ranking.queries.ranking_lists import filed
from ranking.rules.champions import contenders, quota
from ranking.rules.rounding import rounded
from ranking.rules.settings import Rules

Earned = dict[tuple[int, ...], list[Decimal]]


@dataclass(frozen=True)
class ChampionshipRow:
    """The place and mean points of one player or pair."""

    place: int | None
    players: tuple[Player, ...]
    evenings: int
    evenings_short: int
    average: Decimal | None
    """None for a pair in a series that has yet to play."""

    @property
    def average_or_zero(self) -> Decimal:
        return self.average or Decimal(0)


@dataclass(frozen=True)
class Championship:
    evenings: int
    quota: int
    players: list[ChampionshipRow]
    pairs: list[ChampionshipRow]

    @property
    def leaders(self) -> list[ChampionshipRow]:
        return [row for row in self.players + self.pairs if row.place == 1]


def championship(as_of: AsOf) -> Championship:
    return _championship(as_of.rules, as_of.evenings, Facts(as_of.evenings))


class Facts:
    """What some evenings' titles follow from, in three queries."""

    def __init__(self, evenings: Sequence[Evening]) -> None:
        self.roster = Player.objects.in_bulk()
        self.points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
        self.results = stored_results(evenings)


def _championship(rules: Rules, evenings: Sequence[Evening], facts: Facts) -> Championship:
    roster, points, results = facts.roster, facts.points, facts.results
    of_players: Earned = defaultdict(list)
    of_pairs: Earned = defaultdict(list)
    members = set()
    for evening in evenings:
        for result in results[evening.id]:
            members |= {player for player in result.players if roster[player].is_member(evening.date)}
            for player in set(result.players) - result.excused:
                of_players[player,].append(points[result.score_id])
            if not result.excused:
                pair = tuple(sorted(result.players, key=lambda player: filed(roster[player])))
                of_pairs[pair].append(points[result.score_id])
    needed = quota(rules, len(evenings))

    def ranked(earned: Earned) -> list[ChampionshipRow]:
        by_name = sorted(filter(members.issuperset, earned), key=lambda ids: [filed(roster[each]) for each in ids])
        return [
            ChampionshipRow(
                each.place,
                tuple(roster[player] for player in each.players),
                each.evenings,
                each.evenings_short,
                rounded(each.average, 2),
            )
            for each in contenders({ids: earned[ids] for ids in by_name}, needed)
        ]

    return Championship(len(evenings), needed, ranked(of_players), ranked(of_pairs))


def leader_ids(season: Season) -> list[list[int]]:
    """The season's leading players and pairs, worked out from its stored points."""
    leaders = championship(as_of_latest(season)).leaders
    return sorted(sorted(player.id for player in row.players) for row in leaders)


def champions_of(seasons: Sequence[Season]) -> dict[Season, list[tuple[Player, ...]]]:
    """A closed season's title holders, or an open season's leaders. A club that imports its past has many open."""
    ids = _stored_leaders([each.id for each in seasons if not each.closed])
    ids |= _title_holders([each.id for each in seasons if each.closed])
    ids |= {each.id: leader_ids(each) for each in seasons if each.id not in ids}
    roster = Player.objects.in_bulk({player for rows in ids.values() for row in rows for player in row})
    name_order = {player.id: filed(player) for player in roster.values()}

    def champions(season: Season) -> list[tuple[Player, ...]]:
        rows = ids[season.id]
        if not season.closed:
            # By name, and players before pairs. Titles were written down in that order.
            rows = [sorted(row, key=name_order.__getitem__) for row in rows]
            rows.sort(key=lambda row: (len(row), [name_order[player] for player in row]))
        return [tuple(roster[player] for player in row) for row in rows]

    return {season: champions(season) for season in seasons}


def _stored_leaders(seasons: list[int]) -> dict[int, list[list[int]]]:
    return dict(SeasonLeaders.objects.filter(season__in=seasons).values_list("season", "player_ids"))


def _title_holders(seasons: list[int]) -> dict[int, list[list[int]]]:
    holders: dict[int, list[list[int]]] = {season: [] for season in seasons}
    for season, player, partner in Title.objects.filter(season__in=seasons).values_list("season", "player", "partner"):
        holders[season].append([player, partner] if partner else [player])
    return holders
