from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.asc import read_movement
from ranking.rules.movements import built_in_movement
from ranking.rules.seating import ABSENT_PAIR, Seating, meeting_costs, meetings, seat_line, seating_puzzle
from ranking.rules.seating_search import ever_cheaper_solutions

ONE_ROUND = read_movement(b"4 2 1 2 0\n1-2 1 3-4 2")
SIX_PAIRS = read_movement(b"6 3 3 3 0\n1-2 1 3-4 1 5-6 1\n1-3 2 2-5 2 4-6 2\n1-4 3 3-5 3 2-6 3")
EIGHT_PAIRS = read_movement(b"8 4 3 3 0\n1-2 1 3-4 1 5-6 1 7-8 1\n1-4 2 3-6 2 5-8 2 7-2 2\n1-6 3 3-7 3 4-8 3 2-5 3")


def line_of(size):
    return [(2 * index + 1, 2 * index + 2) for index in range(size)]


def meetings_of(numbers, pairs, movement):
    return meetings(movement, dict(zip(numbers, pairs, strict=True)))


def cost_of(numbers, pairs, movement, costs):
    return sum(costs.get(meeting, 0) for meeting in meetings_of(numbers, pairs, movement))


def costs_after_random_evenings(pairs, movement, seed, evenings=8):
    """The players change partners every evening, so that no two pairs are alike."""
    random = Random(seed).random
    history = []
    for _ in range(evenings):
        players = sorted((player for pair in pairs for player in pair), key=lambda _: random())
        history.append(meetings(movement, dict(enumerate(zip(players[::2], players[1::2], strict=True), start=1))))
    return meeting_costs(history)


def test_a_table_gives_four_meetings_with_the_smaller_id_first():
    held = meetings(ONE_ROUND, {1: (9, 1), 2: (5, 6), 3: (2, 3), 4: (7, 8)})
    assert sorted(held) == [(1, 5), (1, 6), (2, 7), (2, 8), (3, 7), (3, 8), (5, 9), (6, 9)]


def test_any_missing_number_is_the_absent_pair_and_an_empty_table_gives_no_meetings():
    held = meetings(ONE_ROUND, {2: (5, 6)})
    assert sorted(held) == sorted((stand_in, player) for stand_in in ABSENT_PAIR for player in (5, 6))


def test_a_meeting_costs_half_as_much_each_evening_and_is_forgotten_after_eight():
    costs = meeting_costs([[(1, opponent)] for opponent in range(2, 12)])
    assert costs == {(1, 2): 128, (1, 3): 64, (1, 4): 32, (1, 5): 16, (1, 6): 8, (1, 7): 4, (1, 8): 2, (1, 9): 1}


def test_evenings_add_up_but_one_evening_counts_once():
    assert meeting_costs([[(1, 2), (1, 2)], [], iter([(1, 2)])]) == {(1, 2): 128 + 32}


def test_without_a_history_the_pairs_are_numbered_in_the_order_given():
    assert seat_line(line_of(13), built_in_movement(14, 6), {}) == Seating(tuple(range(1, 14)), 0)


def test_a_player_avoids_last_weeks_opponent_with_a_new_partner_too():
    numbers = seat_line([(1, 9), (3, 4), (5, 6), (7, 8)], ONE_ROUND, {(1, 3): 128, (1, 5): 64}).numbers
    assert {numbers[0], numbers[3]} in ({1, 2}, {3, 4})


def test_the_sit_out_goes_to_the_pair_that_has_not_had_it_lately():
    sat_out = [meetings(ONE_ROUND, {1: pair}) for pair in [(5, 6), (3, 4)]]
    seating = seat_line(line_of(3), ONE_ROUND, meeting_costs(sat_out))
    assert (seating.numbers[0], seating.cost) == (3, 0)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("size", "movement"), [(3, ONE_ROUND), (5, SIX_PAIRS), (6, SIX_PAIRS), (7, EIGHT_PAIRS)])
