"""Figures written out as sums. Each answer comes from the rules; a formula here only checks the terms shown."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import assert_never

from django.utils.html import format_html
from django.utils.translation import gettext as _

from club.models import Evening
from ranking.queries.adjustments import Recentring
from ranking.queries.line_results import LineResult, PlacedPair, unrounded_average, unrounded_field
from ranking.queries.targets import Climb
from ranking.rules.across import LineInField, field_base
from ranking.rules.methods import Method
from ranking.rules.no_shows import penalty_points
from ranking.rules.points import IMP_SCORINGS, boards_played, counted_score, line_base, line_points, shared_places
from ranking.rules.rolling_mean import RecentPoints
from ranking.rules.rounding import mean
from ranking.rules.settings import Rules
from ranking.rules.targets import Field
from ranking.viewer.written_sum import Number, Sum, Term, equals
from ranking.web.figures import figure, plain


def points_sum(rules: Rules, line: LineResult, pair: PlacedPair) -> str:
    assert line.average is not None
    assert pair.points is not None
    # The line average and the field's base are stored with two decimals, which is nearly always enough.
    if line.field_base is not None:
        written = _in_proportion(rules, line.field_base, pair.percentage)
        if not written.gives(pair.points, 1) and (exact := field_base(rules, unrounded_field(rules, line.evening))):
            written = _in_proportion(rules, exact, pair.percentage)
        return written.equals(pair.points, 1)
    average: Number = line.average
    if rules.method.uses_line_average and not _in_proportion(rules, average, pair.percentage).gives(pair.points, 1):
        average = unrounded_average(rules, line)
    scores = [each.percentage for each in line.pairs]
    return _points_sum(rules, line.line, average, scores, pair.percentage, pair.points)


def field_base_sum(rules: Rules, line: LineResult) -> str:
    """How the lines gave one base to the whole field. Empty where a line had its own."""
    if line.field_base is None:
        return ""
    written = _mean_over_pairs(rules, line.field)
    if not written.gives(line.field_base, 2):
        written = _mean_over_pairs(rules, unrounded_field(rules, line.evening))
    return written.equals(line.field_base, 2)


def _mean_over_pairs(rules: Rules, lines: Sequence[LineInField]) -> Sum:
    pairs, fewest = [each.pairs for each in lines], 2 if rules.method.uses_line_average else 0
    products = " + ".join(f"{count}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{{}}" for count in pairs)
    return Sum(
        f"({products}) / {sum(pairs)}",
        [Term(line_base(rules, each.line, each.average), fewest=fewest) for each in lines],
        lambda *bases: Fraction(sum(count * base for count, base in zip(pairs, bases, strict=True)), sum(pairs)),
    )


def expected_sum(rules: Rules, field: Field, score: Decimal | None) -> str:
    """What a score would earn. Empty where no score will do, or any."""
    if not score:
        return ""
    scores = [score, *field.other_scores]
    points = line_points(rules, field.line, scores, field.average)[0]
    return _points_sum(rules, field.line, field.average, scores, score, points)


def _points_sum(
    rules: Rules, line: str, average: Number, scores: Sequence[Decimal], score: Decimal, points: Decimal
) -> str:
    highest, lowest = max(scores), min(scores)
    if highest == lowest and not rules.method.is_proportional:
        sentence = _("All scores were equal, so everyone got the middle:")
        return format_html("{} <b>{}</b>", sentence, figure(points, 1))
    top, width = plain(rules.top(line)), plain(rules.width)
    match rules.method:
        case Method.DYNAMIC:
            return _in_proportion(rules, average, score).equals(points, 1)
        case Method.STATIC:
            return _in_proportion(rules, rules.middle(line), score).equals(points, 1)
        case Method.PLACE:
            place = shared_places(scores)[scores.index(score)]
            return equals(f"{top} − {width} × ({plain(place)} − 1) / ({len(scores)} − 1)", points, 1)
        case Method.SPREAD:
            best, own, worst = (figure(each, 2) for each in (highest, score, lowest))
            return equals(f"{top} − {width} × ({best} − {own}) / ({best} − {worst})", points, 1)
        case _:
            assert_never(rules.method)


def _in_proportion(rules: Rules, points_for_half: Number, score: Decimal) -> Sum:
    base = Term(points_for_half, fewest=2 if rules.method.uses_line_average else 0)
    return Sum(
        "{} + ({} − 50) / {}",
        [base, Term(counted_score(rules, score)), Term(rules.slope, decimals=4, fewest=0)],
        lambda base, score, slope: base + (score - 50) / slope,
    )


def percentage_sum(rules: Rules, line: LineResult, pair: PlacedPair) -> str:
    """How IMPs or VP became a percentage. Empty on an ordinary evening."""
    scoring, divisor, total = line.evening.scoring, line.evening.divisor, plain(pair.value)
    if scoring in IMP_SCORINGS:
        terms = f"50 + {plain(rules.imp_factor)} × {total} / {boards_played(divisor, pair.boards)}"
    elif scoring == Evening.Scoring.TEAMS:
        terms = f"50 + {plain(rules.vp_factor)} × ({total} / {divisor} − 10)"
    else:
        return ""
    return equals(terms, pair.percentage, 2)


def ranking_sum(points: Sequence[Fraction], ranking: Decimal | Fraction) -> str:
    """The mean of some points. They have one decimal, except where a start value has more."""
    pattern = f"({_added(points)}) / {len(points)}"
    return Sum(pattern, [Term(each, fewest=1) for each in points], lambda *shown: mean(shown)).equals(ranking, 2)


def penalty_sum(rules: Rules, before: RecentPoints) -> str:
    penalty, ranking = rules.no_show_penalty, Term(before.ranking(rules.window))
    return Sum(f"{{}} − {penalty}", [ranking], lambda shown: shown - penalty).equals(penalty_points(rules, before), 1)


def shift_sum(rules: Rules, opening: Recentring) -> str:
    level = rules.recentre
    return Sum(f"{level} − {{}}", [Term(opening.mean_before)], lambda shown: level - shown).equals(opening.shift, 1)


def pair_sum(one: Fraction, other: Fraction) -> str:
    return Sum("{} + {}", [Term(one), Term(other)], lambda first, second: first + second).equals(one + other, 2)


def mean_points_sum(points: Sequence[Decimal]) -> str:
    return equals(f"{figure(sum(points), 1)} / {len(points)}", mean(points), 2)


def climb_sum(rules: Rules, climb: Climb) -> str:
    """The points needed an evening: those that drop out, and the gap once for each evening in the window."""
    dropping = [points for evening in climb.target.dropping_out for points in evening]
    return Sum(
        f"({rules.window} × ({{}} − {{}}) + {_added(dropping)}) / {len(dropping)}",
        [Term(climb.goal), Term(climb.ranking), *(Term(each, fewest=1) for each in dropping)],
        lambda goal, ranking, *shown: (rules.window * (goal - ranking) + sum(shown)) / len(shown),
    ).equals(climb.target.points, 2)


def _added(terms: Sequence[object]) -> str:
    return " + ".join(["{}"] * len(terms))
