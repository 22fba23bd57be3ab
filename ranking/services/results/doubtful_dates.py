"""Dates that can hardly be meant. An American program or spreadsheet writes 10 March as 3/10, which is 3 October."""

import datetime
from collections.abc import Iterator

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Competition, Evening

EVENINGS_THAT_MAKE_A_HABIT = 4


def month_first(day: datetime.date) -> datetime.date | None:
    """The other day that the same figures can stand for."""
    return day.replace(month=day.day, day=day.month) if day.month != day.day <= 12 else None


def with_other_reading(sentence: str, other: datetime.date) -> str:
    hint = _("If the month was written before the day, it is %(other)s: correct the date.")
    return f"{sentence} {hint % {'other': date_format(other, 'l j F Y')}}"


def about_evening_date(evening: Evening) -> Iterator[str]:
    """A warning about a date in the future or off the playing day, with the other reading if that is likelier."""
    day, other = evening.date, month_first(evening.date)
    weekday = evening.competition.weekday
    if weekday is None and other and evening.id is None and _is_usual_weekday(evening.competition, other, day):
        weekday = other.weekday()

    def doubts(date: datetime.date) -> tuple[bool, bool]:
        return date > timezone.localdate(), weekday not in (None, date.weekday())

    is_future, is_off_day = doubts(day)
    if is_future:
        sentence = _("%(evening)s is in the future.") % {"evening": evening}
    elif is_off_day and evening.id is None:
        sentence = _("%(evening)s is not on the playing day of this competition.") % {"evening": evening}
    else:
        return
    yield with_other_reading(sentence, other) if other and doubts(other) < doubts(day) else sentence


def about_tournament_date(name: str, day: datetime.date) -> Iterator[str]:
    """Tournaments have no playing day, so only the future is doubtful."""
    if day > (today := timezone.localdate()):
        sentence = _("%(name)s, on %(day)s, is in the future.") % {"name": name, "day": date_format(day)}
        other = month_first(day)
        yield with_other_reading(sentence, other) if other and other <= today else sentence


def _is_usual_weekday(competition: Competition, day: datetime.date, until: datetime.date) -> bool:
    """For a competition that a command has made, and that was never given a playing day."""
    earlier = competition.evenings.played().filter(date__lt=until).order_by("-date")
    weekdays = [date.weekday() for date in earlier.values_list("date", flat=True)[:EVENINGS_THAT_MAKE_A_HABIT]]
    return weekdays == [day.weekday()] * EVENINGS_THAT_MAKE_A_HABIT
