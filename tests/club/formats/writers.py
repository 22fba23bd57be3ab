"""Writes small look-alikes of the files that clubs bring."""

import csv
import datetime
import io
from collections.abc import Callable, Mapping, Sequence

import pytest
import xlsxwriter
import xlwt
from odf import opendocument, table, text

from club.formats.problems import Problem, UnreadableFile
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results

Grid = Sequence[Sequence[object]]


def as_csv(grid: Grid, delimiter: str = ";", encoding: str = "utf-8") -> bytes:
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(grid)
    return output.getvalue().encode(encoding)


def as_xlsx(sheets: Mapping[str, Grid]) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "default_date_format": "d-m-yyyy"}) as workbook:
        workbook.set_properties({"created": datetime.datetime(2026, 1, 1)})
        for title, grid in sheets.items():
            sheet = workbook.add_worksheet(title)
            for number, row in enumerate(grid):
                sheet.write_row(number, 0, row)
    return output.getvalue()


def as_xls(sheets: Mapping[str, Grid]) -> bytes:
    workbook = xlwt.Workbook()
    date_style = xlwt.easyxf(num_format_str="d-m-yyyy")
    for title, grid in sheets.items():
        sheet = workbook.add_sheet(title)
        for number, row in enumerate(grid):
            for column, cell in enumerate(row):
                sheet.write(number, column, cell, *([date_style] if isinstance(cell, datetime.date) else []))
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def as_ods(sheets: Mapping[str, Grid]) -> bytes:
    document = opendocument.OpenDocumentSpreadsheet()
    for title, grid in sheets.items():
        sheet = table.Table(name=title)
        for cells in grid:
            row = table.TableRow()
            for cell in cells or [""]:
                row.addElement(_ods_cell(cell))
            sheet.addElement(row)
        document.spreadsheet.addElement(sheet)
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()


def _ods_cell(value: object) -> object:
    if isinstance(value, datetime.date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if isinstance(value, int | float):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


WORKBOOKS = [as_xlsx, as_xls, as_ods]


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def summary(content: str | bytes, percentages: bool = True) -> list[str]:
    """Each result as `date line names score`, without what the file does not give."""
    return [
        " ".join(str(part) for part in (row.date, row.line, names, f"{row.score:.2f}") if part)
        for row in read_results(as_bytes(content), percentages=percentages)
        for names in [" & ".join(player.name for player in row.players)]
    ]


def remarks_on(content: str | bytes) -> list[str]:
    with collecting_remarks() as remarks:
        read_results(as_bytes(content))
    return list(dict.fromkeys(map(str, remarks)))


def problems_of(content: str | bytes, read: Callable[[bytes], object] = read_results) -> tuple[Problem, ...]:
    with pytest.raises(UnreadableFile) as caught:
        read(as_bytes(content))
    return caught.value.problems


def refusal(content: str | bytes, read: Callable[[bytes], object] = read_results) -> str:
    return "\n".join(map(str, problems_of(content, read)))
