"""From an evening's table results to what each earns, and to each pair's score."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import lcm
from typing import assert_never

from club.scoring.frequencies import Frequencies, OwnScores
from club.scoring.imps import Butler, CrossImps, artificial_imps
from club.scoring.matchpoints import Matchpoints, artificial_percentage
from club.scoring.results import Artificial, PairId, Result
from club.scoring.rounding import rounded
from club.scoring.seats import Side

Comparison = Matchpoints | Butler | CrossImps


class BoardMethod(StrEnum):
    """How the results of a board are compared."""

    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross_imps"

    @property
    def gives_imps(self) -> bool:
        return self is not BoardMethod.MATCHPOINTS


@dataclass(frozen=True, slots=True)
class Earned:
    """What one side gets for one table result."""

    result: Result
    side: Side
    value: Fraction
    """A percentage, or IMPs."""
    comparison: Comparison | None = field(default=None, compare=False)
    """It has the steps from a score to its value. None for an artificial score."""
    own_scores: OwnScores = ()
    """What was compared."""


@dataclass
class PairTotal:
    pair: PairId
    method: BoardMethod
    penalty: Decimal
    """In percentage points, or IMPs."""
    earned: list[Earned] = field(default_factory=list)
    """One for each board that counts, by board number."""

    @property
    def boards(self) -> int:
        return len(self.earned)

    @cached_property
    def before_penalty(self) -> Fraction:
        """The mean percentage, or the total of the IMPs."""
        total = _sum([each.value for each in self.earned])
        return total if self.method.gives_imps else total / self.boards

    @property
    def score(self) -> Decimal:
        exact = self.before_penalty - Fraction(self.penalty)
        return rounded(exact if self.method.gives_imps else min(max(exact, Fraction(0)), Fraction(100)), 2)

    @property
    def mean_of_played(self) -> Fraction | None:
        """Over the boards without an artificial score."""
        played = [each.value for each in self.earned if each.comparison]
        return _sum(played) / len(played) if played else None


@dataclass(frozen=True)
class ScoredEvening:
    method: BoardMethod
    totals: dict[PairId, PairTotal]
    """By line and number. A pair without a board that counts is not among them."""

    @cached_property
    def _by_result(self) -> dict[tuple[Result, Side], Earned]:
        return {(each.result, each.side): each for total in self.totals.values() for each in total.earned}

    def earned(self, result: Result, side: Side) -> Earned | None:
        """None for a board that was not played."""
        return self._by_result.get((result, side))


def score_evening(
    results: Sequence[Result],
    method: BoardMethod = BoardMethod.MATCHPOINTS,
    *,
    across: bool = False,
    penalties: Mapping[PairId, Decimal] | None = None,
) -> ScoredEvening:
    """Results are compared within their line, or with `across` among all lines."""
    totals: dict[PairId, PairTotal] = {}
    for earned in (each for compared in _fields(results, across) for each in _compare(compared, method)):
        if (pair := earned.result.pair(earned.side)) not in totals:
            totals[pair] = PairTotal(pair, method, (penalties or {}).get(pair, Decimal(0)))
        totals[pair].earned.append(earned)
    for total in totals.values():
        total.earned = sorted(_with_artificial_values(total), key=lambda each: each.result.board)
    return ScoredEvening(method, dict(sorted(totals.items())))


def compared_for(pair: PairId, results: Sequence[Result], method: BoardMethod, *, across: bool = False) -> list[Earned]:
    """What `score_evening` gives this pair, artificial scores apart. Leaving out the other pairs saves most work."""
    earned = (each for compared in _fields(results, across) for each in _compare(compared, method, only=pair))
    return sorted((each for each in earned if each.comparison), key=lambda each: each.result.board)


def _fields(results: Sequence[Result], across: bool) -> list[list[Result]]:
    """The results that are compared with each other."""
    fields = defaultdict(list)
    for result in results:
        if result.counts:
            fields[None if across else result.line].append(result)
    return list(fields.values())


def _compare(results: Sequence[Result], method: BoardMethod, only: PairId | None = None) -> Iterator[Earned]:
    """An artificial score leaves here as the bare percentage, since its value may depend on the pair's other boards."""
    by_board = defaultdict(list)
    for result in results:
        by_board[result.board].append(result)
    fullest = max(map(len, by_board.values()))
    for on_board, side in product(by_board.values(), Side):
        if only is None or any(result.pair(side) == only for result in on_board):
            yield from _compare_board(on_board, side, method, fullest, only)


def _compare_board(
    results: Sequence[Result], side: Side, method: BoardMethod, fullest: int, only: PairId | None
) -> Iterator[Earned]:
    groups: defaultdict[bool, list[tuple[Result, OwnScores]]] = defaultdict(list)
    for result in results:
        if isinstance(own := _own_scores(result, side), Artificial):
            yield Earned(result, side, own.percentage)
        else:
            groups[result.is_fouled].append((result, own))
    for group in groups.values():
        comparison = _comparison(method, Frequencies([own for _result, own in group]), fullest)
        wanted = [(result, own) for result, own in group if only is None or result.pair(side) == only]
        # Equal scores share their objects, which spares the garbage collector in a large field.
        shared = {own: (_value(comparison, own), own) for own in {own for _result, own in wanted}}
        for result, own in wanted:
            value, own_scores = shared[own]
            yield Earned(result, side, value, comparison, own_scores)


def _own_scores(result: Result, side: Side) -> OwnScores | Artificial:
    if result.ruling is None:
        return ((side.sign * (result.score or 0), 1),)
    award = result.ruling.for_side(side)
    if isinstance(award, Artificial):
        return award
    return tuple((side.sign * share.score, share.weight) for share in award.shares)


def _comparison(method: BoardMethod, frequencies: Frequencies, fullest: int) -> Comparison:
    match method:
        case BoardMethod.MATCHPOINTS:
            return Matchpoints(frequencies, fullest)
        case BoardMethod.BUTLER:
            return Butler(frequencies)
        case BoardMethod.CROSS_IMPS:
            return CrossImps(frequencies)
        case _:
            assert_never(method)


def _value(comparison: Comparison, own: OwnScores) -> Fraction:
    if len(own) == 1:
        return comparison.value(own[0][0])
    return sum((weight * comparison.value(score) for score, weight in own), Fraction(0))


def _with_artificial_values(total: PairTotal) -> Iterator[Earned]:
    for each in total.earned:
        if each.comparison:
            yield each
        elif total.method.gives_imps:
            yield Earned(each.result, each.side, artificial_imps(each.value))
        else:
            yield Earned(each.result, each.side, artificial_percentage(each.value, total.mean_of_played))


def _sum(values: Sequence[Fraction]) -> Fraction:
    """Over one denominator, which is several times quicker than adding them one by one."""
    denominator = lcm(*(value.denominator for value in values))
    return Fraction(sum(value.numerator * (denominator // value.denominator) for value in values), denominator)
