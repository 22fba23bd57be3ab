from argparse import ArgumentParser
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from club.formats.values import YES_OR_NO
from club.models import Competition
from club.services.calendar import YEARS, season_year
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.management.base import ClubCommand, add_competition_option
from ranking.models import Ruleset
from ranking.models.ruleset import SETTING_NAMES
from ranking.queries.season_rules import inherited_rules
from ranking.services.calendar.competitions import find_competition
from ranking.services.calendar.seasons import save_ruleset, start_season


class Command(ClubCommand):
    help = "Show or set a season's settings. Without --season: the latest season's, and the competition's defaults."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("assignments", nargs="*", metavar="NAME=VALUE")
        parser.add_argument("--season", metavar="S", help="such as 2025-2026")
        add_competition_option(parser)

    @write_transaction()
    def handle(self, *, assignments: list[str], season: str | None, **options: Any) -> None:
        competition = find_competition(options["competition"])
        year = season_year(season) if season else None
        if values := dict(map(parse_assignment, assignments)):
            for ruleset in rulesets_to_change(competition, year):
                for name, value in values.items():
                    setattr(ruleset, name, value)
                save_ruleset(ruleset)
        rules = inherited_rules(competition, year + 1 if year else YEARS.stop)
        for name in SETTING_NAMES:
            self.stdout.write(f"{name}={shown(getattr(rules, name))}")


def rulesets_to_change(competition: Competition, year: int | None) -> list[Ruleset]:
    if year:
        return [start_season(competition, year).ruleset]
    defaults = Ruleset.objects.filter(competition=competition).first() or Ruleset(competition=competition)
    return [defaults, *(season.ruleset for season in competition.seasons.order_by("-year")[:1])]


def parse_assignment(assignment: str) -> tuple[str, object]:
    name, _equals, text = (part.strip().lower() for part in assignment.partition("="))
    if name not in SETTING_NAMES or not text:
        sentence = _("“%(text)s” is not NAME=VALUE with one of these names: %(names)s.")
        raise Refusal(sentence % {"text": assignment, "names": ", ".join(SETTING_NAMES)})
    field = next(field for field in Ruleset._meta.fields if field.name == name)
    choices = ["yes", "no"] if name == "cap" else [value for value, _label in field.flatchoices]
    try:
        return name, field.clean(YES_OR_NO.get(text, text) if name == "cap" else text.replace(",", "."), None)
    except ValidationError as error:
        cause = _("Choose from %(choices)s.") % {"choices": ", ".join(choices)} if choices else error.messages[0]
        raise Refusal(f"{assignment}: {cause}") from None


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value.normalize():f}" if isinstance(value, Decimal) else str(value)
