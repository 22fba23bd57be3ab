from collections import Counter
from itertools import groupby
from math import ceil

import pytest

from club.formats.movement import Movement, Seat
from ranking.rules.movements import built_in_movement

SMALLEST_LINE_FOR_ROUNDS = {5: 6, 6: 8, 7: 8, 8: 10}
SIZES = [(pairs, rounds) for rounds, least in SMALLEST_LINE_FOR_ROUNDS.items() for pairs in range(least, 25, 2)]
# These sizes have no Howell design, so they share a set although there are sets enough.
UNAVOIDABLE_SHARING = {(6, 5): 2, (8, 5): 1}


@pytest.fixture(params=SIZES, ids=lambda size: f"{size[0]} pairs, {size[1]} rounds")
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


def test_a_set_is_shared_only_where_sets_run_short_and_then_by_few_neighbouring_tables(size, movement):
    pairs, rounds = size
    shared = 0
    for tables in movement.rounds:
        tables_on_set = Counter(table.boards for table in tables)
        assert len(list(groupby(table.boards for table in tables))) == len(tables_on_set)
        assert size in UNAVOIDABLE_SHARING or max(tables_on_set.values()) == ceil(len(tables) / rounds)
        shared += len(tables) - len(tables_on_set)
    assert shared == UNAVOIDABLE_SHARING.get(size, rounds * max(0, pairs // 2 - rounds))


def test_the_line_is_not_split_into_two_camps_that_never_meet_among_themselves(cards):
    opponents = {number: {seat.opponent for seat in card} for number, card in enumerate(cards, start=1)}
    camp = {1}
    for _step in cards:
        camp = {further for number in camp for opponent in opponents[number] for further in opponents[opponent]}
    assert camp == set(opponents)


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


@pytest.mark.parametrize(("pairs", "rounds"), [(6, 6), (8, 8), (13, 6), (26, 7), (14, 4), (14, 9), (0, 0), (-8, 6)])
def test_other_sizes_have_no_built_in_movement(pairs, rounds):
    assert built_in_movement(pairs, rounds) is None
