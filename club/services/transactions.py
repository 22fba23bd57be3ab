"""The write lock, and the revision that tells readers whether anything has been written."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import connection, transaction

from club.models import Club


@contextmanager
def write_transaction(*, dry_run: bool = False) -> Iterator[None]:
    """A transaction in which nobody else writes. Use it as a decorator or a `with` block; it nests.

    A dry run is rolled back at its end. Every preview is made this way, so none can differ from the real write.

    The lock is on the club, not on one competition, because competitions share their players. PostgreSQL locks the
    row as the revision is set; SQLite has no row locks, but takes its write lock as the transaction begins.
    """
    with transaction.atomic():
        while not Club.objects.update(revision=secrets.randbits(63)):
            Club.objects.get_or_create(id=1)
        yield
        if dry_run:
            transaction.set_rollback(True)


def current_revision() -> int:
    """A number that changes with every write. It is read in plain SQL, because every visit to a cached page asks."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT revision FROM club_club")
        row = cursor.fetchone()
    return int(row[0]) if row else 0


@contextmanager
def snapshot() -> Iterator[None]:
    """A transaction that sees the database as it was at its first query. It neither waits nor keeps anyone waiting."""
    with ExitStack() as stack:
        if connection.in_atomic_block:
            pass
        elif connection.vendor == "sqlite":
            sqlite: Any = connection
            sqlite.ensure_connection()
            usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
            try:
                stack.enter_context(transaction.atomic())
            finally:
                sqlite.transaction_mode = usual
        else:
            stack.enter_context(transaction.atomic())
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
