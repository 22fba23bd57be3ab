from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from club.models import Club


@contextmanager
def writing() -> Iterator[None]:
    """A transaction in which nobody else writes. Use it as a decorator or a `with` block; it nests.

    The lock is on the club, not on one competition, because competitions share their players. PostgreSQL locks the
    row; SQLite has no row locks, but takes its write lock as the transaction begins.
    """
    with transaction.atomic():
        Club.objects.select_for_update().get_or_create(id=1)
        yield
