"""Replaying the facts through the purse rating and the forecast, and storing what comes out."""

import datetime
from dataclasses import asdict
from typing import Any

from club.models import Evening, Season, Tournament
from club.services.scores import StoredResult, stored_results
from ranking.models import Forecast, PurseMove, RatingState
from ranking.queries.line_results import scores_by_line
from ranking.queries.rating_state import state_after
from ranking.rules import purse
from ranking.rules.forecast import Forecaster


def recalculate_ratings(seasons: list[Season], since: datetime.date) -> None:
    """The first season is replayed from its start, but only what lies from `since` on is written anew."""
    PurseMove.objects.filter(season__in=seasons[1:]).delete()
    PurseMove.objects.filter(season=seasons[0], date__gte=since).delete()
    Forecast.objects.filter(score__evening__season__in=seasons, score__evening__date__gte=since).delete()
    ratings, forecaster = state_after(seasons[0].competition_id, seasons[0].year - 1)
    for season in seasons:
        replay = RatingReplay(season, since, ratings, forecaster)
        replay.work_out()
        PurseMove.objects.bulk_create(replay.moves)
        Forecast.objects.bulk_create(replay.forecasts)
        replay.state().save()


class RatingReplay:
    """Takes `ratings` and `forecaster` through one season, and leaves them as they are at its end."""

    def __init__(self, season: Season, since: datetime.date, ratings: dict[int, float], forecaster: Forecaster) -> None:
        self.season, self.rules, self.since = season, season.ruleset.rules, since
        self.ratings, self.forecaster = ratings, forecaster
        self.moves: list[PurseMove] = []
        self.forecasts: list[Forecast] = []

    def work_out(self) -> None:
        """Fill `moves` and `forecasts` with unsaved rows."""
        season = self.season
        evenings = list(season.evenings.played())
        results = stored_results(evenings)
        tournaments = season.competition.tournaments.filter(date__range=(season.starts_on, season.ends_on))
        events: list[Evening | Tournament] = [*evenings, *tournaments.prefetch_related("entries")]
        # The sort is stable: on one day the sittings come first, then the tournaments as they were entered.
        for event in sorted(events, key=lambda event: event.date):
            if isinstance(event, Tournament):
                self._tournament(event)
            else:
                self._evening(event, results[event.id])

    def _evening(self, evening: Evening, results: list[StoredResult]) -> None:
        # By player, not by score: the order of a float sum must not give away a result.
        ordered = sorted(results, key=lambda result: (result.line, result.players))
        lines = scores_by_line(self.rules, evening, ordered)
        fields = [lines] if evening.across and lines else [{line: scores} for line, scores in lines.items()]
        # Every line is forecast before any is learnt from, because they share the estimate of the noise.
        if evening.date >= self.since:
            pairs = ({line: [score.players for score in field[line]] for line in field} for field in fields)
            expectations = [each for field in pairs for each in self.forecaster.expect_together(field)]
            for result, expectation in zip(ordered, expectations, strict=True):
                self.forecasts.append(Forecast(score_id=result.score_id, **asdict(expectation)))
        if not evening.counts:
            return
        for field in fields:
            self.forecaster.learn_together(field)
        # Also across the lines, each line has its own purse. That is shared in proportion, whatever the line averages.
        if weight := self.rules.evening_weight:
            rounds = evening.rounds or self.rules.rounds
            for line, scores in lines.items():
                self._settle(purse.evening_points(scores), rounds, weight, evening.date, evening=evening, line=line)

    def _tournament(self, event: Tournament) -> None:
        points: dict[int, float] = {
            entry.player_id: purse.standing_points(entry.points, entry.rounds_played, event.rounds)
            for entry in event.entries.all()
        }
        self._settle(points, event.rounds, float(event.weight), event.date, tournament=event)

    def _settle(self, points: dict[int, float], rounds: int, weight: float, day: datetime.date, **event: Any) -> None:
        for player, settled in purse.settle(self.ratings, points, rounds, weight).items():
            self.ratings[player] = settled.rating
            if day >= self.since:
                figures = {"points": points[player], **vars(settled)}
                self.moves.append(PurseMove(season=self.season, player_id=player, date=day, **event, **figures))

    def state(self) -> RatingState:
        known = self.forecaster
        return RatingState(
            season=self.season,
            purse=list(self.ratings.items()),
            skills=[(player, skill, known.uncertainties[player]) for player, skill in known.skills.items()],
            squared_errors=known.squared_errors,
            scores=known.scores,
        )
