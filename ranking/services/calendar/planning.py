"""Putting evenings on a competition's calendar."""

import datetime
from collections.abc import Iterable

from club.models import Competition, Evening
from club.services.transactions import write_transaction
from ranking.services.calendar.evenings import save_evening


@write_transaction()
def evening_on(competition: Competition, day: datetime.date, sitting: int = 1) -> Evening:
    """The evening on that day. It is made if there is none."""
    evening = competition.evenings.filter(date=day, sitting=sitting).first()
    if evening is None:
        evening = Evening(competition=competition, date=day, sitting=sitting)
        save_evening(evening)
    return evening


@write_transaction()
def plan_evenings(competition: Competition, days: Iterable[datetime.date]) -> None:
    for day in sorted(days):
        evening_on(competition, day)
