"""The player list and the pair list as of some day."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from django.db.models import QuerySet, Subquery

from club.models import Evening, Player, RegularPair
from club.models.evening import up_to
from club.models.player import Pair
from club.models.publicity import with_real_names
from club.services.scores import stored_results
from ranking.models import LineSummary, Standing
from ranking.queries.as_of import AsOf
from ranking.rules.grey_zones import zones
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.pairs import MIN_EVENINGS_TOGETHER, Strength, infer_regular_pairs, strength
from ranking.rules.places import places_as_shown
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean, rounded


@dataclass(frozen=True)
class ListedPlayer:
    place: int
    player: Player
    ranking: Decimal
    change: Decimal | None
    points: list[Fraction]
    """A whole window, newest first."""
    earned: int
    """How many of `points` were earned; the rest are start values."""

    @property
    def change_or_zero(self) -> Decimal:
        return self.change or Decimal(0)


@dataclass(frozen=True)
class ListedPair:
    place: int
    players: Pair
    ranking: Decimal
    zone: str
    """The line, or in a grey zone the line and its neighbour: `A/B`."""

    @property
    def line(self) -> str:
        return self.zone[0]


class RankingLists:
    def __init__(self, as_of: AsOf) -> None:
        self.as_of, self.season, self.rules = as_of, as_of.season, as_of.rules

    @cached_property
    def standings(self) -> dict[int, Standing]:
        rows = Standing.objects.as_of(self.season, self.as_of.day, self.as_of.sitting).select_related("player")
        return {standing.player_id: standing for standing in rows}

    @cached_property
    def players(self) -> list[ListedPlayer]:
        window, evening = self.rules.window, self.as_of.evening
        listed = sorted(filter(self._is_listed, self.standings.values()), key=lambda row: filed(row.player))
        recent_points = [standing.recent_points for standing in listed]
        rows = [
            ListedPlayer(
                place,
                standing.player,
                standing.ranking,
                standing.change if evening and (standing.date, standing.sitting) == _when(evening) else None,
                recent.points(window),
                min(window, len(recent.earned_tenths)),
            )
            for standing, recent, place in zip(
                listed, recent_points, places_as_shown([each.ranking for each in listed]), strict=True
            )
        ]
        return sorted(rows, key=lambda row: row.place)

    def _is_listed(self, standing: Standing) -> bool:
        played_lately = standing.active_in is not None and standing.active_in >= self.season.year - 1
        return played_lately and standing.player.is_member(self.as_of.day)

    @cached_property
    def newcomer(self) -> RecentPoints:
        """The points assumed for someone without a ranking: the club's mean."""
        rankings = [mean(row.points) for row in self.players]
        return RecentPoints(rounded(mean(rankings) if rankings else self.rules.middle("B"), 2))

    def recent_points(self, player: Player) -> RecentPoints:
        return self.standings[player.id].recent_points if player.id in self.standings else self.newcomer

    def mean_ranking(self, players: Iterable[Player]) -> Fraction:
        return mean([self.recent_points(player).ranking(self.rules.window) for player in players])

    def strongest_first(self, pairs: Iterable[Pair]) -> list[tuple[Pair, Strength]]:
        # By the real name, even where it is masked: a tie can decide a line.
        with with_real_names():
            by_name = sorted(pairs, key=lambda pair: sorted((player.sort_key, player.id) for player in pair))
        rated = [
            (pair, strength(self.recent_points(pair[0]), self.recent_points(pair[1]), self.rules.window))
            for pair in by_name
        ]
        return sorted(rated, key=lambda each: each[1], reverse=True)

    @cached_property
    def pairs(self) -> list[ListedPair]:
        members = [pair for pair in self.regular_pairs if all(player.is_member(self.as_of.day) for player in pair)]
        ordered = self.strongest_first(members)
        sizes = line_sizes(len(ordered), line_count(self.rules, len(ordered)), self.last_short_line)
        pair_places = places_as_shown([rating.ranking for _pair, rating in ordered])
        return [
            ListedPair(place, pair, rounded(rating.ranking, 2), zone)
            for (pair, rating), place, zone in zip(ordered, pair_places, zones(sizes), strict=True)
        ]

    @cached_property
    def pairs_fill_the_lines(self) -> bool:
        """Whether the pair list tells who will play where. It does not if the club plays in more lines than it has."""
        latest = self._summaries.order_by("-evening__date", "-evening__sitting").values("evening")[:1]
        lines_played = LineSummary.objects.filter(evening=Subquery(latest)).count()
        return bool(self.pairs) and line_count(self.rules, len(self.pairs)) >= lines_played

    @cached_property
    def pairs_are_inferred(self) -> bool:
        declared = RegularPair.objects.during(self.season.starts_on, self.as_of.day)
        return not declared.filter(competition=self.season.competition_id).exists()

    @cached_property
    def regular_pairs(self) -> list[Pair]:
        day = self.as_of.day
        if self.pairs_are_inferred:
            pairs = self._inferred_pairs()
        else:
            declared = RegularPair.objects.during(day, day).filter(competition=self.season.competition_id)
            pairs = [(pair.player1, pair.player2) for pair in declared.select_related("player1", "player2")]
        return [pair for pair in pairs if not any(player.has_left(day) for player in pair)]

    def _inferred_pairs(self) -> list[Pair]:
        played = Evening.objects.counting().filter(competition=self.season.competition_id)
        evenings = list(played.filter(season=self.season))
        if len(evenings) < MIN_EVENINGS_TOGETHER:
            # Too young a season to tell by itself; without last season's pairs the list would be empty for weeks.
            evenings = [*played.filter(season__year=self.season.year - 1), *evenings]
        results = stored_results(evenings)
        inferred = infer_regular_pairs([result.players for evening in evenings for result in results[evening.id]])
        return [
            (self.standings[first].player, self.standings[second].player)
            for first, second in inferred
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


def filed(player: Player) -> tuple[str, int]:
    """The sort key for a list by surname."""
    return player.filing_key, player.id


def _when(evening: Evening) -> tuple[object, int]:
    return evening.date, evening.sitting
