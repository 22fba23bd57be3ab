"""What the wall shows during play and after it."""

from dataclasses import dataclass
from itertools import groupby

from django.utils import timezone

from club.models import Evening, LiveEvening, LiveTable
from ranking.queries.as_of import as_of_day
from ranking.queries.hall.clock import clock_now
from ranking.queries.hall.meetings import Meeting, lines_with_play, meetings_in, unfinished
from ranking.queries.hall.running import live_boards
from ranking.queries.player_list import ListedPlayer
from ranking.queries.ranking_lists import RankingLists
from ranking.rules.round_clock import Clock


@dataclass(frozen=True)
class Play:
    clock: Clock
    code: str | None
    """None while the tables are closed."""
    still_playing: dict[str, list[Meeting]]
    """By line, the tables that lack a result of the clock's round or an earlier one."""
    calling: list[LiveTable]
    is_complete: bool

    @property
    def table_count(self) -> int:
        return len(self.calling) + sum(map(len, self.still_playing.values()))


def play_of(live: LiveEvening) -> Play:
    meetings = meetings_in(live_boards(live))
    clock, waiting, reporting = clock_now(live, meetings), unfinished(meetings), lines_with_play(meetings)
    # A line on paper would seem to be in its first round all evening.
    playing = [each for each in waiting if each.round <= clock.round and each.line in reporting]
    return Play(
        clock,
        live.code if live.open_until > timezone.now() else None,
        {line: list(tables) for line, tables in groupby(playing, key=lambda meeting: meeting.line)},
        list(live.tables.exclude(called_at=None).order_by("called_at")),
        not waiting,
    )


def risers(evening: Evening) -> list[ListedPlayer]:
    """Those whose ranking this evening has raised, the most first."""
    as_of = as_of_day(evening.season, evening.date, evening.sitting)
    return RankingLists(as_of).risers if as_of.evening == evening else []
