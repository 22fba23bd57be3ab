"""Reading and storing the boards of an evening."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

from club.formats.board_records import BoardsRecord
from club.models import Evening, NumberedPair, Scoresheet, TableResult
from club.scoring.evening import BoardMethod, ScoredEvening, score_evening
from club.scoring.results import PairId, Result
from club.services.plain_inserts import insert_rows
from club.services.table_results import result_fields, result_from_fields


@dataclass(frozen=True)
class StoredBoards:
    """Some scoresheets of one evening, as plain values that can be scored."""

    evening: Evening
    sheets: dict[str, Scoresheet]
    """By line."""
    pairs: dict[PairId, NumberedPair]
    results: dict[int, Result]
    """By the id of their row, in the order of the boards."""

    def __bool__(self) -> bool:
        return bool(self.sheets)

    @property
    def method(self) -> BoardMethod:
        """The lines of an evening share it."""
        return BoardMethod(next((sheet.method for sheet in self.sheets.values()), BoardMethod.MATCHPOINTS))

    @property
    def across(self) -> bool:
        """Whether the boards of all lines are compared together."""
        return self.evening.across or any(sheet.across for sheet in self.sheets.values())

    @property
    def penalties(self) -> dict[PairId, Decimal]:
        return {pair_id: pair.penalty for pair_id, pair in self.pairs.items()}

    @cached_property
    def scored(self) -> ScoredEvening:
        return score_evening(list(self.results.values()), self.method, across=self.across, penalties=self.penalties)


def confirmed_boards(evening: Evening) -> StoredBoards:
    """What members may see."""
    return boards_on(evening, evening.scoresheets.filter(state=Scoresheet.State.CONFIRMED))


def working_boards(evening: Evening) -> StoredBoards:
    """What the director works on: each line's draft, or else what was confirmed."""
    sheets = evening.scoresheets.exclude(state=Scoresheet.State.REPLACED)
    return boards_on(evening, sorted(sheets, key=lambda sheet: sheet.state == Scoresheet.State.DRAFT))


def boards_on(evening: Evening, sheets: Iterable[Scoresheet]) -> StoredBoards:
    """Of two sheets for one line, the later is taken."""
    by_line = dict(sorted({sheet.line: sheet for sheet in sheets}.items()))
    by_id = {sheet.id: sheet for sheet in by_line.values()}
    pairs = {}
    for pair in NumberedPair.objects.filter(sheet__in=by_id):
        pair.sheet = by_id[pair.sheet_id]
        pairs[pair.pair_id] = pair
    pair_ids = {pair.id: pair_id for pair_id, pair in pairs.items()}
    rows = TableResult.objects.filter(sheet__in=by_id).order_by("board", "id").values()
    results = {row["id"]: result_from_fields(row, pair_ids) for row in rows}
    return StoredBoards(evening, by_line, dict(sorted(pairs.items())), results)


def store_draft(evening: Evening, record: BoardsRecord, players: Mapping[PairId, Sequence[int]]) -> list[Scoresheet]:
    """A draft for each line in the record, in place of any draft that the line has. The caller holds the write lock.

    `players` has the two ids of each pair that is known, with whoever sits north or east first.
    """
    evening.scoresheets.filter(line__in=record.lines, state=Scoresheet.State.DRAFT).delete()
    return store_sheets(evening, record, players)


def store_sheets(
    evening: Evening, record: BoardsRecord, players: Mapping[PairId, Sequence[int]], **sheet_fields: Any
) -> list[Scoresheet]:
    """A new sheet for each line in the record. The caller has made room for them."""
    sheets = {
        line: evening.scoresheets.create(
            line=line,
            method=record.method,
            across=bool(record.across),
            has_own_totals=record.has_own_totals(line),
            **sheet_fields,
        )
        for line in record.lines
    }
    pairs = []
    for pair in record.pairs:
        row = NumberedPair(sheet=sheets[pair.id.line], number=pair.id.number, direction=pair.id.direction)
        row.player1_id, row.player2_id = players.get(pair.id) or (None, None)
        row.penalty = pair.penalty
        pairs.append(row)
    pair_rows = {pair.pair_id: pair.id for pair in NumberedPair.objects.bulk_create(pairs)}
    if rows := [{"sheet_id": sheets[each.line].id, **result_fields(each, pair_rows)} for each in record.results]:
        insert_rows(connections[DEFAULT_DB_ALIAS], TableResult, list(rows[0]), map(dict.values, rows))
    return list(sheets.values())
