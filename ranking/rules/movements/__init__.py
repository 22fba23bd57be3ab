"""The movements that come with the product. `benchmarks/make_movements.py` writes the files in this folder."""

from functools import cache
from importlib.resources import files

from club.formats.asc import read_movement
from club.formats.movement import Movement

PAIRS = range(6, 25, 2)
ROUNDS = (5, 6, 7, 8)
# A pair meets another opponent in every round, so there must be more pairs than rounds.
SIZES = [(pairs, rounds) for rounds in ROUNDS for pairs in PAIRS if pairs > rounds]


@cache
def built_in_movement(pairs: int, rounds: int) -> Movement | None:
    """None for anything outside `SIZES`."""
    file = files(__name__) / file_name(pairs, rounds)
    return read_movement(file.read_bytes()) if file.is_file() else None


def file_name(pairs: int, rounds: int) -> str:
    return f"{pairs:02}_pairs_{rounds}_rounds.asc"
