"""Members who are imported "from the next result" take an evening's date, and give it up when that evening goes."""

import datetime
from typing import TypedDict

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import Competition
from club.services.current_write import warn
from ranking.services.write_frame.competition_change import CompetitionChange


class MovedIn(TypedDict):
    """The ids of start values and pairs, and the date that they bear if no evening lies before it."""

    date: str
    start_values: list[int]
    pairs: list[int]


def moved_in_on(competition: Competition, day: datetime.date, own_date: datetime.date) -> MovedIn:
    """What is dated on that day. After a result, only start values are imported without a fixed date."""
    has_earlier_result = competition.evenings.played().filter(date__lt=day).exists()
    return {
        "date": own_date.isoformat(),
        "start_values": list(competition.start_values.filter(date=day).values_list("id", flat=True)),
        "pairs": [] if has_earlier_result else [pair.id for pair in competition.pairs.filter(starts_on=day)],
    }


def postdate_members(change: CompetitionChange, moved_in: MovedIn, dated: datetime.date) -> datetime.date:
    """Take them from `dated` back to their own date, or to the first evening on the way. Returns that date."""
    competition = change.competition
    evenings = competition.evenings.filter(date__gte=dated).values_list("date", flat=True)
    day = min([datetime.date.fromisoformat(moved_in["date"]), *evenings[:1]])
    if day <= dated:
        return dated
    start_values = competition.start_values.filter(id__in=moved_in["start_values"], date=dated)
    pairs = competition.pairs.filter(id__in=moved_in["pairs"], starts_on=dated)
    superseded = competition.start_values.filter(date__gt=dated, date__lte=day).values("player")
    if start_values.exclude(player__in=superseded).update(date=day):
        change.season_of(day)
        change.affects(dated)
    pairs.exclude(ends_on__lt=day).update(starts_on=day)
    if left := [*start_values, *pairs]:
        sentence = _("The start values or pairs of %(names)s keep the date %(day)s, because later ones follow them.")
        warn(sentence % {"names": ", ".join(map(str, left)), "day": date_format(dated)})
    return day


def release_members(change: CompetitionChange, day: datetime.date) -> None:
    """Let go of the date of an evening that has been moved or deleted before it had a result."""
    competition = Competition.objects.filter(id=change.competition.id, members_dated=day)
    if competition.exists():
        moved_in = moved_in_on(change.competition, day, own_date=timezone.localdate())
        competition.update(members_dated=postdate_members(change, moved_in, day))
