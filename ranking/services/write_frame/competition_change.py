"""The frame around every write that a ranking depends on."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from club.models import Competition, Season
from club.services.calendar import Calendar, require_open
from club.services.transactions import write_transaction
from ranking.models import Ruleset
from ranking.queries.season_rules import inherited_rules
from ranking.services.calendar.series import fix_groups
from ranking.services.recalculation.rankings import recalculate
from ranking.services.write_frame.series_winners import forget_winners


class CompetitionChange:
    """A write in progress. It makes seasons as they are needed, and notes the earliest day affected."""

    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.calendar = Calendar(competition)
        self.since: datetime.date | None = None

    def affects(self, day: datetime.date) -> None:
        """Have the figures from this day on recalculated when the write ends."""
        self.since = min(day, self.since or day)

    def season(self, year: int) -> Season:
        """That year's season, which is open. It is made if there is none."""
        if year not in self.calendar.seasons:
            rules = inherited_rules(self.competition, year)
            season = self.competition.seasons.create(year=year, starts_on=self.calendar.start_of(year))
            Ruleset.objects.create(season=season, **asdict(rules))
            self.calendar = Calendar(self.competition)
            self.affects(season.starts_on)
        require_open([self.calendar.seasons[year]])
        return self.calendar.seasons[year]

    def season_of(self, day: datetime.date) -> Season:
        return self.season(self.calendar.year_of(day))

    def backdate_members(self, day: datetime.date, for_good: bool = False) -> datetime.date | None:
        """Members that were imported without a date hold from the next evening, which may be this day.

        Returns the date that they bear now, if there are such members.
        """
        competition = Competition.objects.filter(id=self.competition.id)
        dated = competition.get().members_dated
        if dated and day < dated:
            taken = self.competition.start_values.filter(date=day).values("player")
            self.competition.start_values.filter(date=dated).exclude(player__in=taken).update(date=day)
            if not self.competition.evenings.played().filter(date__lt=day).exists():
                self.competition.pairs.filter(starts_on=dated).update(starts_on=day)
            self.affects(day)
        dated = dated and min(day, dated)
        competition.update(members_dated=None if for_good else dated)
        return dated


@contextmanager
def recalculating(competition: Competition) -> Iterator[CompetitionChange]:
    """Lock, let the caller write, and recalculate what follows, all in one transaction."""
    with write_transaction():
        change = CompetitionChange(competition)
        yield change
        if change.since:
            recalculate(competition, change.since)
            fix_groups(competition)
            forget_winners(change.since, competition)
