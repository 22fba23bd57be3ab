"""Checking each row of a submitted result, and sorting the rows into evenings."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord
from club.formats.limits import MAX_BOARD_NUMBER
from club.formats.records import ResultRow
from club.models import Evening, Player
from club.models.evening import MAX_SITTING
from club.services.name_questions import NameResolver
from club.services.refusal import Reason, Refusal
from club.services.scores import PairResult
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.rules.points import IMP_SCORINGS, percentage
from ranking.rules.rounding import rounded
from ranking.services.results.doubtful_dates import month_first, with_other_reading
from ranking.services.results.file_boards import FileBoards
from ranking.services.results.pair_numbers import named_by_lineup, no_lineup_for_numbers
from ranking.services.results.submission import UNIT_OF_SCORING, ResultFile, Submission, stated_scoring
from ranking.services.write_frame.competition_change import CompetitionChange

MAX_VP = 20


MAX_SCORE_VALUE = 99_999


@dataclass
class EveningRows:
    evening: Evening
    """Unsaved if it is new."""
    scoring: str
    divisor: int
    counts: bool | None
    results: list[PairResult] = field(default_factory=list)
    first_row_of_line: dict[str, tuple[ResultFile, int]] = field(default_factory=dict)
    row_of_player: dict[int, tuple[ResultFile, int]] = field(default_factory=dict)
    names_no_line: bool = False
    file_boards: list[FileBoards] = field(default_factory=list)
    across_in_rows: set[bool] = field(default_factory=set)
    """What the rows of an export say about it."""
    across: bool = False
    seems_across: bool = False
    """The evening is not marked as scored across the lines, but its scores or boards suggest that it was."""
    boards_stated: dict[tuple[int, int], int] = field(default_factory=dict)
    """By its players, how many boards a row says that a pair played."""
    excuses: dict[int, str] = field(default_factory=dict)
    """By player, why a score that arrives is not to count."""

    @cached_property
    def lineup(self) -> Lineup | None:
        return published_lineup(self.evening)

    def percentage(self, value: Decimal, boards: int | None) -> Decimal:
        return percentage(self.evening.season.ruleset.rules, self.scoring, value, self.divisor, boards)

    def percentages_by_line(self, kept: Sequence[PairResult]) -> dict[str, list[Decimal]]:
        """Of the evening as it will be."""
        by_line: dict[str, list[Decimal]] = {}
        for result in (*kept, *self.results):
            by_line.setdefault(result.line, []).append(self.percentage(result.value, result.boards))
        return by_line

    def boards_from(self, record: BoardsRecord) -> FileBoards:
        if not (found := next((each for each in self.file_boards if each.record is record), None)):
            self.file_boards.append(found := FileBoards(record))
        return found


def sort_into_evenings(change: CompetitionChange, submission: Submission, resolver: NameResolver) -> list[EveningRows]:
    """The evenings in date order, or a refusal that names every row at fault."""
    sorter = _Sorter(change, submission, resolver)
    reasons: list[Reason] = []
    for file in submission.files:
        for row in file.rows:
            try:
                sorter.take(file, row)
            except _WholeFileAtFault as refusal:
                reasons.append(Reason(str(refusal), None, file.name))
                break
            except _RowAtFault as refusal:
                reasons.append(Reason(str(refusal), row.row, file.name))
    resolver.refuse_if_needed(reasons)
    if not sorter.evenings:
        raise Refusal(_("There are no scores to store."))
    return [sorter.evenings[when] for when in sorted(sorter.evenings)]


class _RowAtFault(Refusal):
    pass


class _WholeFileAtFault(Refusal):
    """Something that would otherwise be said again of every row."""


class _Sorter:
    def __init__(self, change: CompetitionChange, submission: Submission, resolver: NameResolver) -> None:
        self.change, self.submission, self.resolver = change, submission, resolver
        self.evenings: dict[tuple[datetime.date, int], EveningRows] = {}
        # In date order, because a new season copies the settings of the one before it.
        for day in sorted({day for file in submission.files for row in file.rows if (day := self._date(row))}):
            change.season_of(day)

    def _date(self, row: ResultRow) -> datetime.date | None:
        return row.date or self.submission.date

    def take(self, file: ResultFile, row: ResultRow) -> None:
        boards = file.boards_of(row)
        rows = self._evening(row, boards[0] if boards else None)
        if not row.players:
            row = self._named_by_lineup(rows, row)
        line = row.line or "A"
        rows.names_no_line |= row.line is None
        if row.across is not None:
            rows.across_in_rows.add(row.across)
        other_file = rows.first_row_of_line.setdefault(line, (file, row.row))[0]
        if other_file is not file:
            raise _WholeFileAtFault(
                _("Line %(line)s of %(evening)s is also in %(file)s.")
                % {"line": line, "evening": rows.evening, "file": other_file.name}
            )
        players = self._players(rows, file, row)
        value = self._value(rows, row)
        if len(players) == 2:
            has_imps = rows.scoring in IMP_SCORINGS
            # An export gives IMPs as a percentage, beside the boards that they were a total of.
            played = row.boards if has_imps or row.unit == "percentage" else None
            rows.results.append(PairResult(line, (players[0].id, players[1].id), value, boards=played))
            rows.divisor = max(rows.divisor, played or 1) if has_imps else rows.divisor
            if stated := row.boards_played or row.boards:
                rows.boards_stated[rows.results[-1].players] = stated
            if boards:
                record, pair = boards
                rows.boards_from(record).scores[pair] = rows.results[-1]

    def _named_by_lineup(self, rows: EveningRows, row: ResultRow) -> ResultRow:
        if row.pair_number is None:
            return row
        if rows.lineup is None:
            raise _WholeFileAtFault(no_lineup_for_numbers(rows.evening))
        try:
            return named_by_lineup(row, rows.lineup, self.resolver.roster)
        except Refusal as refusal:
            raise _RowAtFault(*refusal.reasons) from None

    def _evening(self, row: ResultRow, boards: BoardsRecord | None) -> EveningRows:
        asked, day = self.submission, self._date(row)
        if day is None:
            raise _WholeFileAtFault(_("The date of the evening is missing; please give it."))
        if asked.date and day != asked.date:
            sentence = _("The file is about %(found)s, not about %(asked)s.")
            sentence %= {"found": date_format(day), "asked": date_format(asked.date)}
            if month_first(day) == asked.date:
                sentence = with_other_reading(sentence, asked.date)
            raise _WholeFileAtFault(sentence)
        sitting = (asked.sitting or 1) if row.sitting is None else row.sitting
        if asked.sitting not in (None, sitting):
            raise _WholeFileAtFault(
                _("The file is about sitting %(found)s, not about sitting %(asked)s.")
                % {"found": sitting, "asked": asked.sitting}
            )
        if not 1 <= sitting <= MAX_SITTING:
            raise _RowAtFault(_("A sitting is a number from 1 to %(most)s.") % {"most": MAX_SITTING})
        if (day, sitting) not in self.evenings:
            when = {"competition": self.change.competition, "date": day, "sitting": sitting}
            evening = Evening.objects.filter(**when).first() or Evening(**when)
            evening.season = self.change.season_of(day)
            scoring = asked.scoring or stated_scoring(row, boards, evening.scoring) or evening.scoring
            divisor = asked.divisor if asked.scoring or row.boards else evening.divisor
            counts = row.counts if asked.counts is None else asked.counts
            self.evenings[day, sitting] = EveningRows(evening, scoring, 1 if scoring == "pairs" else divisor, counts)
        return self.evenings[day, sitting]

    def _players(self, rows: EveningRows, file: ResultFile, row: ResultRow) -> list[Player]:
        if len(row.players) not in (2, 3):
            raise _RowAtFault(_("Give the names of the two who played."))
        players = self.resolver.pair(row.players, row.row, file.name)
        for player in players:
            if player.id in rows.row_of_player:
                raise _RowAtFault(
                    _("%(name)s plays twice on this evening; see also row %(row)s.")
                    % {"name": player, "row": rows.row_of_player[player.id][1]}
                )
            rows.row_of_player[player.id] = (file, row.row)
        return players

    def _value(self, rows: EveningRows, row: ResultRow) -> Decimal:
        if row.unit not in (None, UNIT_OF_SCORING[rows.scoring]):
            raise _WholeFileAtFault(
                _("The scores in the file do not fit the scoring “%(scoring)s”; choose another.")
                % {"scoring": Evening.Scoring(rows.scoring).label}
            )
        if (row.boards or 0) > MAX_BOARD_NUMBER:
            raise _RowAtFault(_("A pair plays at most %(most)s boards.") % {"most": MAX_BOARD_NUMBER})
        value = rounded(row.score, 2)
        shown = {"score": number_format(row.score)}
        if rows.scoring == "pairs" and not 0 <= value <= 100:
            raise _RowAtFault(_("%(score)s is not a percentage from 0 to 100.") % shown)
        if rows.scoring == "teams" and not 0 <= value <= MAX_VP * rows.divisor:
            raise _RowAtFault(_("%(score)s VP is not 0 to 20 a match; for totals, give the number of matches.") % shown)
        if not 0 <= rows.percentage(value, row.boards) <= 100 or abs(value) > MAX_SCORE_VALUE:
            raise _RowAtFault(_("%(score)s IMPs a board is too many; for totals, give the number of boards.") % shown)
        return value
