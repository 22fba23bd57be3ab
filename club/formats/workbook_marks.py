"""What calamine does not tell about a sheet: error cells, percent formats, hidden rows, and merged cells in ods.

Rows and columns count from 0. This runs in `workbook_process`, within its limits of time and memory.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

import xlrd
from xlsxwriter.utility import xl_cell_to_rowcol

Position = tuple[int, int]

_BUILT_IN_PERCENT_FORMATS = {"9", "10"}
_LITERAL_TEXT = re.compile(r'"[^"]*"|[\\_*].')

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_STRICT_RELATION = "{http://purl.oclc.org/ooxml/officeDocument/relationships}id"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Marks:
    errors: dict[Position, str] = field(default_factory=dict)
    percentages: set[Position] = field(default_factory=set)
    merged: list[tuple[Position, Position]] = field(default_factory=list)
    """The first and the last cell of each range."""
    hidden_rows: list[range] = field(default_factory=list)


def read_marks(data: bytes) -> dict[str, Marks]:
    """The marks of each sheet, by its title."""
    if not data.startswith(b"PK"):
        return _xls_marks(data)
    with ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            return _ods_marks(archive)
        return _xlsx_marks(archive) if "xl/workbook.xml" in archive.namelist() else {}


def _is_percent_format(code: str) -> bool:
    """`0.00%` shows a hundred times the value. `0.00"%"` only puts a sign behind it."""
    return "%" in _LITERAL_TEXT.sub("", code)


def _xls_marks(data: bytes) -> dict[str, Marks]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    )
    percent_formats = {key for key, each in book.format_map.items() if _is_percent_format(each.format_str or "")}
    percent_styles = {style.xf_index for style in book.xf_list if style.format_key in percent_formats}
    found = {}
    for sheet in book.sheets():
        marks = found[sheet.name] = Marks()
        marks.hidden_rows = [range(row, row + 1) for row, about in sheet.rowinfo_map.items() if about.hidden]
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    marks.errors[row, column] = xlrd.error_text_from_code.get(cell.value, "#N/A")
                elif cell.xf_index in percent_styles:
                    marks.percentages.add((row, column))
    return found


def _xlsx_marks(archive: ZipFile) -> dict[str, Marks]:
    relations = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {each.get("Id"): "xl/" + each.get("Target", "").lstrip("/").removeprefix("xl/") for each in relations}
    percent_styles = _xlsx_percent_styles(archive)
    return {
        sheet.get("name", ""): _xlsx_sheet_marks(archive, path, percent_styles)
        for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
        if (path := paths.get(sheet.get(_RELATION) or sheet.get(_STRICT_RELATION), "")) in archive.namelist()
    }


def _xlsx_percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = _BUILT_IN_PERCENT_FORMATS | {
        each.get("numFmtId", "")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
        if _is_percent_format(each.get("formatCode", ""))
    }
    in_order = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index) for index, style in in_order if style.get("numFmtId") in formats}


def _xlsx_sheet_marks(archive: ZipFile, path: str, percent_styles: set[str]) -> Marks:
    marks = Marks()
    row = -1
    for element in _elements(archive, path, "}row"):
        # A row or a cell without an address follows the one before it.
        row, column = int(element.get("r", row + 2)) - 1, -1
        if element.get("hidden") in ("1", "true"):
            marks.hidden_rows.append(range(row, row + 1))
        for cell in element:
            column = xl_cell_to_rowcol(address)[1] if (address := cell.get("r")) else column + 1
            if cell.get("t") == "e":
                marks.errors[row, column] = cell.findtext("{*}v") or "#N/A"
            elif cell.get("s", "0") in percent_styles:
                marks.percentages.add((row, column))
    return marks


def _ods_marks(archive: ZipFile) -> dict[str, Marks]:
    found, marks, row = {}, Marks(), 0
    for element in _elements(archive, "content.xml", f"{_TABLE}table-row", f"{_TABLE}table"):
        if element.tag == f"{_TABLE}table":
            found[element.get(f"{_TABLE}name", "")] = marks
            marks, row = Marks(), 0
        else:
            rows = range(row, row := row + _ods_count(element, "rows-repeated"))
            _mark_ods_rows(marks, element, rows)
    return found


def _mark_ods_rows(marks: Marks, element: Element, rows: range) -> None:
    if element.get(f"{_TABLE}visibility") in ("collapse", "filter"):
        marks.hidden_rows.append(rows)
    column = 0
    for cell in element:
        columns = range(column, column := column + _ods_count(cell, "columns-repeated"))
        if cell.get(_CALC_TYPE) == "error":
            marks.errors |= dict.fromkeys(product(rows, columns), cell.findtext("{*}p") or "#N/A")
        elif cell.get(_OFFICE_TYPE) == "percentage":
            marks.percentages.update(product(rows, columns))
        if (height := _ods_count(cell, "rows-spanned")) > 1:
            last = (rows[0] + height - 1, columns[0] + _ods_count(cell, "columns-spanned") - 1)
            marks.merged.append(((rows[0], columns[0]), last))


def _ods_count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _elements(archive: ZipFile, path: str, *tag_endings: str) -> Iterator[Element]:
    """One at a time, because a whole sheet as a tree would not fit in memory."""
    with archive.open(path) as file:
        for _event, element in iterparse(file):
            if element.tag.endswith(tag_endings):
                yield element
                element.clear()
