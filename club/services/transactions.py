"""The frame around every write, and the revision that tells readers whether anything has been written."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.utils.module_loading import import_string

from club.models import Club
from club.services.current_write import Write, under_way


@contextmanager
def write_transaction(*, dry_run: bool = False, is_public: bool = True, is_logged: bool = True) -> Iterator[None]:
    """A transaction in which nobody else writes. Use it as a decorator or a `with` block; it nests.

    As the outermost one ends, its changes go into the change log. If they come from a page that was out of date, or
    have consequences that the user has not seen, it raises instead, and stores nothing.

    A dry run is rolled back at its end. Every preview is made this way, so none can differ from the real write.

    A write that no public page can show, such as one to a draft, passes `is_public=False`. Cached pages then stay.
    What the tables send in keeps a record of its own, and passes `is_logged=False`, which also skips the checks.

    The lock is on the club, not on one competition, because competitions share their players. PostgreSQL locks the
    row as the revision is set; SQLite has no row locks, but takes its write lock as the transaction begins.
    """
    write = under_way.get()
    with transaction.atomic():
        with _part_of(write, dry_run, is_public) if write else _new_write(dry_run, is_public, is_logged):
            yield
        if dry_run:
            transaction.set_rollback(True)


def _lock(is_public: bool) -> None:
    while not (Club.objects.update(revision=secrets.randbits(63)) if is_public else _keep_revision()):
        Club.objects.get_or_create(id=1)


def _keep_revision() -> bool:
    """Whether there is a club to lock. In plain SQL, because every result from a table comes this way."""
    with connection.cursor() as cursor:
        cursor.execute("UPDATE club_club SET revision = revision")
        return bool(cursor.rowcount)


@contextmanager
def _new_write(dry_run: bool, is_public: bool, is_logged: bool) -> Iterator[None]:
    write = Write(dry_run)
    before = under_way.set(write)
    try:
        _lock(is_public)
        with connection.execute_wrapper(write.journal) if is_logged else nullcontext():
            yield
        if is_logged:
            import_string(settings.FINISH_WRITE)(write)
    finally:
        under_way.reset(before)


@contextmanager
def _part_of(write: Write, dry_run: bool, is_public: bool) -> Iterator[None]:
    """A part that is rolled back takes its warnings with it."""
    count, is_kept = len(write.warnings), False
    try:
        # A restore brings a revision of its own, and counts on this to get a new one.
        _lock(is_public)
        yield
        is_kept = not dry_run
    finally:
        if not is_kept:
            del write.warnings[count:]
            write.journal.look_again()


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
