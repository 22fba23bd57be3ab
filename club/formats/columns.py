"""The column headers that clubs use, in Dutch and English."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from club.formats.names import fold
from club.formats.problems import gettext_noop, unreadable

COLUMN_TWICE = gettext_noop(
    "The columns “%(first)s” and “%(second)s” mean the same. Remove one, or put tables below each other."
)

_NUMBER = "(?:nr|no|nummer|number)"
_PLAYER = "(?:speler|player|naam|name|naamspeler|spelernaam|playername|partner)"
_PARTNER = "(?:(?:vaste|regular)?partners?|maat)"
_FEDERATION = f"(?:(?:nbb|nbblid|lid|bonds|federation|member|membership){_NUMBER}|nbb|leagueid)"
_LINE = f"(?:speel)?(?:lijn|groep|sectie|poule|line|group|section|division|flight)(?:{_NUMBER}|letter|naam|name)?|ln"
# Beside a column `Lijn`, these mean something else.
_LINE_AT_NEED = f"(?:speel)?(?:klasse|divisie|afdeling)(?:{_NUMBER})?|(?:lijn)?kleur|afd|grp|class|colou?r"
_RESULT = "(?:score|resultaat|result|uitslag|zittingscore|zittingsscore)"


class Column(StrEnum):
    """Each value is a pattern for the header, folded and without spaces or punctuation."""

    DATE = "datum|date|speeldatum|zittingsdatum"
    SITTING = "zitting|sitting|session"
    COUNTS = "teltmee|counts"
    LINE = f"{_LINE}|{_LINE_AT_NEED}"
    PLACE = "plaats|pl|rang|positie|pos|place|rank|position"

    PAIR = "paar|pair|spelers|players|namen|names|paarnaam|naampaar|pairname|deelnemers?"
    PAIR_NUMBER = f"(?:paar|pair){_NUMBER}"
    NAME = "naam|name|speler|player|spelernaam|playername|lid|member|volledigenaam|fullname"
    PLAYER_1 = f"{_PLAYER}(?:1|a|one|een)"
    PLAYER_2 = f"{_PLAYER}(?:2|b|two|twee)"
    PLAYER_3 = f"{_PLAYER}3"
    PARTNER = _PARTNER
    SECOND_PARTNER = f"(?:tweede|2e|second|2nd){_PARTNER}|(?:vastepartner|maat)2|(?:derde|3e|third){_PLAYER}"
    FEDERATION_NUMBER = _FEDERATION
    FEDERATION_NUMBER_1 = f"{_FEDERATION}{_PLAYER}?1|{_PLAYER}1{_FEDERATION}"
    FEDERATION_NUMBER_2 = f"{_FEDERATION}{_PLAYER}?2|{_PLAYER}2{_FEDERATION}"
    PLAYER_ID_1 = "player1id"
    PLAYER_ID_2 = "player2id"

    PERCENTAGE = f"%?{_RESULT}?(?:in)?(?:%|percentage|percent|procent|perc|pct)%?{_RESULT}?%?|%{_RESULT}"
    SCORE = _RESULT
    IMPS = f"{_RESULT}?(?:butler|(?:butler|cross|x)?imps?)(?:score|perspel|spel|perboard)?"
    VP = f"{_RESULT}?(?:vps?|wps?|victorypoints|winstpunten)"
    MATCHPOINTS = "mps?|matchpunten|matchpoints"
    POINTS = r"(?:laatste|recente|last|recent)?\d*(?:punten|points)\d*"

    ROUNDS = "ronden|rondes|rounds"
    ROUNDS_PLAYED = "roundsplayed|gespeelde(?:ronden|rondes)|(?:ronden|rondes)gespeeld"
    WEIGHT = "gewicht|weging|weight"

    FIRST_NAME = "voornaam|roepnaam|firstname|givenname"
    INITIALS = "voorletters|initialen|initials"
    INFIX = "tussenvoegsels?|voorvoegsels?|tussenv|tv|infix|prefix"
    SURNAME = "achternaam|familienaam|surname|lastname|familyname"
    EMAIL = "e?mail(?:adres|address)?"
    START_VALUE = "startwaarde|beginwaarde|startranking|startvalue|start"
    RANKING = "ranking|spelerranking|rating"
    CHANGE = "verschil|mutatie|wijziging|verandering|stijging|change"


NAME_COLUMNS = frozenset({Column.PAIR, Column.NAME, Column.PLAYER_1, Column.SURNAME})

_ANY_HEADER = re.compile("|".join(f"(?P<{column.name}>{column.value})" for column in Column))
_LONGEST_HEADER = 40


def column_of(header: str) -> Column | None:
    return _look_up(header) if len(header) <= _LONGEST_HEADER else None


@lru_cache(maxsize=8192)
def _look_up(header: str) -> Column | None:
    if header in ("+/-", "+-", "±"):
        return Column.CHANGE
    match = _ANY_HEADER.fullmatch(_bare(header))
    return Column[match.lastgroup] if match and match.lastgroup else None


def _bare(header: str) -> str:
    return re.sub(r"[^\w%]|_", "", fold(header))


class Header:
    """A row of cells, read as the names of columns."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells
        self._positions: dict[Column, list[int]] = {}
        for position, cell in enumerate(cells):
            if column := column_of(cell):
                self._positions.setdefault(column, []).append(position)
        if len(lines := self.positions(Column.LINE)) > 1:
            plain = [position for position in lines if re.fullmatch(_LINE, _bare(cells[position]))]
            self._positions[Column.LINE] = plain or lines[:1]

    def __iter__(self) -> Iterator[Column]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)

    def __contains__(self, column: object) -> bool:
        return column in self._positions

    def positions(self, column: Column) -> list[int]:
        return self._positions.get(column, [])

    def check_once(self, *columns: Column) -> None:
        for column in columns:
            if len(found := self.positions(column)) > 1:
                raise unreadable(COLUMN_TWICE, first=self.cells[found[0]], second=self.cells[found[1]])

    def cell(self, cells: Sequence[str], column: Column) -> str:
        """What a row has in this column: empty if there is no such column, or the row stops short."""
        found = self._positions.get(column)
        return cell_at(cells, found[0]) if found else ""

    def cells_under(self, cells: Sequence[str], *columns: Column) -> list[str]:
        return [cell_at(cells, position) for column in columns for position in self._positions.get(column, ())]


def cell_at(cells: Sequence[str], position: int) -> str:
    return cells[position] if position < len(cells) else ""
