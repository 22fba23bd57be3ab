"""The pair list as of some day."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import TypeVar

from django.db.models import QuerySet, Subquery

from club.models import Evening, Player, RegularPair, Season
from club.models.evening import up_to
from club.models.player import Pair
from club.models.publicity import with_real_names
from club.services.scores import stored_results
from club.services.trio_turnout import Trio
from ranking.models import LineSummary
from ranking.queries.player_list import PlayerList
from ranking.rules.grey_zones import zones
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.pairs import MIN_EVENINGS_TOGETHER, Strength, infer_regular_pairs, listed_strength
from ranking.rules.places import places_as_shown
from ranking.rules.rounding import rounded

PairOrTrio = TypeVar("PairOrTrio", bound=tuple[Player, ...])


@dataclass(frozen=True)
class ListedPair:
    place: int
    players: tuple[Player, ...]
    """Two, or the three of a trio."""
    ranking: Decimal
    zone: str
    """The line, or in a grey zone the line and its neighbour: `A/B`."""

    @property
    def line(self) -> str:
        return self.zone[0]

    @property
    def is_trio(self) -> bool:
        return len(self.players) == 3


def inferred_pair_ids(season: Season) -> list[tuple[int, int]]:
    """Those who played together most often. The whole season tells, also for a list as of an earlier evening."""
    played = Evening.objects.counting().filter(competition=season.competition_id)
    evenings = list(played.filter(season=season))
    if len(evenings) < MIN_EVENINGS_TOGETHER:
        # Too young a season to tell by itself; without last season's pairs the list would be empty for weeks.
        evenings = [*played.filter(season__year=season.year - 1), *evenings]
    results = stored_results(evenings)
    return infer_regular_pairs([result.players for evening in evenings for result in results[evening.id]])


class RankingLists(PlayerList):
    """The player list, and the pair list that follows from it."""

    def strongest_first(self, pairs: Iterable[PairOrTrio]) -> list[tuple[PairOrTrio, Strength]]:
        # By the real name, even where it is masked: a tie can decide a line.
        with with_real_names():
            by_name = sorted(pairs, key=lambda pair: sorted((player.sort_key, player.id) for player in pair))
        rated = [
            (pair, listed_strength([self.recent_points(player) for player in pair], self.rules.window))
            for pair in by_name
        ]
        return sorted(rated, key=lambda each: each[1], reverse=True)

    @cached_property
    def pairs(self) -> list[ListedPair]:
        """A guest is not listed, so a trio with one guest stands here as the pair of its two members."""
        members = [tuple(each for each in pair if each.is_member(self.as_of.day)) for pair in self._pairs_and_trios]
        ordered = self.strongest_first(pair for pair in members if len(pair) > 1)
        sizes = line_sizes(len(ordered), line_count(self.rules, len(ordered)), self.last_short_line)
        pair_places = places_as_shown([rating.ranking for _pair, rating in ordered])
        return [
            ListedPair(place, pair, rounded(rating.ranking, 2), zone)
            for (pair, rating), place, zone in zip(ordered, pair_places, zones(sizes), strict=True)
        ]

    def listed_pair_of(self, players: Sequence[Player]) -> ListedPair | None:
        """The row of this pair or trio, or the one that this player is in. Two of a trio have no row of their own."""
        rows = (pair for pair in self.pairs if set(players) <= set(pair.players))
        return next((pair for pair in rows if len(players) in (1, len(pair.players))), None)

    @cached_property
    def pairs_fill_the_lines(self) -> bool:
        """Whether the pair list tells who will play where. It does not if the club plays in more lines than it has."""
        latest = self._summaries.order_by("-evening__date", "-evening__sitting").values("evening")[:1]
        lines_played = LineSummary.objects.filter(evening=Subquery(latest)).count()
        return bool(self.pairs) and line_count(self.rules, len(self.pairs)) >= lines_played

    @property
    def has_one_line(self) -> bool:
        return line_count(self.rules, len(self.pairs)) == 1

    @cached_property
    def pairs_are_inferred(self) -> bool:
        declared = RegularPair.objects.during(self.season.starts_on, self.as_of.day)
        return not declared.filter(competition=self.season.competition_id).exists()

    @cached_property
    def regular_pairs(self) -> list[Pair]:
        """Those of two players; the others are in `trios`."""
        return [pair for pair in self._pairs_and_trios if len(pair) == 2]

    @cached_property
    def trios(self) -> list[Trio]:
        return [trio for trio in self._pairs_and_trios if len(trio) == 3]

    @cached_property
    def _pairs_and_trios(self) -> list[tuple[Player, ...]]:
        """When one of a trio has left the club, the other two go on as a pair."""
        day = self.as_of.day
        pairs: Sequence[tuple[Player, ...]]
        if self.pairs_are_inferred:
            pairs = self._inferred_pairs()
        else:
            declared = RegularPair.objects.during(day, day).filter(competition=self.season.competition_id)
            pairs = [pair.players for pair in declared.select_related("player1", "player2", "player3")]
        staying = [tuple(player for player in pair if not player.has_left(day)) for pair in pairs]
        return [pair for pair in staying if len(pair) > 1]

    def _inferred_pairs(self) -> list[Pair]:
        return [
            (self.standings[first].player, self.standings[second].player)
            for first, second in inferred_pair_ids(self.season)
            if first in self.standings and second in self.standings
        ]

    @cached_property
    def last_short_line(self) -> str | None:
        """The line that had the sit-out most recently; the highest, if there were several."""
        short = self._summaries.filter(had_sit_out=True)
        return short.order_by("-evening__date", "-evening__sitting", "line").values_list("line", flat=True).first()

    @property
    def _summaries(self) -> QuerySet[LineSummary]:
        so_far = up_to(self.as_of.day, self.as_of.sitting, "evening__")
        return LineSummary.objects.filter(so_far, evening__competition=self.season.competition_id)
