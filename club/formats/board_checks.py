"""What every reader of boards holds its outcome against, so that whatever is read can be scored and stored."""

from collections.abc import Iterator
from itertools import accumulate, islice
from math import lcm

from club.formats.board_records import BoardsRecord
from club.formats.limits import MAX_BOARD_NUMBER, MAX_PAIR_NUMBER, MAX_TABLE_RESULTS
from club.formats.problems import MAX_PROBLEMS, Problem, UnreadableFile, gettext_noop, unreadable
from club.scoring.contracts import HIGHEST_SCORE
from club.scoring.results import Assigned, PairId, Result, Share
from club.scoring.seats import Side

TOO_MANY_RESULTS = gettext_noop("This file has more than %(limit)s table results. Export one evening at a time.")
NO_SUCH_BOARD = gettext_noop("There is no board %(board)s: boards are numbered from 1 to %(limit)s.")
NO_SUCH_PAIR = gettext_noop("There is no pair %(pair)s: pairs are numbered from 1 to %(limit)s.")
NO_SUCH_TABLE = gettext_noop("Board %(board)s is played in a round or at a table that cannot exist.")
LISTED_TWICE = gettext_noop("Two pairs have the number %(pair)s.")
NOT_LISTED = gettext_noop("Pair %(pair)s plays board %(board)s, but is not among the participants.")
PLAYS_TWICE = gettext_noop("Pair %(pair)s has two results on board %(board)s.")
NO_SUCH_SCORE = gettext_noop("Pair %(pair)s has %(score)s on board %(board)s, which is more than any contract scores.")
PENALTY_TOO_LARGE = gettext_noop("The penalty of pair %(pair)s is too large.")
WEIGHTS_TOO_FINE = gettext_noop("The weights of the adjusted scores are too fine to work with. Use whole percentages.")

LARGEST_PENALTY = 100
# Scoring is exact, so its time grows with the common denominator of all weights.
LARGEST_DENOMINATOR = 10**50


def check_result_count(count: int) -> None:
    if count > MAX_TABLE_RESULTS:
        raise unreadable(TOO_MANY_RESULTS, limit=MAX_TABLE_RESULTS)


def checked(record: BoardsRecord) -> BoardsRecord:
    """The same record, or `UnreadableFile`."""
    check_result_count(len(record.results))
    denominators = (share.weight.denominator for result in record.results for share in _shares(result))
    if any(common > LARGEST_DENOMINATOR for common in accumulate(denominators, lcm)):
        raise unreadable(WEIGHTS_TOO_FINE)
    if problems := list(islice(_problems(record), MAX_PROBLEMS)):
        raise UnreadableFile(*problems)
    return record


def _problems(record: BoardsRecord) -> Iterator[Problem]:
    listed: set[PairId] = set()
    for pair in record.pairs:
        if pair.id in listed:
            yield Problem(LISTED_TWICE, {"pair": str(pair.id)})
        yield from _problems_of_pair(pair.id)
        if abs(pair.penalty) > LARGEST_PENALTY:
            yield Problem(PENALTY_TOO_LARGE, {"pair": str(pair.id)})
        listed.add(pair.id)
    for board in sorted({deal.board for deal in record.deals}):
        yield from _problems_of_board(board)
    played: set[tuple[PairId, int]] = set()
    for result in record.results:
        for pair_id in (result.north_south, result.east_west):
            about = {"pair": str(pair_id), "board": result.board}
            if pair_id not in listed:
                yield Problem(NOT_LISTED, about)
            if (pair_id, result.board) in played:
                yield Problem(PLAYS_TWICE, about)
        played.update((result.pair(side), result.board) for side in Side)
        yield from problems_of_result(result)


def problems_of_result(result: Result) -> Iterator[Problem]:
    """What is wrong with it, whatever else the evening holds."""
    yield from _problems_of_board(result.board)
    for pair in (result.north_south, result.east_west):
        yield from _problems_of_pair(pair)
    if result.north_south == result.east_west:
        yield Problem(PLAYS_TWICE, {"pair": str(result.north_south), "board": result.board})
    if not all(0 <= number <= MAX_PAIR_NUMBER for number in (result.round or 0, result.table or 0)):
        yield Problem(NO_SUCH_TABLE, {"board": result.board})
    if abs(score := max(_scores(result), key=abs)) > HIGHEST_SCORE:
        yield Problem(NO_SUCH_SCORE, {"pair": str(result.north_south), "board": result.board, "score": score})


def _problems_of_board(board: int) -> Iterator[Problem]:
    if not 1 <= board <= MAX_BOARD_NUMBER:
        yield Problem(NO_SUCH_BOARD, {"board": board, "limit": MAX_BOARD_NUMBER})


def _problems_of_pair(pair: PairId) -> Iterator[Problem]:
    if not 1 <= pair.number <= MAX_PAIR_NUMBER:
        yield Problem(NO_SUCH_PAIR, {"pair": str(pair), "limit": MAX_PAIR_NUMBER})


def _scores(result: Result) -> Iterator[int]:
    yield result.score or 0
    yield from (share.score for share in _shares(result))


def _shares(result: Result) -> Iterator[Share]:
    for award in (result.ruling.north_south, result.ruling.east_west) if result.ruling else ():
        if isinstance(award, Assigned):
            yield from award.shares
