"""Finding the pairs in a result that left halfway, and proposing that their scores do not count."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.scoring.results import Artificial, PairId, Result
from club.scoring.seats import Side
from club.services.scores import StoredResult
from ranking.rules.leaving import has_left_early
from ranking.services.results.row_checks import EveningRows
from ranking.services.results.submission import Submission


@dataclass(frozen=True)
class ShortEvening:
    """A pair that played at most half of its line's boards."""

    evening: Evening
    players: tuple[Player, ...]
    played: int
    boards_of_line: int

    @property
    def names(self) -> str:
        return " & ".join(player.name for player in self.players)

    @property
    def key(self) -> str:
        """What a form calls it. Not by id: a player who is new gets another id once the preview is confirmed."""
        return f"{self.evening.date}/{self.evening.sitting}/{self.names}"

    @property
    def sentence(self) -> str:
        sentence = _("%(pair)s played %(played)s of the %(boards)s boards on %(evening)s.")
        return sentence % {"pair": self.names, "evening": self.evening, **self._counts}

    @property
    def excuse(self) -> str:
        return _("Played %(played)s of the %(boards)s boards") % self._counts

    @property
    def _counts(self) -> dict[str, int]:
        return {"played": self.played, "boards": self.boards_of_line}


@dataclass(frozen=True)
class Leaver:
    """A pair that the preview asks about, and whether the committee has turned the proposal around."""

    pair: ShortEvening
    is_overruled: bool

    @property
    def counts(self) -> bool:
        """With exactly half of the boards, the proposal is that it does."""
        is_proposed_to_count = not has_left_early(self.pair.played, self.pair.boards_of_line)
        return is_proposed_to_count != self.is_overruled


def settle_leavers(
    submission: Submission, rows: EveningRows, present: Sequence[StoredResult], roster: Mapping[int, Player]
) -> tuple[list[Leaver], list[str]]:
    """The proposals, and warnings about the pairs for which nobody is asked. Fills `rows.excuses`."""
    if not (rows.evening.counts if rows.counts is None else rows.counts):
        return [], []
    excused = {player for result in present for player in result.excused}
    leavers, warnings = [], []
    for pair in _short_evenings(rows, roster):
        ids = [player.id for player in pair.players]
        if not excused.isdisjoint(ids):
            continue  # The committee has looked at this score before.
        if submission.leavers_overruled is None:
            advice = _("Their score counts in full; on the evening's Result step you can set it not to count.")
            warnings.append(f"{pair.sentence} {advice}")
            continue
        leavers.append(Leaver(pair, is_overruled=pair.key in submission.leavers_overruled))
        if not leavers[-1].counts:
            rows.excuses |= dict.fromkeys(ids, pair.excuse)
    return leavers, warnings


def _short_evenings(rows: EveningRows, roster: Mapping[int, Player]) -> Iterator[ShortEvening]:
    """A line's boards are the most that one of its pairs played."""
    played = dict(rows.boards_stated)
    for boards in rows.file_boards:
        at_tables = _played_at_tables(boards.record.results)
        played |= {players: at_tables[pair] for pair, players in boards.players.items() if pair in at_tables}
    for line in sorted(rows.first_row_of_line):
        pairs = [result.players for result in rows.results if result.line == line and result.players in played]
        most = max((played[pair] for pair in pairs), default=0)
        for pair in pairs:
            if most and 2 * played[pair] <= most:
                yield ShortEvening(rows.evening, tuple(roster[player] for player in pair), played[pair], most)


def _played_at_tables(results: Sequence[Result]) -> Counter[PairId]:
    """A pair that has gone home may get average minus on the rest of its boards. Those count, but were not played."""
    played: Counter[PairId] = Counter()
    for result in results:
        for side in Side:
            is_awarded = result.ruling is not None and isinstance(result.ruling.for_side(side), Artificial)
            played[result.pair(side)] += result.counts and not is_awarded
    return played
