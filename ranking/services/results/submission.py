"""A result as it is handed in: its rows, and what the user said about them."""

import datetime
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from club.formats.records import ResultRow
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from club.models import Evening
from club.services.file_remarks import worded
from club.services.refusal import Refusal, in_sheet, reading

UNIT_OF_SCORING = {"pairs": "percentage", "butler": "imps", "teams": "vp"}


@dataclass(frozen=True)
class ResultFile:
    name: str
    """Empty for a typed result."""
    rows: Sequence[ResultRow]
    remarks: Sequence[str] = ()
    """What was passed over or reinterpreted, in the user's language. A workbook's are with its first sheet."""


def read_result_file(name: str, data: bytes, scoring: str | None) -> list[ResultFile]:
    """The rows of a file. Each sheet of a workbook counts as a file, since it numbers its rows anew."""
    try:
        with reading(name), collecting_remarks() as remarks:
            rows = read_results(data, percentages=scoring in (None, Evening.Scoring.PAIRS))
    except Refusal as refusal:
        if refusal.rows:
            raise
        # If nothing was found, what was passed over tells why: a hidden sheet, say.
        raise Refusal(*refusal.reasons, *worded(remarks, name)) from None
    sheets = groupby(rows, key=lambda row: row.sheet)
    first, *others = [ResultFile(in_sheet(name, sheet), list(part)) for sheet, part in sheets]
    return [replace(first, remarks=worded(remarks, name)), *others]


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
