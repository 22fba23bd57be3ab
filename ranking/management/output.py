"""Printing an export as CSV or JSON."""

import csv
import datetime
import io
import json
from argparse import ArgumentParser
from decimal import Decimal

from club.formats.downloads import as_text
from ranking.queries.exports import Export


def add_format_option(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["csv", "json"], default="csv")


def formatted(export: Export, output_format: str) -> str:
    if output_format == "json":
        records = [dict(zip(export.keys, row, strict=True)) for row in export.rows]
        return json.dumps(records, default=_for_json, ensure_ascii=False, indent=1)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([export.keys, *(map(_for_csv, row) for row in export.rows)])
    return text.getvalue()


def _for_json(value: Decimal | datetime.date) -> float | str:
    # A float prints as the shortest digits that identify it, which for these few decimals are the exact ones.
    return float(value) if isinstance(value, Decimal) else value.isoformat()


def _for_csv(value: object) -> object:
    if isinstance(value, list):
        return " ".join("-" if item is None else str(item) for item in value)
    return as_text(value) if isinstance(value, str) else value
