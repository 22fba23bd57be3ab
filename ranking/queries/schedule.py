"""When a competition plays."""

import datetime

from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from club.models import Competition, Evening
from club.models.evening import up_to
from ranking.queries.missing_lines import missing_lines

WEEK = datetime.timedelta(weeks=1)
# By month and day. They are no public holidays, but hardly anyone comes to play.
EVENINGS_AT_HOME = {(12, 5): _("St Nicholas Eve"), (12, 24): _("Christmas Eve"), (12, 31): _("New Year's Eve")}
# Many clubs do play on these, so they are pointed out and left to the committee.
DAYS_TO_MIND = {(5, 4): _("Remembrance Day"), (5, 5): _("Liberation Day")}


def last_playing_day(competition: Competition) -> datetime.date:
    """The latest playing day up to today, which is the one that a result is most likely for."""
    today = timezone.localdate()
    if competition.weekday is None:
        return today
    return today - datetime.timedelta(days=(today.weekday() - competition.weekday) % 7)


def first_open_day(competition: Competition) -> datetime.date:
    """Today, unless the season has been closed already."""
    closed = competition.seasons.filter(closed=True).order_by("year").last()
    today = timezone.localdate()
    return max(today, closed.ends_on + datetime.timedelta(days=1)) if closed else today


def next_playing_day(competition: Competition) -> datetime.date:
    """The first playing day that can still be planned and has no evening yet."""
    day, earliest = last_playing_day(competition), first_open_day(competition)
    while day < earliest or competition.evenings.filter(date=day).exists():
        day += WEEK
    return day


def next_evening(competition: Competition) -> Evening | None:
    """The first that is still to come; failing that, the one whose line-up awaits a result."""
    coming = competition.evenings.to_play().filter(date__gte=timezone.localdate(), season__closed=False)
    return coming.first() or _published_and_unplayed(competition)


def awaiting_result(competition: Competition) -> Evening | None:
    """The past evening whose line-up awaits a result; failing that, the latest played one if it lacks a line."""
    if unplayed := _published_and_unplayed(competition):
        return unplayed
    latest = competition.evenings.played().filter(season__closed=False).last()
    return latest if latest and missing_lines(latest) else None


def _published_and_unplayed(competition: Competition) -> Evening | None:
    """The latest evening before today that has a line-up, unless a later one has been played since."""
    waiting = competition.evenings.filter(status=Evening.Status.PUBLISHED, date__lt=timezone.localdate()).last()
    if waiting and competition.evenings.played().exclude(up_to(waiting.date, waiting.sitting)).exists():
        return None
    return waiting


def weekly_days(weekday: int, first: datetime.date, last: datetime.date) -> dict[datetime.date, str]:
    """Every such weekday in the range, each with the name of the Dutch holiday that keeps people home, if any."""
    import holidays  # Slow to load, and needed once a year.

    days_off = holidays.country_holidays("NL", language="en_US" if translation.get_language() == "en" else "nl")
    start = first + datetime.timedelta(days=(weekday - first.weekday()) % 7)
    days = [start + weeks * WEEK for weeks in range((last - start).days // 7 + 1)]
    return {day: days_off.get(day) or str(EVENINGS_AT_HOME.get((day.month, day.day), "")) for day in days}
