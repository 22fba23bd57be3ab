"""Marking a stored evening as scored across the lines, and taking that back."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Evening
from club.services.current_write import warn
from club.services.refusal import Refusal
from ranking.queries.across import (
    boards_with_different_deals,
    every_line_averages_fifty,
    lines_of,
    scored_here,
    stays_compared_without_mark,
)
from ranking.services.boards.rescoring import rescoring
from ranking.services.calendar.evenings import mark_changed
from ranking.services.results.warnings import mark_costs_stronger_lines


def mark_across(evening: Evening, across: bool) -> None:
    """Scores from boards that were scored here follow the new comparison. A scoring program's own totals stand."""
    with rescoring(evening, moves_own_totals=False) as change:
        evening.refresh_from_db()
        if evening.across == across:
            return
        if across:
            _check_lines(evening)
        elif not stays_compared_without_mark(evening):
            scored_here(evening).update(across=False)
        evening.across = across
        evening.save(update_fields=["across"])
        mark_changed(evening)
        change.affects(evening.date)


def compare_within_lines(evening: Evening) -> None:
    """For boards that were compared across the lines on an evening that has no mark."""
    with rescoring(evening, moves_own_totals=False):
        evening.refresh_from_db()
        if evening.across:
            raise Refusal(_("This evening is marked as scored across the lines. Take that mark away first."))
        scored_here(evening).update(across=False)


def _check_lines(evening: Evening) -> None:
    if len(lines_of(evening)) < 2:
        raise Refusal(_("Only an evening with results in several lines can be scored across them."))
    # The two pairs at a table share the top, so lines that never meet each average 50 however they are compared.
    if evening.counts and evening.season.ruleset.rules.method.is_proportional and every_line_averages_fifty(evening):
        warn(mark_costs_stronger_lines())
    if boards := boards_with_different_deals(evening):
        sentence = ngettext(
            "The lines had different cards on board %(first)s, so their results there cannot be compared.",
            "The lines had different cards on %(count)s boards, such as board %(first)s, so their results there "
            "cannot be compared.",
            len(boards),
        )
        warn(sentence % {"count": len(boards), "first": boards[0]})
