"""Noticing which rows a write changes, whoever changes them and however.

The journal looks at each statement on its way to the database. Before an UPDATE or DELETE it reads the rows that the
statement's own condition selects, and it knows new rows by their higher ids. So it sees bulk writes and cascades too,
and its cost follows the size of the write, not of the club.
"""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import AutoField, Max, Model, QuerySet

WRITING = re.compile(r'(?P<verb>INSERT|UPDATE|DELETE)[A-Z ]* "(?P<table>\w+)"')
IDS_IN_ONE_QUERY = 900

Values = dict[str, Any]
"""A row, by the attribute names of its fields."""


@cache
def fact_tables() -> dict[str, type[Model]]:
    """The accounts and every model of ours, unless it has `is_bookkeeping = True`. A new model is therefore a fact."""

    def is_fact(model: Any) -> bool:
        owner = model._meta.auto_created or model
        is_ours = owner is User or owner._meta.app_label in ("club", "ranking")
        return is_ours and not getattr(owner, "is_bookkeeping", False)

    return {model._meta.db_table: model for model in apps.get_models(include_auto_created=True) if is_fact(model)}


def fact_written_by(sql: str) -> type[Model] | None:
    return fact_tables().get(match["table"]) if (match := WRITING.match(sql)) else None


@dataclass(frozen=True)
class RowChange:
    before: Values | None
    """None for a new row."""
    after: Values | None
    """None for a deleted row."""

    @property
    def row(self) -> Values:
        return self.after or self.before or {}


class Journal:
    """An execute wrapper for the connection. Ask it for the changes while the transaction is still open."""

    def __init__(self) -> None:
        self._before: dict[type[Model], dict[Any, Values]] = {}
        self._last_id: dict[type[Model], int] = {}
        self._changes: dict[type[Model], list[RowChange]] = {}
        self._is_closed = False

    def __call__(self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
        if not self._is_closed and (model := fact_written_by(sql)):
            self._changes.pop(model, None)
            self._look_before(model, sql, params)
        return execute(sql, params, many, context)

    def look_again(self) -> None:
        """For after a rollback to a savepoint, which changes rows without a statement that names them."""
        self._changes.clear()

    def close(self) -> None:
        """Forget everything, and notice no more."""
        self._is_closed = True
        self._before.clear()

    def _look_before(self, model: type[Model], sql: str, params: Any) -> None:
        rows = model._base_manager.order_by()
        if model not in self._before:
            self._before[model] = {}
            if isinstance(model._meta.pk, AutoField):
                self._last_id[model] = rows.aggregate(last=Max("pk"))["last"] or 0
            else:
                # Without rising ids, a new row is one that was not there.
                self._before[model] = _by_key(rows)
        if model in self._last_id and not sql.startswith("INSERT"):
            if condition := sql.partition(" WHERE ")[2]:
                rows = rows.extra(where=[condition], params=params[len(params) - condition.count("%s") :])
            self._before[model] = _by_key(rows.filter(pk__lte=self._last_id[model])) | self._before[model]

    @property
    def models(self) -> list[type[Model]]:
        """Those that have been written to."""
        return list(self._before)

    def changes(self, model: type[Model]) -> list[RowChange]:
        """The rows of this model that differ from how the write found them."""
        if model not in self._before:
            return []
        if model not in self._changes:
            before, after = self._before[model], self._after(model)
            keys = [key for key in sorted(before | after) if before.get(key) != after.get(key)]
            self._changes[model] = [RowChange(before.get(key), after.get(key)) for key in keys]
        return self._changes[model]

    def _after(self, model: type[Model]) -> dict[Any, Values]:
        rows = model._base_manager.order_by()
        if model not in self._last_id:
            return _by_key(rows)
        found, touched = _by_key(rows.filter(pk__gt=self._last_id[model])), list(self._before[model])
        for start in range(0, len(touched), IDS_IN_ONE_QUERY):
            found |= _by_key(rows.filter(pk__in=touched[start : start + IDS_IN_ONE_QUERY]))
        return found

    def both_sides(self, model: type[Model], field: str, values: Collection[Any]) -> tuple[list[Values], list[Values]]:
        """All rows with one of these values in this field, changed or not: as they were, and as they are."""
        key = model._meta.pk.attname
        after = _by_key(model._base_manager.filter(**{f"{field}__in": values}).order_by())
        changes = self.changes(model)
        changed = {change.row[key] for change in changes}
        before = [row for row in after.values() if row[key] not in changed]
        before += [change.before for change in changes if change.before and change.before[field] in values]
        return _in_order(before, key), _in_order(after.values(), key)

    def last_known(self, model: type[Model], key: Any) -> Values:
        """A row as it is, or as it was if this write has deleted it."""
        return _by_key(model._base_manager.filter(pk=key)).get(key) or self._before[model][key]


def _by_key(rows: QuerySet[Any]) -> dict[Any, Values]:
    key = rows.model._meta.pk.attname
    return {row[key]: row for row in rows.values()}


def _in_order(rows: Iterable[Values], key: str) -> list[Values]:
    return sorted(rows, key=lambda row: row[key])
