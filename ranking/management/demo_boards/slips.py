"""Mistakes such as tables make when they enter a result, for the director's page to point out."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from club.formats.board_records import BoardsRecord, DealRecord
from club.scoring.doubts import doubts_on_board
from club.scoring.results import Result
from ranking.management.demo_boards.evening import unplayed, with_its_score


def with_slips(record: BoardsRecord) -> BoardsRecord:
    """One of each kind, each on a board of its own."""
    results, deals = list(record.results), iter(record.deals)
    for slip in (_declarer_on_the_wrong_side, _dummy_as_declarer, _never_entered):
        _make_noticeable(slip, results, deals)
    return replace(record, results=results)


def _make_noticeable(slip: Callable[[Result], Result], results: list[Result], deals: Iterator[DealRecord]) -> None:
    """On the next board on which it stands out."""
    for deal in deals:
        index, result = next((index, each) for index, each in enumerate(results) if each.board == deal.board)
        others = [each for each in results if (each.board, each.line) == (result.board, result.line) and each != result]
        if any(doubts_on_board([slip(result), *others], deal.hands)):
            results[index] = slip(result)
            return


def _declarer_on_the_wrong_side(result: Result) -> Result:
    return with_its_score(replace(result, declarer=result.declarer and result.declarer.left, lead=None))


def _dummy_as_declarer(result: Result) -> Result:
    return replace(result, declarer=result.declarer and result.declarer.partner)


def _never_entered(result: Result) -> Result:
    return replace(unplayed(result), is_missing=True)
