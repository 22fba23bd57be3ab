"""Who takes part in a series, and for whom a score counts."""

import datetime
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from club.models import Evening, Player, RegularPair
from club.services.scores import stored_results
from ranking.models import SeriesEntry
from ranking.queries.as_of import as_of_day
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.series_period import SeriesPeriod
from ranking.queries.trios import Trios
from ranking.rules.pairs import infer_regular_pairs
from ranking.rules.series import group_numbers

PlayerIds = frozenset[int]


@dataclass(frozen=True)
class Entrant:
    players: tuple[Player, ...]
    group: int = 1


class PlayerField:
    """Everyone who was a member on one of the evenings."""

    def __init__(self, evenings: Sequence[Evening]) -> None:
        members = _members(Player.objects.all(), [evening.date for evening in evenings])
        self.entrants = {frozenset([player.id]): Entrant((player,)) for player in sorted(members, key=filed)}

    def credited(self, players: Collection[int], day: datetime.date) -> list[PlayerIds]:
        """The entrants for whom a score or slam of these players counts."""
        return [ids for player in players if (ids := frozenset([player])) in self.entrants]


class PairField:
    """The pairs that were entered, or else all that were regular pairs on one of the evenings."""

    def __init__(self, period: SeriesPeriod, evenings: Sequence[Evening]) -> None:
        series = period.series
        self.trios = Trios(series.competition_id)
        self.entrants = dict(
            self._entered(period, evenings) if series.has_entries else _regular_pairs(series.competition_id, evenings)
        )

    def _entered(self, period: SeriesPeriod, evenings: Sequence[Evening]) -> Iterable[tuple[PlayerIds, Entrant]]:
        days = [period.first_day, *(evening.date for evening in evenings)]
        for entry in period.series.entries.select_related("player1", "player2") or entries_by_ranking(period):
            ids = frozenset([entry.player1_id, entry.player2_id])
            third = {player for day in days for player in self.trios.counts_as(ids, day)} - ids
            others = _members(Player.objects.filter(id__in=third), days)
            yield ids, Entrant((entry.player1, entry.player2, *others), entry.group)

    def credited(self, players: Collection[int], day: datetime.date) -> list[PlayerIds]:
        """The entrant, if any, for whom a score or slam of these two counts. One player alone is no pair."""
        if len(players) < 2:
            return []
        team = self.trios.counts_as(players, day)
        if team in self.entrants:
            return [team]
        return [ids for ids in self.entrants if ids < team][:1] if len(team) > 2 else []


def _regular_pairs(competition_id: int, evenings: Sequence[Evening]) -> Iterable[tuple[PlayerIds, Entrant]]:
    """Guests are not listed, so a trio with one stands under the names of its two members."""
    if not evenings:
        return
    days = [evening.date for evening in evenings]
    first_day = evenings[0].season.starts_on
    in_seasons = RegularPair.objects.during(first_day, days[-1]).filter(competition=competition_id)
    declared = list(in_seasons.select_related("player1", "player2", "player3"))
    pairs = [pair.players for pair in declared if any(pair.starts_on <= day <= (pair.ends_on or day) for day in days)]
    last_days = {evening.season: evening.date for evening in evenings}
    with_pairs = {season for season, day in last_days.items() if in_seasons.during(season.starts_on, day).exists()}
    pairs += _inferred_pairs([evening for evening in evenings if evening.season not in with_pairs])
    for players in sorted(pairs, key=lambda players: [filed(player) for player in players]):
        if len(members := _members(players, days)) > 1:
            yield frozenset(player.id for player in players), Entrant(members)


def _inferred_pairs(evenings: Sequence[Evening]) -> list[tuple[Player, ...]]:
    """From these evenings alone, so that nothing played after a series changes who took part in it."""
    results = stored_results(evenings)
    inferred = infer_regular_pairs([result.players for evening in evenings for result in results[evening.id]])
    roster = Player.objects.in_bulk([player for pair in inferred for player in pair])
    return [tuple(roster[player] for player in pair) for pair in inferred]


def _members(players: Iterable[Player], days: Sequence[datetime.date]) -> tuple[Player, ...]:
    """Those who were a member on any of these days."""
    return tuple(player for player in players if any(player.is_member(day) for day in days))


def lists_at_start(period: SeriesPeriod) -> RankingLists:
    season = period.seasons[0]
    return RankingLists(as_of_day(season, max(period.first_day, season.starts_on), 0))


def entries_by_ranking(period: SeriesPeriod) -> list[SeriesEntry]:
    """Unsaved entries that divide the regular pairs over the groups, by their ranking on the first day."""
    series = period.series
    pairs = lists_at_start(period).pairs if period.seasons else []
    return [
        SeriesEntry(series=series, player1=pair.players[0], player2=pair.players[1], group=group)
        for pair, group in zip(pairs, group_numbers(len(pairs), series.groups), strict=True)
    ]
