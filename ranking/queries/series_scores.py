"""What each entrant of a series scored on each of its evenings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from club.models import Evening
from club.models.typed_slam import TypedSlam
from club.services.scores import stored_results
from ranking.models import Points, Series
from ranking.queries.line_results import pair_scores
from ranking.queries.series_entrants import PairField, PlayerField, PlayerIds
from ranking.queries.slams import Slam, slams_of
from ranking.queries.typed_slams import pairs_to_type_for
from ranking.rules.series import Measure, slam_points

Field = PairField | PlayerField
Scores = dict[PlayerIds, dict[int, Decimal]]
"""By entrant and evening id."""


@dataclass(frozen=True)
class ScoredSlam:
    slam: Slam
    points: int
    entrants: list[PlayerIds]


def result_scores(series: Series, evenings: Sequence[Evening], field: Field) -> Scores:
    """Points or percentages. A score that does not count for a player does not count for their pair either."""
    results = stored_results(evenings)
    by_points = series.measure == Measure.MEAN_POINTS
    stored_points = Points.objects.filter(score__evening__in=evenings).values_list("score_id", "value")
    points = dict(stored_points) if by_points else {}
    scores: Scores = defaultdict(dict)
    for evening in evenings:
        taken = [result for result in results[evening.id] if series.takes_line(result.line)]
        if by_points:
            values = [points[result.score_id] for result in taken]
        else:
            values = [score.percentage for score in pair_scores(evening.season.ruleset.rules, evening, taken)]
        for result, value in zip(taken, values, strict=True):
            for entrant in field.credited(set(result.players) - result.excused, evening.date):
                scores[entrant][evening.id] = value
    return scores


def scored_slams(series: Series, evenings: Sequence[Evening], field: Field) -> list[ScoredSlam]:
    """The slams that count for somebody."""
    table = series.slam_table
    return [
        ScoredSlam(slam, slam_points(table, slam.level, slam.is_notrump, slam.made), entrants)
        for slam in slams_of(evenings)
        if series.takes_line(slam.line)
        and (entrants := field.credited([player.id for player in slam.players], slam.evening.date))
    ]


def slam_scores(series: Series, evenings: Sequence[Evening], field: Field, slams: Sequence[ScoredSlam]) -> Scores:
    """Of those who have bid a slam. An evening played without one scores 0."""
    scores: Scores = {entrant: {} for each in slams for entrant in each.entrants}
    results = stored_results(evenings)
    for evening in evenings:
        for result in results[evening.id]:
            for entrant in field.credited(result.players, evening.date):
                if entrant in scores and series.takes_line(result.line):
                    scores[entrant][evening.id] = Decimal(0)
    for each in slams:
        evening_id = each.slam.evening.id
        for entrant in each.entrants:
            scores[entrant][evening_id] = scores[entrant].get(evening_id, Decimal(0)) + each.points
    return scores


def unrecorded_slams(series: Series, evenings: Sequence[Evening], field: Field) -> set[tuple[PlayerIds, int]]:
    """The entrants and evening ids for which nobody knows: their boards do not tell, and no slam was typed."""
    typed = set(TypedSlam.objects.filter(evening__in=evenings).values_list("evening", flat=True))
    dates = {evening.id: evening.date for evening in evenings}
    return {
        (entrant, evening)
        for (evening, _pair), result in pairs_to_type_for([each for each in evenings if each.id not in typed]).items()
        if series.takes_line(result.line)
        for entrant in field.credited(result.players, dates[evening])
    }


def evenings_without_slams(series: Series, evenings: Sequence[Evening]) -> list[Evening]:
    """Those on which the boards do not tell the slams, and none were typed while they still can be."""
    still_open = [evening for evening in evenings if not evening.season.closed]
    scores = pairs_to_type_for(still_open)
    to_type = {evening for (evening, _pair), score in scores.items() if series.takes_line(score.line)}
    to_type -= set(TypedSlam.objects.filter(evening__in=still_open).values_list("evening", flat=True))
    return [evening for evening in still_open if evening.id in to_type]
