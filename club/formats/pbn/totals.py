"""The `TotalScoreTable` of a PBN file: who the pairs are, and what they scored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from club.formats.limits import MAX_PBN_TOTALS
from club.formats.pair_labels import PairLabel
from club.formats.pbn.file import PbnGame, TableRow, check_is_for_pairs
from club.formats.people import require_person, require_players
from club.formats.problems import gettext_noop, unreadable
from club.formats.records import Person
from club.formats.remarks import remark
from club.formats.sections import JOINED
from club.formats.values import parse_federation_number
from club.scoring.seats import Side

RUNNING_TOTAL = gettext_noop("The percentages of this session are read. The running total beside them is passed over.")
TOO_MANY_TOTALS = gettext_noop("This PBN file has more than %(limit)s totals. Export one evening at a time.")

# Where there is a session's score, the total is a running one over several sessions.
PERCENTAGE_COLUMNS = ("sessionpercentage", "totalpercentage", "percentage", "meanpercentage")
IMP_COLUMNS = ("sessionscoreimp", "totalscoreimp", "totalimp")
BOARD_COUNT_COLUMNS = ("nrboardssession", "nrboards")


def total_rows(games: Iterable[PbnGame]) -> list[TableRow]:
    """Each once, though some programs repeat the table with every deal."""
    unique: dict[tuple[str, ...], TableRow] = {}
    for game in games:
        if rows := list(game.rows("totalscoretable")):
            check_is_for_pairs(game, "totalscoretable")
        for row in rows:
            # Only names tell a repeated row from an equal one in another section.
            section = "" if has_names(row) else row.section
            unique.setdefault((game["date"], game["sitting"], section, *row.cells.values()), row)
            if len(unique) > MAX_PBN_TOTALS:
                raise unreadable(TOO_MANY_TOTALS, limit=MAX_PBN_TOTALS)
    return list(unique.values())


def remark_on_totals(rows: Sequence[TableRow]) -> None:
    if any("" != row["sessionpercentage"] != row["totalpercentage"] != "" for row in rows):
        remark(RUNNING_TOTAL)
    tables = {(row.game["date"], row.game["sitting"], row.section, row.game.number) for row in rows}
    if len(tables) > len({table[:-1] for table in tables}):
        remark(JOINED)


def has_column(row: TableRow, columns: Iterable[str]) -> bool:
    return not set(row.game.columns("totalscoretable")).isdisjoint(columns)


def first_cell(row: TableRow, columns: Iterable[str]) -> str:
    return next((row[column] for column in columns if column in row.cells), "")


def has_names(row: TableRow) -> bool:
    return bool(row["names"] or row["name"])


def players_in(row: TableRow) -> tuple[Person, ...]:
    """`Name1` and `Name2` go first, since they need not be told apart."""
    apart = [name for position in (1, 2, 3) if (name := row[f"name{position}"])]
    players = map(require_person, apart) if len(apart) > 1 else require_players(row["names"] or row["name"])
    return tuple(
        replace(player, federation_number=parse_federation_number(row[f"memberid{position}"]))
        for position, player in enumerate(players, 1)
    )


def directions_of(rows: Sequence[TableRow], lines: Mapping[str, str]) -> list[str]:
    """For each row `NS` or `EW` if its line has two winners. Elsewhere `Direction` is only where a pair began."""
    fields = [(row.game["date"], row.game["sitting"], lines.get(row.section)) for row in rows]
    labels = [row.label() or PairLabel("", 0, "") for row in rows]
    uses = Counter((field, label.number) for field, label in zip(fields, labels, strict=True) if label.number)
    with_two_winners = {field for (field, _number), count in uses.items() if count > 1}
    return [
        label.direction or (_side(row["direction"]) if field in with_two_winners or row["winners"] == "2" else "")
        for row, field, label in zip(rows, fields, labels, strict=True)
    ]


def _side(direction: str) -> str:
    """North begins with an N in every language that these files come in, and east with whatever."""
    if not direction:
        return ""
    return Side.NORTH_SOUTH.value if direction.upper().startswith("N") else Side.EAST_WEST.value
