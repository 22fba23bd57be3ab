"""Warnings about a result that can be stored, but may hold a mistake."""

import datetime
from collections.abc import Iterator

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from club.models.evening import up_to
from club.services.scores import StoredResult, stored_results
from ranking.rules.line_sizes import line_count
from ranking.rules.points import percentage
from ranking.rules.rounding import mean, rounded
from ranking.services.results.doubtful_dates import about_evening_date
from ranking.services.results.row_checks import EveningRows

# Adjusted scores and sit-outs move a line's mean by some tenths. A forgotten pair or a slip in the tens moves it more.
TOLERATED_DEVIATION = 0.6


def about_evening(rows: EveningRows, kept: list[StoredResult]) -> Iterator[str]:
    """Warnings about one evening's date, line averages and line letters."""
    evening, rules = rows.evening, rows.evening.season.ruleset.rules
    about = {"evening": evening}
    yield from about_evening_date(evening)
    if evening.is_cancelled:
        yield _("%(evening)s was cancelled; with this result it counts as played.") % about
    for line in sorted(rows.first_row_of_line):
        scores = [percentage(rules, rows.scoring, r.value, rows.divisor) for r in rows.results if r.line == line]
        if abs(mean(scores) - 50) > TOLERATED_DEVIATION:
            sentence = _("Line %(line)s of %(evening)s averages %(mean)s, not 50. Is a pair missing or mistyped?")
            yield sentence % {**about, "line": line, "mean": number_format(rounded(mean(scores), 2))}
    if rows.names_no_line and line_count(rules, len(rows.results)) > 1:
        yield _("No lines are named for %(evening)s, so all its pairs are taken as one line A.") % about
    if not kept and set(rows.first_row_of_line) == {"A"} and not rules.method.uses_line_average and rules.max_lines > 1:
        yield _("%(evening)s has one line, which earns the points of line A. For a mixed field, call it B.") % about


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
