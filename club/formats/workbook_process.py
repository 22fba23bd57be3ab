"""Turns the workbook on standard input into JSON. `workbooks` runs this as a process of its own.

Calamine lays out a whole sheet in memory. A damaged file, or one stray cell in the far corner, can make it ask for
hundreds of gigabytes and abort.

The JSON has the sheets and their measures. Past a limit it has the measures alone, so that the website never holds what
it is going to refuse.
"""

import datetime
import io
import sys
from decimal import Decimal

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from club.formats.own_process import answer, limit_memory
from club.formats.workbook_marks import Marks, read_marks


def cell_text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets show 15 digits; beyond those lies the noise of binary fractions.
        return format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return str(value)


def read_grid(sheet: CalamineSheet, marks: Marks | None = None) -> list[list[str]]:
    """The cells as their owner sees them, but with all decimals: `59.175%` for a percentage, `#N/A` for an error."""
    marks = marks or Marks()
    values = sheet.to_python(skip_empty_area=False)
    grid = [[cell_text(value) for value in row] for row in values]
    for row, column in marks.percentages:
        if row < len(values) and column < len(values[row]) and type(values[row][column]) in (int, float):
            grid[row][column] = f"{Decimal(grid[row][column]).scaleb(2):f}%"
    for (row, column), error in marks.errors.items():
        grid += [[] for _row in range(len(grid), row + 1)]
        grid[row] += [""] * (column + 1 - len(grid[row]))
        grid[row][column] = error
    # A date or line that is merged down a column holds for each of those rows.
    for (top, left), (bottom, _right) in sheet.merged_cell_ranges or marks.merged:
        for cells in grid[top + 1 : bottom + 1]:
            if left < min(len(cells), len(grid[top])):
                cells[left] = grid[top][left] if any(cells) else ""
    return grid


def read_within(data: bytes, max_cells: int, max_characters: int) -> dict[str, object]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    titles = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    hidden = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
    marks = read_marks(data)
    grids, measures = {}, {"rows": 0, "cells": 0, "characters": 0, "longest_cell": 0}
    for title in titles:
        sheet = workbook.get_sheet_by_name(title)
        if sheet.end is None:
            continue
        measures["rows"] += sheet.end[0] + 1
        measures["cells"] += (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if measures["cells"] > max_cells:
            return {**measures}
        # Row by row, because the whole sheet at once would be a second copy of all that text.
        for row in sheet.iter_rows():
            lengths = [len(value) for value in row if isinstance(value, str)]
            measures["characters"] += sum(lengths)
            measures["longest_cell"] = max([measures["longest_cell"], *lengths])
            if measures["characters"] > max_characters:
                return {**measures}
        grids[title] = read_grid(sheet, marks.get(title))
    # Merged cells have been filled in since the count.
    measures["characters"] = sum(len(cell) for grid in grids.values() for row in grid for cell in row)
    if measures["characters"] > max_characters:
        return {**measures}
    hidden_rows = {title: _hidden_rows(grid, marks.get(title, Marks())) for title, grid in grids.items()}
    return {**measures, "grids": grids, "hidden_sheets": hidden, "hidden_rows": hidden_rows}


def _hidden_rows(grid: list[list[str]], marks: Marks) -> list[int]:
    """The numbers of those with words in them. Spare rows of formulas are often hidden, and matter to nobody."""
    return [
        number
        for rows in marks.hidden_rows
        for number, cells in enumerate(grid[rows.start : rows.stop], rows.start + 1)
        if any(cell[:1].isalpha() for cell in cells)
    ]


def main(max_memory: int, max_cells: int, max_characters: int = sys.maxsize) -> None:
    limit_memory(max_memory)
    answer(lambda data: read_within(data, max_cells, max_characters))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
