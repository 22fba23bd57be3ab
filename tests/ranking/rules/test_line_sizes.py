import pytest

from ranking.rules.grey_zones import zones
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.settings import LINES, Rules


def sizes(pairs, last_short=None, rules=Rules()):  # noqa: B008
    return line_sizes(pairs, line_count(rules, pairs), last_short)


@pytest.mark.parametrize(
    ("pairs", "last_short", "expected"),
    [
        (39, None, [14, 14, 11]),
        (39, "C", [14, 13, 12]),
        (39, "B", [13, 14, 12]),
        (39, "A", [14, 14, 11]),
        (39, "F", [14, 14, 11]),
        (40, "C", [14, 14, 12]),
        (29, None, [10, 10, 9]),
        (17, "C", [17]),
    ],
)
def test_pairs_are_split_as_the_rules_say(pairs, last_short, expected):
    assert sizes(pairs, last_short) == expected


@pytest.mark.parametrize("rules", [Rules(), Rules(max_lines=8, min_tables=3), Rules(max_lines=26, min_tables=1)])
def test_from_2_to_200_pairs_all_are_placed_and_the_one_sit_out_moves_upward(rules):
    for pairs in range(2, 201):
        lines, last_short, turns = line_count(rules, pairs), None, []
        for _evening in range(lines + 1):
            split = sizes(pairs, last_short, rules)
            odd = [line for line, size in zip(LINES, split, strict=False) if size % 2]
            assert sum(split) == pairs
            assert min(split) >= 2
            assert len(odd) == pairs % 2
            turns += odd
            last_short = odd[0] if odd else None
        assert turns == ([*reversed(LINES[:lines]), LINES[lines - 1]] if pairs % 2 else [])


def test_two_pairs_on_either_side_of_a_border_are_in_a_grey_zone():
    assert " ".join(zones([4, 5, 3])) == "A A A/B A/B B/A B/A B B/C B/C C/B C/B C"
    assert zones([3]) == ["A", "A", "A"]
