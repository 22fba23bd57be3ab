from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.late_changes import Spot, numbers_needed, without_renumbering
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.settings import Rules
from ranking.rules.splits import even_splits, evened_out, fill_lines, odd_lines

RULES = st.builds(Rules, max_lines=st.integers(1, 8), min_tables=st.integers(1, 7))


def test_the_splits_on_offer_for_39_pairs():
    assert even_splits(39, 3)[:4] == [[14, 14, 11], [14, 13, 12], [13, 14, 12], [14, 12, 13]]


@given(st.integers(2, 200), st.integers(1, 26))
def test_every_split_on_offer_can_be_played(pairs, lines):
    for sizes in even_splits(pairs, lines):
        assert (sum(sizes), len(sizes), len(odd_lines(sizes))) == (pairs, lines, pairs % 2)
        assert min(sizes) >= 2


@pytest.mark.parametrize("pairs", range(2, 201))
def test_unpinned_pairs_fill_the_lines_from_the_top(pairs):
    sizes = line_sizes(pairs, line_count(Rules(), pairs), None)
    line_of = fill_lines(range(pairs), sizes, {})
    assert [line_of[pair] for pair in range(pairs)] == [line for line, size in enumerate(sizes) for _ in range(size)]


@given(st.integers(2, 200), RULES, st.dictionaries(st.integers(0, 199), st.integers(0, 8)))
def test_whatever_is_pinned_everyone_is_placed_once_and_the_sizes_hold(pairs, rules, pins):
    sizes = line_sizes(pairs, line_count(rules, pairs), None)
    line_of = fill_lines(range(pairs), sizes, pins)
    assert sorted(line_of) == list(range(pairs))
    assert Counter(line_of.values()) == dict(enumerate(sizes))
    free = [line_of[pair] for pair in range(pairs) if pair not in pins]
    assert free == sorted(free)


@given(st.lists(st.integers(0, 30), min_size=1, max_size=8))
def test_evening_out_leaves_one_odd_line_at_most_and_moves_little(sizes):
    evened = evened_out(sizes)
    assert (sum(evened), len(odd_lines(evened))) == (sum(sizes), sum(sizes) % 2)
    assert all(abs(new - old) <= old % 2 for new, old in zip(evened, sizes, strict=True))


def published(*sizes):
    spots = [Spot(line, number) for line, size in enumerate(sizes) for number in range(1, size + 1)]
    return {frozenset((2 * index, 2 * index + 1)): spot for index, spot in enumerate(spots)}


def staying(spots, *without):
    return {pair: spot.line for pair, spot in spots.items() if spot not in without}


LATE = frozenset((900, 901))


def test_a_late_pair_fills_the_sit_out_wherever_that_is():
    before = published(14, 14, 11)
    assert without_renumbering(before, staying(before) | {LATE: 0}) == before | {LATE: Spot(2, 12)}


def test_without_a_sit_out_a_late_pair_adds_a_table_to_its_own_line():
    before = published(14, 14, 12)
    assert without_renumbering(before, staying(before) | {LATE: 1})[LATE] == Spot(1, 15)


def test_a_pair_with_a_substitute_keeps_its_number():
    before = published(4, 3)
    mended = frozenset((2, 900))
    assert without_renumbering(before, staying(before, Spot(0, 2)) | {mended: 1})[mended] == Spot(0, 2)


def test_a_second_gap_in_one_line_needs_renumbering():
    before = published(14, 11)
    assert without_renumbering(before, staying(before, Spot(1, 3))) is None


@given(st.lists(st.integers(2, 20), min_size=1, max_size=4), st.data())
def test_a_repair_keeps_every_number_and_leaves_one_gap_a_line_at_most(sizes, data):
    before = published(*sizes)
    leaving = data.draw(st.sets(st.sampled_from(sorted(before.values())), max_size=3))
    arriving = data.draw(st.lists(st.integers(0, len(sizes) - 1), max_size=4))
    present = staying(before, *leaving) | {frozenset((-n, 900 + n)): line for n, line in enumerate(arriving, 1)}
    after = without_renumbering(before, present)
    if after is None:
        assert leaving
        return
    assert after.keys() == present.keys()
    assert len(set(after.values())) == len(after)
    assert all(after[pair] == spot for pair, spot in before.items() if pair in after)
    now = Counter(spot.line for spot in after.values())
    assert all(1 <= spot.number <= numbers_needed(now[spot.line]) for spot in after.values())
