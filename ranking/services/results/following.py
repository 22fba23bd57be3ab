"""Keeping stored boards with their pairs when a result is corrected by hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from django.db.models import QuerySet

from club.models import NumberedPair, Scoresheet
from club.services.scores import PairResult

Partners = frozenset[int | None]

# From sure to likely. A score goes before a name: where two pairs' names were mixed up, the boards fit the score.
_SAME_ROW: Sequence[Callable[[PairResult, PairResult], bool]] = (
    lambda old, new: set(old.players) == set(new.players) and old.value == new.value,
    lambda old, new: old.value == new.value and not set(old.players).isdisjoint(new.players),
    lambda old, new: old.value == new.value and old.line == new.line,
    lambda old, new: set(old.players) == set(new.players),
    lambda old, new: not set(old.players).isdisjoint(new.players),
)


def partners_in(pair: NumberedPair) -> Partners:
    return frozenset((pair.player1_id, pair.player2_id))


def successors(stored: Sequence[PairResult], typed: Sequence[PairResult]) -> dict[Partners, PairResult]:
    """What has become of each stored score, by its players. It is left out where that cannot be told."""
    found: dict[Partners, PairResult] = {}
    for is_same in _SAME_ROW:
        taken = set(found.values())
        unclaimed = [new for new in typed if new not in taken]
        waiting = [old for old in stored if frozenset(old.players) not in found]
        matches = [(old, new) for old in waiting for new in unclaimed if is_same(old, new)]
        of_old, of_new = Counter(old for old, _new in matches), Counter(new for _old, new in matches)
        found |= {frozenset(old.players): new for old, new in matches if of_old[old] == of_new[new] == 1}
    return found


def seat_players(pair: NumberedPair, players: Sequence[int]) -> None:
    """Whoever was in the pair already keeps their seat. Without players the pair is left nameless."""
    first, second = players or (None, None)
    if players and (first == pair.player2_id or second == pair.player1_id):
        first, second = second, first
    pair.player1_id, pair.player2_id = first, second
    pair.save(update_fields=["player1", "player2"])


def move_sheets(lines: Mapping[Scoresheet, str]) -> None:
    """Give confirmed sheets another letter."""
    moving = {sheet.id: line for sheet, line in lines.items() if sheet.line != line}
    # Two lines may be changing places, and only replaced sheets can share a letter.
    _sheets(moving).update(state=Scoresheet.State.REPLACED)
    for sheet_id, line in moving.items():
        _sheets([sheet_id]).update(state=Scoresheet.State.CONFIRMED, line=line)


def _sheets(ids: Iterable[int]) -> QuerySet[Scoresheet]:
    return Scoresheet.objects.filter(id__in=list(ids))
