"""Taking in one result from a phone, a Bridgemate or paper. Nothing is lost, stored twice or overwritten unseen."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from club.models import Correction, Evening, LiveTable, TableEntry, TableResult
from club.scoring.results import Result
from club.services.table_results import PLAY_FIELDS, result_fields, result_from_fields
from club.services.transactions import write_transaction
from ranking.queries.hall.open_results import open_result
from ranking.services.boards.correcting import Decision, NothingChanges, correct_results
from ranking.services.hall.starting import NotRunning

Edit = Callable[[Result], Result]
"""One of `ranking.services.boards.edits`."""


@dataclass(frozen=True)
class Sender:
    way: TableEntry.Way
    token: str
    """The same whenever this entry is sent again."""
    name: str = ""
    seen: int | None = None
    """The id of the result's latest entry when the form was made, or 0. With None, a later entry always holds."""
    table: LiveTable | None = None
    """The only one whose results this sender may enter."""


class Outcome(Enum):
    STORED = auto()
    """Now, or when it was first sent."""
    CROSSED = auto()
    """Not stored: someone has entered another result that the sender has not seen."""
    HELD = auto()
    """Kept for the director, who had decided on this board already."""


@write_transaction(is_public=False, is_logged=False)
def enter_result(result_id: int, edit: Edit, sender: Sender) -> Outcome:
    """Raises `NotRunning` once the line is confirmed, and if a late change has taken the board away."""
    row = open_result(result_id)
    # Most entries are a board's first, and every query here keeps the other tables waiting.
    entries = [] if row and not row.has_entries else list(TableEntry.objects.filter(result__id=result_id))
    if earlier := next((entry for entry in entries if entry.token == sender.token), None):
        return Outcome.STORED if earlier.state == TableEntry.State.STORED else Outcome.HELD
    if not row or (sender.table and not row.is_at(sender.table)):
        raise NotRunning
    fields = result_fields(edit(row.result), {pair: key for key, pair in row.pairs.items()})
    latest = next((entry for entry in reversed(entries) if entry.state == TableEntry.State.STORED), None)
    changes = {name: value for name, value in fields.items() if row.fields[name] != value}
    overwrites = bool(changes) and not row.fields["is_missing"]
    # A result that is not what the latest entry made of it has been changed by the director.
    is_held = overwrites and not (latest and _play(row.fields) == _play(latest.fields))
    if overwrites and not is_held and latest and sender.seen not in (None, latest.id):
        return Outcome.CROSSED
    if changes and not is_held:
        TableResult.objects.filter(id=result_id).update(**changes)
    TableEntry.objects.create(
        result_id=result_id,
        token=sender.token,
        way=sender.way,
        sender=sender.name,
        fields=fields,
        state=TableEntry.State.HELD if is_held else TableEntry.State.STORED,
    )
    return Outcome.HELD if is_held else Outcome.STORED


def _play(fields: dict[str, Any]) -> list[Any]:
    return [fields[name] for name in PLAY_FIELDS]


@write_transaction(is_public=False)
def settle_held(evening: Evening, entry_id: int, takes_over: bool) -> None:
    """Let the table's entry replace the director's decision, as a correction that can be undone, or dismiss it."""
    held = TableEntry.objects.filter(result__sheet__evening=evening, state=TableEntry.State.HELD)
    if not (entry := held.filter(id=entry_id).first()):
        return
    if takes_over:
        if not (row := open_result(entry.result_id)):
            raise NotRunning
        entered = result_from_fields(row.fields | {name: entry.fields[name] for name in PLAY_FIELDS}, row.pairs)
        with suppress(NothingChanges):
            correct_results(evening, [entry.result_id], Correction.Kind.RESULT, lambda _result: entered, Decision())
    held.filter(result=entry.result_id, id__lt=entry.id).update(state=TableEntry.State.DISMISSED)
    held.filter(id=entry.id).update(state=TableEntry.State.STORED if takes_over else TableEntry.State.DISMISSED)
