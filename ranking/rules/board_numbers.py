"""Which boards are in a movement's board sets."""

from math import ceil
from string import ascii_uppercase

from ranking.rules.settings import Rules

BOARDS_IN_AN_EVENING = 24


def boards_per_round(rules: Rules, rounds: int) -> int:
    """The club's own number, or else the fewest that fill an evening."""
    return rules.boards_per_round or ceil(BOARDS_IN_AN_EVENING / rounds)


def board_numbers(board_set: str, per_round: int) -> range:
    """With four boards a round, set 2, which some movements call B, holds boards 5 to 8."""
    last = _set_number(board_set) * per_round
    return range(last - per_round + 1, last + 1)


def _set_number(name: str) -> int:
    """Letters count as a spreadsheet's columns do: AA follows Z."""
    if name.isdigit():
        return int(name)
    number = 0
    for letter in name:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number
