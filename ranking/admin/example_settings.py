"""The page on which a season takes over a ready-made choice of settings."""

from dataclasses import dataclass
from decimal import Decimal

from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.defaultfilters import yesno
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.models import Season
from ranking.admin.base import ask_then_do
from ranking.models import Ruleset
from ranking.rules.example_settings import MEAN_PERCENTAGE, STANDARD, Settings, differences
from ranking.services.calendar.example_settings import adopt_example
from ranking.web.figures import plain


@dataclass(frozen=True)
class Example:
    name: StrOrPromise
    description: StrOrPromise
    settings: Settings


EXAMPLES = {
    "standaard": Example(
        _("The standard ranking"),
        _("The mean points of the last six evenings. Points follow from the score and the strength of the line."),
        STANDARD,
    ),
    "percentage": Example(
        _("The mean percentage"),
        _(
            "The mean percentage of the last six evenings, less 2 in line B and 4 in line C. Each evening is rounded "
            "to one decimal."
        ),
        MEAN_PERCENTAGE,
    ),
}


@permission_required(["club.change_season", "ranking.change_ruleset"], raise_exception=True)
def choose_example(request: HttpRequest, season_id: int, example: str) -> HttpResponse:
    season = get_object_or_404(Season, id=season_id)
    if not (chosen := EXAMPLES.get(example)):
        raise Http404
    changes = [_change(season.ruleset, name, chosen) for name in differences(season.ruleset.rules, chosen.settings)]
    outcome = "\n".join(changes) or gettext("The season has these settings already.")
    return ask_then_do(
        request,
        title=gettext("%(example)s, for season %(season)s") % {"example": chosen.name, "season": season},
        consequence=f"{chosen.description}\n\n{outcome}",
        action=lambda: adopt_example(season, chosen.settings),
        done=gettext("The settings are stored, and the season is recalculated."),
        back=reverse("admin:club_season_change", args=[season.id]),
    )


def _change(ruleset: Ruleset, name: str, example: Example) -> str:
    field = next(field for field in Ruleset._meta.fields if field.name == name)

    def shown(value: object) -> str:
        if isinstance(value, bool):
            return str(yesno(value))
        return plain(value) if isinstance(value, Decimal) else str(dict(field.flatchoices).get(value, value))

    return f"{capfirst(field.verbose_name)}: {shown(getattr(ruleset, name))} → {shown(example.settings[name])}"
