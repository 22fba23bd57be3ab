"""Noting who changed what. Players are noted by id, so erasing a person leaves no name behind here."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from club.models import ChangeRecord
from club.models.change_record import Row as Row

actor = ContextVar("actor", default="")


@contextmanager
def acting_as(who: str) -> Iterator[None]:
    """Log the changes in this block under this name. It is set around a whole request or command."""
    before = actor.set(who)
    try:
        yield
    finally:
        actor.reset(before)


def with_differences(record: ChangeRecord, before: list[Row], after: list[Row]) -> ChangeRecord:
    """The record, holding the rows that differ between `before` and `after`."""
    unchanged = set(map(repr, before)) & set(map(repr, after))
    record.before, record.after = ([row for row in rows if repr(row) not in unchanged] for rows in (before, after))
    record.who = actor.get()
    return record


def log_change(record: ChangeRecord, before: list[Row], after: list[Row]) -> None:
    """Store an entry for what the changed rows cannot tell by themselves, such as that two players were merged."""
    with_differences(record, before, after)
    if record.before or record.after:
        record.save()
