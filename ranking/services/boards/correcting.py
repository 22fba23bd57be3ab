"""Making the director's corrections, and keeping each with its reason."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from club.models import Correction, Evening, NumberedPair, Scoresheet, Season, TableEntry, TableResult
from club.models.corrections import ResultChange
from club.scoring.results import PairId, Result
from club.services.calendar import require_open
from club.services.change_log import actor
from club.services.refusal import Refusal
from club.services.scoresheets import StoredBoards, working_boards
from club.services.table_results import PLAY_FIELDS, result_fields
from club.services.transactions import write_transaction
from ranking.queries.boards.doubts import doubts_about
from ranking.services.boards.edits import as_not_played
from ranking.services.boards.rescoring import rescoring
from ranking.services.results.submission import new_token

Kind = Correction.Kind


@dataclass(frozen=True)
class Decision:
    """What comes with any correction."""

    reason: str = ""
    token: str = field(default_factory=new_token)
    last_entry_seen: int | None = None
    """The id of the latest `TableEntry` when the director's page was made. The change log does not know of those."""


class AlreadyCorrected(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This correction was stored already."))


class BoardsAreGone(Refusal):
    def __init__(self) -> None:
        super().__init__(_("These boards have been replaced or removed since you opened that page."))


class NothingChanges(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This is how it is already, so there is nothing to correct."))


@write_transaction(is_public=False)
def correct_results(
    evening: Evening, result_ids: Collection[int], kind: Kind, edit: Callable[[Result], Result], decision: Decision
) -> list[Correction]:
    """Store what `edit` makes of each of these results. Each line gets a correction of its own."""
    boards = open_boards(evening, decision)
    if not boards.results.keys() >= set(result_ids):
        raise BoardsAreGone
    changes: defaultdict[Scoresheet, list[ResultChange]] = defaultdict(list)
    for result_id in result_ids:
        before = boards.results[result_id]
        if (after := edit(before)) != before:
            change = ResultChange(id=result_id, before=_row(boards, before), after=_row(boards, after))
            changes[boards.sheets[before.line]].append(change)
    if not changes:
        raise NothingChanges
    _require_entries_seen([change for in_line in changes.values() for change in in_line], decision)
    with changing(evening, changes):
        for change in (change for in_line in changes.values() for change in in_line):
            TableResult.objects.filter(id=change["id"]).update(**change["after"])
        return [_keep(sheet, kind, decision, results=results) for sheet, results in changes.items()]


def _require_entries_seen(changes: Collection[ResultChange], decision: Decision) -> None:
    if decision.last_entry_seen is None:
        return
    replaced = [
        change["id"]
        for change in changes
        if change["before"] and any(change["before"][name] != change["after"][name] for name in PLAY_FIELDS)
    ]
    stored = TableEntry.objects.filter(result__in=replaced, state=TableEntry.State.STORED)
    if unseen := stored.filter(id__gt=decision.last_entry_seen).first():
        sentence = _("The table has sent a result for board %(board)s since you opened this page. Look again.")
        raise Refusal(sentence % {"board": unseen.result.board})


@write_transaction(is_public=False)
def mark_missing_as_not_played(evening: Evening, decision: Decision) -> list[Correction]:
    missing = [result_id for result_id, result in working_boards(evening).results.items() if result.is_missing]
    return correct_results(evening, missing, Kind.NOT_PLAYED, as_not_played, decision)


@write_transaction(is_public=False)
def add_result(evening: Evening, result: Result, decision: Decision) -> list[Correction]:
    boards, pairs = open_boards(evening, decision), {result.north_south, result.east_west}
    if not boards.pairs.keys() >= pairs:
        raise BoardsAreGone
    if len(pairs) < 2:
        raise Refusal(_("Choose two different pairs."))
    for other in boards.results.values():
        if other.board == result.board and (twice := pairs & {other.north_south, other.east_west}):
            sentence = _("Pair %(pair)s is on the traveller of board %(board)s already. Correct that result instead.")
            raise Refusal(sentence % {"pair": min(twice), "board": result.board})
    sheet, row = boards.sheets[result.line], _row(boards, result)
    with changing(evening, [sheet]):
        change = ResultChange(id=TableResult.objects.create(**row).id, before=None, after=row)
        return [_keep(sheet, Kind.ADDED, decision, results=[change])]


@write_transaction(is_public=False)
def mark_as_checked(evening: Evening, result_id: int, kinds: Collection[str], decision: Decision) -> list[Correction]:
    """Settle these kinds of doubt about a result. Those that are settled already are passed over."""
    boards = open_boards(evening, decision)
    if not (result := boards.results.get(result_id)):
        raise BoardsAreGone
    doubts = [each.kind for each in doubts_about(boards) if each.result_id == result_id and each.kind in kinds]
    if not doubts or result.is_missing:
        return []
    unchanged = ResultChange(id=result_id, before=_row(boards, result), after=_row(boards, result))
    return [_keep(boards.sheets[result.line], Kind.CHECKED, decision, results=[unchanged], doubts=doubts)]


@write_transaction(is_public=False)
def set_penalty(evening: Evening, pair_row: int, penalty: Decimal, decision: Decision) -> list[Correction]:
    pair = _pair(open_boards(evening, decision), pair_row)
    if penalty == pair.penalty:
        raise NothingChanges
    with changing(evening, [pair.sheet]):
        NumberedPair.objects.filter(id=pair.id).update(penalty=penalty)
        return [_keep(pair.sheet, Kind.PENALTY, decision, pair=pair, penalty=penalty - pair.penalty)]


@write_transaction(is_public=False)
def seat_first(evening: Evening, pair_row: int, player_id: int, decision: Decision) -> list[Correction]:
    """Note that this player of the pair sat north or east."""
    pair = _pair(open_boards(evening, decision), pair_row)
    if player_id != pair.player2_id:
        raise NothingChanges
    with changing(evening, [pair.sheet]):
        swap_seats(pair)
        return [_keep(pair.sheet, Kind.SEATS, decision, pair=pair)]


def swap_seats(pair: NumberedPair) -> None:
    NumberedPair.objects.filter(id=pair.id).update(player1=pair.player2_id, player2=pair.player1_id)


def open_boards(evening: Evening, decision: Decision | None = None) -> StoredBoards:
    """The boards as they are now, if they may change. The caller holds the write lock."""
    if decision and Correction.objects.filter(token=decision.token).exists():
        raise AlreadyCorrected
    require_open(Season.objects.filter(evenings=evening))
    return working_boards(evening)


@contextmanager
def changing(evening: Evening, sheets: Collection[Scoresheet]) -> Iterator[None]:
    """Around a change to these sheets. Drafts have no scores to move, and leave the cached pages alone."""
    is_public = any(sheet.state == Scoresheet.State.CONFIRMED for sheet in sheets)
    with rescoring(evening) if is_public else nullcontext():
        yield


def _pair(boards: StoredBoards, pair_row: int) -> NumberedPair:
    for pair in boards.pairs.values():
        if pair.id == pair_row:
            return pair
    raise BoardsAreGone


def _row(boards: StoredBoards, result: Result) -> dict[str, Any]:
    pair_rows: dict[PairId, int] = {pair_id: pair.id for pair_id, pair in boards.pairs.items()}
    return {"sheet_id": boards.sheets[result.line].id, **result_fields(result, pair_rows)}


def _keep(sheet: Scoresheet, kind: Kind, decision: Decision, **what: Any) -> Correction:
    return sheet.corrections.create(kind=kind, reason=decision.reason, token=decision.token, who=actor.get(), **what)
