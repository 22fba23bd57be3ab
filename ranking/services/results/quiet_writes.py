"""Writes to a draft, which leave the cached pages alone unless they turn out to touch something public."""

from collections.abc import Iterator
from contextlib import contextmanager

from club.models import Correction, Deal, Evening, NumberedPair, Scoresheet, TableResult
from club.services.current_write import current_write
from club.services.journal import Journal
from club.services.transactions import write_transaction


@contextmanager
def writing_to_draft() -> Iterator[None]:
    """For a write that changes no confirmed boards."""
    with write_transaction(is_public=False):
        yield
        with write_transaction(is_public=_shows_in_public(current_write().journal)):
            pass


def _shows_in_public(journal: Journal) -> bool:
    """As new players and a new evening do, and the deals of an evening with a result."""
    others = set(journal.models) - {Scoresheet, NumberedPair, TableResult, Correction, Deal}
    dealt = {change.row["evening_id"] for change in journal.changes(Deal)}
    return any(map(journal.changes, others)) or Evening.objects.played().filter(id__in=dealt).exists()
