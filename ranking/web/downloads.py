"""A table as a CSV or Excel download."""

from collections.abc import Iterable, Sequence

from django.http import Http404, HttpResponse
from django.utils.formats import get_format
from django.utils.text import slugify

from club.formats.downloads import Cell, write_csv, write_xlsx

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


Sheet = tuple[list[str], list[list[Cell]]]
"""A header and rows."""


def download(kind: str, title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> HttpResponse:
    if kind == "xlsx":
        response = HttpResponse(write_xlsx(header, rows, title), XLSX)
    elif kind == "csv":
        content = write_csv(header, rows, decimal_comma=get_format("DECIMAL_SEPARATOR") == ",")
        response = HttpResponse(content, "text/csv; charset=utf-8")
    else:
        raise Http404
    response["Content-Disposition"] = f'attachment; filename="{slugify(title)}.{kind}"'
    return response
