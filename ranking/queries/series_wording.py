"""The rule of a series as one sentence, for the committee and the members alike."""

from collections.abc import Iterator
from typing import assert_never

from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Season
from ranking.models import Series
from ranking.rules.series import Measure, Period

DAY_FORMAT = "j F Y"


def rule_sentence(series: Series) -> str:
    """Who wins, and then each condition as a clause of its own, which any language can put in its own order."""
    about = {"measure": _measure(series), "period": period_text(series), "groups": series.groups}
    if not series.is_for_pairs:
        winner = _("The winner is the player with %(measure)s %(period)s")
    elif series.groups == 1:
        winner = _("The winner is the regular pair with %(measure)s %(period)s")
    else:
        winner = _("In each of %(groups)s groups, the winner is the regular pair with %(measure)s %(period)s")
    conditions = get_text_list(list(_conditions(series)), _("and"))
    return "; ".join(filter(None, [winner % about, str(conditions)])) + "."


def _measure(series: Series) -> str:
    match measure := Measure(series.measure):
        case Measure.MEAN_POINTS:
            return _("the highest mean points")
        case Measure.MEAN_PERCENTAGE:
            return _("the highest mean percentage")
        case Measure.TOTAL_PERCENTAGE:
            return _("the highest total of percentages")
        case Measure.SLAM_POINTS:
            return _("the most slam points")
        case _:
            assert_never(measure)


def period_text(series: Series) -> str:
    first, last = series.starts_on, series.ends_on or series.starts_on
    match period := Period(series.period):
        case Period.RUN:
            text = ngettext(
                "over %(count)s evening from %(day)s", "over %(count)s evenings from %(day)s", series.evenings
            )
            return text % {"count": series.evenings, "day": date_format(first, DAY_FORMAT)}
        case Period.SEASON:
            return _("in the season %(season)s") % {"season": Season(year=first.year).name}
        case Period.YEAR:
            return _("in the year %(year)s") % {"year": first.year}
        case Period.DATES:
            first_text = date_format(first, "j F" if first.year == last.year else DAY_FORMAT)
            return _("from %(first)s up to and including %(last)s") % {
                "first": first_text,
                "last": date_format(last, DAY_FORMAT),
            }
        case _:
            assert_never(period)


def _conditions(series: Series) -> Iterator[str]:
    if series.lines:
        lines = get_text_list(list(series.lines), _("or"))
        yield _("only evenings played in line %(lines)s count") % {"lines": lines}
    if series.best:
        text = ngettext("only the best evening counts", "the best %(count)s evenings count", series.best)
        yield text % {"count": series.best}
    if series.takes_all_evenings:
        yield _("evenings outside the ranking count too")
    if series.min_evenings > 1:
        if series.is_for_pairs:
            text = _("a place takes at least %(count)s evenings together")
        else:
            text = _("a place takes at least %(count)s evenings")
        yield text % {"count": series.min_evenings}
