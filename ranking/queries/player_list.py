"""The player list as of some day."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from django.db.models import Count

from club.models import Evening, Participation, Player
from club.models.evening import up_to
from ranking.models import Standing, StartValue
from ranking.queries.as_of import AsOf
from ranking.rules.newcomers import club_start, evenings_lacking, played_lately
from ranking.rules.places import places_as_shown
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean, rounded


@dataclass(frozen=True)
class ListedPlayer:
    place: int | None
    """None for someone who stands below the list."""
    player: Player
    ranking: Decimal
    change: Decimal | None
    points: list[Fraction]
    """A whole window, newest first."""
    earned: int
    """How many of `points` were earned; the rest are start values."""
    evenings_short: int = 0
    """How many more it takes to get a place."""

    @property
    def change_or_zero(self) -> Decimal:
        return self.change or Decimal(0)


class PlayerList:
    def __init__(self, as_of: AsOf) -> None:
        self.as_of, self.season, self.rules = as_of, as_of.season, as_of.rules

    @cached_property
    def standings(self) -> dict[int, Standing]:
        rows = Standing.objects.as_of(self.season, self.as_of.day, self.as_of.sitting).select_related("player")
        return {standing.player_id: standing for standing in rows}

    @cached_property
    def players(self) -> list[ListedPlayer]:
        """By ranking. Those who have played too little for a place come last."""
        short = self._evenings_short
        listed = sorted(self._listed, key=lambda row: (-row.ranking, filed(row.player)))
        placed = [each for each in listed if not short.get(each.player_id)]
        places = places_as_shown([each.ranking for each in placed])
        return [
            *(self._row(each, place) for each, place in zip(placed, places, strict=True)),
            *(self._row(each, None) for each in listed if short.get(each.player_id)),
        ]

    @property
    def places_given(self) -> int:
        return sum(row.place is not None for row in self.players)

    def _row(self, standing: Standing, place: int | None) -> ListedPlayer:
        window, evening, recent = self.rules.window, self.as_of.evening, standing.recent_points
        return ListedPlayer(
            place,
            standing.player,
            standing.ranking,
            standing.change if evening and (standing.date, standing.sitting) == _when(evening) else None,
            recent.points(window),
            min(window, len(recent.earned_tenths)),
            self._evenings_short.get(standing.player_id, 0),
        )

    @cached_property
    def _listed(self) -> list[Standing]:
        return [
            standing
            for standing in self.standings.values()
            if played_lately(standing.active_in, self.season.year) and standing.player.is_member(self.as_of.day)
        ]

    @cached_property
    def _evenings_short(self) -> dict[int, int]:
        """Counted from the results: a standing forgets how many evenings went into it."""
        if not self.rules.listed_after:
            return {}
        competition, day = self.season.competition_id, self.as_of.day
        evenings = Evening.objects.counting().filter(up_to(day, self.as_of.sitting), competition=competition)
        counted = Participation.objects.filter(evening__in=evenings, excuse="")
        played = dict(counted.values_list("player").annotate(Count("id")).order_by())
        start_values = StartValue.objects.filter(competition=competition, date__lte=day)
        given = set(start_values.values_list("player", flat=True))
        return {each: evenings_lacking(self.rules, played.get(each, 0), each in given) for each in self.standings}

    @cached_property
    def club_start(self) -> RecentPoints | None:
        """What a newcomer would start with. None where that is the middle of their first line."""
        return club_start(self.rules, (standing.recent_points for standing in self._listed))

    @property
    def risers(self) -> list[ListedPlayer]:
        """Those with a place whose ranking the latest evening has raised, the most first."""
        risen = [row for row in self.players if row.place and row.change_or_zero > 0]
        return sorted(risen, key=lambda row: -row.change_or_zero)

    @cached_property
    def newcomer(self) -> RecentPoints:
        """The points assumed for someone without a ranking: the club's mean."""
        if self.club_start:
            return self.club_start
        rankings = [standing.recent_points.ranking(self.rules.window) for standing in self._listed]
        return RecentPoints(rounded(mean(rankings) if rankings else self.rules.middle("B"), 2))

    def recent_points(self, player: Player) -> RecentPoints:
        return self.standings[player.id].recent_points if player.id in self.standings else self.newcomer

    def mean_ranking(self, players: Iterable[Player]) -> Fraction:
        return mean([self.recent_points(player).ranking(self.rules.window) for player in players])


def filed(player: Player) -> tuple[str, int]:
    """The sort key for a list by surname."""
    return player.filing_key, player.id


def _when(evening: Evening) -> tuple[object, int]:
    return evening.date, evening.sitting
