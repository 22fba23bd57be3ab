"""Moving every row from one database to another with the same tables, of the same kind or not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import AutoField, Model

# Who is logged in, and who tried to. Neither belongs in a file that is handed around.
NOT_COPIED = {"sessions", "axes"}
BATCH = 2000
IN_MEMORY = Path(":memory:")


@contextmanager
def sqlite_file(path: Path) -> Iterator[Database]:
    """A connection to a scratch file or to `IN_MEMORY`, known to this thread only."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}}
    # A restore has two of these open at once, so each goes by its own name.
    database = DatabaseWrapper(connections.configure_settings(described)["default"], alias=str(path))
    connections[database.alias] = database
    try:
        yield database
    finally:
        # The wrapper's own `close` would keep a database in memory alive.
        Database.close(database)
        del connections[database.alias]


def replace_rows(models: Sequence[type[Model]], source: Database, target: Database) -> None:
    """The caller holds a transaction on the target: references are checked when that ends."""
    with target.cursor() as cursor:
        for model in models:
            cursor.execute(f"DELETE FROM {target.ops.quote_name(model._meta.db_table)}")
    for model in models:
        if model._meta.app_label not in NOT_COPIED:
            _copy_table(model, source, target)
            if isinstance(model._meta.pk, AutoField):
                _set_last_id(model, target, max(_last_id(model, source), _last_id(model, target)))


def _copy_table(model: type[Model], source: Database, target: Database) -> None:
    """Not through `bulk_create`, which would put today's date in every `made_at`."""
    fields: Sequence[Any] = model._meta.concrete_fields
    columns = ", ".join(target.ops.quote_name(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {target.ops.quote_name(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source.alias).order_by("pk").values_list(*(field.attname for field in fields))
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.iterator(BATCH)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)


def _last_id(model: type[Model], database: Database) -> int:
    """The highest id ever given out. The change log still names a removed player by theirs, so it must stay taken."""
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", [model._meta.db_table])
        highest = model._base_manager.using(database.alias).order_by("pk").values_list("pk", flat=True).last()
        return int(max(cursor.fetchone()[0] or 0, highest or 0))


def _set_last_id(model: type[Model], database: Database, last: int) -> None:
    """Only ever upward: PostgreSQL does not roll this back if the restore fails."""
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
        elif last:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
