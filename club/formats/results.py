"""Reads a result from any file that a club may bring."""

from collections import defaultdict

from club.formats.board_totals import rows_from_boards
from club.formats.bridgemate.boards import read_bridgemate
from club.formats.content import check_kind, decode, is_access_database, is_workbook, is_xml
from club.formats.nbb import is_nbb, read_nbb
from club.formats.pbn import is_pbn, read_pbn
from club.formats.problems import MAX_PROBLEMS, Problem, UnreadableFile, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.result_sheets import read_result_sheets
from club.formats.sheets import text_sheet, workbook_sheets
from club.formats.usebio import read_usebio
from club.formats.xml_tree import parse_xml

NO_RESULTS = gettext_noop("No results were found. Each row needs the names of a pair and their score.")
UNKNOWN_XML = gettext_noop("This XML file is not an NBB or USEBIO result. Export the result as Excel or CSV.")
NO_DATE = gettext_noop("This row has no date, while other rows have one. Fill in the day, the month and the year.")
NO_LINE = gettext_noop("This row has no line, while other rows have one. Fill it in.")


def read_results(data: bytes, *, percentages: bool = True) -> list[ResultRow]:
    """The results in a file or in pasted text, or `UnreadableFile` with the problem of every faulty row.

    Pass `percentages=False` for a Butler or teams evening, where 0.45 is not a spreadsheet's way to write 45%.
    """
    if is_access_database(data):
        return [row for record in read_bridgemate(data) for row in rows_from_boards(record)]
    check_kind(data)
    if is_workbook(data):
        results = read_result_sheets(workbook_sheets(data), percentages)
    elif is_xml(data):
        results = _read_xml(data)
    elif is_pbn(text := decode(data)):
        results = read_pbn(text)
    else:
        results = read_result_sheets([text_sheet(text)], percentages)
    if not results:
        raise unreadable(NO_RESULTS)
    _refuse_gaps(results)
    return results


def _read_xml(data: bytes) -> list[ResultRow]:
    root = parse_xml(data)
    if root.tag == "USEBIO":
        return read_usebio(root)
    if is_nbb(root):
        return read_nbb(root)
    raise unreadable(UNKNOWN_XML)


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
