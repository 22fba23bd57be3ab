"""The season, day and sitting as of which a list is shown."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from club.models import Competition, Evening, Season
from club.models.evening import MAX_SITTING, up_to
from ranking.rules.settings import Rules


@dataclass(frozen=True)
class AsOf:
    season: Season
    day: datetime.date
    sitting: int
    evenings: list[Evening] = field(hash=False)
    """The season's counting evenings up to here."""

    @cached_property
    def rules(self) -> Rules:
        return self.season.ruleset.rules

    @property
    def evening(self) -> Evening | None:
        return self.evenings[-1] if self.evenings else None


def as_of_day(season: Season, day: datetime.date, sitting: int = MAX_SITTING) -> AsOf:
    """After that day's play, or after one of its sittings."""
    return AsOf(season, day, sitting, list(season.evenings.counting().filter(up_to(day, sitting))))


def as_of_before_play(evening: Evening) -> AsOf:
    """Just before this evening is played, with that day's start values and earlier sittings."""
    return as_of_day(evening.season, evening.date, evening.sitting - 1)


def as_of_latest(season: Season) -> AsOf:
    """The end of a past season, or today in a running one."""
    evenings = list(season.evenings.counting())
    today = timezone.localdate()
    if not evenings:
        day = min(max(today, season.starts_on), season.ends_on)
    elif season.closed or today > season.ends_on:
        day = evenings[-1].date
    else:
        day = max(today, evenings[-1].date)
    return AsOf(season, day, MAX_SITTING, evenings)


def seasons_with_results(competition: Competition) -> QuerySet[Season]:
    """The latest first."""
    return competition.seasons.filter(Exists(Evening.objects.played().filter(season=OuterRef("id")))).order_by("-year")


def latest_season(competition: Competition) -> Season | None:
    """The latest season with a result; failing that, the latest one."""
    with_results = seasons_with_results(competition).select_related("ruleset")
    return with_results.first() or competition.seasons.select_related("ruleset").order_by("-year").first()


def latest_ranked_season(competition: Competition) -> Season | None:
    """The latest season, or a later one that has opened with rankings from the club's former program."""
    latest = latest_season(competition)
    brought = competition.start_values.exclude(brought=[]).filter(date__lte=timezone.localdate()).first()
    if latest and brought and brought.date > latest.ends_on:
        return competition.seasons.select_related("ruleset").filter(starts_on__lte=brought.date).first()
    return latest
