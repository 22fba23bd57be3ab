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
        return attachment(write_xlsx(header, rows, title), title, kind, XLSX)
    if kind == "csv":
        content = write_csv(header, rows, decimal_comma=get_format("DECIMAL_SEPARATOR") == ",")
        return attachment(content, title, kind, "text/csv; charset=utf-8")
    raise Http404


def attachment(content: bytes, title: str, extension: str, content_type: str) -> HttpResponse:
    response = HttpResponse(content, content_type)
    response["Content-Disposition"] = f'attachment; filename="{slugify(title)}.{extension}"'
    return response
