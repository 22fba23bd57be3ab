"""Turns the workbook on standard input into JSON. `workbooks` runs this as a process of its own.

Calamine lays out a whole sheet in memory. A damaged file, or one stray cell in the far corner, can make it ask for
hundreds of gigabytes and abort, which no `except` catches and which must not take the website down.
"""

import contextlib
import datetime
import io
import json
import sys
from decimal import Decimal

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum


def limit_memory(max_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS may refuse; the time limit still holds.
            resource.setrlimit(resource.RLIMIT_AS, (max_bytes, max_bytes))


def cell_text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets show 15 digits; beyond those lies the noise of binary fractions.
        return format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return str(value)


def read_grid(sheet: CalamineSheet) -> list[list[str]]:
    grid = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    # A date or line that is merged down a column holds for each of those rows.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        if left == right < len(grid[0]):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left] if any(row) else ""
    return grid


def main(max_memory: int, max_cells: int) -> None:
    limit_memory(max_memory)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    titles = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    grids, cells = {}, 0
    for title in titles:
        sheet = workbook.get_sheet_by_name(title)
        if sheet.end is None:
            continue
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if cells > max_cells:
            break
        grids[title] = read_grid(sheet)
    sys.stdout.write(json.dumps({"grids": grids, "cells": cells}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
