"""Figures written out as sums. Each answer comes from the rules, and is not computed here."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import assert_never

from django.utils.html import format_html
from django.utils.translation import gettext as _

from ranking.queries.line_results import LineResult, PlacedPair
from ranking.rules.methods import Method
from ranking.rules.points import counted_score, line_points, shared_places
from ranking.rules.settings import Rules
from ranking.rules.targets import Field
from ranking.web.figures import figure, plain


def equals(terms: str, outcome: Decimal | Fraction, decimals: int) -> str:
    return format_html("{} = <b>{}</b>", terms, figure(outcome, decimals))


def points_sum(rules: Rules, line: LineResult, pair: PlacedPair) -> str:
    assert line.average is not None
    assert pair.points is not None
    scores = [each.percentage for each in line.pairs]
    highest, lowest = max(scores), min(scores)
    if highest == lowest and not rules.method.is_proportional:
        sentence = _("All scores were equal, so everyone got the middle:")
        return format_html("{} <b>{}</b>", sentence, figure(pair.points, 1))
    top, width = plain(rules.top(line.line)), plain(rules.width)
    match rules.method:
        case Method.DYNAMIC | Method.STATIC:
            terms = _in_proportion(rules, line.line, line.average, pair.percentage)
        case Method.PLACE:
            place = shared_places(scores)[scores.index(pair.percentage)]
            terms = f"{top} − {width} × ({plain(place)} − 1) / ({len(scores)} − 1)"
        case Method.SPREAD:
            best, own, worst = (figure(score, 2) for score in (highest, pair.percentage, lowest))
            terms = f"{top} − {width} × ({best} − {own}) / ({best} − {worst})"
        case _:
            assert_never(rules.method)
    return equals(terms, pair.points, 1)


def _in_proportion(rules: Rules, line: str, average: Decimal | Fraction, score: Decimal) -> str:
    base = figure(average, 2) if rules.method.uses_line_average else plain(rules.middle(line))
    return f"{base} + ({figure(counted_score(rules, score), 2)} − 50) / {plain(rules.slope)}"


def expected_sum(rules: Rules, field: Field, score: Decimal | None) -> str:
    """What a score would earn. Empty where that depends on what the others score."""
    if not score or not rules.method.is_proportional:
        return ""
    points = line_points(rules, field.line, [score], field.average)[0]
    return equals(_in_proportion(rules, field.line, field.average, score), points, 1)


def percentage_sum(rules: Rules, line: LineResult, pair: PlacedPair) -> str:
    """How IMPs or VP became a percentage. Empty on an ordinary evening."""
    each = f"{plain(pair.value)} / {line.evening.divisor}"
    terms = {
        "butler": f"50 + {plain(rules.imp_factor)} × {each}",
        "teams": f"50 + {plain(rules.vp_factor)} × ({each} − 10)",
    }
    return equals(terms[line.evening.scoring], pair.percentage, 2) if line.evening.scoring in terms else ""


def ranking_sum(points: Sequence[Fraction], ranking: Decimal | Fraction) -> str:
    # One decimal, except where a start value has more.
    terms = (figure(each, 1) if (10 * each).denominator == 1 else plain(each) for each in points)
    return equals(f"({' + '.join(terms)}) / {len(points)}", ranking, 2)
