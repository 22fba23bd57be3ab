"""Which season a date belongs to, and whether that season may still change."""

import datetime
import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from club.models import Competition, Season
from club.models.season import same_day_in
from club.services.refusal import Refusal

YEARS = range(1900, 2200)


class Calendar:
    """A competition's seasons as they are now, continued into the years that have none yet."""

    def __init__(self, competition: Competition) -> None:
        self.seasons = {season.year: season for season in competition.seasons.order_by("year")}

    def start_of(self, year: int) -> datetime.date:
        if not self.seasons:
            return datetime.date(year, 8, 1)
        example = max((known for known in self.seasons if known <= year), default=min(self.seasons))
        if example == year:
            return self.seasons[year].starts_on
        return same_day_in(year, self.seasons[example].starts_on)

    def year_of(self, day: datetime.date) -> int:
        if day.year not in YEARS:
            raise Refusal(_("Check the year of %(date)s.") % {"date": day.isoformat()})
        return day.year if day >= self.start_of(day.year) else day.year - 1


def season_year(name: str) -> int:
    match = re.fullmatch(r"(\d{4})-(\d{4})", name)
    if not match or int(match[1]) not in YEARS or int(match[2]) != int(match[1]) + 1:
        raise Refusal(_("“%(name)s” is not a season; write it like 2025-2026.") % {"name": name})
    return int(match[1])


def require_open(seasons: Iterable[Season]) -> None:
    if closed := sorted({str(season) for season in seasons if season.closed}):
        raise Refusal(
            _("This would change a closed season (%(seasons)s); reopen it first, under Seasons in the admin.")
            % {"seasons": ", ".join(closed)}
        )
