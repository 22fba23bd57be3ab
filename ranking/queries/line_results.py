"""Evenings' results with their places and points, as pages and exports show them."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from django.db.models import QuerySet

from club.models import Evening, Player
from club.services.scores import StoredResult, stored_results
from ranking.models import Forecast, LineSummary, Points, Standing
from ranking.rules.places import places
from ranking.rules.points import percentage
from ranking.rules.ranking_update import PairScore, play_line
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class PlacedPair:
    place: int
    players: tuple[Player, ...]
    value: Decimal
    """As it was entered: the percentage itself, or IMPs or VP."""
    percentage: Decimal
    points: Decimal | None
    excused: list[Player]
    forecast: Forecast

    @property
    def above_forecast(self) -> float:
        return float(self.percentage) - self.forecast.expected


@dataclass(frozen=True)
class LineResult:
    evening: Evening
    line: str
    average: Decimal | None
    """Like the points, None on an evening that does not count."""
    pairs: list[PlacedPair]

    @property
    def surprise(self) -> PlacedPair | None:
        """The pair that did most better than expected. On a first evening that would simply be the winner."""
        is_informed = any(abs(pair.forecast.expected - 50) > 0.005 for pair in self.pairs)
        return max(self.pairs, key=lambda pair: pair.above_forecast) if is_informed else None


def line_results(evenings: QuerySet[Evening]) -> list[LineResult]:
    """Every line of these evenings, in order, in a fixed number of queries."""
    results = stored_results(evenings)
    roster = Player.objects.in_bulk()
    points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
    averages = {(each.evening_id, each.line): each.average for each in LineSummary.objects.filter(evening__in=evenings)}
    forecasts = {each.score_id: each for each in Forecast.objects.filter(score__evening__in=evenings)}
    lines = []
    for evening in evenings.select_related("competition", "season__ruleset"):
        rules = evening.season.ruleset.rules
        for line, group in groupby(results[evening.id], key=lambda result: result.line):
            scores = list(group)
            percentages = [percentage(rules, evening.scoring, score.value, evening.divisor) for score in scores]
            pairs = [
                PlacedPair(
                    place,
                    tuple(roster[player] for player in score.players),
                    score.value,
                    percent,
                    points.get(score.score_id),
                    [roster[player] for player in score.players if player in score.excused],
                    forecasts[score.score_id],
                )
                for score, percent, place in zip(scores, percentages, places(percentages), strict=True)
            ]
            lines.append(LineResult(evening, line, averages.get((evening.id, line)), pairs))
    return lines


def unrounded_average(rules: Rules, line: LineResult) -> Fraction:
    """The line average as it entered the formula, from the standings before the evening."""
    evening = line.evening
    scores = [PairScore(tuple(player.id for player in pair.players), pair.percentage) for pair in line.pairs]
    standings = Standing.objects.as_of(evening.season, evening.date, evening.sitting - 1)
    before = standings.filter(player__in=[player for score in scores for player in score.players])
    return play_line(rules, line.line, scores, {each.player_id: each.recent_points for each in before}).line_average


def pair_scores(rules: Rules, evening: Evening, results: list[StoredResult]) -> list[PairScore]:
    """Stored scores as the rules take them, with IMPs and VP turned into percentages."""
    return [
        PairScore(each.players, percentage(rules, evening.scoring, each.value, evening.divisor), each.excused)
        for each in results
    ]
