"""Ready-made series, from which the committee starts its own."""

import datetime
from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Competition
from club.services.calendar import Calendar
from ranking.rules.series import Entrants, Measure, Period


@dataclass(frozen=True)
class Example:
    key: str
    name: str
    about: str
    fields: dict[str, Any]
    """Those that differ from the defaults."""


def examples(competition: Competition) -> list[Example]:
    """Dated in the season that is running, or else in the latest one."""
    calendar, today = Calendar(competition), timezone.localdate()
    year = max((each for each in calendar.seasons if each <= calendar.year_of(today)), default=calendar.year_of(today))
    first_day = calendar.start_of(year)
    autumn = max(first_day, datetime.date(year, 9, 1))
    summer = year if today.year == year and today.month <= 8 else year + 1
    season = {"period": Period.SEASON, "starts_on": first_day, "groups": 1}
    return [
        Example(
            "herfst", _("Autumn series"), _("Regular pairs in groups, over seven evenings."), {"starts_on": autumn}
        ),
        Example(
            "zomer",
            _("Summer ladder"),
            _("Players add up their nine best percentages from June to August."),
            {
                "entrants": Entrants.PLAYERS,
                "measure": Measure.TOTAL_PERCENTAGE,
                "period": Period.DATES,
                "starts_on": datetime.date(summer, 6, 1),
                "ends_on": datetime.date(summer, 8, 31),
                "best": 9,
                "min_evenings": 1,
                "groups": 1,
                "takes_all_evenings": True,
            },
        ),
        Example(
            "lijn",
            _("Line championship"),
            _("The regular pair with the season's best mean percentage in line A."),
            season | {"measure": Measure.MEAN_PERCENTAGE, "lines": "A", "min_evenings": 10},
        ),
        Example(
            "slem",
            _("Slam cup"),
            _("Points for every slam that is bid, all season long."),
            season | {"entrants": Entrants.PLAYERS, "measure": Measure.SLAM_POINTS, "min_evenings": 1},
        ),
    ]
