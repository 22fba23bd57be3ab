"""Finding the later changes that a write from an older page would overwrite."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from club.models import ChangeRecord
from club.models.change_record import Row


@dataclass(frozen=True)
class Collision:
    record: ChangeRecord
    rows: list[Row]
    """As that change left them; or as they were, if it only removed them."""
    is_removal: bool = False


def latest_change() -> int:
    return ChangeRecord.objects.values_list("id", flat=True).first() or 0


def collisions(mine: Sequence[ChangeRecord], last_seen: int) -> Iterator[Collision]:
    """The logged changes after `last_seen` that are about the same things as these entries, the latest first.

    Of several changes to one thing, only the latest is given.
    """
    paths = {path for record in mine for row in (*record.before, *record.after) for path in row.get("about", [])}
    parents = set(map(_parent, paths))

    told: set[str] = set()

    def collides(row: Row) -> bool:
        about = set(row.get("about", [])) - told
        return any(path in paths or path in parents or _parent(path) in paths for path in about)

    for record in ChangeRecord.objects.filter(id__gt=last_seen) if paths else []:
        if record.kind == ChangeRecord.Kind.RESTORE:
            yield Collision(record, record.after)
        elif rows := list(filter(collides, record.after)):
            yield Collision(record, rows)
        elif rows := list(filter(collides, record.before)):
            yield Collision(record, rows, is_removal=True)
        told |= {path for row in record.after for path in row.get("about", [])}


def _parent(path: str) -> str:
    return path.rpartition("/")[0]
