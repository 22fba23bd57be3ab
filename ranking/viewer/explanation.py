"""The figures on the explanation page. All come from the rules and the stored results, so they cannot drift apart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, assert_never

from django.utils.translation import gettext as _

from club.models import Evening
from ranking.queries.adjustments import recentring
from ranking.queries.as_of import AsOf
from ranking.queries.line_results import line_results
from ranking.queries.ranking_lists import RankingLists
from ranking.queries.series import series_in
from ranking.queries.series_wording import rule_sentence
from ranking.rules.grey_zones import GREY_ZONE
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.methods import Method
from ranking.rules.rounding import mean, rounded
from ranking.rules.settings import LINES, Rules
from ranking.viewer.sums import field_base_sum, points_sum, ranking_sum, shift_sum

DRAWING_WIDTH, DRAWING_MARGIN, BAR_PITCH = 320, 44, 52
EXAMPLE_PAIRS = 39


@dataclass(frozen=True)
class Bar:
    """A line's range of points, with its position in the drawing."""

    line: str
    bottom: Fraction
    top: Fraction
    left: int
    width: int
    y: int


def explain(as_of: AsOf) -> dict[str, Any]:
    rules, lists = as_of.rules, RankingLists(as_of)
    pairs = len(lists.pairs) if lists.pairs_fill_the_lines else EXAMPLE_PAIRS
    opening = recentring(as_of.season)
    return {
        "rules": rules,
        "ruleset": as_of.season.ruleset,
        "method_in_words": in_words(rules.method),
        "points_are_percentages": _points_are_percentages(rules),
        "has_trios": bool(lists.trios),
        "min_score": 100 - rules.max_score,
        "half_width": rules.width / 2,
        "bars": bars(rules),
        "drawing_height": BAR_PITCH * rules.max_lines,
        "example": worked_example(rules, as_of.evening) if as_of.evening else None,
        "has_evenings_across": as_of.season.evenings.played().filter(across=True).exists(),
        "rounding": rounding_example(lists),
        "shift_sum": opening and shift_sum(rules, opening),
        "pairs": pairs,
        "sizes": list(zip(LINES, line_sizes(pairs, line_count(rules, pairs), lists.last_short_line), strict=False)),
        "grey_zone": GREY_ZONE,
        "series": [(each, rule_sentence(each)) for each in series_in(as_of.season).order_by("starts_on", "id")],
    }


def _points_are_percentages(rules: Rules) -> bool:
    return rules.method is Method.STATIC and rules.middle("A") == 50 and rules.slope == 1 and not rules.cap


def in_words(method: Method) -> str:
    match method:
        case Method.DYNAMIC:
            return _(
                "With 50 percent you earn the line average: the mean ranking of everyone in your line that evening."
                " So stronger opponents mean more points for the same score."
            )
        case Method.STATIC:
            return _("With 50 percent you earn the middle of your line's range.")
        case Method.PLACE:
            return _(
                "The winners of a line get the top of its range, and the last pair gets the bottom. The places "
                "between are equal steps apart. Tied pairs share their places."
            )
        case Method.SPREAD:
            return _(
                "The highest score in a line gets the top of its range, and the lowest gets the bottom. The others "
                "lie between them, in proportion to their score."
            )
        case _:
            assert_never(method)


def bars(rules: Rules) -> list[Bar]:
    lines = LINES[: rules.max_lines]
    lowest = rules.bottom(lines[-1])
    scale = (DRAWING_WIDTH - 2 * DRAWING_MARGIN) / (rules.top("A") - lowest)
    return [
        Bar(
            line,
            rules.bottom(line),
            rules.top(line),
            left=round(DRAWING_MARGIN + (rules.bottom(line) - lowest) * scale),
            width=round(Fraction(rules.width) * scale),
            y=index * BAR_PITCH,
        )
        for index, line in enumerate(lines)
    ]


def worked_example(rules: Rules, evening: Evening) -> dict[str, Any]:
    """The runner-up of the highest line: under two of the methods the winner simply gets the top."""
    line = line_results(Evening.objects.filter(id=evening.id))[0]
    pair = line.pairs[:2][-1]
    return {"line": line, "pair": pair, "sum": points_sum(rules, line, pair), "base_sum": field_base_sum(rules, line)}


def rounding_example(lists: RankingLists) -> dict[str, Any] | None:
    """The highest player whose whole numbers do not average to their ranking."""
    for row in lists.players:
        whole_mean = rounded(mean([rounded(points, 0) for points in row.points]), 2)
        if whole_mean != row.ranking:
            return {"row": row, "whole_mean": whole_mean, "sum": ranking_sum(row.points, row.ranking)}
    return None
