"""Where each pair stands on an evening, as the director sees it, and who moves by a correction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.db.models import prefetch_related_objects

from club.models import Evening, NumberedPair, Scoresheet
from club.scoring.results import PairId
from club.services.scoresheets import StoredBoards
from ranking.queries.line_results import line_results
from ranking.rules.places import places


@dataclass(frozen=True)
class PairStanding:
    pair: NumberedPair
    place: int | None = None
    score: Decimal | None = None
    """A percentage, or IMPs. Like the place, None for a pair without a score."""


@dataclass(frozen=True)
class PairMove:
    before: PairStanding
    after: PairStanding

    @property
    def change(self) -> Decimal:
        return (self.after.score or Decimal(0)) - (self.before.score or Decimal(0))


def with_players(boards: StoredBoards) -> StoredBoards:
    """The same boards, with the players of all their pairs fetched at once."""
    prefetch_related_objects(list(boards.pairs.values()), "player1", "player2")
    return boards


def standings(boards: StoredBoards) -> dict[PairId, PairStanding]:
    """By line, from the first place down. A confirmed line has its stored scores, and a draft those of its boards."""
    with_players(boards)
    found = {each.pair.pair_id: each for each in (*_stored(boards), *_provisional(boards))}
    rows = [found.get(pair_id) or PairStanding(pair) for pair_id, pair in boards.pairs.items()]
    rows.sort(key=lambda row: (row.pair.sheet.line, row.place is None, row.place))
    return {row.pair.pair_id: row for row in rows}


def pair_moves(before: dict[PairId, PairStanding], after: dict[PairId, PairStanding]) -> list[PairMove]:
    """The largest first."""
    both = (PairMove(before[pair_id], after[pair_id]) for pair_id in after if pair_id in before)
    moves = [move for move in both if (move.before.place, move.before.score) != (move.after.place, move.after.score)]
    return sorted(moves, key=lambda move: -abs(move.change))


def _pairs_in(boards: StoredBoards, state: str) -> Sequence[NumberedPair]:
    return [pair for pair in boards.pairs.values() if pair.sheet.state == state]


def _stored(boards: StoredBoards) -> Iterator[PairStanding]:
    if pairs := _pairs_in(boards, Scoresheet.State.CONFIRMED):
        lines = line_results(Evening.objects.filter(id=boards.evening.id))
        placed = {frozenset(each.players): each for line in lines for each in line.pairs}
        for pair in pairs:
            if found := placed.get(frozenset(pair.players)):
                yield PairStanding(pair, found.place, found.value)


def _provisional(boards: StoredBoards) -> Iterator[PairStanding]:
    pairs = _pairs_in(boards, Scoresheet.State.DRAFT)
    for line in {pair.sheet.line for pair in pairs}:
        totals = [total for total in boards.scored.totals.values() if total.pair.line == line]
        merits = [Fraction(each.score) / (each.boards if boards.method.gives_imps else 1) for each in totals]
        for total, place in zip(totals, places(merits), strict=True):
            yield PairStanding(boards.pairs[total.pair], place, total.score)
