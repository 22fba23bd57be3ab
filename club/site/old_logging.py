"""The released ways to log a change, for `old_imports`. `write_transaction()` logs by itself."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.db.models import Model

from club.models import ChangeRecord, Competition, Evening, Tournament
from club.services.change_log import Row, log_change
from club.services.transactions import write_transaction

Kind = ChangeRecord.Kind
SERIES_SETTINGS = ["name", "starts_on", "evenings", "min_evenings", "groups"]
Block = AbstractContextManager[None]


@contextmanager
def logged(record: ChangeRecord, read: Callable[[], list[Row]]) -> Iterator[None]:
    before = read()
    yield
    log_change(record, before, read())


def stored_fields(instance: Model, names: Iterable[str]) -> list[Row]:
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


def logged_result(evening: Evening) -> Block:
    return write_transaction()


logged_lineup = logged_result


def logged_tournament(tournament: Tournament) -> Block:
    return write_transaction()


def logged_start_values(competition: Competition) -> Block:
    return write_transaction()


def logged_settings(instance: Model, names: Iterable[str], *subject: object) -> Block:
    return write_transaction()
