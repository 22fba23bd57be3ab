"""Doing a job in one thread or process at a time, among all that share the data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks


@contextmanager
def taking_turns(job: str) -> Iterator[None]:
    """Wait until nobody else does this job. It does not nest. A turn ends with its process, however that ends."""
    with _lock_file(job).open("a+b") as lock:
        locks.lock(lock, locks.LOCK_EX)
        try:
            yield
        finally:
            # Windows may take its time over the locks of a file that is merely closed.
            locks.unlock(lock)


def is_being_done(job: str) -> bool:
    try:
        with _lock_file(job).open("rb") as lock:
            if not locks.lock(lock, locks.LOCK_SH | locks.LOCK_NB):
                return True
            locks.unlock(lock)
    except FileNotFoundError:
        pass
    return False


def _lock_file(job: str) -> Path:
    return settings.DATA_DIR / f"{job}.lock"