@pytest.mark.parametrize("fixed_table", [(), (4,), (1, 4, 5)])
def test_no_numbering_of_a_small_line_fixes_more_tables_or_is_cheaper(size, movement, fixed_table, seed):
    pairs = line_of(size)
    costs = costs_after_random_evenings(pairs, movement, seed)
    stationary = movement.stationary_numbers

    def verdict(numbers):
        moving = sum(numbers[(player - 1) // 2] not in stationary for player in fixed_table)
        return moving, cost_of(numbers, pairs, movement, costs)

    seating = seat_line(pairs, movement, costs, fixed_table)
    best = min(map(verdict, permutations(range(1, size + 1))))
    assert verdict(seating.numbers) == best
    assert seating.cost == best[1]


def test_a_seating_without_repeats_that_is_hidden_in_a_line_of_14_is_found():
    pairs, movement = line_of(14), built_in_movement(14, 6)
    new = set(meetings_of([9, 4, 13, 1, 7, 11, 2, 14, 6, 10, 3, 12, 8, 5], pairs, movement))
    costs = {(a, b): 1 for a in range(1, 29) for b in range(a + 1, 29) if (a, b) not in new}
    assert seat_line(pairs, movement, costs).cost == 0


def test_a_seating_is_the_same_on_every_machine():
    pairs, movement = line_of(13), built_in_movement(14, 6)
    seating = seat_line(pairs, movement, costs_after_random_evenings(pairs, movement, seed=1))
    assert seating == Seating(numbers=(10, 9, 7, 2, 6, 4, 8, 12, 3, 5, 13, 11, 1), cost=15097)


def test_a_line_is_seated_even_if_the_movement_has_no_fixed_table():
    movement = read_movement(b"4 4 2 2 0\n1-2 1 3-4 1 0-0 0 0-0 0\n0-0 0 0-0 0 1-3 2 2-4 2")
    assert sorted(seat_line(line_of(4), movement, {}, fixed_table={3, 4, 8, 99}).numbers) == [1, 2, 3, 4]


def test_the_absent_pairs_stationary_number_is_not_given_out():
    movement = read_movement(b"4 2 3 3 0\n4-1 1 2-3 1\n4-2 2 3-1 2\n4-3 3 1-2 3")
    assert seat_line(line_of(3), movement, {}, fixed_table={1}) == Seating((1, 2, 3), 0)


def test_a_single_pair_gets_number_1():
    assert seat_line([(1, 2)], read_movement(b"2 1 1 1 0\n1-2 1"), {(ABSENT_PAIR[0], 1): 5}) == Seating((1,), 5)


@pytest.mark.parametrize("size", [4, 7])
def test_a_movement_of_another_size_is_a_programming_error(size):
    with pytest.raises(ValueError, match=f"for 6 pairs cannot seat {size}"):
        seat_line(line_of(size), SIX_PAIRS, {})


@settings(derandomize=True, deadline=None, max_examples=15)
@given(
    size=st.integers(7, 16),
    rounds=st.sampled_from([6, 7]),
    evenings=st.integers(0, 9),
    fixed_table=st.sets(st.integers(1, 32), max_size=8),
    seed=st.integers(0, 1000),
)
def test_every_pair_gets_one_number_and_no_fixed_table_is_wasted(size, rounds, evenings, fixed_table, seed):
    pairs, movement = line_of(size), built_in_movement(size + size % 2, rounds)
    costs = costs_after_random_evenings(pairs, movement, seed, evenings)
    seating = seat_line(pairs, movement, costs, fixed_table)

    assert sorted(seating.numbers) == list(range(1, size + 1))
    assert seating.cost == cost_of(seating.numbers, pairs, movement, costs)
    in_need = [index for index, pair in enumerate(pairs) if fixed_table & set(pair)]
    stationary = movement.stationary_numbers - {size + 1}
    not_fixed = [index for index in in_need if seating.numbers[index] not in stationary]
    assert len(not_fixed) == max(0, len(in_need) - len(stationary))


def test_the_running_cost_of_the_search_is_the_cost_by_the_rule():
    pairs, movement = line_of(11), built_in_movement(12, 6)
    costs = costs_after_random_evenings(pairs, movement, seed=2)
    solutions = list(ever_cheaper_solutions(seating_puzzle(pairs, movement, costs)))
    by_the_rule = [cost_of([seat + 1 for seat in seats], pairs, movement, costs) for _, seats in solutions]
    assert len(solutions) > 1
    assert [solution.cost for solution in solutions] == by_the_rule == sorted(set(by_the_rule), reverse=True)
