"""Replaying the facts through the rules, and storing what comes out."""

import datetime
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from club.models import Competition, Evening, Player, Season
from club.models.evening import MAX_SITTING
from club.services.calendar import Calendar, require_open
from club.services.refusal import Refusal
from club.services.scores import StoredResult, stored_results
from ranking.models import LineSummary, Points, Standing, StartValue
from ranking.models.figures import BEFORE_PLAY
from ranking.queries.line_results import scores_by_line
from ranking.queries.missing_figures import advice_to_rebuild
from ranking.queries.no_shows import no_shows_by_evening
from ranking.rules.newcomers import listed_players, newcomer_starts
from ranking.rules.no_shows import penalised
from ranking.rules.ranking_update import RankingUpdate, play_evening
from ranking.rules.recentring import opening_points, season_shift
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import rounded
from ranking.services.recalculation.leaders import store_leaders
from ranking.services.recalculation.ratings import recalculate_ratings
from ranking.services.write_frame.ranking_moves import note_rankings


def recalculate(competition: Competition, since: datetime.date) -> None:
    """Work out and store every figure from that day on. The caller holds the write lock."""
    calendar = Calendar(competition)
    first_year = calendar.year_of(since)
    seasons = [season for year, season in calendar.seasons.items() if year >= first_year]
    if not seasons:
        return
    require_open(seasons)
    note_rankings(seasons)
    Points.objects.filter(score__evening__season__in=seasons, score__evening__date__gte=since).delete()
    LineSummary.objects.filter(evening__season__in=seasons, evening__date__gte=since).delete()
    reopened = [season for season in seasons if since <= season.starts_on]
    Standing.objects.filter(season__in=reopened).delete()
    Standing.objects.filter(season=seasons[0], date__gte=since).delete()

    replay = Replay()
    untouched = [season for season in calendar.seasons.values() if season not in reopened]
    if untouched:
        replay.resume_from(untouched[-1])
    if not replay.recent_points:
        _require_nobody_played_before(competition, since)
    for season in seasons:
        replay.run(season, since)
    recalculate_ratings(seasons, since)
    store_leaders(seasons)


def _require_nobody_played_before(competition: Competition, day: datetime.date) -> None:
    """With the stored rankings gone, everyone would silently be taken for a newcomer."""
    earlier = competition.evenings.counting().filter(date__lt=day)
    if earlier.filter(participations__excuse="").exists():
        raise Refusal(advice_to_rebuild(competition.seasons.filter(starts_on__lt=day)))


class Replay:
    """Carries each player's recent points through the seasons."""

    def __init__(self) -> None:
        self.recent_points: dict[int, RecentPoints] = {}
        self.active_in: dict[int, int | None] = {}

    def resume_from(self, season: Season) -> None:
        for standing in Standing.objects.as_of(season, datetime.date.max, MAX_SITTING):
            self.recent_points[standing.player_id] = standing.recent_points
            self.active_in[standing.player_id] = standing.active_in

    def run(self, season: Season, since: datetime.date) -> None:
        """Work out the season's figures from that day on, and store them."""
        self.work_out(season, since)
        Standing.objects.bulk_create(self.standings)
        Points.objects.bulk_create(self.points)
        LineSummary.objects.bulk_create(self.summaries)

    def work_out(self, season: Season, since: datetime.date) -> None:
        """Fill `standings`, `points` and `summaries` with unsaved rows."""
        self.season, self.rules = season, season.ruleset.rules
        self.standings: list[Standing] = []
        self.points: list[Points] = []
        self.summaries: list[LineSummary] = []
        if since <= season.starts_on:
            self._open_season()
        days = (max(since, season.starts_on), season.ends_on)
        start_values = StartValue.objects.filter(competition=season.competition_id, date__range=days)
        evenings = list(season.evenings.counting().filter(date__range=days))
        results = stored_results(evenings)
        no_shows = no_shows_by_evening(evenings if self.rules.no_show_penalty else [])
        events: list[StartValue | Evening] = [*start_values, *evenings]
        # The sort is stable: on one day the start values come first, then the sittings in order.
        for event in sorted(events, key=lambda event: event.date):
            if isinstance(event, StartValue):
                self._refill(event)
            else:
                self._play(event, results[event.id], no_shows[event.id])

    def _open_season(self) -> None:
        shift = season_shift(self.rules, self.recent_points, self.active_in)
        for player, recent in self.recent_points.items():
            opening = opening_points(self.rules, recent, shift)
            self._note(player, opening, self.season.starts_on, BEFORE_PLAY, shift=shift or None)

    def _refill(self, start_value: StartValue) -> None:
        if start_value.brought:
            # Points brought from another program were played for, so their owner belongs in the list.
            self.active_in[start_value.player_id] = self.season.year
        self._note(start_value.player_id, start_value.recent_points, start_value.date, BEFORE_PLAY)

    def _play(self, evening: Evening, results: list[StoredResult], no_shows: list[int]) -> None:
        lines = scores_by_line(self.rules, evening, results)
        day, year = evening.date, self.season.year
        listed = listed_players(self.active_in, year, is_member=lambda player: self._roster[player].is_member(day))
        self.recent_points |= newcomer_starts(self.rules, lines, self.recent_points, listed)
        for line, update in play_evening(self.rules, lines, self.recent_points, evening.across).items():
            self._note_line(evening, line, [result for result in results if result.line == line], update)
        for player, recent in penalised(self.rules, no_shows, lines, self.recent_points).items():
            change = recent.ranking(self.rules.window) - self.recent_points[player].ranking(self.rules.window)
            self._note(player, recent, day, evening.sitting, change)

    @cached_property
    def _roster(self) -> dict[int, Player]:
        """Only a newcomer who starts at the club's mean makes it matter who is a member."""
        return Player.objects.in_bulk()

    def _note_line(self, evening: Evening, line: str, results: list[StoredResult], update: RankingUpdate) -> None:
        average, odd = rounded(update.line_average, 2), len(results) % 2 == 1
        base = None if update.field_base is None else rounded(update.field_base, 2)
        self.summaries.append(
            LineSummary(evening=evening, line=line, average=average, field_base=base, had_sit_out=odd)
        )
        for result, points in zip(results, update.points, strict=True):
            self.points.append(Points(score_id=result.score_id, value=points))
        for player, recent in update.recent_points.items():
            self.active_in[player] = self.season.year
            self._note(player, recent, evening.date, evening.sitting, update.changes[player])

    def _note(
        self,
        player: int,
        recent: RecentPoints,
        day: datetime.date,
        sitting: int,
        change: Fraction | None = None,
        shift: Decimal | None = None,
    ) -> None:
        self.recent_points[player] = recent
        self.standings.append(
            Standing(
                season_id=self.season.id,
                player_id=player,
                date=day,
                sitting=sitting,
                ranking=rounded(recent.ranking(self.rules.window), 2),
                change=None if change is None else rounded(change, 2),
                active_in=self.active_in.get(player),
                start_value=recent.start_value,
                brought=list(map(str, recent.brought)),
                earned_tenths=recent.earned_tenths,
                shift=shift,
            )
        )
