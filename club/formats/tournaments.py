"""A table of Swiss tournaments, with a row for each entrant."""

import datetime
import re

from club.formats.columns import Column, Header, cell_at
from club.formats.headings import is_heading, is_summary
from club.formats.names import fold, tidy
from club.formats.people import require_team, split_names
from club.formats.placeholders import is_placeholder
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import EntrantRow, TournamentRows
from club.formats.sheets import Row, read_sheets
from club.formats.values import parse_date, require_date, require_score, require_whole_number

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
                elif header and _is_entrant(header, row):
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


def _is_entrant(header: Header, row: Row) -> bool:
    """Anything but a row of totals or a note. An entrant with cells missing is refused, not passed over."""
    filled = [cell for cell in row.cells if cell]
    if is_summary(filled[0]) and not parse_date(header.cell(row.cells, Column.DATE)):
        return False
    if len(filled) > 1:
        return True
    player = _cell_under(header, _ENTRANT_HEADERS, row)
    return bool(header.cell(row.cells, Column.POINTS) or (player and not is_heading(player)))


def _take(header: Header, row: Row, found: dict[tuple[datetime.date, str], TournamentRows]) -> None:
    for position in (*(header.positions(column)[0] for column in _NEEDED), _position(header, _EVENT_HEADERS)):
        if position is not None and not cell_at(row.cells, position):
            raise unreadable(EMPTY_CELL, column=header.cells[position])
    date, rounds, weight, points = (header.cell(row.cells, column) for column in _NEEDED)
    name, players = (_cell_under(header, names, row) for names in (_EVENT_HEADERS, _ENTRANT_HEADERS))
    entrant = _entrant(row.number, players, points, header.cell(row.cells, Column.ROUNDS_PLAYED))
    new = TournamentRows(require_date(date), name, require_whole_number(rounds), require_score(weight), [])
    tournament = found.setdefault((new.date, fold(name)), new)
    if (tournament.rounds, tournament.weight) != (new.rounds, new.weight):
        raise unreadable(OTHER_TERMS, row=tournament.entrants[0].row)
    tournament.entrants.append(entrant)


def _entrant(row: int, names: str, points: str, rounds_played: str) -> EntrantRow:
    players = require_team(names)
    played = require_whole_number(rounds_played) if rounds_played else None
    return EntrantRow(row, players, require_whole_number(points), played)


def read_typed_entrants(text: str) -> list[EntrantRow]:
    """A line for each entrant: the names, the points, and for whoever dropped out the rounds played."""
    problems, entrants = Problems(), []
    for number, line in enumerate(map(tidy, text.splitlines()), start=1):
        with problems.at(number):
            if match := _TYPED.fullmatch(line[:1000]):
                entrants.append(_typed_entrant(number, match))
            elif line:
                raise unreadable(NO_POINTS)
    problems.raise_if_any()
    return entrants


def _typed_entrant(row: int, match: re.Match[str]) -> EntrantRow:
    names, first, second = match.groups(default="")
    numbered = match.string[: match.end(2)]
    if second and numbered == f"{names} {first}" and is_placeholder("".join(split_names(numbered)[-1:])):
        return _entrant(row, numbered, second, "")  # Gast 2 9
    return _entrant(row, names, first, second)
