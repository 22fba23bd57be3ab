"""The thread that sees when there is something to publish, while the site is being served."""

import atexit
import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connections

from club.services.web_space.login import stored_login
from ranking.website.publishing.old_places import old_places
from ranking.website.publishing.state import is_at_work, local_copy, state_of
from ranking.website.publishing.timing import Settling, is_aged, is_asked_for, is_due

SECONDS_BETWEEN_LOOKS = 2
SECONDS_AFTER_A_FAULT = 60
IMPORT_ROOT = Path(__file__).parents[3]


def start_publishing() -> None:
    threading.Thread(target=_keep_watching, name="publishing", daemon=True).start()


def has_work(settling: Settling, now: float) -> bool:
    if any(place.is_due for place in old_places()):
        return True
    if not (login := stored_login()):
        return local_copy().exists()
    state = state_of(login)
    if is_asked_for(state):
        return True
    return settling.has_settled(state, now) and (is_due(state) or (is_aged(state) and settling.is_new_moment()))


def _keep_watching() -> None:
    settling = Settling()
    while True:
        try:
            # The pages say so when the database is away.
            with suppress(DatabaseError):
                if not is_at_work() and has_work(settling, time.monotonic()):
                    _work_in_own_process()
        except Exception as error:
            logging.getLogger(__name__).error("Publishing was broken off, and will be tried again: %s", error)
            time.sleep(SECONDS_AFTER_A_FAULT)
        connections.close_all()
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _work_in_own_process() -> None:
    """Making pages in a thread would slow every request, since Python runs one thread at a time."""
    connections.close_all()
    process = subprocess.Popen(
        [sys.executable, "-m", "ranking.website.publishing.own_process", str(os.getpid())],
        cwd=IMPORT_ROOT,
        env=os.environ | {"CLUBRANKING_DATA": str(settings.DATA_DIR.absolute())},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
    )
    atexit.register(process.kill)
    _output, errors = process.communicate()
    atexit.unregister(process.kill)
    if errors:
        # Through this process's log, which on a laptop is a file.
        logging.getLogger(__name__).error("%s", errors.strip())
    if process.returncode:
        raise ChildProcessError(f"its process ended with status {process.returncode}")
