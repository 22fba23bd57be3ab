"""PBN 2.1: the `TotalScoreTable` among a file's deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from club.formats.limits import check_table_size
from club.formats.pbn_games import read_games
from club.formats.people import require_players, split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import ResultRow
from club.formats.remarks import remark
from club.formats.sections import JOINED, lines_of
from club.formats.usebio import INDIVIDUAL_EVENT, NO_PERCENTAGES, TEAMS_EVENT
from club.formats.values import parse_federation_number, parse_whole_number, require_date, require_score

ONLY_DEALS = gettext_noop("This PBN file holds only deals, and no result. Export the result from your scoring program.")
WRONG_WIDTH = gettext_noop("This row does not match the columns of its table. Export the file again.")
RUNNING_TOTAL = gettext_noop("The percentages of this session are read. The running total beside them is passed over.")

# Where there is a session percentage, the total is a running one over several sessions.
_PERCENTAGE_COLUMNS = ("sessionpercentage", "totalpercentage", "percentage", "meanpercentage")

_SIGNATURE = re.compile(r'^[ \t]*(?:% ?PBN|\[ *(?:Event|Date|Board|Deal|TotalScoreTable)[ \t]*")', re.MULTILINE)


@dataclass(frozen=True)
class _TableRow:
    number: int
    table: int
    date: str
    section: str
    cells: dict[str, str]
    fits_header: bool

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def is_pbn(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read_pbn(text: str) -> list[ResultRow]:
    check_table_size(rows=text.count("\n"))
    rows = _without_repeats(_table_rows(text))
    if not rows:
        raise unreadable(ONLY_DEALS)
    if all(row.fits_header and len(split_names(row["names"])) == 1 for row in rows):
        raise unreadable(INDIVIDUAL_EVENT)
    lines = lines_of(row.section for row in rows)
    problems = Problems()
    results = []
    for row in rows:
        with problems.at(row.number):
            results.append(_result(row, lines.get(row.section)))
    problems.raise_if_any()
    if any("" != row["sessionpercentage"] != row["totalpercentage"] != "" for row in rows):
        remark(RUNNING_TOTAL)
    if len({(row.date, row.section, row.table) for row in rows}) > len({(row.date, row.section) for row in rows}):
        remark(JOINED)
    return results


def _table_rows(text: str) -> Iterator[_TableRow]:
    # Programs give these once, or repeat them with `#`, or mark them with `##` as holding from here on.
    said = dict.fromkeys(["date", "section", "competition", "totalscoretable"], "")
    for index, game in enumerate(read_games(text)):
        for name in said.keys() & game.keys():
            if (value := game[name].value.removeprefix("##")) not in ("", "#"):
                said[name] = "" if "?" in value else value
        if (table := game.get("totalscoretable")) and table.rows:
            columns = _column_names(said["totalscoretable"])
            _check_kind_of_event(said["competition"].lower(), columns)
            for number, fields in table.rows.items():
                cells = dict(zip(columns, fields, strict=False))
                section = cells.get("section") or said["section"]
                yield _TableRow(number, index, said["date"], section, cells, len(fields) == len(columns))


def _without_repeats(rows: Iterator[_TableRow]) -> list[_TableRow]:
    """Some programs repeat the table with every deal."""
    unique: dict[tuple[str, ...], _TableRow] = {}
    for row in rows:
        unique.setdefault((row.date, *row.cells.values()), row)
    return list(unique.values())


def _column_names(header: str) -> list[str]:
    check_table_size(columns=header.count(";"))
    return [column.partition("\\")[0].strip("+- ").lower() for column in header.split(";") if column.strip()]


def _check_kind_of_event(competition: str, columns: list[str]) -> None:
    lists_players = "playerid" in columns or ("name" in columns and "names" not in columns)
    if competition.startswith("team") or ("teamid" in columns and "pairid" not in columns):
        raise unreadable(TEAMS_EVENT)
    if competition.startswith("individual") or (lists_players and "pairid" not in columns):
        raise unreadable(INDIVIDUAL_EVENT)
    if not set(_PERCENTAGE_COLUMNS) & set(columns):
        raise unreadable(NO_PERCENTAGES)


def _result(row: _TableRow, line: str | None) -> ResultRow:
    if not row.fits_header:
        raise unreadable(WRONG_WIDTH)
    players = tuple(
        replace(player, federation_number=parse_federation_number(row[f"memberid{position}"]))
        for position, player in enumerate(require_players(row["names"] or row["name"]), 1)
    )
    score = row[next(column for column in _PERCENTAGE_COLUMNS if column in row.cells)]
    return ResultRow(
        row.number,
        players,
        require_score(score),
        line=line,
        date=require_date(row.date) if row.date else None,
        pair_number=parse_whole_number(row["pairid"]),
        unit="percentage",
    )
