"""The days, seasons and evenings of a series. A summer or a calendar year can lie in two seasons."""

import datetime
from functools import cached_property
from typing import assert_never

from django.utils import timezone

from club.models import Evening, Season
from club.services.calendar import Calendar
from ranking.models import Series
from ranking.rules.series import Period

DAY = datetime.timedelta(days=1)


class SeriesPeriod:
    """Pass the competition's calendar to spare a query."""

    def __init__(self, series: Series, calendar: Calendar | None = None) -> None:
        self.series, self.calendar = series, calendar or Calendar(series.competition)
        self.first_day, self.last_day = self._days()

    def _days(self) -> tuple[datetime.date, datetime.date]:
        """A run has until the end of its season."""
        day, start_of = self.series.starts_on, self.calendar.start_of
        match period := Period(self.series.period):
            case Period.RUN:
                return day, start_of(self.calendar.year_of(day) + 1) - DAY
            case Period.SEASON:
                return start_of(day.year), start_of(day.year + 1) - DAY
            case Period.YEAR:
                return datetime.date(day.year, 1, 1), datetime.date(day.year, 12, 31)
            case Period.DATES:
                return day, self.series.ends_on or day
            case _:
                assert_never(period)

    @property
    def seasons(self) -> list[Season]:
        """Those of its seasons that exist, the earliest first."""
        first, last = map(self.calendar.year_of, (self.first_day, self.last_day))
        return [season for year, season in self.calendar.seasons.items() if first <= year <= last]

    @property
    def frozen_by(self) -> Season | None:
        """The season of its last day, if that is closed. Closing an earlier one leaves the series running."""
        last = self.calendar.seasons.get(self.calendar.year_of(self.last_day))
        return last if last and last.closed else None

    @cached_property
    def evenings(self) -> list[Evening]:
        """All that have been played."""
        played = Evening.objects.played() if self.series.takes_all_evenings else Evening.objects.counting()
        within = played.filter(competition=self.series.competition_id, date__range=(self.first_day, self.last_day))
        most = self.series.evenings if self.series.is_run else None
        return list(within.select_related("competition", "season__ruleset")[:most])

    @property
    def ended_on(self) -> datetime.date | None:
        """None while it runs. A run that lacks evenings waits until its season is closed."""
        if self.series.is_run and len(self.evenings) == self.series.evenings:
            return self.evenings[-1].date
        has_passed = not self.series.is_run and self.last_day < timezone.localdate()
        return self.last_day if has_passed or self.frozen_by else None
