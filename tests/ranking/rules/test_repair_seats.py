from itertools import combinations, product
from random import Random

import pytest

from ranking.rules.late_changes import Spot, spots_held
from ranking.rules.repair_seats import with_fewest_moves, with_lines_by_ranking
from ranking.rules.repair_sizes import Room


def pair(name):
    return frozenset([name])


def room(sizes, out=(), new=(), fixed=(), stationary=lambda line, pairs: frozenset({1})):
    """Pairs are named for their published seat, and are stronger the lower it is. `new` has each newcomer's line."""
    published = {
        pair(f"{'ABCDEFGH'[line]}{number}"): Spot(line, number)
        for line, size in enumerate(sizes)
        for number in range(1, size + 1)
    }
    homes = {pair(f"new{index}"): line for index, line in enumerate(new)}
    homes |= {key: spot.line for key, spot in published.items() if key not in map(pair, out)}
    return Room(list(sizes), homes, spots_held(published, homes), frozenset(map(pair, fixed)), stationary)


def changes(before, spots):
    moved = {key: spot for key, spot in spots.items() if before.held.get(key) != spot}
    return {name: f"{'ABCDEFGH'[spot.line]}{spot.number}" for (name,), spot in moved.items()}


def is_playable(spots):
    """Lines from A down with two pairs or more, numbered from 1, and one empty number in the whole room at most."""
    lines = [[number for line, number in spots if line == each] for each in range(max(spot[0] for spot in spots) + 1)]
    if len(set(spots)) < len(spots) or min(map(len, lines)) < 2:
        return False
    return sum(max(numbers) + max(numbers) % 2 - len(numbers) for numbers in lines) <= 1


def fewest_by_brute_force(held, pairs, lines):
    """Try every choice of pairs to move, with every choice of seats for them and the newcomers."""
    for moves in range(len(held) + 1):
        for staying in combinations(held, len(held) - moves):
            needed = pairs - len(staying)
            # No line can be longer than those who stay in it and all who need a seat, plus the empty number.
            longest = [sum(spot[0] == line for spot in staying) + needed + 1 for line in range(lines)]
            free = {(line, number) for line in range(lines) for number in range(1, longest[line] + 1)} - set(staying)
            if any(is_playable([*staying, *taken]) for taken in combinations(free, needed)):
                return moves
    raise AssertionError("Two pairs or more can always be seated.")


def small_evenings():
    """One or two lines of up to five pairs, or three of up to three, with any three pairs out and up to two in."""
    splits = [*product(range(2, 6), repeat=1), *product(range(2, 6), repeat=2), *product(range(2, 4), repeat=3)]
    for sizes in splits:
        seats = [name for (name,) in room(sizes).homes]
        for gone, come in product(range(4), range(3)):
            if sum(sizes) - gone + come >= 2:
                yield from (room(sizes, out, [len(sizes) // 2] * come) for out in combinations(seats, gone))


def random_evening(seed, lines, sizes, most_changes):
    """Some lines have no movement at some sizes, some pairs need a fixed table, and a sit-out can have any number."""
    random = Random(seed)
    split = [random.choice(sizes) for _line in range(random.randint(1, lines))]
    seats = [name for (name,) in room(split).homes]
    out = random.sample(seats, random.randint(0, min(most_changes, len(seats) - 2)))
    new = [random.randrange(len(split)) for _pair in range(random.randint(0, most_changes))]
    tables = {half: random.choice([None, frozenset({1}), frozenset({2, 2 * half})]) for half in range(200)}
    return room(split, out, new, random.sample(seats, 2), lambda line, pairs: tables[(pairs + 1) // 2])


def assert_fewest(before):
    spots = with_fewest_moves(before)
    assert spots.keys() == before.homes.keys()
    assert is_playable(list(spots.values()))
    moves = sum(spots[key] != spot for key, spot in before.held.items())
    assert moves == fewest_by_brute_force(list(before.held.values()), len(spots), len(before.sizes)), before


def test_on_every_small_evening_no_seating_moves_fewer_pairs():
    evenings = list(small_evenings())
    assert len(evenings) > 4000
    for before in evenings:
        assert_fewest(before)


def test_nor_on_larger_ones_with_fixed_tables_and_missing_movements():
    for seed in range(150):
        assert_fewest(random_evening(seed, lines=3, sizes=range(2, 8), most_changes=3))


@pytest.mark.parametrize("repair", [with_fewest_moves, with_lines_by_ranking])
def test_after_any_change_everyone_has_a_seat_and_one_line_at_most_a_sit_out(repair):
    for seed in range(60):
        before = random_evening(seed, lines=6, sizes=range(2, 19), most_changes=12)
        spots = repair(before)
        assert spots.keys() == before.homes.keys()
        assert is_playable(list(spots.values()))


def test_one_in_and_one_out():
    before = room([12, 12, 12], out=["B5"], new=[0])
    assert changes(before, with_fewest_moves(before)) == {"new0": "B5"}
    assert changes(before, with_lines_by_ranking(before)) == {"new0": "A12", "A12": "B5"}


def test_a_no_show_beside_a_sit_out():
    before = room([14, 14, 11], out=["A5"])
    assert changes(before, with_fewest_moves(before)) == {"C11": "A5"}
    assert changes(before, with_lines_by_ranking(before)) == {"B1": "A5", "C1": "B1", "C11": "C1"}


def test_two_gaps_in_a_line_are_filled_from_its_last_table():
    before = room([12, 12, 12], out=["B3", "B12"])
    assert changes(before, with_fewest_moves(before)) == {"B11": "B3"}


def test_a_new_pair_adds_a_table_to_its_own_line():
    before = room([14, 14, 12], new=[1])
    assert changes(before, with_fewest_moves(before)) == {"new0": "B15"}


def test_a_new_pair_takes_a_seat_that_was_held_before_the_sit_out():
    before = room([12], out=["A3", "A7"], new=[0])
    assert changes(before, with_fewest_moves(before, sit_outs=[Spot(0, 3)])) == {"new0": "A7"}


def test_of_equally_few_moves_those_are_chosen_that_keep_a_fixed_table():
    for fixed, moved in [("A5", {"B11": "A12"}), ("B5", {"A11": "B12"})]:
        before = room([11, 11], fixed=[fixed], stationary=lambda line, pairs: frozenset({5 if pairs > 10 else 1}))
        assert changes(before, with_fewest_moves(before)) == moved


def test_by_ranking_a_fixed_table_is_kept_at_the_cost_of_a_move():
    before = room([12], out=["A11", "A12"], fixed=["A6"], stationary=lambda line, pairs: frozenset({pairs // 2}))
    assert changes(before, with_fewest_moves(before)) == {}
    assert changes(before, with_lines_by_ranking(before)) == {"A6": "A5", "A5": "A6"}


def test_by_ranking_a_pinned_pair_stays_and_its_neighbour_makes_room():
    before = room([12, 12], out=["B5"], new=[0])
    assert changes(before, with_lines_by_ranking(before, pinned=[pair("A12")])) == {"new0": "A11", "A11": "B5"}


def test_by_ranking_no_line_loses_its_movement():
    before = room([10, 8], out=["B7", "B8"], stationary=lambda line, pairs: frozenset({1}) if pairs > 6 else None)
    assert changes(before, with_fewest_moves(before)) == {}
    assert changes(before, with_lines_by_ranking(before)) == {"A9": "B7", "A10": "B8"}
