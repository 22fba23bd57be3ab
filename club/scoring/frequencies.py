"""How often each score occurs on one board, for one side."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

Weight = Fraction | int
"""A whole number unless a weighted score takes part; those are quicker to add."""

OwnScores = tuple[tuple[int, Weight], ...]
"""One result as one side sees it: a score with weight 1, or the scores and weights of a weighted score."""


class Frequencies:
    def __init__(self, results: Sequence[OwnScores]) -> None:
        self.count = len(results)
        weights: dict[int, Weight] = {}
        for outcomes, times in Counter(results).items():
            for score, weight in outcomes:
                weights[score] = weights.get(score, 0) + weight * times
        self._scores = sorted(weights)
        self._weights = weights
        self._below: list[Weight] = list(accumulate((weights[score] for score in self._scores), initial=0))

    def __iter__(self) -> Iterator[tuple[int, Weight]]:
        """Each score with its frequency, from the lowest up."""
        return ((score, self._weights[score]) for score in self._scores)

    def of(self, score: int) -> Weight:
        return self._weights.get(score, 0)

    def below(self, score: int) -> Weight:
        return self._below[bisect_left(self._scores, score)]

    def above(self, score: int) -> Weight:
        return self.count - self.below(score + 1)
