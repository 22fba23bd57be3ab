"""Warnings about a result that can be stored, but may hold a mistake."""

import datetime
from collections.abc import Iterator

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from club.models.evening import up_to
from club.scoring.averages import averages_fifty
from club.services.scores import StoredResult, stored_results
from ranking.rules.line_sizes import line_count
from ranking.rules.rounding import mean, rounded
from ranking.services.results.doubtful_dates import about_evening_date
from ranking.services.results.row_checks import EveningRows


def about_evening(rows: EveningRows, kept: list[StoredResult], is_across_denied: bool = False) -> Iterator[str]:
    """Warnings about one evening's date, line averages and line letters."""
    evening, rules = rows.evening, rows.evening.season.ruleset.rules
    about = {"evening": evening}
    yield from about_evening_date(evening)
    if evening.is_cancelled:
        yield _("%(evening)s was cancelled; with this result it counts as played.") % about
    if rows.across:
        yield from _about_field(rows, kept)
    elif is_across_denied or not rows.seems_across:
        yield from _about_lines(rows)
    if rows.names_no_line and line_count(rules, len(rows.results)) > 1:
        yield _("No lines are named for %(evening)s, so all its pairs are taken as one line A.") % about
    if not kept and set(rows.first_row_of_line) == {"A"} and not rules.method.uses_line_average and rules.max_lines > 1:
        yield _("%(evening)s has one line, which earns the points of line A. For a mixed field, call it B.") % about


def _about_lines(rows: EveningRows) -> Iterator[str]:
    for line, scores in sorted(rows.percentages_by_line([]).items()):
        if not averages_fifty(scores):
            sentence = _("Line %(line)s of %(evening)s averages %(mean)s, not 50. Is a pair missing or mistyped?")
            yield sentence % {"evening": rows.evening, "line": line, "mean": number_format(rounded(mean(scores), 2))}


def _about_field(rows: EveningRows, kept: list[StoredResult]) -> Iterator[str]:
    """Across the lines, only the whole field averages 50."""
    lines = rows.percentages_by_line(kept).values()
    is_proportional = rows.evening.season.ruleset.rules.method.is_proportional
    if not rows.evening.across and is_proportional and len(lines) > 1 and all(map(averages_fifty, lines)):
        yield mark_costs_stronger_lines()
    scores = [score for line in lines for score in line]
    if not averages_fifty(scores):
        yield _(
            "%(evening)s is scored across the lines, but all its pairs together average %(mean)s, not 50. "
            "Is a line still to come, or is a pair missing or mistyped?"
        ) % {"evening": rows.evening, "mean": number_format(rounded(mean(scores), 2))}


def mark_costs_stronger_lines() -> str:
    return _(
        "Every line averages 50, so the scores do not show which line is stronger. With this mark, the "
        "stronger lines lose points to the weaker ones."
    )


def about_history(rows: EveningRows, members_dated: datetime.date | None) -> Iterator[str]:
    """Warnings that follow from comparing a submission's latest evening with earlier results and start values."""
    evening, competition = rows.evening, rows.evening.competition
    previous = competition.evenings.played().filter(up_to(evening.date, evening.sitting - 1)).last()
    repeated = {(each.players, each.value) for each in stored_results([previous])[previous.id]} if previous else set()
    if len(rows.results) > 2 and all((each.players, each.value) in repeated for each in rows.results):
        yield _("These are the pairs and scores of %(evening)s. Is it the right file?") % {"evening": previous}
    if members_dated and competition.start_values.filter(date=members_dated).exclude(brought=[]).exists():
        yield _(
            "The imported rankings are taken as those before %(day)s. If they include this result already, import "
            "them again with the right date."
        ) % {"day": date_format(members_dated)}
    later = competition.start_values.filter(player__in=rows.row_of_player, date__gt=evening.date)
    if later.exists():
        yield _("Some of these players have a later start value, so this result does not move their present ranking.")
