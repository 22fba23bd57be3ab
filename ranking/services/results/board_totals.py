"""Holding the scores of a submission against the totals that the evening's boards give."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.models import Player
from club.scoring.evening import PairTotal, score_evening
from club.scoring.results import PairId
from club.services.scores import PairResult
from ranking.services.results.board_plan import BoardPlan

# Programs round their matchpoints in different places.
TOLERATED_DIFFERENCE = Decimal("0.05")

AnyResult = TypeVar("AnyResult", bound=PairResult)
Totals = Mapping[PairId, PairTotal]
Values = dict[tuple[int, int], Decimal]
"""Scores, by their players."""


def totals_after(plan: BoardPlan, across: bool) -> Totals:
    """From the boards that stay and those that arrive, which across the lines bear on each other."""
    records = [each.record for each in plan.arriving]
    if len(records) == 1 and not plan.staying:
        # The usual case, in which the file has been scored already.
        return records[0].scored(across=across or records[0].across).totals
    results = [result for result in plan.before.results.values() if result.line in plan.staying]
    results += [result for record in records for result in record.results]
    penalties = plan.before.penalties | {pair.id: pair.penalty for record in records for pair in record.pairs}
    method = records[0].method if records else plan.before.method
    across |= any(record.across for record in records) or any(plan.before.sheets[line].across for line in plan.staying)
    return score_evening(results, method, across=across, penalties=penalties).totals


def values_from_boards(plan: BoardPlan, totals: Totals) -> Values:
    """The scores that are worked out here, in the field as it will be. A program's own and a typed one stand."""
    values = {}
    for pair, score in plan.staying_scores.items():
        if pair in totals and not plan.before.sheets[pair.line].has_own_totals:
            values[score.players] = moved(score.value, plan.before.scored.totals[pair].score, totals[pair])
    for each in plan.arriving:
        for pair, score in each.scores.items():
            if each.worked_out.get(pair) == score.value:
                values[score.players] = totals[pair].score
    return values


def moved(value: Decimal, total_before: Decimal, total: PairTotal) -> Decimal:
    """A score follows a change in its boards, and keeps whatever it differed from them."""
    value += total.score - total_before
    return value if total.method.gives_imps else min(max(value, Decimal(0)), Decimal(100))


def with_values(scores: Sequence[AnyResult], values: Values) -> list[AnyResult]:
    return [replace(score, value=values.get(score.players, score.value)) for score in scores]


def off_their_boards(
    plan: BoardPlan, totals: Totals, values: Values, present: Sequence[PairResult], players: Mapping[int, Player]
) -> Iterator[str]:
    """A sentence for each score that differs from its boards, if the score or the boards are new."""
    stored = {(frozenset(each.players), each.value) for each in present}
    staying = plan.staying_scores.items()
    retyped = [(pair, score) for pair, score in staying if (frozenset(score.players), score.value) not in stored]
    for pair, score in [*retyped, *(item for each in plan.arriving for item in each.scores.items())]:
        value = values.get(score.players, score.value)
        if pair in totals and abs(value - totals[pair].score) > TOLERATED_DIFFERENCE:
            yield _("%(pair)s have %(score)s, while their boards give %(total)s.") % {
                "pair": " & ".join(players[each].name for each in score.players),
                "score": number_format(value),
                "total": number_format(totals[pair].score),
            }
