"""One running copy for each data folder, however often someone double-clicks.

A lock says whether a copy runs, because the system releases it even after a crash. A file says where.
"""

import time
from collections.abc import Callable
from typing import IO, NamedTuple, Self

from django.conf import settings
from django.core.files import locks

from club.services.private_files import forget_private, read_private, store_private
from ranking.website.files.program import program_version

RECORD = "running"
SECONDS_BETWEEN_LOOKS = 0.2


class RunningCopy(NamedTuple):
    address: str
    is_this_version: bool


class Turn:
    """The right to serve the data folder."""

    def __enter__(self) -> Self:
        # Held until the record is true, so that nobody reads what a crashed copy left behind.
        self._starting = (settings.DATA_DIR / "starting.lock").open("ab")
        self._running = (settings.DATA_DIR / "running.lock").open("ab")
        self._is_ours = False
        return self

    def take_or_find_copy(self, on_waiting: Callable[[], None]) -> RunningCopy | None:
        """None if the turn is ours. A copy that is still starting or stopping is waited for."""
        has_waited = False
        while True:
            if _got(self._starting):
                if _got(self._running):
                    self._is_ours = True
                    return None
                record = read_private(RECORD)
                locks.unlock(self._starting)
                if record:
                    return RunningCopy(record["address"], record.get("version") == program_version())
            if not has_waited:
                on_waiting()
                has_waited = True
            time.sleep(SECONDS_BETWEEN_LOOKS)

    def announce(self, address: str) -> None:
        store_private(RECORD, {"address": address, "version": program_version()})
        locks.unlock(self._starting)

    def withdraw(self) -> None:
        """From now on, another start waits for this copy's end and takes over."""
        if self._is_ours:
            forget_private(RECORD)

    def __exit__(self, *error: object) -> None:
        try:
            self.withdraw()
        finally:
            for lock in (self._running, self._starting):
                # Windows may take its time over the lock of a file that is merely closed.
                locks.unlock(lock)
                lock.close()


def _got(lock: IO[bytes]) -> bool:
    return locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)
