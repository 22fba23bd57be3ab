"""A PBN file as the rows of a result: those of its `TotalScoreTable`, or else those that its boards give."""

import re

from club.formats.board_totals import rows_of_participants
from club.formats.pbn.boards import boards_in
from club.formats.pbn.file import WRONG_WIDTH, TableRow, read_pbn_file
from club.formats.pbn.results import has_table_results
from club.formats.pbn.totals import (
    BOARD_COUNT_COLUMNS,
    IMP_COLUMNS,
    PERCENTAGE_COLUMNS,
    directions_of,
    first_cell,
    has_column,
    has_names,
    players_in,
    remark_on_totals,
    total_rows,
)
from club.formats.people import split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.sections import lines_of
from club.formats.usebio.events import INDIVIDUAL_EVENT, NO_PERCENTAGES
from club.formats.values import parse_whole_number, require_score

ONLY_DEALS = gettext_noop(
    "This PBN file holds only deals, and no result. Export the result from your scoring program. "
    "To add deals, open their evening and choose “Upload a result”, then “Upload only the deals”."
)

_SIGNATURE = re.compile(r'^[ \t]*(?:% ?PBN|\[ *(?:Event|Date|Board|Deal|TotalScoreTable)[ \t]*")', re.MULTILINE)


def is_pbn(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read_pbn(text: str) -> list[ResultRow]:
    """Names with percentages need no boards, so a fault in those does not keep them from being read."""
    games = read_pbn_file(text)
    rows, has_boards = total_rows(games), any(map(has_table_results, games))
    remark_on_totals(rows)
    if has_boards and not (rows and all(has_names(row) and first_cell(row, PERCENTAGE_COLUMNS) for row in rows)):
        records = boards_in(games, skip_faulty_deals=bool(rows))
        return [row for record in records for row in rows_of_participants(record)]
    if not rows:
        raise unreadable(ONLY_DEALS)
    if not all(has_column(row, PERCENTAGE_COLUMNS) or _has_imps_and_boards(row) for row in rows):
        raise unreadable(NO_PERCENTAGES)
    if all(not row.spare_fields and len(split_names(row["names"])) == 1 for row in rows):
        raise unreadable(INDIVIDUAL_EVENT)
    lines = lines_of(row.section for row in rows)
    problems = Problems()
    results = []
    for row, direction in zip(rows, directions_of(rows, lines), strict=True):
        with problems.at(row.number):
            results.append(_result(row, lines.get(row.section), direction if has_boards else ""))
    problems.raise_if_any()
    return results


def _has_imps_and_boards(row: TableRow) -> bool:
    """IMPs say nothing without the number of boards that they were won on."""
    return has_column(row, IMP_COLUMNS) and has_column(row, BOARD_COUNT_COLUMNS)


def _result(row: TableRow, line: str | None, direction: str) -> ResultRow:
    if row.spare_fields:
        raise unreadable(WRONG_WIDTH)
    has_imps = not has_column(row, PERCENTAGE_COLUMNS)
    date, sitting = row.game.evening
    boards = parse_whole_number(first_cell(row, BOARD_COUNT_COLUMNS)) or None
    return ResultRow(
        row.number,
        players_in(row),
        require_score(first_cell(row, IMP_COLUMNS if has_imps else PERCENTAGE_COLUMNS)),
        line=line,
        date=date,
        sitting=sitting,
        pair_number=label.number if (label := row.label()) else None,
        unit="imps" if has_imps else "percentage",
        direction=direction,
        boards=boards if has_imps else None,
        boards_played=boards,
    )
