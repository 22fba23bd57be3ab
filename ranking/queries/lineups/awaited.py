"""Earlier evenings whose result is not in yet, or not all of it, and the sit-outs that they have had all the same."""

from django.db.models import QuerySet

from club.models import Evening
from club.models.evening import up_to
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.queries.missing_lines import missing_lines


def latest_result_before(evening: Evening) -> Evening | None:
    return evening.competition.evenings.counting().filter(up_to(evening.date, evening.sitting - 1)).last()


def awaited_before(evening: Evening) -> QuerySet[Evening]:
    """The evenings between the latest result and this one that will count, the latest first."""
    earlier = evening.competition.evenings.to_play().filter(up_to(evening.date, evening.sitting - 1), counts=True)
    if latest := latest_result_before(evening):
        earlier = earlier.exclude(up_to(latest.date, latest.sitting))
    return earlier.reverse()


def awaited_with_sit_out(evening: Evening) -> list[Lineup]:
    """Their published line-ups, as far as those have a sit-out."""
    lineups = map(published_lineup, awaited_before(evening).filter(status=Evening.Status.PUBLISHED))
    return [lineup for lineup in lineups if lineup and lineup.odd_lines]


def short_line_still_to_come(evening: Evening) -> str | None:
    """The line that had the sit-out at the latest result, if that is a line which the result still lacks."""
    latest = latest_result_before(evening)
    if not latest or not (missing := missing_lines(latest)) or not (lineup := published_lineup(latest)):
        return None
    return next((letter for letter in lineup.odd_lines if letter in missing), None)
