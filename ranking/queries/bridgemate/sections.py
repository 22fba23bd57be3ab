"""Each line as the Bridgemates should have it, worked out from the line-up and the draft as they stand."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from club.formats.bridgemate.reports import Report
from club.formats.movement import Table
from club.models import BridgemateReport, BridgemateSession
from club.models.publicity import with_real_names
from club.scoring.evening import BoardMethod
from club.scoring.results import PairId
from club.scoring.seats import Seat
from club.services.scoresheets import StoredBoards
from ranking.queries.hall.meetings import Meeting, meetings_in
from ranking.queries.hall.running import live_boards
from ranking.queries.lineups.lineup import Line, Lineup
from ranking.rules.board_numbers import board_numbers
from ranking.rules.settings import LINES


class Round(NamedTuple):
    """At one table. Pair 0 is nobody, and a round with such a pair has no boards."""

    north_south: int = 0
    east_west: int = 0
    first_board: int = 0
    last_board: int = 0


class SeatedPlayer(NamedTuple):
    """In the first round. Bridgemate Control Software works out the others."""

    table: int
    seat: Seat
    player_id: int
    first_name: str
    last_name: str


@dataclass(frozen=True)
class SentSection:
    """What is remembered of a section, to see what has changed. It holds no names and no cards."""

    group: int
    method: str
    tables: list[list[list[int]]]
    players: str
    deals: str
    is_answered: bool = True
    """False while a change is on its way, which may or may not have arrived."""

    def round_at(self, table: int, number: int) -> Round:
        is_known = 0 < table <= len(self.tables) and 0 < number <= len(self.tables[table - 1])
        return Round(*self.tables[table - 1][number - 1]) if is_known else Round()


@dataclass(frozen=True)
class Section:
    """A line, in the vendor's words."""

    letter: str
    group: int
    """Lines that are compared together share it."""
    method: BoardMethod
    tables: list[list[Round]]
    players: list[SeatedPlayer]
    deals: dict[int, str]
    """The hands, by board."""

    @property
    def as_sent(self) -> SentSection:
        tables = [[list(each) for each in rounds] for rounds in self.tables]
        return SentSection(self.group, self.method, tables, _digest(self.players), _digest([self.group, self.deals]))


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]


def sent_sections(session: BridgemateSession) -> dict[str, SentSection]:
    return {letter: SentSection(**fields) for letter, fields in session.sent.items()}


def wanted_sections(session: BridgemateSession, lineup: Lineup) -> list[Section]:
    sections = []
    for line in lineup.lines:
        if line.letter in session.live.bridgemate_lines and (boards := live_boards(session.live, line.letter)):
            tables = _LinePlan(session, line, boards).tables()
            group = 1 if boards.across else LINES.index(line.letter) + 1
            # A line's own deal comes after that of all lines, and so takes its place.
            deals = lineup.evening.deals.filter(line__in=["", line.letter]).order_by("board", "line")
            hands = dict(deals.values_list("board", "hands"))
            with with_real_names():
                players = list(_seated_players(boards, line.letter, tables))
            sections.append(Section(line.letter, group, boards.method, tables, players, hands))
    return sections


class _LinePlan:
    def __init__(self, session: BridgemateSession, line: Line, boards: StoredBoards) -> None:
        self.line, self.boards_per_round = line, session.live.boards_per_round
        self.sent = sent_sections(session).get(line.letter)
        self.meetings = {(each.table, each.round): each for each in meetings_in(boards)}
        self.rounds_off = Counter(pair.number for each in self.meetings.values() if each.is_off for pair in each.pairs)
        self.reported: defaultdict[int, set[int]] = defaultdict(set)
        for content in session.reports.filter(state=BridgemateReport.State.ENTERED).values_list("content", flat=True):
            report = Report(**content)
            if report.section_letters == line.letter and not report.is_deleted:
                self.reported[report.table_number].add(report.round_number)

    def tables(self) -> list[list[Round]]:
        rounds = self.line.movement.movement.rounds if self.line.movement else ()
        return [
            [self._round(table, number, planned) for number, planned in enumerate(at_table, start=1)]
            for table, at_table in enumerate(zip(*rounds, strict=True), start=1)
        ]

    def _round(self, table: int, number: int, planned: Table | None) -> Round:
        """Changing a round makes the Bridgemates drop that table's results from there on, so the past stays as sent."""
        meeting = self.meetings.get((table, number))
        if not planned:
            return Round()
        if number in self.reported[table]:
            return self._played(planned)
        is_over = meeting and meeting.has_play and not meeting.missing
        if is_over or number < max(self.reported[table], default=0):
            return self.sent.round_at(table, number) if self.sent else Round()
        if meeting and not meeting.is_off:
            return self._played(planned)
        return self._sat_out(planned, meeting)

    def _played(self, planned: Table) -> Round:
        boards = board_numbers(planned.boards, self.boards_per_round)
        return Round(planned.north_south, planned.east_west, boards[0], boards[-1])

    def _sat_out(self, planned: Table, meeting: Meeting | None) -> Round:
        """The draft does not say which pair is away. It is the one that misses more rounds; if neither, both are."""
        pairs = (planned.north_south, planned.east_west)
        present = [pair for pair in pairs if pair in self.line.entrants]
        if len(present) == 2:
            most = max(self.rounds_off[pair] for pair in pairs)
            present = [pair for pair in pairs if meeting and self.rounds_off[pair] < most]
        return Round(*(pair if pair in present else 0 for pair in pairs))


def _seated_players(boards: StoredBoards, letter: str, tables: list[list[Round]]) -> Iterator[SeatedPlayer]:
    for table, (first, *_later) in enumerate(tables, start=1):
        for number, seat in ((first.north_south, Seat.NORTH), (first.east_west, Seat.EAST)):
            pair = boards.pairs.get(PairId(letter, number))
            for own_seat, player in zip((seat, seat.partner), pair.players if pair else (), strict=False):
                last_name = f"{player.infix} {player.surname}".strip()
                yield SeatedPlayer(table, own_seat, player.id, player.first_name, last_name)
