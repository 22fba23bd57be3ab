"""What a file says about the boards of an evening, before any name is matched to a player."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from club.formats.records import Person
from club.scoring.cards import Hands, MakeableTricks
from club.scoring.evening import BoardMethod, ScoredEvening, score_evening
from club.scoring.results import PairId, Result


@dataclass(frozen=True)
class DealRecord:
    board: int
    hands: Hands
    makeable: MakeableTricks | None = None
    line: str = ""
    """Only where the lines played different deals."""


@dataclass(frozen=True)
class PairRecord:
    id: PairId
    players: tuple[Person, ...] = ()
    """Whoever sits north or east comes first. Empty where the file gives only a number."""
    total: Decimal | None = None
    """The scoring program's own percentage, or total IMPs."""
    penalty: Decimal = Decimal(0)


@dataclass(frozen=True)
class BoardsRecord:
    """One evening's table results. No pair has two for one board, and all their pairs are in `pairs`."""

    pairs: Sequence[PairRecord]
    results: Sequence[Result]
    deals: Sequence[DealRecord] = ()
    method: BoardMethod = BoardMethod.MATCHPOINTS
    across: bool | None = None
    """Only where the file says, or its totals show, whether the lines were scored together."""
    date: datetime.date | None = None
    sitting: int | None = None
    is_draft: bool = False
    """The results are as the tables entered them, without the director's corrections."""
    is_marked_across: bool = False
    """Our own export says so of an evening on which 50% earned the same points in every line."""

    @property
    def lines(self) -> list[str]:
        return sorted({pair.id.line for pair in self.pairs})

    def has_own_totals(self, line: str) -> bool:
        return any(pair.total is not None for pair in self.pairs if pair.id.line == line)

    def scored(self, method: BoardMethod | None = None, across: bool | None = None) -> ScoredEvening:
        """From the boards alone. What is not given is the file's own."""
        method, across = method or self.method, bool(self.across if across is None else across)
        if (method, across) not in self._scorings:
            penalties = {pair.id: pair.penalty for pair in self.pairs}
            self._scorings[method, across] = score_evening(self.results, method, across=across, penalties=penalties)
        return self._scorings[method, across]

    @cached_property
    def _scorings(self) -> dict[tuple[BoardMethod, bool], ScoredEvening]:
        """Reading, checking and storing an evening each ask for its totals."""
        return {}
