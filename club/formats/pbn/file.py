"""The games of a PBN file that bear on an evening, with the tags that they take over from earlier games."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from club.formats.limits import MAX_PBN_GAMES, check_table_size
from club.formats.pair_labels import PairLabel, has_compass_prefixes, parse_label
from club.formats.pbn_games import Game, read_games
from club.formats.problems import gettext_noop, unreadable
from club.formats.usebio.events import INDIVIDUAL_EVENT, TEAMS_EVENT
from club.formats.values import parse_whole_number, require_date

TOO_MANY_DEALS = gettext_noop("This file has more than %(limit)s deals. Export one evening at a time.")
NO_BOARD_NUMBER = gettext_noop("A deal or a table of results has no board number. Export the file again.")
WRONG_WIDTH = gettext_noop("This row does not match the columns of its table. Export the file again.")

APPLICATION = "Clubranking"

# Programs give these once, or repeat them with `#`, or mark them with `##` as holding from here on.
_LASTING = (
    *("date", "sitting", "section", "competition", "scoring", "scoredacross", "markedacross", "application"),
    *("board", "totalscoretable", "scoretable", "optimumresulttable"),
)
# These hold for a later game only with one of those marks.
_OF_ONE_GAME = ("deal", "dealer", "vulnerable", "doubledummytricks", "ability")
# Far more than any of them needs. Every later game may repeat a value, so its length must have an end.
_LONGEST_VALUE = 4000

_PAIR_COLUMNS = ("pairid", "pairid_ns", "pairid_ew")

EveningKey = tuple[datetime.date | None, int | None]
"""The date and the sitting."""


@dataclass(frozen=True)
class PbnGame:
    number: int
    values: dict[str, str]
    tags: Game

    def __getitem__(self, tag: str) -> str:
        return self.values.get(tag, "")

    @property
    def board(self) -> int:
        if (board := parse_whole_number(self["board"])) is None:
            raise unreadable(NO_BOARD_NUMBER)
        return board

    @property
    def evening(self) -> EveningKey:
        return require_date(self["date"]) if self["date"] else None, parse_whole_number(self["sitting"])

    @cached_property
    def has_compass_prefixes(self) -> bool:
        rows = chain(self.rows("totalscoretable"), self.rows("scoretable"))
        return has_compass_prefixes(row[column] for row in rows for column in _PAIR_COLUMNS)

    def columns(self, table: str) -> tuple[str, ...]:
        return _column_names(self[table])

    def rows(self, table: str) -> Iterator["TableRow"]:
        for number, fields in self.tags[table].rows.items() if table in self.tags else ():
            columns = self.columns(table)
            yield TableRow(number, self, dict(zip(columns, fields, strict=False)), len(fields) - len(columns))


@dataclass(frozen=True)
class TableRow:
    number: int
    game: PbnGame
    cells: dict[str, str]
    """By the column's name in lower case."""
    spare_fields: int
    """Negative if the row is too short."""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def label(self, column: str = "pairid") -> PairLabel | None:
        return parse_label(self[column], self.game.has_compass_prefixes)

    @property
    def section(self) -> str:
        """Without a column or a tag for it, a letter by the pair's number tells."""
        if section := self["section"] or self.game["section"]:
            return section
        label = self.label("pairid" if self["pairid"] else "pairid_ns")
        return label.section if label else ""


def read_pbn_file(text: str) -> list[PbnGame]:
    """The games that have a deal, table results or totals."""
    check_table_size(rows=text.count("\n"))
    games: list[PbnGame] = []
    lasting: dict[str, str] = {}
    latest: dict[str, str] = {}
    for tags in read_games(text):
        own = {}
        for name in tags.keys() & {*_LASTING, *_OF_ONE_GAME}:
            written = tags[name].value[:_LONGEST_VALUE]
            value = written.removeprefix("##")
            if value == "#" or (not value and name in _LASTING):
                value = latest.get(name, "")
            elif "?" in value and (name in _LASTING or not value.strip("?")):
                value = ""
            own[name] = latest[name] = value
            if name in _LASTING or written.startswith("##"):
                lasting[name] = value
        game = PbnGame(len(games), lasting | own, tags)
        if game["deal"] or any(tags[name].rows for name in tags.keys() & {"totalscoretable", "scoretable"}):
            games.append(game)
        if len(games) > MAX_PBN_GAMES:
            raise unreadable(TOO_MANY_DEALS, limit=MAX_PBN_GAMES)
    return games


def check_is_for_pairs(game: PbnGame, table: str) -> None:
    competition, columns = game["competition"].lower(), {name.partition("_")[0] for name in game.columns(table)}
    lists_players = "playerid" in columns or ("name" in columns and "names" not in columns)
    if competition.startswith("team") or ("teamid" in columns and "pairid" not in columns):
        raise unreadable(TEAMS_EVENT)
    if competition.startswith("individual") or (lists_players and "pairid" not in columns):
        raise unreadable(INDIVIDUAL_EVENT)


@lru_cache(maxsize=64)
def _column_names(header: str) -> tuple[str, ...]:
    check_table_size(columns=header.count(";"))
    return tuple(column.partition("\\")[0].strip("+- ").lower() for column in header.split(";") if column.strip())
