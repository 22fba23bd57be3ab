"""Moving every row from one database to another with the same tables, of the same kind or not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import AutoField, BinaryField, Model

from club.services.plain_inserts import insert_rows

# Who is logged in, and who tried to. Neither belongs in a file that is handed around.
NOT_COPIED = {"sessions", "axes"}
BATCH = 2000
BATCH_OF_FILES = 20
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
    names = [field.attname for field in model._meta.concrete_fields]
    stored = model._base_manager.using(source.alias).order_by("pk").values_list(*names).iterator(_batch_size(model))
    while batch := list(islice(stored, _batch_size(model))):
        insert_rows(target, model, names, batch)


def _batch_size(model: type[Model]) -> int:
    has_files = any(isinstance(field, BinaryField) for field in model._meta.concrete_fields)
    return BATCH_OF_FILES if has_files else BATCH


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
