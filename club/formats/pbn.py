"""PBN 2.1: the `TotalScoreTable` among a file's deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from club.formats.limits import check_table_size
from club.formats.people import require_players
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.usebio import NO_PERCENTAGES
from club.formats.values import (
    line_by_order,
    parse_federation_number,
    parse_line,
    parse_whole_number,
    require_date,
    require_score,
)

ONLY_DEALS = gettext_noop("This PBN file holds only deals, and no result. Export the result from your scoring program.")
WRONG_WIDTH = gettext_noop("This row does not match the columns of its table. Export the file again.")

# Where there is a session percentage, the total is a running one over several sessions.
_PERCENTAGE_COLUMNS = ("sessionpercentage", "totalpercentage", "percentage", "meanpercentage")

_TAG = re.compile(r'\[ *(\w+) +"(.*)" *\]')
_SIGNATURE = re.compile(r'^(?:% ?PBN|\[(?:Event|Date|Board|Deal|TotalScoreTable) +")', re.MULTILINE)
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|\{{[^{{}}]*\}}|;.*|^%.*", re.MULTILINE)
_FIELD = re.compile(rf"{_STRING}|\S+")


@dataclass(frozen=True)
class _TableRow:
    number: int
    date: str
    columns: tuple[str, ...]
    fields: tuple[str, ...]

    def __getitem__(self, column: str) -> str:
        return dict(zip(self.columns, self.fields, strict=False)).get(column, "")


def is_pbn(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read_pbn(text: str) -> list[ResultRow]:
    check_table_size(rows=text.count("\n"))
    # Some programs repeat the table with every deal.
    unique: dict[tuple[str, ...], _TableRow] = {}
    for row in _table_rows(text):
        unique.setdefault((row.date, *row.fields), row)
    if not unique:
        raise unreadable(ONLY_DEALS)
    if not all(set(_PERCENTAGE_COLUMNS) & set(row.columns) for row in unique.values()):
        raise unreadable(NO_PERCENTAGES)
    lines = _lines_of([row["section"] for row in unique.values()])
    problems = Problems()
    results = []
    for row in unique.values():
        with problems.at(row.number):
            results.append(_result(row, lines.get(row["section"])))
    problems.raise_if_any()
    return results


def _table_rows(text: str) -> Iterator[_TableRow]:
    # Comments make way for their line ends, so that the rows keep their numbers.
    text = _STRING_OR_COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    date = ""
    columns: tuple[str, ...] = ()
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if tag := _TAG.match(line):
            name, value = tag[1].lower(), tag[2].strip()
            columns = _column_names(value) if name == "totalscoretable" else ()
            if name == "date" and value not in ("", "#"):  # `#` repeats the value of the deal before
                date = "" if "?" in value else value
        elif columns and line:
            yield _TableRow(number, date, columns, tuple(map(_unquote, _FIELD.findall(line))))


def _column_names(header: str) -> tuple[str, ...]:
    check_table_size(columns=header.count(";"))
    return tuple(column.partition("\\")[0].strip("+- ").lower() for column in header.split(";") if column.strip())


def _unquote(field: str) -> str:
    return "" if field in ("-", "?") else re.sub(r'\\(["\\])', r"\1", field.removeprefix('"').removesuffix('"'))


def _lines_of(sections: list[str]) -> dict[str, str | None]:
    lines = {section: parse_line(section) for section in sections if section}
    return lines if all(lines.values()) else {section: line_by_order(index) for index, section in enumerate(lines)}


def _result(row: _TableRow, line: str | None) -> ResultRow:
    if len(row.fields) != len(row.columns):
        raise unreadable(WRONG_WIDTH)
    players = tuple(
        replace(player, federation_number=parse_federation_number(row[f"memberid{position}"]))
        for position, player in enumerate(require_players(row["names"]), 1)
    )
    score = row[next(column for column in _PERCENTAGE_COLUMNS if column in row.columns)]
    return ResultRow(
        row.number,
        players,
        require_score(score),
        line=line,
        date=require_date(row.date) if row.date else None,
        pair_number=parse_whole_number(row["pairid"]),
        unit="percentage",
    )
