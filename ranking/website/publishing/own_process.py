"""The process in which a serving process publishes. Its argument is the id of that one, with which it ends."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress

import django
import psutil


def main() -> None:
    # Ctrl-C reaches both. The other one stops this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))
    django.setup()
    from ranking.website.publishing.old_places import clear_old_places
    from ranking.website.publishing.rounds import publish_if_due

    clear_old_places()
    publish_if_due()


def _end_with(process_id: int) -> None:
    with suppress(psutil.Error):
        serving = psutil.Process(process_id)
        while serving.is_running() and serving.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    # A round can be broken off at any point.
    os._exit(0)


if __name__ == "__main__":
    main()
