"""Writing a file so that nobody finds half of it."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

UNFINISHED = ".part"
# Windows refuses a file for the moment that another process reads or replaces it, or a virus scanner looks at it.
RETRIES = 20 if os.name == "nt" else 0
SECONDS_BETWEEN_TRIES = 0.05

Outcome = TypeVar("Outcome")


def write_whole(path: Path, content: bytes | memoryview) -> None:
    """The file is on the disk in full before it gets its name, and only this user can read it."""
    unfinished = path.with_name(f".{secrets.token_hex(4)}{UNFINISHED}")
    try:
        with open(unfinished, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        once_free(lambda: unfinished.replace(path))
    finally:
        with suppress(OSError):
            unfinished.unlink()


def once_free(use_file: Callable[[], Outcome]) -> Outcome:
    for _try in range(RETRIES):
        with suppress(PermissionError):
            return use_file()
        time.sleep(SECONDS_BETWEEN_TRIES)
    return use_file()
