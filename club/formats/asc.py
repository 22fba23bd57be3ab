"""Movements as `.asc` files, the form in which Dutch scoring programs exchange them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from club.formats.content import decode
from club.formats.limits import check_file_size
from club.formats.movement import Movement, Table
from club.formats.problems import Problem, UnreadableFile, gettext_noop

NOT_A_MOVEMENT = gettext_noop(
    "This file holds no movement. Export the movement from your scoring program as an .asc file."
)
BAD_HEADER = gettext_noop(
    "A movement starts with the numbers of pairs, tables, rounds and board sets and a 0, as in “14 7 6 6 0”, but "
    "this row reads “%(text)s”. Correct it, or export the movement from your scoring program as an .asc file."
)
NOT_FOR_PAIRS = gettext_noop(
    "The fifth number is %(kind)s, but in a movement for pairs it is 0. Choose a movement for pairs."
)
BAD_TABLE = gettext_noop(
    "Table %(table)s cannot be read from “%(text)s”. Write the two pair numbers and the board set, as in “1-2 A”, "
    "or “0-0 0” for an idle table."
)
WRONG_ROUND_COUNT = gettext_noop(
    "The number of rounds is given as %(expected)s, but the file has %(found)s. Correct that number or the rounds."
)
WRONG_TABLE_COUNT = gettext_noop(
    "The number of tables is given as %(expected)s, but this round has %(found)s. "
    "List every table, with “0-0 0” for an idle one."
)
WRONG_SET_COUNT = gettext_noop(
    "The number of board sets is given as %(expected)s, but the rounds use %(found)s (%(sets)s). "
    "Correct that number or the sets."
)
NOBODY_PLAYS = gettext_noop("Every table is idle in this round. Fill in the round or remove it.")
NO_BOARDS = gettext_noop("Table %(table)s has pairs but no board set. Replace the 0 by the set that they play.")
NO_SUCH_PAIR = gettext_noop(
    "Table %(table)s has pair %(pair)s, but the pairs are numbered from 1 to %(pairs)s. Correct the pair number."
)
PAIR_TWICE = gettext_noop("Pair %(pair)s has more than one seat in this round. Correct the pair numbers.")
PAIR_NEVER_PLAYS = gettext_noop(
    "The number of pairs is given as %(pairs)s, but pair %(pair)s never plays. Correct that number or the rounds."
)
OPPONENT_TWICE = gettext_noop(
    "Pairs %(pair)s and %(opponent)s already met in round %(round)s. Correct one of the two rounds."
)
BOARDS_TWICE = gettext_noop(
    "Pair %(pair)s already played board set %(boards)s in round %(round)s. Correct one of the two rounds."
)

HEADER = re.compile(r"([1-9]\d{0,2})\s+([1-9]\d{0,2})\s+([1-9]\d{0,2})\s+([1-9]\d{0,2})(?:\s+(\d{1,3}))?", re.ASCII)
TABLE = re.compile(r"(\d{1,3})\s*-\s*(\d{1,3})\s+(\d{1,3}|[A-Za-z]{1,2})(?:\s+|$)", re.ASCII)
COMMENT = re.compile(r"[#;].*")
END_OF_FILE_MARK = "\x1a"  # Ctrl-Z, with which DOS programs close a text file
QUOTED_LENGTH = 20
MOST_PROBLEMS = 10

Round = tuple[Table | None, ...]


@dataclass(frozen=True)
class Header:
    row: int
    pairs: int
    tables: int
    rounds: int
    sets: int


def read_movement(data: bytes) -> Movement:
    """Read a movement that can be played, or raise `UnreadableFile` with the rows at fault."""
    rows = _rows(data)
    if not rows:
        raise UnreadableFile(Problem(NOT_A_MOVEMENT))
    header = _read_header(*rows[0])
    rounds = {row: _read_round(row, text) for row, text in rows[1:]}
    # One slip upsets the later checks too, so only the first check that fails is reported.
    for check in (_check_seats, _check_repeats, _check_totals):
        if problems := list(islice(check(header, rounds), MOST_PROBLEMS)):
            raise UnreadableFile(*problems)
    return Movement(header.pairs, tuple(rounds.values()))


def write_movement(movement: Movement) -> bytes:
    sets = {table.boards for table in movement.tables_played}
    rows = [f"{movement.pairs} {len(movement.rounds[0])} {len(movement.rounds)} {len(sets)} 0"]
    rows += [" ".join(map(_write_table, tables)) for tables in movement.rounds]
    # The scoring programs that read this run on Windows.
    return "".join(f"{row}\r\n" for row in rows).encode()


def _write_table(table: Table | None) -> str:
    return f"{table.north_south}-{table.east_west} {table.boards}" if table else "0-0 0"


def _rows(data: bytes) -> list[tuple[int, str]]:
    """The rows that hold more than a comment, without it, each with its number in the file."""
    try:
        check_file_size(data)
        text = decode(data)
    except UnreadableFile:
        # Their advice, to split the file or to use a spreadsheet, does not fit a movement.
        raise UnreadableFile(Problem(NOT_A_MOVEMENT)) from None
    text = COMMENT.sub("", text.partition(END_OF_FILE_MARK)[0])
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return [(row, line) for row, line in enumerate(lines, start=1) if line]


def _read_header(row: int, text: str) -> Header:
    if not (match := HEADER.fullmatch(text)):
        raise UnreadableFile(Problem(BAD_HEADER, {"text": text[:QUOTED_LENGTH]}, row))
    pairs, tables, rounds, sets, kind = map(int, match.groups(default="0"))
    if kind:
        raise UnreadableFile(Problem(NOT_FOR_PAIRS, {"kind": kind}, row))
    return Header(row, pairs, tables, rounds, sets)


def _read_round(row: int, text: str) -> Round:
    tables: list[Table | None] = []
    position = 0
    while position < len(text):
        if not (match := TABLE.match(text, position)):
            unread = text[position : position + QUOTED_LENGTH]
            raise UnreadableFile(Problem(BAD_TABLE, {"table": len(tables) + 1, "text": unread}, row))
        north_south, east_west = int(match[1]), int(match[2])
        boards = match[3].upper().lstrip("0")
        tables.append(Table(north_south, east_west, boards) if north_south or east_west else None)
        position = match.end()
    return tuple(tables)


def _check_seats(header: Header, rounds: dict[int, Round]) -> Iterator[Problem]:
    for row, tables in rounds.items():
        if len(tables) != header.tables:
            yield Problem(WRONG_TABLE_COUNT, {"expected": header.tables, "found": len(tables)}, row)
        if not any(tables):
            yield Problem(NOBODY_PLAYS, row=row)
        seats: Counter[int] = Counter()
        for number, table in enumerate(tables, start=1):
            if not table:
                continue
            if not table.boards:
                yield Problem(NO_BOARDS, {"table": number}, row)
            for pair in (table.north_south, table.east_west):
                if 1 <= pair <= header.pairs:
                    seats[pair] += 1
                else:
                    yield Problem(NO_SUCH_PAIR, {"table": number, "pair": pair, "pairs": header.pairs}, row)
        yield from (Problem(PAIR_TWICE, {"pair": pair}, row) for pair, count in seats.items() if count > 1)


def _check_repeats(header: Header, rounds: dict[int, Round]) -> Iterator[Problem]:
    round_met: dict[tuple[int, int], int] = {}
    round_played: dict[tuple[int, str], int] = {}
    for this_round, (row, tables) in enumerate(rounds.items(), start=1):
        for table in filter(None, tables):
            low, high = sorted((table.north_south, table.east_west))
            if (earlier := round_met.setdefault((low, high), this_round)) != this_round:
                yield Problem(OPPONENT_TWICE, {"pair": low, "opponent": high, "round": earlier}, row)
            for pair in (low, high):
                if (earlier := round_played.setdefault((pair, table.boards), this_round)) != this_round:
                    yield Problem(BOARDS_TWICE, {"pair": pair, "boards": table.boards, "round": earlier}, row)


def _check_totals(header: Header, rounds: dict[int, Round]) -> Iterator[Problem]:
    if len(rounds) != header.rounds:
        yield Problem(WRONG_ROUND_COUNT, {"expected": header.rounds, "found": len(rounds)}, header.row)
        return
    played = [table for tables in rounds.values() for table in tables if table]
    sets = sorted({table.boards for table in played}, key=lambda name: (len(name), name))
    if len(sets) != header.sets:
        values = {"expected": header.sets, "found": len(sets), "sets": ", ".join(sets)}
        yield Problem(WRONG_SET_COUNT, values, header.row)
    seated = {pair for table in played for pair in (table.north_south, table.east_west)}
    if unseated := set(range(1, header.pairs + 1)) - seated:
        yield Problem(PAIR_NEVER_PLAYS, {"pairs": header.pairs, "pair": min(unseated)}, header.row)
