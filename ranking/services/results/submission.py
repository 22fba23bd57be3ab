"""A result as it is handed in: its rows, and what the user said about them."""

import datetime
import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord
from club.formats.board_totals import rows_from_boards
from club.formats.boards import read_boards
from club.formats.content import is_access_database
from club.formats.records import ResultRow
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from club.models import Evening
from club.scoring.evening import BoardMethod
from club.scoring.results import PairId
from club.services.file_remarks import worded
from club.services.refusal import Refusal, in_sheet, reading
from ranking.rules.points import IMP_SCORINGS

UNIT_OF_SCORING = {"pairs": "percentage", "butler": "imps", "cross_imps": "imps", "teams": "vp"}


@dataclass(frozen=True)
class ResultFile:
    name: str
    """Empty for a typed result."""
    rows: Sequence[ResultRow]
    remarks: Sequence[str] = ()
    """What was passed over or reinterpreted, in the user's language. A workbook's are with its first sheet."""
    boards: Sequence[BoardsRecord] = ()
    lines_as_read: Mapping[int, str] = field(default_factory=dict)
    """By row, where the rows have been through a form in which their lines could be changed."""

    @property
    def is_draft(self) -> bool:
        return any(record.is_draft for record in self.boards)

    def boards_of(self, row: ResultRow) -> tuple[BoardsRecord, PairId] | None:
        """The boards that this row is a total of, and its pair in them."""
        pair = PairId(self.lines_as_read.get(row.row) or row.line or "A", row.pair_number or 0, row.direction)
        of_evening = (record for record in self.boards if (record.date, record.sitting) == (row.date, row.sitting))
        return next(((record, pair) for record in of_evening if any(each.id == pair for each in record.pairs)), None)


def scoring_of(method: BoardMethod) -> str:
    return method.value if method.gives_imps else Evening.Scoring.PAIRS.value


def stated_scoring(row: ResultRow, boards: BoardsRecord | None, present: str | None) -> str | None:
    """The scoring that a file shows by itself. IMPs without boards may be of the kind that is `present` already."""
    if boards:
        return scoring_of(boards.method)
    if row.unit == "imps" and row.boards:
        return present if present in IMP_SCORINGS else Evening.Scoring.BUTLER.value
    return Evening.Scoring.PAIRS.value if row.unit == "percentage" else None


def read_result_file(name: str, data: bytes, scoring: str | None) -> list[ResultFile]:
    """The rows and boards of a file. Each sheet of a workbook counts as a file, since it numbers its rows anew."""
    try:
        with reading(name), collecting_remarks() as remarks:
            rows, boards, faults = _read(name, data, scoring)
    except Refusal as refusal:
        if refusal.rows:
            raise
        # If nothing was found, what was passed over tells why: a hidden sheet, say.
        raise Refusal(*refusal.reasons, *worded(remarks, name)) from None
    sheets = groupby(rows, key=lambda row: row.sheet)
    first, *others = [ResultFile(in_sheet(name, sheet), list(part)) for sheet, part in sheets] or [ResultFile(name, [])]
    return [replace(first, remarks=[*worded(remarks, name), *faults], boards=boards), *others]


def _read(name: str, data: bytes, scoring: str | None) -> tuple[list[ResultRow], list[BoardsRecord], list[str]]:
    """The third is why the boards are left out, in a file whose totals can do without them."""
    if is_access_database(data):
        return _scored_here(read_boards(data), scoring)
    rows = read_results(data, percentages=scoring in (None, Evening.Scoring.PAIRS))
    try:
        with reading(name):
            boards = read_boards(data, skip_faulty_deals=True) if any(row.pair_number for row in rows) else []
    except Refusal as refusal:
        return rows, [], [_("%(fault)s The totals are taken without the boards.") % {"fault": refusal.reasons[0]}]
    has_totals = any(pair.total is not None for record in boards for pair in record.pairs)
    return (
        _scored_here(boards, scoring) if boards and not has_totals and scoring in IMP_SCORINGS else (rows, boards, [])
    )


def _scored_here(
    boards: list[BoardsRecord], scoring: str | None
) -> tuple[list[ResultRow], list[BoardsRecord], list[str]]:
    """Boards without totals can be scored by another method than the file's."""
    if scoring in IMP_SCORINGS:
        boards = [replace(record, method=BoardMethod(scoring)) for record in boards]
    return [row for record in boards for row in rows_from_boards(record)], boards, []


def remarks_about(files: Sequence[ResultFile]) -> list[str]:
    return [remark for file in files for remark in file.remarks]


def new_token() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Submission:
    """Result rows with what the user said about them. None leaves a matter to the rows or the stored evening."""

    files: Sequence[ResultFile]
    date: datetime.date | None = None
    sitting: int | None = None
    scoring: str | None = None
    divisor: int = 1
    counts: bool | None = None
    replace: bool = False
    """Lines that have a result may be overwritten."""
    whole_evening: bool = False
    """The rows take the place of the evening's whole result, so a line that is not among them is removed."""
    add_players: bool = False
    ask_about_lookalikes: bool = False
    """`add_players` leaves out the names that are very like a known player's."""
    answers: Mapping[str, str] = field(default_factory=dict)
    originals: Sequence[tuple[str, bytes]] = ()
    """The names and contents of the files, to keep."""
    token: str = field(default_factory=new_token)
    """A submission with a token that was used before is not stored again."""
    across: bool | None = None
    """Whether the lines were scored together."""
    across_only_if_it_seems_so: bool = False
    """`across` answers the preview's question, and says nothing of an evening about which that is not asked."""
    confirms_draft: bool = False
    """The boards of the files are the evening's draft, and are stored already."""
    leavers_overruled: Collection[str] | None = None
    """The keys of the pairs that left halfway, for which the committee has turned the proposal around.

    None where nobody can be asked: then all count, with a warning.
    """
