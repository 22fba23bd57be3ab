"""A table of Swiss tournaments, with a row for each entrant."""

import datetime
import re
from collections.abc import Sequence

from club.formats.columns import Column, Header, cell_at
from club.formats.garbled import refuse_if_garbled
from club.formats.headings import is_heading, is_summary
from club.formats.names import fold, tidy
from club.formats.people import require_team, split_names
from club.formats.placeholders import is_placeholder
from club.formats.problems import Problems, gettext_noop, unreadable
from club.formats.records import EntrantRow, TournamentRows
from club.formats.remarks import remark
from club.formats.sheets import Row, Sheet, read_sheets
from club.formats.spare_rows import NO_HEADER, NOT_LISTED, SPARE_ROW, is_spare, is_zero, pass_over
from club.formats.values import parse_date, refuse_errors, require_date, require_score, require_whole_number

NO_TOURNAMENTS = gettext_noop(
    "No tournaments were found. The table needs the headers Date, Name, Rounds, Weight, Player and Points."
)
OTHER_TERMS = gettext_noop("The rounds or the weight differ from row %(row)s of the same tournament.")
EMPTY_CELL = gettext_noop("The column “%(column)s” is empty in this row.")
DAY_FIRST = gettext_noop(
    "“%(text)s” is read as day %(day)s of month %(month)s. If the month comes first, write the dates like 27-10-2026."
)
NO_POINTS = gettext_noop("Type the names and then the points, such as: Jan de Wulp 9")

_NEEDED = (Column.DATE, Column.ROUNDS, Column.WEIGHT, Column.POINTS)
_EVENT_HEADERS = ("name", "naam", "toernooi", "tournament")
_ENTRANT_HEADERS = ("player", "speler", "players", "spelers", "paar", "pair", "team", "deelnemer", "entrant")
_SLASHED_DATE = re.compile(r"\d\d?/\d\d?/")
_TYPED = re.compile(r"(.*?[^\s;,])[\s;,]+([0-9]+)(?:[\s;,]+([0-9]+))?")


def read_tournaments(data: bytes) -> list[TournamentRows]:
    found: dict[tuple[datetime.date, str], TournamentRows] = {}
    dates: list[str] = []
    problems = Problems()
    for sheet in read_sheets(data):
        header = None
        for row in sheet.rows:
            with problems.at(row.number, sheet.label):
                if _is_header(candidate := Header(row.cells)):
                    header = candidate
                    header.check_once(*_NEEDED, Column.ROUNDS_PLAYED)
                elif header and _holds_entrant(header, row, sheet):
                    sheet.check_width(row, header)
                    _take(header, row, found)
                    dates.append(header.cell(row.cells, Column.DATE))
        if sheet.rows and not header:
            remark(NO_HEADER, sheet=sheet.label)
    problems.raise_if_any()
    if not found:
        raise unreadable(NO_TOURNAMENTS)
    _remark_on_order(dates)
    return list(found.values())


def _remark_on_order(dates: list[str]) -> None:
    """1/4/2024 may be American. No playing day can tell, as it does for a result: only another date in the file."""
    slashed = {text: require_date(text) for text in dates if _SLASHED_DATE.match(text)}
    doubtful = [(text, date) for text, date in slashed.items() if date.day != date.month]
    if doubtful and all(date.day <= 12 for _text, date in doubtful):
        text, date = doubtful[0]
        remark(DAY_FIRST, text=text, day=date.day, month=date.month)


def _position(header: Header, names: tuple[str, ...]) -> int | None:
    """`Name` and `Player` are one kind of column in other tables, so these two go by their wording."""
    return next((position for position, cell in enumerate(header.cells) if fold(cell) in names), None)


def _cell_under(header: Header, names: tuple[str, ...], cells: Sequence[str]) -> str:
    position = _position(header, names)
    return "" if position is None else cell_at(cells, position)


def _is_header(header: Header) -> bool:
    named = [_position(header, names) for names in (_EVENT_HEADERS, _ENTRANT_HEADERS)]
    return all(column in header for column in _NEEDED) and None not in named


def _holds_entrant(header: Header, row: Row, sheet: Sheet) -> bool:
    player, points = _cell_under(header, _ENTRANT_HEADERS, row.cells), header.cell(row.cells, Column.POINTS)
    refuse_errors(player)
    if is_zero(player) and is_spare([player], [points]):
        pass_over(row, sheet, SPARE_ROW)
        return False
    if not _is_entrant(header, row):
        pass_over(row, sheet, NOT_LISTED)
        return False
    return True


def _is_entrant(header: Header, row: Row) -> bool:
    """Anything but a row of totals or a note. An entrant with cells missing is refused, not passed over."""
    filled = [cell for cell in row.cells if cell]
    if is_summary(filled[0]) and not parse_date(header.cell(row.cells, Column.DATE)):
        return False
    if len(filled) > 1:
        return True
    player = _cell_under(header, _ENTRANT_HEADERS, row.cells)
    return bool(header.cell(row.cells, Column.POINTS) or (player and not is_heading(player)))


def _take(header: Header, row: Row, found: dict[tuple[datetime.date, str], TournamentRows]) -> None:
    for position in (header.positions(column)[0] for column in _NEEDED):
        if not cell_at(row.cells, position):
            raise unreadable(EMPTY_CELL, column=header.cells[position])
    date, rounds, weight, points = (header.cell(row.cells, column) for column in _NEEDED)
    name, players = (_cell_under(header, names, row.cells) for names in (_EVENT_HEADERS, _ENTRANT_HEADERS))
    _check_name(name, header)
    entrant = _entrant(row.number, players, points, header.cell(row.cells, Column.ROUNDS_PLAYED))
    new = TournamentRows(require_date(date), name, require_whole_number(rounds), require_score(weight), [])
    tournament = found.setdefault((new.date, fold(name)), new)
    if (tournament.rounds, tournament.weight) != (new.rounds, new.weight):
        raise unreadable(OTHER_TERMS, row=tournament.entrants[0].row)
    tournament.entrants.append(entrant)


def _check_name(name: str, header: Header) -> None:
    """A dash, a ditto mark or a formula's zero would split a tournament in two, each with a purse of its own."""
    refuse_errors(name)
    refuse_if_garbled(name)
    if is_zero(name) or not any(map(str.isalnum, name)):
        raise unreadable(EMPTY_CELL, column=_cell_under(header, _EVENT_HEADERS, header.cells))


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
