"""The movements that come with the product. `benchmarks/make_movements.py` writes the files in this folder."""

from functools import cache
from importlib.resources import files

from club.formats.asc import read_movement
from club.formats.movement import Movement


@cache
def built_in_movement(pairs: int, rounds: int) -> Movement | None:
    """The movement for an even number of pairs from 8 to 24 over 6 or 7 rounds; None for anything else."""
    file = files(__name__) / file_name(pairs, rounds)
    return read_movement(file.read_bytes()) if file.is_file() else None


def file_name(pairs: int, rounds: int) -> str:
    return f"{pairs:02}_pairs_{rounds}_rounds.asc"
