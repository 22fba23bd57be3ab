"""The results in a workbook, a CSV file or pasted text: each sheet goes to the reader for its layout."""

from dataclasses import replace

from club.formats.line_names import LineLetters
from club.formats.mail_headers import without_mail_headers
from club.formats.pasted import NEEDS_HEADER, read_pasted
from club.formats.pasted_line import has_pair_and_score
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.result_table import has_result_header, read_result_table, refuse_incomplete_header
from club.formats.season_table import has_season_header, read_season_table
from club.formats.sheets import Sheet
from club.formats.standings import without_standings
from club.formats.substitutes import remark_on_unknown_marks

FRACTIONS = gettext_noop("Scores between 0 and 1 are read as percentages: 0,55 is 55 per cent.")
ZERO_SCORE = gettext_noop("A score of 0 counts as a result. If this pair did not play, remove its row.")
SHEET_WITHOUT_RESULTS = gettext_noop("This sheet has no results, and is passed over.")
SHEETS_JOINED = gettext_noop(
    "This sheet and “%(other)s” are read as one line. If they are two, name them like “Line A” and “Line B”."
)
ALSO_ON_OWN_SHEET = gettext_noop("The dates that also have a result on another sheet are passed over here.")


def read_result_sheets(sheets: list[Sheet], percentages: bool) -> list[ResultRow]:
    problems, letters = Problems(), LineLetters()
    sheets = [sheet for sheet in without_standings(list(map(without_mail_headers, sheets))) if sheet.rows]
    seasons = [sheet for sheet in sheets if has_season_header(sheet)]
    has_tables = bool(seasons) or any(map(has_result_header, sheets))
    results = []
    for sheet in sheets:
        if sheet in seasons:
            rows = read_season_table(sheet, percentages, problems, letters)
        elif has_result_header(sheet):
            rows = read_result_table(sheet, percentages, problems, letters)
        elif has_tables:
            _check_for_stray_results(sheet, problems)
            rows = []
        else:
            refuse_incomplete_header(sheet)
            rows = read_pasted(sheet, percentages, problems, letters)
        if not rows and sheet.label:
            remark(SHEET_WITHOUT_RESULTS, sheet=sheet.label)
        results += _fractions_as_percentages(rows, sheet) if percentages else rows
    problems.raise_if_any()
    if percentages:
        _remark_on_zeros(results)
    results = _without_overview(results, {sheet.label for sheet in seasons})
    letters.remark_on_lone_name()
    _remark_on_joined_sheets(results)
    remark_on_unknown_marks(results)
    return results


def _remark_on_joined_sheets(results: list[ResultRow]) -> None:
    first_sheets: dict[object, str | None] = {}
    for line, sheet in dict.fromkeys(((row.date, row.sitting, row.line), row.sheet) for row in results):
        if (first := first_sheets.setdefault(line, sheet)) != sheet:
            remark(SHEETS_JOINED, sheet=sheet, other=first)


def _without_overview(results: list[ResultRow], season_sheets: set[str | None]) -> list[ResultRow]:
    """A workbook with a sheet for each evening often repeats them all in one table of the season."""
    on_own_sheet = {row.date for row in results if row.sheet not in season_sheets}
    repeated = {row for row in results if row.sheet in season_sheets and row.date in on_own_sheet}
    for sheet in sorted({row.sheet or "" for row in repeated}):
        remark(ALSO_ON_OWN_SHEET, sheet=sheet)
    return [row for row in results if row not in repeated] if repeated else results


def _remark_on_zeros(results: list[ResultRow]) -> None:
    if all(row.score >= 0 for row in results):
        for row in results:
            if row.score == 0 and row.unit not in ("imps", "vp"):
                remark(ZERO_SCORE, row=row.row, sheet=row.sheet)


def _check_for_stray_results(sheet: Sheet, problems: Problems) -> None:
    """A sheet of notes or addresses is passed over, but not one with results that lack a header."""
    if stray := next((row for row in sheet.rows if has_pair_and_score(row.text)), None):
        with problems.at(stray.number, sheet.label):
            raise unreadable(NEEDS_HEADER)


def _fractions_as_percentages(rows: list[ResultRow], sheet: Sheet) -> list[ResultRow]:
    """A workbook may hold 59.17% as 0.5917, cell by cell. In text it takes a whole evening of such scores."""
    if all(row.score > 1 for row in rows):
        return rows
    with_percent_sign = {row.number for row in sheet.rows if any(cell.endswith("%") for cell in row.cells)}
    ordinary_evenings = {(row.date, row.sitting) for row in rows if not 0 <= row.score <= 1}
    has_negatives = any(row.score < 0 for row in rows)

    def is_fraction(row: ResultRow) -> bool:
        if row.unit in ("imps", "vp") or row.row in with_percent_sign or not 0 < row.score <= 1:
            return False
        in_workbook = sheet.delimiter is None and not has_negatives
        return in_workbook or (row.date, row.sitting) not in ordinary_evenings

    if any(map(is_fraction, rows)):
        remark(FRACTIONS, sheet=sheet.label)
    return [replace(row, score=row.score.scaleb(2)) if is_fraction(row) else row for row in rows]
