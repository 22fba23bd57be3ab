"""Many numbers in few words."""

from collections.abc import Iterable
from itertools import groupby


def spans_of(numbers: Iterable[int]) -> list[str]:
    """Such as `1–4` and `7`, from the lowest up."""
    groups = groupby(enumerate(sorted(set(numbers))), lambda each: each[1] - each[0])
    runs = [[number for _index, number in run] for _key, run in groups]
    return [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def as_ranges(numbers: Iterable[int]) -> str:
    return ", ".join(spans_of(numbers))
