"""Noting who changed what. Players are noted by id, so erasing a person leaves no name behind here."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypedDict

from django.db.models import Model

from club.models import ChangeRecord

actor = ContextVar("actor", default="")


class Row(TypedDict, total=False):
    """A score, a seat, a start value or a setting, with whichever of these it has."""

    field: str
    """For a setting, as `ranking.ruleset.window`."""
    line: str
    number: int
    players: list[int]
    date: str
    value: str | int | bool | None
    brought: list[str]
    rounds: int
    excused: list[int]
    """The reason is left out: it is often an illness."""


@contextmanager
def acting_as(who: str) -> Iterator[None]:
    """Log the changes in this block under this name. It is set around a whole request or command."""
    before = actor.set(who)
    try:
        yield
    finally:
        actor.reset(before)


@contextmanager
def logging_difference(record: ChangeRecord, read: Callable[[], list[Row]]) -> Iterator[None]:
    """Store `record` if the block changes what `read` finds. The caller holds the write lock."""
    before = read()
    yield
    log_change(record, before, read())


def log_change(record: ChangeRecord, before: list[Row], after: list[Row]) -> None:
    """Store `record` with the rows that differ between `before` and `after`, if any do."""
    unchanged = set(map(repr, before)) & set(map(repr, after))
    record.before, record.after = ([row for row in rows if repr(row) not in unchanged] for rows in (before, after))
    if record.before or record.after:
        record.who = actor.get()
        record.save()


def stored_fields(instance: Model, names: Iterable[str]) -> list[Row]:
    """These fields as rows for the log, read from the database and not from the instance."""
    if instance.pk is None:
        return []
    stored: Any = type(instance)._base_manager.filter(pk=instance.pk).values(*names).first() or {}
    return [
        {
            "field": f"{instance._meta.label_lower}.{name}",
            "value": value if isinstance(value, int | None) else str(value),
        }
        for name, value in stored.items()
    ]
