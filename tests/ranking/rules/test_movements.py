from collections import Counter
from itertools import product

import pytest

from club.formats.movement import Movement, Seat
from ranking.rules.movements import built_in_movement


@pytest.fixture(params=product(range(8, 25, 2), (6, 7)), ids=lambda size: f"{size[0]} pairs, {size[1]} rounds")
def size(request: pytest.FixtureRequest) -> tuple[int, int]:
    pairs, rounds = request.param
    return pairs, rounds


@pytest.fixture
def movement(size: tuple[int, int]) -> Movement:
    movement = built_in_movement(*size)
    assert movement
    return movement


@pytest.fixture
def cards(movement: Movement) -> list[list[Seat]]:
    return [list(filter(None, movement.guide_card(number))) for number in range(1, movement.pairs + 1)]


def test_every_pair_plays_every_round_and_no_table_is_idle(size, movement, cards):
    pairs, rounds = size
    assert [len(card) for card in cards] == [rounds] * pairs
    assert [len(tables) for tables in movement.rounds] == [pairs // 2] * rounds


def test_no_pair_meets_an_opponent_twice(movement, cards):
    assert {len({seat.opponent for seat in card}) for card in cards} == {len(movement.rounds)}


def test_every_pair_plays_every_set_once(movement, cards):
    sets = [str(number) for number in range(1, len(movement.rounds) + 1)]
    assert [sorted(seat.boards for seat in card) for card in cards] == [sets] * movement.pairs


def test_a_set_is_shared_only_where_sets_run_short_and_then_by_two_neighbouring_tables(size, movement):
    pairs, rounds = size
    for tables in movement.rounds:
        sets = [table.boards for table in tables]
        shared = [name for name, count in Counter(sets).items() if count > 1]
        assert len(shared) == max(0, pairs // 2 - rounds)
        assert all(sets.count(name) == 2 and sets[sets.index(name) + 1] == name for name in shared)


def test_every_pair_sits_north_south_as_often_as_east_west_give_or_take_an_odd_round(movement, cards):
    surplus = {abs(sum(1 if seat.north_south else -1 for seat in card)) for card in cards}
    assert surplus == {len(movement.rounds) % 2}


def test_a_quarter_of_the_pairs_stay_put_even_without_the_highest_number(size, movement):
    pairs, rounds = size
    everyone_meets_everyone = rounds == pairs - 1
    expected = {1} if everyone_meets_everyone else set(range(1, pairs - 2, 4))
    assert movement.stationary_numbers - {pairs} == expected


def test_pairs_1_and_2_start_at_table_1_and_so_on(movement, cards):
    assert [card[0].table for card in cards] == [index // 2 + 1 for index in range(movement.pairs)]


@pytest.mark.parametrize(("pairs", "rounds"), [(6, 6), (13, 6), (26, 7), (14, 5), (14, 8), (0, 0), (-8, 6)])
def test_other_sizes_have_no_built_in_movement(pairs, rounds):
    assert built_in_movement(pairs, rounds) is None
