"""The thread that sends the waiting mail while the site is being served."""

import logging
import threading

from django.db import connections, transaction

from ranking.services.mail.delivery import send_due_mail

# For retries, and for mail that another process has queued.
SECONDS_BETWEEN_LOOKS = 30

_new_mail = threading.Event()


def start_sending_mail() -> None:
    """Also while the club has no mail, which the owner can set up at any moment."""
    # A daemon, so that a hanging server cannot keep the program from stopping. The mail waits for the next start.
    threading.Thread(target=_keep_sending, name="mail", daemon=True).start()


def wake_sender() -> None:
    """Have the sender look as soon as the present transaction is stored."""
    transaction.on_commit(_new_mail.set)


def _keep_sending() -> None:
    while True:
        _new_mail.clear()
        try:
            send_due_mail()
        except Exception as error:
            logging.getLogger(__name__).error("Sending mail was broken off, and will be tried again: %s", error)
        connections.close_all()
        _new_mail.wait(SECONDS_BETWEEN_LOOKS)
