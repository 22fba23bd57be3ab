"""Holding one replay against another, in figures that can be told at an annual meeting."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations
from math import sqrt
from statistics import fmean, median, stdev

from ranking.rules.comparison import Replayed, lines_given

FEWEST_EVENINGS = 10
"""With fewer, nothing is said about which replay foretells better."""
NOTICEABLE = 0.02
"""Two more favourites in a hundred. A long history can prove a smaller gain, but no member would notice it."""


class Foresight(Enum):
    BETTER = auto()
    ALIKE = auto()
    WORSE = auto()


def favourites_ahead(replay: Sequence[Replayed]) -> list[float]:
    """For each evening: of any two pairs in a line, the share in which the one ranked higher scored higher.

    A tie in either counts as half. Evenings without two pairs in a line are left out.
    """
    shares = []
    for each in replay:
        strengths, outcomes = iter(each.strengths), []
        for scores in each.evening.lines.values():
            # Rounded, so that equal rankings stay equal after a shift.
            pairs = [(round(next(strengths), 6), float(score.percentage)) for score in scores]
            for (strength, score), (other_strength, other_score) in combinations(pairs, 2):
                agreement = (strength - other_strength) * (score - other_score)
                outcomes.append(0.5 if agreement == 0 else float(agreement > 0))
        if outcomes:
            shares.append(fmean(outcomes))
    return shares


def foresight(shares: Sequence[float], usual_shares: Sequence[float]) -> Foresight | None:
    """A difference counts if it is noticeable, and more than twice what chance makes of it from evening to evening."""
    gains = [share - usual for share, usual in zip(shares, usual_shares, strict=True)]
    if len(gains) < FEWEST_EVENINGS:
        return None
    gain = fmean(gains)
    if abs(gain) < max(NOTICEABLE, 2 * stdev(gains) / sqrt(len(gains))):
        return Foresight.ALIKE
    return Foresight.BETTER if gain > 0 else Foresight.WORSE


def pairs_in_another_line(replay: Sequence[Replayed], usual: Sequence[Replayed]) -> float | None:
    """How many pairs an evening the two replays put in different lines."""
    counts = [
        len(lines_given(one).items() - lines_given(other).items()) for one, other in zip(replay, usual, strict=True)
    ]
    return fmean(counts) if counts else None


def first_and_last(mean_rankings: Sequence[float]) -> tuple[float, float]:
    """The club's mean at both ends of its history. It varies with who comes, so each is a median of ten evenings."""
    evenings = max(1, min(10, len(mean_rankings) // 2))
    return median(mean_rankings[:evenings]), median(mean_rankings[-evenings:])
