"""Which columns of a table hold the players, and which the score."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal

from club.formats.columns import Column, Header, cell_at
from club.formats.names import fold
from club.formats.people import has_letters, require_person, require_players, split_names
from club.formats.problems import gettext_noop
from club.formats.records import Person, Unit
from club.formats.remarks import remark
from club.formats.sheets import Row, Sheet
from club.formats.substitutes import without_marks
from club.formats.values import parse_federation_number, parse_share, parse_whole_number, require_score

NO_SCORE_COLUMN = gettext_noop("No column holds the scores. Give that column the header Percentage, Score, IMPs or VP.")
NO_PLAYER_COLUMN = gettext_noop(
    "No column holds the players. Use the header Pair for both names, or Player 1 and Player 2."
)
FROM_MATCHPOINTS = gettext_noop("The percentage is worked out from the matchpoints and their maximum.")

UNITS: dict[Column, Unit | None] = {
    Column.PERCENTAGE: "percentage",
    Column.SCORE: None,
    Column.IMPS: "imps",
    Column.VP: "vp",
}

PLAYER_COLUMNS = (Column.PAIR, Column.NAME, Column.PARTNER, Column.PLAYER_1, Column.PLAYER_2, Column.PLAYER_3)

ACROSS_HEADERS = ("across", "across the lines", "topintegraal")
BOARDS_HEADERS = ("boards", "spellen")
BOARDS_PLAYED_HEADERS = (*BOARDS_HEADERS, "boards played", "bds", "aantal spellen", "gespeelde spellen")

PAIR_NUMBER = re.compile(r"(?:([A-Za-z])[ -]?)?([0-9]{1,3})(?:\.0?)?")
"""`12`, or with its line `B12`."""


def choose_score_column(columns: Collection[Column | None], percentages: bool) -> Column | None:
    preferred = list(UNITS) if percentages else reversed(UNITS)
    return next((column for column in preferred if column in columns), None)


def has_players(header: Header) -> bool:
    both_players = Column.PLAYER_1 in header and Column.PLAYER_2 in header
    return both_players or Column.PAIR in header or Column.NAME in header


def exported_cell(header: Header, cells: Sequence[str], labels: Collection[str]) -> str:
    """A cell that is read only in our own exports and downloads, which say whether an evening counts.

    In a club's table such a column may mean something else: a place across the lines, or boards beside IMPs a board.
    """
    return _cell_labelled(header, cells, labels) if Column.COUNTS in header else ""


def boards_played_in(header: Header, cells: Sequence[str]) -> int | None:
    """No score depends on it, so a cell that holds something else is passed over."""
    return parse_whole_number(_cell_labelled(header, cells, BOARDS_PLAYED_HEADERS)) or None


def _cell_labelled(header: Header, cells: Sequence[str], labels: Collection[str]) -> str:
    return next((cell_at(cells, position) for position, label in enumerate(header.cells) if fold(label) in labels), "")


def name_cells(header: Header, cells: Sequence[str]) -> list[str]:
    """A cell for each player, or one cell for the whole pair, or none if the row has only a pair number."""
    columns = (Column.PLAYER_1, Column.PLAYER_2, Column.PLAYER_3)
    if Column.PLAYER_2 not in header:
        columns = (Column.NAME, Column.PARTNER, Column.PLAYER_3)
    elif Column.PLAYER_1 not in header:
        columns = (Column.NAME, Column.PLAYER_2, Column.PLAYER_3)
    names = header.cells_under(cells, *columns)
    if len(names) > 1 and any(names):
        return names[:2] + [name for name in names[2:] if name]
    pair_cells = header.cells_under(cells, Column.PAIR)
    pair = " & ".join(cell for cell in pair_cells if has_letters(cell) and not PAIR_NUMBER.fullmatch(cell))
    if pair and (not any(names) or len(split_names(pair)) > 1):
        return [pair]
    return names if any(names) else []


def without_name_marks(header: Header, row: Row, sheet: Sheet) -> list[str]:
    """The row's cells, without the marks that point out a substitute."""
    cells = list(row.cells)
    for column in PLAYER_COLUMNS:
        for position in header.positions(column):
            if position < len(cells):
                cells[position] = without_marks(cells[position], row.number, sheet.label)
    return cells


def read_score(text: str, row: int, sheet: str | None) -> Decimal:
    if "/" in text and (share := parse_share(text)) is not None:
        remark(FROM_MATCHPOINTS, row=row, sheet=sheet)
        return round(share, 6)
    return require_score(text)


def read_players(header: Header, cells: Sequence[str]) -> tuple[Person, ...]:
    names = name_cells(header, cells)
    players = list(map(require_person, names) if len(names) > 1 else require_players("".join(names)))
    for index, column in enumerate((Column.FEDERATION_NUMBER_1, Column.FEDERATION_NUMBER_2)):
        if number := header.cell(cells, column):
            players[index] = replace(players[index], federation_number=parse_federation_number(number))
    for index, column in enumerate((Column.PLAYER_ID_1, Column.PLAYER_ID_2)):
        if player_id := parse_whole_number(header.cell(cells, column)):
            players[index] = replace(players[index], player_id=player_id)
    return tuple(players)
