"""Whether the database can do its work."""

import time
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections

from club.services.faults import Fault, fault_of, sqlite_is_read_only
from club.services.transactions import current_revision

SECONDS_BETWEEN_INSPECTIONS = 60


def present_fault() -> Fault | None:
    """This only reads, so it does not wait for a writer."""
    try:
        current_revision()
        if not _tables() <= set(connection.introspection.table_names()):
            return Fault.TABLES_MISSING
        written_at = None
        if connection.vendor == "sqlite":
            if sqlite_is_read_only():
                return Fault.READ_ONLY
            written_at = Path(connection.settings_dict["NAME"]).stat().st_mtime_ns
        return _inspect(written_at, time.monotonic() // SECONDS_BETWEEN_INSPECTIONS)
    except (Error, OSError) as error:
        return fault_of(error) or Fault.UNREACHABLE


def _tables() -> set[str]:
    return {model._meta.db_table for model in apps.get_models(include_auto_created=True)}


@lru_cache(maxsize=1)
def _inspect(written_at: int | None, period: float) -> Fault | None:
    """Read the whole database. Anyone may ask for that, so the answer is kept until an argument changes."""
    # A connection that is in use would answer from the pages that it remembers.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as database, database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("PRAGMA quick_check(1)")
            return None if cursor.fetchone() == ("ok",) else Fault.DAMAGED
        # PostgreSQL has no such check, but raises an error at a damaged page.
        for table in _tables():
            cursor.execute(f"SELECT count(whole_row.*) FROM {database.ops.quote_name(table)} AS whole_row")
        cursor.execute("SHOW transaction_read_only")
        return Fault.READ_ONLY if cursor.fetchone() == ("on",) else None
