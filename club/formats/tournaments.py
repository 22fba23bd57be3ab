"""A table of Swiss tournaments, with a row for each entrant."""

import datetime
import re

from club.formats.columns import Column, Header, cell_at
from club.formats.headings import is_summary
from club.formats.names import fold, tidy
from club.formats.people import require_person, split_names
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import EntrantRow, TournamentRows
from club.formats.sheets import Row, read_sheets
from club.formats.values import require_date, require_score, require_whole_number

NO_TOURNAMENTS = gettext_noop(
    "No tournaments were found. The table needs the headers Date, Name, Rounds, Weight, Player and Points."
)
OTHER_TERMS = gettext_noop("The rounds or the weight differ from row %(row)s of the same tournament.")
EMPTY_CELL = gettext_noop("The column “%(column)s” is empty in this row.")
NO_POINTS = gettext_noop("Type the names and then the points, such as: Jan de Wulp 9")

_NEEDED = (Column.DATE, Column.ROUNDS, Column.WEIGHT, Column.POINTS)
_EVENT_HEADERS = ("name", "naam", "toernooi", "tournament")
_ENTRANT_HEADERS = ("player", "speler", "players", "spelers", "paar", "pair", "team", "deelnemer", "entrant")
_TYPED = re.compile(r"(.*?[^\s;,])[\s;,]+([0-9]+)(?:[\s;,]+([0-9]+))?")


def read_tournaments(data: bytes) -> list[TournamentRows]:
    found: dict[tuple[datetime.date, str], TournamentRows] = {}
    problems = Problems()
    for sheet in read_sheets(data):
        header = None
        for row in sheet.rows:
            with problems.at(row.number, sheet.label):
                if _is_header(candidate := Header(row.cells)):
                    header = candidate
                    header.check_once(*_NEEDED, Column.ROUNDS_PLAYED)
                elif header and sum(map(bool, row.cells)) > 1 and not is_summary(row.text.partition("\t")[0]):
                    sheet.check_width(row, header)
                    _take(header, row, found)
    problems.raise_if_any()
    if not found:
        raise unreadable(NO_TOURNAMENTS)
    return list(found.values())


def _position(header: Header, names: tuple[str, ...]) -> int | None:
    """`Name` and `Player` are one kind of column in other tables, so these two go by their wording."""
    return next((position for position, cell in enumerate(header.cells) if fold(cell) in names), None)


def _cell_under(header: Header, names: tuple[str, ...], row: Row) -> str:
    position = _position(header, names)
    return "" if position is None else cell_at(row.cells, position)


def _is_header(header: Header) -> bool:
    named = [_position(header, names) for names in (_EVENT_HEADERS, _ENTRANT_HEADERS)]
    return all(column in header for column in _NEEDED) and None not in named


def _take(header: Header, row: Row, found: dict[tuple[datetime.date, str], TournamentRows]) -> None:
    for column in _NEEDED:
        if not header.cell(row.cells, column):
            raise unreadable(EMPTY_CELL, column=header.cell(header.cells, column))
    date, rounds, weight, points = (header.cell(row.cells, column) for column in _NEEDED)
    name, players = (_cell_under(header, names, row) for names in (_EVENT_HEADERS, _ENTRANT_HEADERS))
    entrant = _entrant(row.number, players, points, header.cell(row.cells, Column.ROUNDS_PLAYED))
    new = TournamentRows(require_date(date), name, require_whole_number(rounds), require_score(weight), [])
    tournament = found.setdefault((new.date, fold(name)), new)
    if (tournament.rounds, tournament.weight) != (new.rounds, new.weight):
        raise unreadable(OTHER_TERMS, row=tournament.entrants[0].row)
    tournament.entrants.append(entrant)


def _entrant(row: int, names: str, points: str, rounds_played: str) -> EntrantRow:
    players = tuple(map(require_person, split_names(names) or [""]))
    played = require_whole_number(rounds_played) if rounds_played else None
    return EntrantRow(row, players, require_whole_number(points), played)


def read_typed_entrants(text: str) -> list[EntrantRow]:
    """A line for each entrant: the names, the points, and for whoever dropped out the rounds played."""
    problems, entrants = Problems(), []
    for number, line in enumerate(map(tidy, text.splitlines()), start=1):
        with problems.at(number):
            if match := _TYPED.fullmatch(line[:1000]):
                entrants.append(_entrant(number, *match.groups(default="")))
            elif line:
                raise unreadable(NO_POINTS)
    problems.raise_if_any()
    return entrants
