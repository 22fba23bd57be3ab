"""Giving a season a ready-made choice of settings."""

from django.utils.translation import gettext as _

from club.models import Season
from club.services.current_write import warn
from club.services.transactions import write_transaction
from ranking.models import Ruleset
from ranking.rules.example_settings import Settings
from ranking.rules.settings import Rules
from ranking.services.calendar.seasons import save_ruleset


@write_transaction()
def adopt_example(season: Season, example: Settings) -> None:
    """The settings that the example does not name stay as they are."""
    ruleset = Ruleset.objects.get(season=season)
    before = ruleset.rules
    for name, value in example.items():
        setattr(ruleset, name, value)
    save_ruleset(ruleset)
    _warn_of_other_scales(season, before, ruleset.rules)


def _warn_of_other_scales(season: Season, before: Rules, rules: Rules) -> None:
    """Points from elsewhere enter the ranking as they are, also where 80 used to mean what 50 means now."""
    competition = season.competition
    last_evening = competition.evenings.counting().filter(date__lt=season.starts_on).last()
    if last_evening and last_evening.season.ruleset.rules.middle("A") != rules.middle("A"):
        sentence = _(
            "Season %(season)s has points on another scale, and they go on counting until a player has played "
            "%(window)s evenings. To avoid that, choose the example for that season too, or give new start values."
        )
        warn(sentence % {"season": last_evening.season, "window": rules.window})
    if before.middle("A") != rules.middle("A") and competition.start_values.exists():
        warn(_("Start values are not converted to the new scale. Check them afterwards."))
    if later := competition.seasons.filter(year__gt=season.year).order_by("year").first():
        warn(_("Season %(season)s exists already, and keeps its own settings.") % {"season": later})
