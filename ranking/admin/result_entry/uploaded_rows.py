"""The rows of an uploaded file on their way into the result form, and out of it again."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from club.formats.records import ResultRow
from club.services.name_matching import Roster
from club.services.refusal import Reason, Refusal
from ranking.admin.result_entry.forms import EntryForm
from ranking.admin.uploads import Contents
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.results.pair_numbers import named_by_lineup, no_lineup_for_numbers
from ranking.services.results.submission import UNIT_OF_SCORING, ResultFile, read_result_file, stated_scoring


def read_uploads(contents: Contents, scoring: str | None) -> list[ResultFile]:
    return [part for name, data in contents for part in read_result_file(name, data, scoring or None)]


def scoring_in(files: list[ResultFile], chosen: str | None) -> str | None:
    """What the files state goes before the form's choice. Where they differ, each is left to speak for itself."""
    stated = {
        stated_scoring(row, boards[0] if (boards := file.boards_of(row)) else None, chosen)
        for file in files
        for row in file.rows
        if row.boards or row.unit == "percentage"
    }
    if stated:
        return stated.pop() if len(stated) == 1 else ""
    unit = files[0].rows[0].unit
    fitting = [scoring for scoring, its_unit in UNIT_OF_SCORING.items() if its_unit == unit]
    return fitting[0] if fitting and chosen not in fitting else chosen


def with_names(file: ResultFile, form: EntryForm) -> Sequence[ResultRow]:
    """The form's boxes hold names, so pair numbers are looked up on the way in.

    Where a file has boards, what cannot be looked up is left for the form to ask.
    """
    try:
        return _looked_up(file.rows, form, file.name)
    except Refusal:
        if not file.boards:
            raise
    return file.rows


def _looked_up(rows: Sequence[ResultRow], form: EntryForm, file_name: str) -> Sequence[ResultRow]:
    if all(row.players for row in rows):
        return rows
    if not (evening := form.evening_meant):
        raise Refusal(_("The date of the evening is missing; please give it."))
    if not (lineup := published_lineup(evening)):
        raise Refusal(no_lineup_for_numbers(evening))
    roster, named, reasons = Roster.load(), [], []
    for row in rows:
        try:
            named.append(row if row.players else named_by_lineup(row, lineup, roster))
        except Refusal as refusal:
            reasons.append(Reason(str(refusal), row.row, file_name))
    if reasons:
        raise Refusal(*reasons)
    return named


def with_boards(typed: Sequence[ResultRow], file: ResultFile) -> ResultFile:
    """The form's rows, each tied to the pair that its row was in the file. The form has the last word on the date."""
    as_read = {row.row: row for row in file.rows}
    rows = [
        replace(read, players=row.players, score=row.score, line=row.line, date=None, sitting=None, counts=None)
        if (read := as_read.get(row.row))
        else row
        for row in typed
    ]
    boards = [replace(record, date=None, sitting=None) for record in file.boards]
    return ResultFile("", rows, boards=boards, lines_as_read={row.row: row.line or "A" for row in file.rows})
