"""Taking a correction back, in any order in which the outcome still makes sense."""

from django.utils import timezone
from django.utils.translation import gettext as _

from club.models import Correction, Evening, NumberedPair, TableResult
from club.models.corrections import ResultChange
from club.services.change_log import actor
from club.services.refusal import Refusal
from club.services.table_results import PLAY_FIELDS
from club.services.transactions import write_transaction
from ranking.services.boards.correcting import BoardsAreGone, changing, open_boards, swap_seats

# The fields of one part hang together, so they go back together. A later change to another part stays.
PARTS_OF_A_RESULT = (
    PLAY_FIELDS,
    ("sheet_id", "north_south_id", "east_west_id"),
    ("is_fouled",),
)


class ChangedSince(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This has been corrected again since. Undo the later correction first."))


@write_transaction(is_public=False)
def undo_correction(evening: Evening, correction_id: int) -> None:
    """It stays in the list, marked as undone. Undoing it again does nothing."""
    boards = open_boards(evening)
    correction = Correction.objects.filter(id=correction_id, sheet__in=boards.sheets.values()).first()
    if correction is None:
        raise BoardsAreGone
    if correction.undone_at:
        return
    with changing(evening, [] if correction.kind == Correction.Kind.CHECKED else [correction.sheet]):
        for change in correction.results:
            _restore_result(change)
        if correction.pair:
            _restore_pair(correction, correction.pair)
        correction.undone_at, correction.undone_by = timezone.now(), actor.get()
        correction.save(update_fields=["undone_at", "undone_by"])


def _restore_result(change: ResultChange) -> None:
    before, after = change["before"], change["after"]
    parts = [part for part in PARTS_OF_A_RESULT if not before or any(before[name] != after[name] for name in part)]
    if not (fields := [name for part in parts for name in part]):
        return
    row = TableResult.objects.filter(id=change["id"])
    if row.values(*fields).first() != {name: after[name] for name in fields}:
        raise ChangedSince
    if before:
        row.update(**{name: before[name] for name in fields})
    else:
        row.delete()


def _restore_pair(correction: Correction, pair: NumberedPair) -> None:
    if pair.corrections.filter(kind=correction.kind, id__gt=correction.id, undone_at=None).exists():
        raise ChangedSince
    if correction.kind == Correction.Kind.SEATS:
        swap_seats(pair)
    else:
        NumberedPair.objects.filter(id=pair.id).update(penalty=pair.penalty - correction.penalty)
