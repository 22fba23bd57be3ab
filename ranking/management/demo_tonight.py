"""The demo's evening in progress: round 4 is being played, one table is behind, and one has called the director."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from club.models import Evening, TableEntry
from club.scoring.results import Result
from club.services.deals import store_deals
from ranking.management.demo_boards.evening import play_boards
from ranking.management.demo_boards.slips import with_slips
from ranking.queries.hall.meetings import Meeting, meetings_in
from ranking.queries.hall.running import live_boards
from ranking.services.hall.calls import call_director
from ranking.services.hall.clock import set_clock
from ranking.services.hall.entering import Sender, enter_result
from ranking.services.hall.starting import Choices, start
from ranking.services.lineups.publishing import publish
from ranking.services.results.submission import new_token

ROUND_IN_PLAY = 4
TABLE_TO_TRY, SLOW_TABLE, CALLING_TABLE = ("A", 1), ("B", 3), ("C", 2)


def play_tonight(evening: Evening, chance: random.Random, skill: Mapping[int, float]) -> None:
    """The caller holds the write lock."""
    lines = publish(evening).lines
    live = start(evening, Choices())
    record = with_slips(play_boards(chance, lines, live.boards_per_round, skill))
    store_deals(evening, record.deals)
    played = {(result.board, result.north_south): result for result in record.results}
    for meeting in meetings_in(live_boards(live)):
        for result_id, expected in list(meeting.results.items())[: _boards_played(meeting, chance)]:
            edit = partial(_as_entered, played[expected.board, expected.north_south])
            enter_result(result_id, edit, Sender(TableEntry.Way.PHONE, new_token()))
    set_clock(evening, lambda clock: clock.starting(ROUND_IN_PLAY).with_more(-8 * 60))
    call_director(live, *CALLING_TABLE)


def _boards_played(meeting: Meeting, chance: random.Random) -> int:
    table, boards = (meeting.line, meeting.table), len(meeting.results)
    current = ROUND_IN_PLAY - 1 if table == SLOW_TABLE else ROUND_IN_PLAY
    if meeting.round != current:
        return boards if meeting.round < current else 0
    return {TABLE_TO_TRY: 0, SLOW_TABLE: boards - 1}.get(table, chance.randint(1, 2))


def _as_entered(played: Result, _expected: Result) -> Result:
    """A table gives no rulings."""
    return replace(played, ruling=None, is_missing=False)
