"""Handing mail to the mail server, and trying again when that fails.

Nothing here takes the write lock: a slow server must keep nobody waiting, and no public page shows what is noted here.
"""

import datetime
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

from club.models import PersonalLink, WaitingMail
from ranking.services.mail.failures import Diagnosis, Failure, diagnose
from ranking.services.mail.messages import message_for, trial_message

# Longer than a server can take over one mail, given EMAIL_TIMEOUT for each of its answers.
CLAIM_LASTS = datetime.timedelta(minutes=5)
LONGEST_WAIT_MINUTES = 60
# About two days' worth.
MOST_ATTEMPTS = 54


def send_due_mail() -> None:
    """Try each mail that is due. Several processes may do this at once."""
    WaitingMail.objects.exclude(id__in=WaitingMail.objects.wanted()).delete()
    while mail_id := WaitingMail.objects.due().values_list("id", flat=True).first():
        with _mail_server() as server:
            try:
                server.open()
            except Exception as error:
                # This holds for them all, and a hundred wrong logins in a row could get the mail account locked.
                _note_failure(list(WaitingMail.objects.due()), diagnose(error))
                return
            # Only after connecting, which can take long enough for a link to be revoked.
            if mail := _claim(mail_id):
                _send(mail, server)


def send_test_mail(to: str) -> Diagnosis | None:
    """Send a mail at once, past the queue. Returns what went wrong, if anything."""
    message = trial_message(to)
    with _mail_server() as server:
        try:
            server.open()
            server.send_messages([message])
        except Exception as error:
            return diagnose(error)
    return None


@contextmanager
def _mail_server() -> Iterator[BaseEmailBackend]:
    server = get_connection()
    try:
        yield server
    finally:
        # A mail that the server has accepted has left, however badly it says goodbye.
        with suppress(OSError):
            server.close()


def _claim(mail_id: int) -> WaitingMail | None:
    """The mail as it is at this moment, unless it is gone or another process was first."""
    now, mail = timezone.now(), WaitingMail.objects.filter(id=mail_id)
    # Without a join, so that PostgreSQL looks at the condition again after waiting for the other process.
    is_ours = mail.filter(due_at__lte=now).exclude(claimed_until__gt=now).update(claimed_until=now + CLAIM_LASTS)
    return mail.select_related("reader", "notice").first() if is_ours else None


def _send(mail: WaitingMail, server: BaseEmailBackend) -> None:
    try:
        server.send_messages([message_for(mail)])
    except Exception as error:
        _note_failure([mail], diagnose(error))
        WaitingMail.objects.filter(id=mail.id).update(claimed_until=None)
    else:
        PersonalLink.objects.filter(pk=mail.link_id).update(mailed_at=timezone.now())
        WaitingMail.objects.filter(id=mail.id).delete()


def _note_failure(mails: list[WaitingMail], diagnosis: Diagnosis) -> None:
    for mail in mails:
        attempts = mail.attempts + 1
        wait = datetime.timedelta(minutes=min(2**mail.attempts, LONGEST_WAIT_MINUTES))
        stops = diagnosis.failure == Failure.REFUSED or attempts >= MOST_ATTEMPTS
        WaitingMail.objects.filter(id=mail.id).update(
            attempts=attempts,
            due_at=None if stops else timezone.now() + wait,
            failure=diagnosis.failure,
            failure_detail=diagnosis.detail,
        )
        logging.getLogger(__name__).error("%s was not sent (%s: %s)", mail, *diagnosis)
