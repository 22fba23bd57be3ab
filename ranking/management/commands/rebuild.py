from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from tqdm import tqdm

from club.services.refusal import Refusal
from ranking.management.base import ClubCommand
from ranking.services.boards.solving import solve_all
from ranking.services.recalculation.rebuild import SeasonDifferences, rebuild


class Command(ClubCommand):
    help = "Work out every stored figure again from the results, and correct those that differ."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="store nothing, and fail if a figure differs")
        parser.add_argument("--closed-seasons", action="store_true", help="correct these too; their titles stand")
        parser.add_argument(
            "--deals", action="store_true", help="also work out missing makeable tricks; needs the analysis extra"
        )

    def handle(self, *, check: bool, closed_seasons: bool, deals: bool = False, **options: Any) -> None:
        if deals and check:
            raise Refusal(_("--deals stores what it works out, so it does not go with --check."))
        if deals:
            self.stdout.write(_("Deals whose makeable tricks were worked out: %(count)s.") % {"count": solve_all()})
        # With `disable=None` the bar shows on a terminal only.
        progress = partial(tqdm, desc=_("Seasons"), unit="", leave=False, disable=None)
        found = rebuild(check=check, closed_seasons=closed_seasons, progress=progress)
        for differences in found:
            self.stdout.write(describe(differences))
        closed_are_wrong = any(each.season.closed and not each.is_corrected for each in found)
        if not found:
            self.stdout.write(_("All stored figures are right."))
        elif check:
            command = "rebuild --closed-seasons" if closed_are_wrong else "rebuild"
            sentence = _("Stored figures differ from the results; “%(command)s” corrects them.")
            raise Refusal(sentence % {"command": command})
        elif closed_are_wrong:
            self.stdout.write(_("Closed seasons were left as they are; --closed-seasons corrects them too."))


def describe(differences: SeasonDifferences) -> str:
    about = {
        "competition": differences.season.competition,
        "season": differences.season,
        "rows": ", ".join(f"{table.label} ({count})" for table, count in differences.rows.items()),
    }
    if differences.is_corrected:
        return _("%(competition)s %(season)s, corrected: %(rows)s") % about
    return _("%(competition)s %(season)s, wrong or missing: %(rows)s") % about
