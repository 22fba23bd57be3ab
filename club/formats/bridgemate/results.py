"""The table results of one section of a Bridgemate file: those that came in, and those that should have."""

from collections import Counter
from collections.abc import Iterator, Sequence

from club.formats.board_checks import check_result_count
from club.formats.bridgemate.access import Row, number_in
from club.formats.bridgemate.entries import filled_in, remark_on
from club.formats.bridgemate.movement import Movement, Place, numbers_of, place_of
from club.formats.bridgemate.sections import Section
from club.formats.limits import MAX_BOARD_NUMBER
from club.formats.odd_rows import one_for_each_pair
from club.formats.problems import gettext_noop
from club.formats.remarks import remark
from club.scoring.results import PairId, Result

NOT_PLACED = gettext_noop(
    "A result in line %(line)s (round %(round)s, table %(table)s, board %(board)s) lacks two pairs or a board "
    "that can exist, and is passed over."
)
PLAYED_TWICE = gettext_noop(
    "Board %(board)s of %(north_south)s against %(east_west)s is passed over: "
    "one of these pairs has another result on that board."
)
ABSENT = gettext_noop("Pair %(pair)s played no board, and is taken to be absent.")
CUT_SHORT = gettext_noop(
    "In line %(line)s no table played all the boards of these rounds: %(rounds)s. "
    "What nobody played does not count as missing."
)


def results_of(section: Section, movement: Movement) -> list[Result]:
    check_result_count(sum(map(len, movement.boards.values())))
    entered = list(_entered(section.rows["ReceivedData"], movement))
    present = _present(entered, movement)
    if not present:
        return []
    entered = [result for result in entered if result.counts or {result.north_south, result.east_west} <= present]
    # Of a pair's two results on a board, the one that the movement expects goes first.
    entered.sort(key=lambda result: result.board not in movement.boards.get(_place(result), ()))
    results, displaced = one_for_each_pair([*entered, *_not_entered(entered, movement, present)])
    for result, _pair in displaced:
        if result.counts:
            remark_on(result, PLAYED_TWICE)
    return sorted(results, key=lambda result: (result.board, _place(result)))


def _entered(rows: Sequence[Row], movement: Movement) -> Iterator[Result]:
    """The last entry for each table, round and board, with the newest first."""
    kept = sorted((row for row in rows if not number_in(row, "erased")), key=lambda row: number_in(row, "id"))
    latest = {(place_of(row), number_in(row, "board")): row for row in kept}
    sent = {key: movement.pairs(key[0], numbers_of(row, "pairns", "pairew")) for key, row in latest.items()}
    # The numbers that came with a result hold, since the movement may have been changed afterwards.
    # One that occurs nowhere else is damage.
    counts = Counter(pair for pairs in sent.values() for pair in pairs if pair)
    known = movement.all_pairs | {pair for pair, count in counts.items() if count > 1}
    for (place, board), row in sorted(latest.items(), key=lambda item: -number_in(item[1], "id")):
        north_south, east_west = (
            pair if pair in known else planned or pair
            for pair, planned in zip(sent[place, board], movement.pairs(place), strict=True)
        )
        if north_south and east_west and north_south != east_west and 1 <= board <= MAX_BOARD_NUMBER:
            blank = Result(board, north_south, east_west, round=place.round or None, table=place.table or None)
            yield filled_in(blank, row)
        elif row.get("contract"):
            remark(NOT_PLACED, line=movement.line, round=place.round, table=place.table, board=board)


def _present(entered: Sequence[Result], movement: Movement) -> set[PairId]:
    """A pair without a single score is the movement's phantom, whether or not the file says so."""
    present = {pair for result in entered if result.counts for pair in (result.north_south, result.east_west)}
    for pair in sorted(movement.all_pairs - present) if present else ():
        if not movement.is_phantom(pair):
            remark(ABSENT, pair=str(pair))
    return present


def _not_entered(entered: Sequence[Result], movement: Movement, present: set[PairId]) -> Iterator[Result]:
    """A round that no table played, or the fourth board of rounds in which all played three, is not missed."""
    received = {(_place(result), result.board) for result in entered}
    counted = {(_place(result), result.board) for result in entered if result.counts}
    turns = [(place, turn, board) for place, boards in movement.boards.items() for turn, board in enumerate(boards)]
    played = {(place.round, turn) for place, turn, board in turns if (place, board) in counted}
    short_rounds = set()
    for place, turn, board in turns:
        north_south, east_west = movement.pairs(place)
        if (place, board) in received or north_south == east_west:
            continue
        if north_south in present and east_west in present:
            if (place.round, turn) in played:
                yield Result(board, north_south, east_west, is_missing=True, round=place.round, table=place.table)
            else:
                short_rounds.add(place.round)
    if short_rounds:
        remark(CUT_SHORT, line=movement.line, rounds=", ".join(map(str, sorted(short_rounds))))


def _place(result: Result) -> Place:
    return Place(result.round or 0, result.table or 0)
