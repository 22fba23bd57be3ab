"""Earlier evenings whose result is not in yet, and the sit-outs that they have had all the same."""

from django.db.models import QuerySet

from club.models import Evening
from club.models.evening import up_to
from ranking.queries.lineups.lineup import Lineup, published_lineup


def awaited_before(evening: Evening) -> QuerySet[Evening]:
    """The evenings between the latest result and this one that will count, the latest first."""
    earlier = evening.competition.evenings.filter(up_to(evening.date, evening.sitting - 1), counts=True)
    if latest := earlier.played().last():
        earlier = earlier.exclude(up_to(latest.date, latest.sitting))
    return earlier.to_play().reverse()


def awaited_with_sit_out(evening: Evening) -> list[Lineup]:
    """Their published line-ups, as far as those have a sit-out."""
    lineups = map(published_lineup, awaited_before(evening).filter(status=Evening.Status.PUBLISHED))
    return [lineup for lineup in lineups if lineup and lineup.odd_lines]
