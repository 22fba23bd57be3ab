"""Reads a Bridgemate file (.bws): the results as the tables entered them, without the director's corrections."""

from collections.abc import Mapping, Sequence

from club.formats import limits
from club.formats.board_checks import checked
from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.bridgemate.access import DAMAGED, Table, read_tables
from club.formats.bridgemate.deals import deals_of
from club.formats.bridgemate.movement import Movement
from club.formats.bridgemate.players import players_of
from club.formats.bridgemate.results import results_of
from club.formats.bridgemate.sections import Section, evenings_in
from club.formats.problems import gettext_noop, unreadable
from club.formats.remarks import remark
from club.formats.sections import lines_of

NOT_BRIDGEMATE = gettext_noop(
    "This is an Access database without Bridgemate results. Choose the evening's .bws file, "
    "or export the result from your scoring program."
)
NO_RESULTS = gettext_noop(
    "This Bridgemate file has no results yet. Choose the file as it is after the evening, "
    "when Bridgemate Control Software has read them all."
)
TOO_LONG = gettext_noop(
    "This Bridgemate file has more than %(limit)s results. Export the result from your scoring program instead."
)
LOST_RESULTS = gettext_noop(
    "This Bridgemate file is damaged. Results that cannot be read: %(count)s. Check the boards with care."
)
TABLE_LEFT_OUT = gettext_noop("The part “%(table)s” of this Bridgemate file cannot be read in full.")

TABLES = (
    "ReceivedData",
    "RoundData",
    "Section",
    "Session",
    "PlayerNumbers",
    "PlayerNames",
    "HandRecord",
    "HandEvaluation",
)


def read_bridgemate(data: bytes) -> list[BoardsRecord]:
    return records_from(read_tables(data, TABLES))


def records_from(tables: Mapping[str, Table]) -> list[BoardsRecord]:
    """A draft for each evening that has results."""
    _check_tables(tables)
    evenings = evenings_in({name: tables.get(name, Table()).rows for name in TABLES})
    dates = [sections[0].date for sections in evenings]
    records = [
        _record(sections, sitting=dates[: index + 1].count(date) if dates.count(date) > 1 else None)
        for index, (date, sections) in enumerate(zip(dates, evenings, strict=True))
    ]
    if not (records := [record for record in records if record.pairs]):
        raise unreadable(DAMAGED if tables["ReceivedData"].lost_rows else NO_RESULTS)
    return records


def _check_tables(tables: Mapping[str, Table]) -> None:
    if (received := tables.get("ReceivedData")) is None:
        raise unreadable(DAMAGED if "RoundData" in tables else NOT_BRIDGEMATE)
    if received.is_too_long:
        raise unreadable(TOO_LONG, limit=limits.MAX_DATABASE_ROWS)
    if received.is_damaged:
        raise unreadable(DAMAGED)
    if received.lost_rows:
        remark(LOST_RESULTS, count=received.lost_rows)
    for name, table in tables.items():
        # A table that is too long is no loss: it is the federation's list of names.
        if table is not received and (table.is_damaged or table.lost_rows):
            remark(TABLE_LEFT_OUT, table=name)


def _record(sections: Sequence[Section], sitting: int | None) -> BoardsRecord:
    lines = lines_of(section.letter for section in sections)
    pairs, results, played = [], [], {}
    for section in sections:
        movement = Movement(section, lines[section.letter])
        if of_line := results_of(section, movement):
            present = {pair for result in of_line for pair in (result.north_south, result.east_west)}
            players = players_of(section, movement, present)
            pairs += [PairRecord(pair, players.get(pair, ())) for pair in present]
            results += of_line
            played[movement.line] = (section, {result.board for result in of_line})
    return checked(
        BoardsRecord(
            sorted(pairs, key=lambda pair: (pair.id.line, pair.id.direction == "EW", pair.id.number)),
            results,
            deals_of(played),
            method=sections[0].method,
            date=sections[0].date,
            sitting=sitting,
            is_draft=True,
        )
    )
