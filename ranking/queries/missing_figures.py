"""Telling whether stored figures are missing, as after emptying their tables by hand."""

from collections.abc import Iterable

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from club.models import Evening, Season


def seasons_missing_figures() -> QuerySet[Season]:
    """The seasons with a counting evening of which no points, line averages, rankings or forecasts are stored."""
    counting = Evening.objects.counting()
    lacking = [
        counting.filter(scores__points=None),
        counting.filter(scores__forecast=None),
        counting.filter(line_summaries=None),
        counting.filter(season__standings=None),
    ]
    return Season.objects.filter(
        id__in={season for each in lacking for season in each.values_list("season", flat=True)}
    )


def explain_missing_figures(error: Exception) -> str | None:
    """A sentence for the user, or None if missing figures cannot be what caused the error."""
    if not isinstance(error, LookupError | ObjectDoesNotExist) or not (seasons := seasons_missing_figures()):
        return None
    return advice_to_rebuild(seasons)


def advice_to_rebuild(seasons: Iterable[Season]) -> str:
    command = "rebuild --closed-seasons" if any(season.closed for season in seasons) else "rebuild"
    sentence = _("Stored figures are missing, but no result is lost; the command “%(command)s” works them out again.")
    return sentence % {"command": command}
