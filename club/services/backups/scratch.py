"""Room for a copy of a club's data while it is being checked.

It is in the data folder, which is private. A process that is killed cannot tidy up, so the next one does.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.files import locks

FOLDER = "scratch"
# Everyone who works in the folder shares this lock, and loses it on being killed.
LOCK = "scratch.lock"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    remove_abandoned_scratch()
    with (settings.DATA_DIR / LOCK).open("a+b") as lock:
        locks.lock(lock, locks.LOCK_SH)
        (settings.DATA_DIR / FOLDER).mkdir(mode=0o700, exist_ok=True)
        # On Windows a virus scanner may still have the copy open. That must not make a finished restore fail.
        with TemporaryDirectory(dir=settings.DATA_DIR / FOLDER, ignore_cleanup_errors=True) as folder:
            yield Path(folder)


def remove_abandoned_scratch() -> None:
    if not (settings.DATA_DIR / FOLDER).exists():
        return
    with suppress(OSError), (settings.DATA_DIR / LOCK).open("a+b") as lock:
        if locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            shutil.rmtree(settings.DATA_DIR / FOLDER)
