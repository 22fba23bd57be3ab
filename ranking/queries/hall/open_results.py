"""A few results of a running evening, where loading a whole line would keep the tables waiting.

They are read in plain SQL, because the ORM takes several times longer to write these joins than the database to
answer them, and every table asks at the end of a round.
"""

from dataclasses import dataclass
from typing import Any

from django.db.models import BigIntegerField

from club.models import LiveTable, TableResult
from club.scoring.results import PairId, Result
from club.services.table_results import result_from_fields

_OPEN_RESULTS = """
    SELECT result.*, sheet.live_id, sheet.line, ns.number AS north_south_number, ew.number AS east_west_number,
        EXISTS (SELECT 1 FROM club_tableentry WHERE result_id = result.id) AS has_entries
    FROM club_tableresult result
    JOIN club_scoresheet sheet ON sheet.id = result.sheet_id
    JOIN club_numberedpair ns ON ns.id = result.north_south_id
    JOIN club_numberedpair ew ON ew.id = result.east_west_id
    WHERE sheet.state = 'draft' AND sheet.live_id IS NOT NULL AND {condition}
    ORDER BY result.board, result.id
"""


@dataclass(frozen=True)
class OpenResult:
    """The row of a table result whose line takes results."""

    fields: dict[str, Any]

    def is_at(self, table: LiveTable) -> bool:
        row = self.fields
        return (row["live_id"], row["line"], row["table"]) == (table.live_id, table.line, table.number)

    @property
    def has_entries(self) -> bool:
        return bool(self.fields["has_entries"])

    @property
    def pairs(self) -> dict[int, PairId]:
        """By the ids of their rows."""
        row = self.fields
        return {row[f"{side}_id"]: PairId(row["line"], row[f"{side}_number"]) for side in ("north_south", "east_west")}

    @property
    def result(self) -> Result:
        return result_from_fields(self.fields, self.pairs)


def open_result(result_id: int) -> OpenResult | None:
    # It may come from an address, and SQLite fails on a number that no id can have.
    rows = _open_results("result.id = %s", result_id) if abs(result_id) <= BigIntegerField.MAX_BIGINT else []
    return rows[0] if rows else None


def results_at_table(table: LiveTable) -> dict[int, Result]:
    """By the id of their row, in the order of the boards."""
    condition = 'sheet.live_id = %s AND sheet.line = %s AND result."table" = %s'
    rows = _open_results(condition, table.live_id, table.line, table.number)
    return {row.fields["id"]: row.result for row in rows}


def results_of_board(live_id: int, board: int, line: str | None) -> list[Result]:
    """Without a line, in all lines."""
    condition = "sheet.live_id = %s AND result.board = %s AND sheet.line = COALESCE(%s, sheet.line)"
    return [row.result for row in _open_results(condition, live_id, board, line)]


def _open_results(condition: str, *values: int | str | None) -> list[OpenResult]:
    rows = TableResult.objects.raw(_OPEN_RESULTS.format(condition=condition), values)
    return [OpenResult(vars(row)) for row in rows]
