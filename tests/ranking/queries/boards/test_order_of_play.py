import pytest

from club.formats.asc import read_movement
from ranking.queries.boards.order_of_play import rounds_by_movement
from tests.board_club import played

MOVEMENT = read_movement(b"4 2 3 3 0\n1-2 A 3-4 A\n1-3 B 2-4 B\n1-4 C 2-3 C\n")


def rounds(*tables):
    return list(rounds_by_movement([played(*table, 0) for table in tables], MOVEMENT).values())


def test_a_movement_fits_also_where_two_pairs_sat_the_other_way_round():
    assert rounds((1, "A2", "A1"), (1, "A3", "A4"), (3, "A1", "A4"), (3, "A2", "A3")) == [1, 1, 3, 3]


@pytest.mark.parametrize(
    "tables",
    [[(1, "A1", "A5")], [(1, "A1", "B2")], [(1, "A1", "A2"), (1, "A3", "A4"), (2, "A1", "A3"), (2, "A2", "A3")]],
)
def test_a_movement_does_not_fit_other_pairs_or_other_board_sets(tables):
    assert rounds(*tables) == []
