"""Tables to download, as CSV and as xlsx."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache

Cell = str | int | Decimal | datetime.date | None

_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_LONGEST_SHEET_TITLE = 31
# With the present moment in it, the same table would be another file each time, and be published again.
_NO_PARTICULAR_DAY = datetime.datetime(2025, 1, 1)


def as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula. The readers take it off again."""
    return "'" + text if text.startswith(_FORMULA_START) else text


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]], decimal_comma: bool) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerows([_csv_text(cell, decimal_comma) for cell in row] for row in (header, *rows))
    # Without the byte order mark, Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")


def _csv_text(cell: Cell, decimal_comma: bool) -> str:
    if isinstance(cell, str):
        return as_text(cell)
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", "," if decimal_comma else ".")
    return "" if cell is None else str(cell)


def write_xlsx(header: Sequence[str], rows: Iterable[Sequence[Cell]], title: str) -> bytes:
    import xlsxwriter  # Slow to load, and most requests are not downloads.

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": _NO_PARTICULAR_DAY})
        sheet = workbook.add_worksheet(_sheet_title(title))
        bold = workbook.add_format({"bold": True})
        for column, label in enumerate(header):
            sheet.write_string(0, column, label, bold)
        style = cache(lambda number_format: workbook.add_format({"num_format": number_format}))
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(row, column, cell)
                elif isinstance(cell, datetime.date):
                    sheet.write_datetime(row, column, cell, style("dd-mm-yyyy"))
                elif cell is not None:
                    sheet.write_number(row, column, cell, style(_number_format(cell)))
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return output.getvalue()


def _number_format(number: int | Decimal) -> str:
    decimals = f"{Decimal(number):f}".partition(".")[2]
    return "0." + "0" * len(decimals) if decimals else "0"


def _sheet_title(title: str) -> str | None:
    """What Excel allows of the title. It names the sheet itself if nothing is left."""
    return re.sub(r"[\[\]:*?/\\\x00-\x1f]", "-", title)[:_LONGEST_SHEET_TITLE].strip("' ") or None
