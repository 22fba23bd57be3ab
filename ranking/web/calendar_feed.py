"""A competition's evenings as an iCalendar file, which a member's calendar fetches again by itself."""

import datetime
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import Evening

LOOK_AGAIN_AFTER = datetime.timedelta(hours=12)
# Every event needs a stamp that rises when it changes, and when that was is not stored. The present moment would make
# the feed differ after each write, which tells a stranger when a member has signed off.
FIRST_STAMP = datetime.datetime(2025, 1, 1, tzinfo=datetime.UTC)


def calendar_feed(name: str, evenings: Iterable[Evening], home: str) -> bytes:
    """`home` is the whole address of the competition's home page, or empty if that is not known."""
    from icalendar import Calendar, Event, vDuration  # Slow to load, and most clubs never need it.

    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Clubranking//Evenings//EN")
    # Each once as the standard has it, and once as Apple, Google and Outlook read it.
    calendar.add("name", tidy(name))
    calendar.add("x-wr-calname", tidy(name))
    calendar.add("refresh-interval", vDuration(LOOK_AGAIN_AFTER), {"value": "DURATION"})
    calendar.add("x-published-ttl", vDuration(LOOK_AGAIN_AFTER))
    for evening in evenings:
        event = Event()
        for key, value in _properties(evening, name, home).items():
            if value != "":
                event.add(key, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _properties(evening: Evening, name: str, home: str) -> dict[str, Any]:
    remark = "" if evening.counts else _("This evening does not count for the ranking.")
    return {
        # By the id, so that an evening that is moved moves in the calendar too.
        "uid": f"evening-{evening.id}@{urlsplit(home).hostname or 'clubranking'}",
        "sequence": evening.revision,
        "dtstamp": FIRST_STAMP + datetime.timedelta(seconds=evening.revision),
        # A whole day that keeps nobody busy: at what time the club plays is not known here.
        "dtstart": evening.date,
        "dtend": evening.date + datetime.timedelta(days=1),
        "transp": "TRANSPARENT",
        "summary": _summary(evening, name),
        "status": "CANCELLED" if evening.is_cancelled else "CONFIRMED",
        "description": "\n".join(filter(None, [remark, home])),
        "url": home,
    }


def _summary(evening: Evening, name: str) -> str:
    sitting = f"{_('sitting')} {evening.sitting}" if evening.sitting > 1 else ""
    summary = tidy(" · ".join(filter(None, [name, evening.title, sitting])))
    # Some calendars show a cancelled event like any other.
    return _("Cancelled: %(evening)s") % {"evening": summary} if evening.is_cancelled else summary
