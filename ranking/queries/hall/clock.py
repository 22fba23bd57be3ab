"""What the round clock of a running evening shows."""

import datetime
from collections import defaultdict

from django.db.models import Min
from django.utils import timezone

from club.models import LiveEvening, TableEntry
from ranking.queries.hall.meetings import Meeting, lines_with_play
from ranking.rules.round_clock import Clock


def clock_now(live: LiveEvening, meetings: list[Meeting]) -> Clock:
    """`meetings` are those of all lines."""
    rounds, seconds = max((meeting.round for meeting in meetings), default=1), 60 * live.round_minutes
    as_set = Clock(rounds, seconds, live.clock_round, live.clock_seconds_left, live.clock_runs, live.clock_set_at)
    return as_set.following(_first_boards(live, meetings), seconds // live.boards_per_round).at(timezone.now())


def clock_fields(clock: Clock) -> dict[str, object]:
    """As a `LiveEvening` keeps it."""
    return {
        "clock_round": clock.round,
        "clock_seconds_left": clock.seconds_left,
        "clock_runs": clock.is_running,
        "clock_set_at": clock.read_at,
    }


def _first_boards(live: LiveEvening, meetings: list[Meeting]) -> dict[int, datetime.datetime]:
    """For each round, when most of the tables had sent a result. Paper says nothing about the time."""
    entries = TableEntry.objects.filter(result__sheet__live=live).exclude(way=TableEntry.Way.PAPER)
    firsts = entries.values_list("result__round", "result__sheet__line", "result__table").annotate(Min("made_at"))
    moments, sending = defaultdict(list), set()
    for number, line, _table, moment in firsts.order_by():
        moments[number].append(moment)
        sending.add(line)
    sending &= lines_with_play(meetings)
    found = {}
    for number, sent in moments.items():
        half = sum(each.round == number and each.line in sending and not each.is_off for each in meetings) // 2
        if len(sent) > half:
            found[number] = sorted(sent)[half]
    return found
