"""What the change log's entries about one evening share."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from django.db.models import Model

from club.models import ChangeRecord, Competition, Evening
from club.models.change_record import Row
from club.services.change_log import with_differences
from club.services.journal import Journal, Values

RowsByEvening = defaultdict[int, list[Row]]


def touched(journal: Journal, field: str, *models: type[Model]) -> list[int]:
    """The values of this field among the changed rows."""
    return sorted({change.row[field] for model in models for change in journal.changes(model)})


def by_evening(
    journal: Journal, kind: ChangeRecord.Kind, before: RowsByEvening, after: RowsByEvening
) -> Iterator[ChangeRecord]:
    evenings = [journal.last_known(Evening, each) for each in {*before, *after}]
    for evening in sorted(evenings, key=itemgetter("date", "sitting")):
        sitting = f" ({evening['sitting']})" if evening["sitting"] > 1 else ""
        record = ChangeRecord(kind=kind, subject=competition_name(journal, evening) + sitting, day=evening["date"])
        yield with_differences(record, before[evening["id"]], after[evening["id"]])


def competition_name(journal: Journal, row: Values) -> str:
    return str(journal.last_known(Competition, row["competition_id"])["name"])
