"""The standings for a season's player and pair titles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils import timezone

from club.models import Evening, Player, Season
from club.services.scores import stored_results
from ranking.models import Points, Ruleset, SeasonLeaders, Title
from ranking.queries.as_of import AsOf, as_of_latest
from ranking.queries.player_list import filed
from ranking.queries.trios import Trios
from ranking.rules.champions import contenders, fixed_quota, quota, quota_so_far
from ranking.rules.rounding import rounded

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
    """The evenings that a player needs for the title."""
    players: list[ChampionshipRow]
    pairs: list[ChampionshipRow]
    pair_quota: int = 0
    quota_so_far: int = 0
    """The evenings that a player needs for a place in this list. Until the season ends, that may be fewer."""
    pair_quota_so_far: int = 0

    @property
    def leaders(self) -> list[ChampionshipRow]:
        return [row for row in self.players + self.pairs if row.place == 1]

    @property
    def asks_fewer_for_now(self) -> bool:
        return (self.quota_so_far, self.pair_quota_so_far) != (self.quota, self.pair_quota)


def championship(as_of: AsOf) -> Championship:
    """The standings at that moment, with provisional places while a fixed number of evenings is still to be reached."""
    asks_a_number = fixed_quota(as_of.rules, of_pairs=True) > 0
    return _championship(as_of, is_provisional=asks_a_number and _has_more_to_come(as_of))


def title_winners(season: Season) -> list[tuple[Player, ...]]:
    """The players and pairs who would be champion if the season ended now."""
    return [row.players for row in _championship(as_of_latest(season), is_provisional=False).leaders]


def _has_more_to_come(as_of: AsOf) -> bool:
    return _is_running(as_of.season) or as_of.season.evenings.counting().count() > len(as_of.evenings)


def _is_running(season: Season) -> bool:
    return not season.closed and timezone.localdate() <= season.ends_on


class Facts:
    """What some evenings' titles follow from, in three queries."""

    def __init__(self, evenings: Sequence[Evening]) -> None:
        self.roster = Player.objects.in_bulk()
        self.points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
        self.results = stored_results(evenings)


def _championship(as_of: AsOf, is_provisional: bool) -> Championship:
    rules, played, facts = as_of.rules, len(as_of.evenings), Facts(as_of.evenings)
    of_players, of_pairs = _earned_by_members(as_of, facts)
    asked = quota_so_far if is_provisional else quota
    needed, needed_together = (asked(rules, played, of_pairs=each) for each in (False, True))
    return Championship(
        played,
        quota=quota(rules, played),
        players=_ranked(of_players, needed, facts.roster),
        pairs=_ranked(of_pairs, needed_together, facts.roster),
        pair_quota=quota(rules, played, of_pairs=True),
        quota_so_far=needed,
        pair_quota_so_far=needed_together,
    )


def _earned_by_members(as_of: AsOf, facts: Facts) -> tuple[Earned, Earned]:
    """The points of each player, and of each pair. Any two of a trio earn them for the trio."""
    roster, trios = facts.roster, Trios(as_of.season.competition_id)
    of_players: Earned = defaultdict(list)
    of_pairs: Earned = defaultdict(list)
    played, members = set[int](), set[int]()
    for evening in as_of.evenings:
        for result in facts.results[evening.id]:
            points = facts.points[result.score_id]
            played.update(result.players)
            members.update(player for player in result.players if roster[player].is_member(evening.date))
            for player in set(result.players) - result.excused:
                of_players[player,].append(points)
            if not result.excused:
                pair = trios.counts_as(result.players, evening.date)
                of_pairs[tuple(sorted(pair, key=lambda player: filed(roster[player])))].append(points)
    guests = played - members

    def without_guests(earned: Earned) -> Earned:
        return {ids: points for ids, points in earned.items() if guests.isdisjoint(ids)}

    return without_guests(of_players), without_guests(of_pairs)


def _ranked(earned: Earned, needed: int, roster: dict[int, Player]) -> list[ChampionshipRow]:
    by_name = sorted(earned, key=lambda ids: [filed(roster[each]) for each in ids])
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


def leader_ids(season: Season) -> list[list[int]]:
    """The season's leading players and pairs, worked out from its stored points.

    These are stored, so they ask the full quota: a provisional place also depends on the date and on what is planned.
    """
    return sorted(sorted(player.id for player in players) for players in title_winners(season))


def champions_of(seasons: Sequence[Season]) -> dict[Season, list[tuple[Player, ...]]]:
    """A closed season's title holders, or an open season's leaders. A club that imports its past has many open."""
    ids = _stored_leaders([each.id for each in seasons if not each.closed])
    ids |= _title_holders([each.id for each in seasons if each.closed])
    ids |= _provisional_leaders([each for each in seasons if not each.closed])
    ids |= {each.id: leader_ids(each) for each in seasons if each.id not in ids}
    roster = Player.objects.in_bulk({player for rows in ids.values() for row in rows for player in row})
    name_order = {player.id: filed(player) for player in roster.values()}

    def champions(season: Season) -> list[tuple[Player, ...]]:
        rows = ids[season.id]
        if not season.closed:
            # By name, and players before pairs. Titles were written down in that order.
            rows = [sorted(row, key=name_order.__getitem__) for row in rows]
            rows.sort(key=lambda row: (len(row) > 1, [name_order[player] for player in row]))
        return [tuple(roster[player] for player in row) for row in rows]

    return {season: champions(season) for season in seasons}


def _stored_leaders(seasons: list[int]) -> dict[int, list[list[int]]]:
    return dict(SeasonLeaders.objects.filter(season__in=seasons).values_list("season", "player_ids"))


def _provisional_leaders(seasons: list[Season]) -> dict[int, list[list[int]]]:
    """Of the running seasons that ask a fixed number of evenings, which those who lead may have yet to reach."""
    with_number = Ruleset.objects.filter(season__in=seasons).exclude(champion_evenings=0, champion_pair_evenings=0)
    asking = set(with_number.values_list("season", flat=True))
    return {
        season.id: [[player.id for player in row.players] for row in championship(as_of_latest(season)).leaders]
        for season in seasons
        if season.id in asking and _is_running(season)
    }


def _title_holders(seasons: list[int]) -> dict[int, list[list[int]]]:
    holders: dict[int, list[list[int]]] = {season: [] for season in seasons}
    titles = Title.objects.filter(season__in=seasons)
    for season, *players in titles.values_list("season", "player", "partner", "third"):
        holders[season].append([player for player in players if player])
    return holders
