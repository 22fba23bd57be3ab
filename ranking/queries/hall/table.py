"""One table of a running evening, as one phone may see it."""

import datetime
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from django.utils import timezone

from club.models import LiveTable, NumberedPair, Scoresheet, TableEntry
from club.scoring.evening import BoardMethod, score_evening
from club.scoring.results import PairId, Result
from club.scoring.seats import Side
from ranking.queries.hall.meetings import Meeting, meetings_in, meetings_of
from ranking.queries.hall.open_results import results_at_table, results_of_board
from ranking.queries.hall.running import live_boards

# A tablet stays on the table, and the next pairs may yet have to play these boards.
SHOWN_FOR = datetime.timedelta(minutes=2)


@dataclass(frozen=True)
class Move:
    """Where a pair plays next. Without a meeting it has finished."""

    pair: NumberedPair
    meeting: Meeting | None
    sits_out: list[int]
    """The rounds before that."""

    @property
    def side(self) -> Side:
        return Side.NORTH_SOUTH if self.meeting and self.meeting.north_south == self.pair.pair_id else Side.EAST_WEST


class TableState:
    def __init__(self, table: LiveTable, phone: str) -> None:
        self.table, self.phone = table, phone
        self.meetings = meetings_of(results_at_table(table))

    @cached_property
    def _sheet(self) -> Scoresheet:
        sheets = Scoresheet.objects.filter(live=self.table.live_id, line=self.table.line)
        return sheets.select_related("evening").get()

    @cached_property
    def _in_line(self) -> list[Meeting]:
        return meetings_in(live_boards(self.table.live, self.table.line))

    @property
    def method(self) -> BoardMethod:
        return BoardMethod(self._sheet.method)

    @cached_property
    def _entries(self) -> list[TableEntry]:
        ids = [result_id for meeting in self.meetings for result_id in meeting.results]
        return list(TableEntry.objects.filter(result__in=ids).exclude(state=TableEntry.State.DISMISSED))

    def latest_entry(self, result_id: int) -> int:
        """Its id, or 0."""
        stored = (each for each in self._entries if each.state == TableEntry.State.STORED)
        return max((each.id for each in stored if each.result_id == result_id), default=0)

    def own_entries(self, meeting: Meeting) -> list[TableEntry]:
        return [each for each in self._entries if each.sender == self.phone and each.result_id in meeting.results]

    def meeting_with(self, result_id: int) -> Meeting | None:
        return next((meeting for meeting in self.meetings if result_id in meeting.results), None)

    def is_over(self, meeting: Meeting) -> bool:
        """The table has said so, or has begun a later round. Results from paper can come in any order."""
        later = {result_id for each in self.meetings if each.round > meeting.round for result_id in each.results}
        return meeting.round < self.table.first_open_round or any(
            entry.result_id in later and entry.way != TableEntry.Way.PAPER and self._is_since_reset(entry)
            for entry in self._entries
        )

    def _is_since_reset(self, entry: TableEntry) -> bool:
        return self.table.reset_at is None or entry.made_at > self.table.reset_at

    @cached_property
    def current(self) -> Meeting | None:
        """A complete round is current only for the phone that entered it. Any other belongs to the next pairs."""
        still_open = (meeting for meeting in self.meetings if not self.is_over(meeting))
        return next((meeting for meeting in still_open if meeting.missing or self.own_entries(meeting)), None)

    @property
    def left_behind(self) -> dict[int, Result]:
        """Boards of earlier rounds that still lack a result, such as one that is played at the end."""
        over = (meeting for meeting in self.meetings if self.is_over(meeting))
        return {key: result for meeting in over for key, result in meeting.results.items() if result.is_missing}

    def shown(self, meeting: Meeting) -> set[int]:
        """The results that this phone may show: those that it entered itself, and only just after an entry."""
        own = self.own_entries(meeting)
        if not own or self.is_over(meeting) or own[-1].made_at < timezone.now() - SHOWN_FOR:
            return set()
        return {entry.result_id for entry in own}

    def so_far(self, result: Result) -> dict[Side, Fraction]:
        """What each side earns against the other tables. Empty until there is one to compare with."""
        across = self._sheet.across or self._sheet.evening.across
        field = results_of_board(self.table.live_id, result.board, None if across else result.line)
        if sum(each.score is not None for each in field) < 2 or result.ruling:
            return {}
        scored = score_evening(field, self.method, across=across)
        return {side: earned.value for side in Side if (earned := scored.earned(result, side))}

    def pairs_of(self, meeting: Meeting) -> list[NumberedPair]:
        """North-south first, with their players."""
        rows = self._sheet.pairs.filter(number__in=[pair.number for pair in meeting.pairs])
        pairs = {pair.pair_id: pair for pair in rows.select_related("player1", "player2")}
        return [pairs[pair] for pair in meeting.pairs]

    def moves_after(self, meeting: Meeting) -> list[Move]:
        return [self._move(pair, pair.pair_id, meeting.round) for pair in self.pairs_of(meeting)]

    def _move(self, pair: NumberedPair, pair_id: PairId, after: int) -> Move:
        later = (each for each in self._in_line if each.round > after and pair_id in each.pairs and not each.is_off)
        following = next(later, None)
        return Move(pair, following, list(range(after + 1, following.round)) if following else [])

    def next_after(self, meeting: Meeting) -> Meeting | None:
        return next((each for each in self.meetings if each.round > meeting.round and each.missing), None)
