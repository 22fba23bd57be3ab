"""Evenings' results with their places and points, as pages and exports show them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from statistics import fmean

from django.db.models import QuerySet

from club.models import Evening, Player
from club.services.scores import StoredResult, stored_results
from ranking.models import Forecast, LineSummary, Points, Standing
from ranking.queries.as_of import as_of_before_play
from ranking.queries.player_list import PlayerList
from ranking.rules.across import LineInField
from ranking.rules.methods import Newcomer
from ranking.rules.places import places
from ranking.rules.points import IMP_SCORINGS, percentage
from ranking.rules.ranking_update import PairScore, lines_in_field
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
    boards: int | None = None
    """With IMPs: the boards that this pair played, where known."""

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
    field_base: Decimal | None = None
    """What 50 percent earned, if that came from the whole field and not from this line."""
    field: Sequence[LineInField] = ()
    """The lines that gave that base, with their averages as they are shown."""

    @property
    def has_unequal_boards(self) -> bool:
        """Whether its totals of IMPs are over different numbers of boards, and so need not be in order."""
        return self.evening.scoring in IMP_SCORINGS and len({pair.boards for pair in self.pairs} - {None}) > 1

    @property
    def surprise(self) -> PlacedPair | None:
        """The pair that did most better than expected. On a first evening that would simply be the winner."""
        level = fmean(pair.forecast.expected for pair in self.pairs) if self.evening.across else 50
        is_informed = any(abs(pair.forecast.expected - level) > 0.005 for pair in self.pairs)
        return max(self.pairs, key=lambda pair: pair.above_forecast) if is_informed else None


def line_results(evenings: QuerySet[Evening]) -> list[LineResult]:
    """Every line of these evenings, in order, in a fixed number of queries."""
    results = stored_results(evenings)
    roster = Player.objects.in_bulk()
    points = dict(Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value"))
    summaries = {(each.evening_id, each.line): each for each in LineSummary.objects.filter(evening__in=evenings)}
    forecasts = {each.score_id: each for each in Forecast.objects.filter(score__evening__in=evenings)}
    lines = []
    for evening in evenings.select_related("competition", "season__ruleset"):
        rules, by_line = evening.season.ruleset.rules, _by_line(results[evening.id])
        field = [
            LineInField(line, len(scores), Fraction(summary.average))
            for line, scores in by_line.items()
            if (summary := summaries.get((evening.id, line))) and summary.field_base is not None
        ]
        for line, scores in by_line.items():
            percentages = [score.percentage for score in pair_scores(rules, evening, scores)]
            pairs = [
                PlacedPair(
                    place,
                    tuple(roster[player] for player in score.players),
                    score.value,
                    percent,
                    points.get(score.score_id),
                    [roster[player] for player in score.players if player in score.excused],
                    forecasts[score.score_id],
                    score.boards,
                )
                for score, percent, place in zip(scores, percentages, places(percentages), strict=True)
            ]
            # A higher total over more boards can be the lower score.
            pairs.sort(key=lambda pair: pair.place)
            summary = summaries.get((evening.id, line))
            average, base = (summary.average, summary.field_base) if summary else (None, None)
            lines.append(LineResult(evening, line, average, pairs, base, field))
    return lines


def unrounded_average(rules: Rules, line: LineResult) -> Fraction:
    """The line average as it entered the formula, from the standings before the evening."""
    scores = [PairScore(tuple(player.id for player in pair.players), pair.percentage) for pair in line.pairs]
    return _before_play(rules, line.evening, {line.line: scores})[0].average


def unrounded_field(rules: Rules, evening: Evening) -> list[LineInField]:
    """All lines of an evening, with their averages as they entered the base of the field."""
    return _before_play(rules, evening, scores_by_line(rules, evening, stored_results([evening])[evening.id]))


def _before_play(rules: Rules, evening: Evening, lines: Mapping[str, Sequence[PairScore]]) -> list[LineInField]:
    players = [player for scores in lines.values() for score in scores for player in score.players]
    before = Standing.objects.as_of(evening.season, evening.date, evening.sitting - 1).filter(player__in=players)
    recent_points = {each.player_id: each.recent_points for each in before}
    if rules.newcomer is Newcomer.CLUB and (start := PlayerList(as_of_before_play(evening)).club_start):
        recent_points = dict.fromkeys(players, start) | recent_points
    return lines_in_field(rules, lines, recent_points)


def scores_by_line(rules: Rules, evening: Evening, results: list[StoredResult]) -> dict[str, list[PairScore]]:
    """`results` are in the order of their lines."""
    return {line: pair_scores(rules, evening, scores) for line, scores in _by_line(results).items()}


def _by_line(results: list[StoredResult]) -> dict[str, list[StoredResult]]:
    return {line: list(group) for line, group in groupby(results, key=lambda result: result.line)}


def pair_scores(rules: Rules, evening: Evening, results: list[StoredResult]) -> list[PairScore]:
    """Stored scores as the rules take them, with IMPs and VP turned into percentages."""
    scoring, divisor = evening.scoring, evening.divisor
    return [
        PairScore(each.players, percentage(rules, scoring, each.value, divisor, each.boards), each.excused)
        for each in results
    ]
