"""Which stored evenings seem to be scored across the lines, and whether their lines can be compared at all."""

from decimal import Decimal

from django.db.models import Avg, QuerySet

from club.models import Evening, Score, Scoresheet
from club.scoring.averages import averages_fifty, looks_scored_across
from club.services.scores import StoredResult, stored_results
from ranking.queries.line_results import scores_by_line

# Within what the rule tolerates, so the database can set nearly all evenings aside before their scores are read.
PLAINLY_FIFTY, PLAINLY_NO_IMPS = (49.5, 50.5), (-0.01, 0.01)


def seemingly_across(evenings: QuerySet[Evening]) -> list[Evening]:
    """Those that are not marked, although their lines do not average 50 and their field does."""
    unmarked = evenings.filter(across=False).exclude(scoring=Evening.Scoring.TEAMS)
    lines = Score.objects.filter(evening__in=unmarked).values("evening", "line").annotate(mean=Avg("value"))
    uneven = {line["evening"] for line in lines.exclude(mean__range=PLAINLY_FIFTY).exclude(mean__range=PLAINLY_NO_IMPS)}
    candidates = list(Evening.objects.filter(id__in=uneven).select_related("season__ruleset"))
    results = stored_results(candidates)
    return [evening for evening in candidates if looks_scored_across(_percentages(evening, results[evening.id]))]


def every_line_averages_fifty(evening: Evening) -> bool:
    return all(map(averages_fifty, _percentages(evening, stored_results([evening])[evening.id]).values()))


def _percentages(evening: Evening, results: list[StoredResult]) -> dict[str, list[Decimal]]:
    lines = scores_by_line(evening.season.ruleset.rules, evening, results)
    return {line: [score.percentage for score in scores] for line, scores in lines.items()}


def lines_of(evening: Evening) -> list[str]:
    """Those that have a result."""
    return list(evening.scores.order_by("line").values_list("line", flat=True).distinct())


def scored_here(evening: Evening) -> QuerySet[Scoresheet]:
    """The confirmed boards whose scores are not a scoring program's own."""
    return evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED, has_own_totals=False)


def came_in_compared(evening: Evening) -> bool:
    """Whether the boards are compared across the lines of themselves, with or without the evening's mark."""
    return evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED, across=True).exists()


def stays_compared_without_mark(evening: Evening) -> bool:
    """A program's comparison is a fact. And lines that each average 50 did not get the mark from their comparison."""
    compared = evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED, across=True)
    return compared.exists() and (compared.filter(has_own_totals=True).exists() or every_line_averages_fifty(evening))


def boards_with_different_deals(evening: Evening) -> list[int]:
    """The numbers under which the lines with a result are known to have played different cards."""
    hands = {(deal.board, deal.line): deal.hands for deal in evening.deals.all()}
    lines = lines_of(evening)
    return [
        board
        for board in sorted({board for board, _line in hands})
        if len({hands.get((board, line)) or hands.get((board, "")) for line in lines} - {None}) > 1
    ]
