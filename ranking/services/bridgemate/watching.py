"""The thread that keeps in touch with the Bridgemates while the site is being served."""

import logging
import threading
from contextlib import suppress

from django.db import DatabaseError, connections

from club.services.bridgemate_access import current_access
from club.services.refusal import Refusal
from ranking.queries.bridgemate.sessions import is_watched, session_in_use
from ranking.services.bridgemate.exchange import exchange

SECONDS_BETWEEN_LOOKS = 2.0


def start_watching_bridgemates() -> None:
    # A daemon, so that a hanging connection cannot keep the program from stopping.
    threading.Thread(target=keep_watching, args=[threading.Event()], name="bridgemates", daemon=True).start()


def keep_watching(stop: threading.Event, seconds_between_looks: float = SECONDS_BETWEEN_LOOKS) -> None:
    is_first_look, last_fault = True, ""
    while not stop.is_set():
        try:
            # The Play step tells of a refusal.
            with suppress(Refusal):
                _look(is_first_look)
            is_first_look, last_fault = False, ""
        except Exception as error:
            if last_fault != (last_fault := repr(error)):
                logging.getLogger(__name__).error(
                    "The exchange with the Bridgemates will be tried again: %s", last_fault
                )
        connections.close_all()
        stop.wait(seconds_between_looks)


def _look(after_restart: bool) -> None:
    if not current_access():
        return
    try:
        session = session_in_use()
    except DatabaseError:
        # The pages say so when the database is away.
        return
    if session and is_watched(session):
        exchange(session.live, after_restart)
