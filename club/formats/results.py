"""Reads a result from any file that a club may bring."""

from collections import defaultdict
from dataclasses import replace

from club.formats.content import check_kind, decode, is_workbook
from club.formats.nbb import is_nbb, read_nbb
from club.formats.pasted import NEEDS_HEADER, has_pair_and_score, read_pasted
from club.formats.pbn import is_pbn, read_pbn
from club.formats.problems import MAX_PROBLEMS, Problem, Problems, UnreadableFile, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.result_table import has_result_header, read_result_table, refuse_incomplete_header
from club.formats.sheets import Sheet, text_sheet, workbook_sheets
from club.formats.usebio import read_usebio
from club.formats.xml_tree import parse_xml

NO_RESULTS = gettext_noop("No results were found. Each row needs the names of a pair and their score.")
UNKNOWN_XML = gettext_noop("This XML file is not an NBB or USEBIO result. Export the result as Excel or CSV.")
NO_DATE = gettext_noop("This row has no date, while other rows have one. Fill in the day, the month and the year.")
NO_LINE = gettext_noop("This row has no line, while other rows have one. Fill it in.")
FRACTIONS = gettext_noop("Scores between 0 and 1 are read as percentages: 0,55 is 55 per cent.")


def read_results(data: bytes, *, percentages: bool = True) -> list[ResultRow]:
    """The results in a file or in pasted text, or `UnreadableFile` with the problem of every faulty row.

    Pass `percentages=False` for a Butler or teams evening, where 0.45 is not a spreadsheet's way to write 45%.
    """
    check_kind(data)
    if is_workbook(data):
        results = _read_sheets(workbook_sheets(data), percentages)
    elif (text := decode(data)).lstrip().startswith("<"):
        results = _read_xml(text)
    elif is_pbn(text):
        results = read_pbn(text)
    else:
        results = _read_sheets([text_sheet(text)], percentages)
    if not results:
        raise unreadable(NO_RESULTS)
    _refuse_gaps(results)
    return results


def _read_xml(text: str) -> list[ResultRow]:
    root = parse_xml(text)
    if root.tag == "USEBIO":
        return read_usebio(root)
    if is_nbb(root):
        return read_nbb(root)
    raise unreadable(UNKNOWN_XML)


def _read_sheets(sheets: list[Sheet], percentages: bool) -> list[ResultRow]:
    problems = Problems()
    results = []
    has_tables = any(map(has_result_header, sheets))
    for sheet in sheets:
        if has_result_header(sheet):
            rows = read_result_table(sheet, percentages, problems)
        elif has_tables:
            _check_for_stray_results(sheet, problems)
            continue
        else:
            refuse_incomplete_header(sheet)
            rows = read_pasted(sheet, percentages, problems)
        results += _fractions_as_percentages(rows, sheet) if percentages else rows
    problems.raise_if_any()
    return results


def _check_for_stray_results(sheet: Sheet, problems: Problems) -> None:
    """A sheet of notes or addresses is passed over, but not one with results that lack a header."""
    if stray := next((row for row in sheet.rows if has_pair_and_score(row.text)), None):
        with problems.at(stray.number, sheet.label):
            raise unreadable(NEEDS_HEADER)


def _fractions_as_percentages(rows: list[ResultRow], sheet: Sheet) -> list[ResultRow]:
    """A workbook stores 59.17% as 0.5917, cell by cell. In text it takes a whole evening of such scores."""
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

    if sheet.delimiter and any(map(is_fraction, rows)):
        remark(FRACTIONS, sheet=sheet.label)
    return [replace(row, score=row.score.scaleb(2)) if is_fraction(row) else row for row in rows]


def _refuse_gaps(results: list[ResultRow]) -> None:
    """An empty date or line among filled ones may mean "as above", or may be an oversight."""
    lines_by_evening = defaultdict(set)
    for result in results:
        lines_by_evening[result.date, result.sitting].add(result.line)
    has_dates = any(date for date, _ in lines_by_evening)
    gaps = []
    for result in results:
        if has_dates and result.date is None:
            gaps.append(Problem(NO_DATE, row=result.row, sheet=result.sheet))
        elif result.line is None and any(lines_by_evening[result.date, result.sitting]):
            gaps.append(Problem(NO_LINE, row=result.row, sheet=result.sheet))
    if gaps:
        raise UnreadableFile(*gaps[:MAX_PROBLEMS])
