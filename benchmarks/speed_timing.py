import gc
from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    # Otherwise one side may keep paying for the garbage of the other.
    gc.collect()
    start = perf_counter()
    work()
    return perf_counter() - start


def medians(*works: Callable[[], object], rounds: int) -> list[float]:
    """In turns, so that a busy moment of the machine hits each alike. The first round only warms up."""
    turns = [[seconds(work) for work in works] for _round in range(rounds + 1)]
    return [median(times) for times in zip(*turns[1:], strict=True)]
