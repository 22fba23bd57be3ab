"""Adding many rows at a fraction of the cost of `bulk_create`."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Model

# Such values go into any database as they are. Preparing each of them would take most of the time.
PLAIN_TYPES = {
    **dict.fromkeys(["BigAutoField", "ForeignKey", "PositiveSmallIntegerField", "SmallIntegerField"], int),
    "BooleanField": bool,
    "CharField": str,
}


def insert_rows(database: Database, model: type[Model], names: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    """Each row has a value for each of these fields. The model's defaults are not applied."""
    fields: Sequence[Any] = [model._meta.get_field(name) for name in names]
    columns = ", ".join(database.ops.quote_name(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {database.ops.quote_name(model._meta.db_table)} ({columns}) VALUES ({places})"
    plain_types = [PLAIN_TYPES.get(field.get_internal_type()) for field in fields]
    prepared = [
        [
            value if value is None or type(value) is plain else field.get_db_prep_save(value, database)
            for field, plain, value in zip(fields, plain_types, row, strict=True)
        ]
        for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(insert, prepared)
