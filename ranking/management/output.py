"""Printing an export as CSV or JSON."""

import csv
import datetime
import io
import json
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice

from club.formats.downloads import as_text
from ranking.queries.exports import Export

Rows = Sequence[Sequence[object]]

_ROWS_A_PIECE = 1000


def add_format_option(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["csv", "json"], default="csv")


def formatted(export: Export, output_format: str) -> str:
    return "".join(in_pieces(export, output_format))


def in_pieces(export: Export, output_format: str) -> Iterator[str]:
    """Some rows at a time, so that a long export is never in memory as a whole."""
    rows = iter(export.rows)
    batches = iter(lambda: list(islice(rows, _ROWS_A_PIECE)), [])
    return _json_pieces(export.keys, batches) if output_format == "json" else _csv_pieces(export.keys, batches)


def _json_pieces(keys: list[str], batches: Iterable[Rows]) -> Iterator[str]:
    before = "["
    for batch in batches:
        records = [dict(zip(keys, row, strict=True)) for row in batch]
        array = json.dumps(records, default=_for_json, ensure_ascii=False, indent=1)
        yield before + array.removeprefix("[").removesuffix("\n]")
        before = ","
    yield "[]" if before == "[" else "\n]"


def _csv_pieces(keys: list[str], batches: Iterable[Rows]) -> Iterator[str]:
    for batch in chain([[keys]], batches):
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(map(_for_csv, row) for row in batch)
        yield text.getvalue()


def _for_json(value: Decimal | datetime.date) -> float | str:
    # A float prints as the shortest digits that identify it, which for these few decimals are the exact ones.
    return float(value) if isinstance(value, Decimal) else value.isoformat()


def _for_csv(value: object) -> object:
    if isinstance(value, list):
        return " ".join("-" if item is None else str(item) for item in value)
    return as_text(value) if isinstance(value, str) else value
