"""One member's result of an evening, and where it leaves them."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone

from club.models import Evening, Player
from club.models.result_mail import MailedResult
from ranking.models import Standing
from ranking.queries.as_of import as_of_day, as_of_latest
from ranking.queries.expected_line import ExpectedLine, Ground, expected_line
from ranking.queries.line_results import LineResult, PlacedPair, line_results
from ranking.queries.lineups.lineup import seat_of
from ranking.queries.missing_lines import missing_lines
from ranking.queries.player_list import PlayerList
from ranking.queries.ranking_lists import RankingLists


@dataclass(frozen=True)
class OwnResult:
    player: Player
    line: LineResult
    pair: PlacedPair

    @property
    def evening(self) -> Evening:
        return self.line.evening

    @property
    def partner(self) -> Player:
        return next(player for player in self.pair.players if player != self.player)

    @property
    def shares_place(self) -> bool:
        return sum(pair.place == self.pair.place for pair in self.line.pairs) > 1

    @property
    def counts(self) -> bool:
        return self.evening.counts and self.player not in self.pair.excused

    @property
    def standing(self) -> Standing | None:
        return self._after_play.standings.get(self.player.id)

    @property
    def place_in_list(self) -> int | None:
        """A guest has none, and nobody's is certain while a line is missing."""
        listed = self._after_play.players if self._is_complete else []
        return next((row.place for row in listed if row.player == self.player), None)

    @cached_property
    def next_evening(self) -> Evening | None:
        coming = self.evening.competition.evenings.to_play().filter(date__gte=timezone.localdate())
        return coming.exclude(date=self.evening.date, sitting__lt=self.evening.sitting).first()

    @cached_property
    def next_line(self) -> ExpectedLine | None:
        """None where the figures do not tell."""
        seat = seat_of(self.next_evening, [self.player])
        if not seat and not self._is_complete:
            return None
        expected = expected_line(self._latest_lists, [self.player], seat)
        return expected if expected and expected.ground is not Ground.LAST_PLAYED else None

    @property
    def neighbouring_line(self) -> str:
        """In a grey zone, the other line that it may become."""
        if not self.next_line or self.next_line.ground is not Ground.PAIR_LIST:
            return ""
        listed = self._latest_lists.listed_pair_of([self.player])
        return listed.zone.partition("/")[2] if listed else ""

    @cached_property
    def _is_complete(self) -> bool:
        return not missing_lines(self.evening)

    @cached_property
    def _after_play(self) -> PlayerList:
        return PlayerList(as_of_day(self.evening.season, self.evening.date, self.evening.sitting))

    @cached_property
    def _latest_lists(self) -> RankingLists:
        return RankingLists(as_of_latest(self.evening.season))


def own_results(evening: Evening) -> dict[int, OwnResult]:
    """By the id of each player."""
    return {
        player.id: OwnResult(player, line, pair)
        for line in line_results(Evening.objects.filter(id=evening.id))
        for pair in line.pairs
        for player in pair.players
    }


def mailed_results(evening: Evening) -> QuerySet[MailedResult]:
    return MailedResult.objects.filter(competition=evening.competition_id, date=evening.date, sitting=evening.sitting)


def wants_result_mail(player: Player) -> bool:
    return player.result_mail_wishes.filter(is_wanted=True).exists()
