"""Small evenings with slams."""

from dataclasses import replace

from club.models.typed_slam import TypedSlam
from ranking.services.results.typed_slams import add_slam
from tests.board_club import made_up_boards
from tests.helpers import player
from tests.stored_boards import play_boards


def with_slams(*results, lines="A", bare_scores=False, **fields):
    """Four pairs a line play boards 11 to 13 without a slam, and these results besides."""
    record = made_up_boards(lines, pairs=4, boards_per_round=1, **fields)
    others = [replace(result, board=result.board + 10) for result in record.results]
    if bare_scores:
        others = [replace(result, contract=None, declarer=None, tricks=None) for result in others]
    return replace(record, results=[*results, *others], deals=[])


def play_slams(competition, *results, date="2025-09-02", **options):
    return play_boards(competition, date, with_slams(*results, **options))


def type_slam(evening, one, other, contract, made=True, board=None):
    add_slam(
        TypedSlam(
            evening=evening, player1=player(one), player2=player(other), contract=contract, made=made, board=board
        )
    )


def told(slams):
    return [
        f"{slam.line} {slam.board or '-'} {slam.players[0]} {slam.contract} {'made' if slam.made else 'down'}"
        for slam in slams
    ]
