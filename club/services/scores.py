"""Reading and storing the scores of evenings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import QuerySet

from club.models import Evening, Participation, Score


@dataclass(frozen=True)
class PairResult:
    line: str
    players: tuple[int, int]
    value: Decimal
    boards: int | None = field(default=None, kw_only=True)
    """With IMPs: the boards that this pair played, where known."""


@dataclass(frozen=True)
class StoredResult(PairResult):
    score_id: int
    excused: frozenset[int]


def stored_results(evenings: QuerySet[Evening] | Iterable[Evening]) -> defaultdict[int, list[StoredResult]]:
    """Each evening's scores under its id, by line and from the highest down, in one query."""
    halves = list(
        Participation.objects.filter(evening__in=evenings)
        .order_by("score__line", "-score__value", "score_id", "position")
        .values_list("player_id", "excuse", "evening_id", "score_id", "score__line", "score__value", "score__boards")
    )
    results: defaultdict[int, list[StoredResult]] = defaultdict(list)
    for first, second in zip(halves[::2], halves[1::2], strict=True):
        evening_id, score_id, line, value, boards = first[2:]
        excused = frozenset(half[0] for half in (first, second) if half[1])
        results[evening_id].append(StoredResult(line, (first[0], second[0]), value, score_id, excused, boards=boards))
    return results


def replace_lines(evening: Evening, lines: Collection[str], results: Sequence[PairResult]) -> None:
    """Store `results` in place of these lines. A player whose score did not count stays excused."""
    replaced = evening.scores.filter(line__in=lines)
    excuses = dict(Participation.objects.filter(score__in=replaced).values_list("player_id", "excuse"))
    replaced.delete()
    scores = Score.objects.bulk_create(
        Score(evening=evening, line=each.line, value=each.value, boards=each.boards) for each in results
    )
    Participation.objects.bulk_create(
        Participation(score=score, position=position, evening=evening, player_id=player, excuse=excuses.get(player, ""))
        for score, result in zip(scores, results, strict=True)
        for position, player in enumerate(result.players, start=1)
    )
