"""A table calls the director, who answers."""

from django.utils import timezone

from club.models import LiveEvening
from club.services.transactions import write_transaction


@write_transaction(is_public=False, is_logged=False)
def call_director(live: LiveEvening, line: str, table: int) -> None:
    """Calling again keeps the table's place in the queue."""
    live.tables.filter(line=line, number=table, called_at=None).update(called_at=timezone.now())


@write_transaction(is_public=False, is_logged=False)
def end_call(live: LiveEvening, line: str, table: int) -> None:
    live.tables.filter(line=line, number=table).update(called_at=None)
