"""Handing mail to the mail server, and trying again when that fails.

Nothing here takes the write lock: a slow server must keep nobody waiting, and no public page shows what is noted here.
"""

import datetime
import logging
from contextlib import suppress

from django.core.mail.backends.base import BaseEmailBackend
from django.db import IntegrityError
from django.utils import timezone

from club.models import Evening, PersonalLink, Player, WaitingMail
from club.services.mail_account import sends_mail
from club.services.transactions import snapshot
from ranking.services.mail.connection import mail_server
from ranking.services.mail.failures import Diagnosis, Failure, diagnose, is_offline
from ranking.services.mail.messages import message_for, result_message, trial_message
from ranking.services.mail.result_letter import ResultLetter

# Longer than a server can take over one mail, given EMAIL_TIMEOUT for each of its answers.
CLAIM_LASTS = datetime.timedelta(minutes=5)
LONGEST_WAIT_MINUTES = 60
# About two days' worth.
MOST_ATTEMPTS = 54
WAIT_WHILE_OFFLINE = datetime.timedelta(minutes=1)


def send_due_mail() -> None:
    """Try each mail that is due. Several processes may do this at once."""
    if sends_mail():
        WaitingMail.objects.exclude(id__in=WaitingMail.objects.wanted()).delete()
    while sends_mail() and (mail_id := WaitingMail.objects.due().values_list("id", flat=True).first()):
        with mail_server() as server:
            try:
                server.open()
            except Exception as error:
                # This holds for them all, and a hundred wrong logins in a row could get the mail account locked.
                note = _note_offline if is_offline(error) else _note_failure
                note(list(WaitingMail.objects.due()), diagnose(error))
                return
            # Only after connecting, which can take long enough for a link to be revoked.
            if mail := _claim(mail_id):
                _send(mail, server)


def send_test_mail(to: str) -> Diagnosis | None:
    """Send a mail at once, past the queue. Returns what went wrong, if anything."""
    message = trial_message(to)
    with mail_server() as server:
        try:
            server.open()
            server.send_messages([message])
        except Exception as error:
            return diagnose(error)
    return None


def _claim(mail_id: int) -> WaitingMail | None:
    """The mail as it is at this moment, unless it is gone or another process was first."""
    now, mail = timezone.now(), WaitingMail.objects.filter(id=mail_id)
    # Without a join, so that PostgreSQL looks at the condition again after waiting for the other process.
    is_ours = mail.filter(due_at__lte=now).exclude(claimed_until__gt=now).update(claimed_until=now + CLAIM_LASTS)
    return mail.select_related("reader", "notice").first() if is_ours else None


def _send(mail: WaitingMail, server: BaseEmailBackend) -> None:
    try:
        if mail.evening:
            _send_result(mail.reader, mail.evening, mail.language, server)
        else:
            server.send_messages([message_for(mail)])
    except Exception as error:
        _note_failure([mail], diagnose(error))
        WaitingMail.objects.filter(id=mail.id).update(claimed_until=None)
    else:
        PersonalLink.objects.filter(pk=mail.link_id).update(mailed_at=timezone.now())
        WaitingMail.objects.filter(id=mail.id).delete()


def _send_result(reader: Player, evening: Evening, language: str, server: BaseEmailBackend) -> None:
    # So that a correction at this very moment cannot give a mail that is half old and half new.
    with snapshot():
        letter = ResultLetter(reader, evening)
        message = result_message(letter, language)
    server.send_messages([message])
    # The reader may have been erased while the server took the mail.
    with suppress(IntegrityError):
        letter.note_as_sent()


def _note_offline(mails: list[WaitingMail], diagnosis: Diagnosis) -> None:
    """This bothers no server, so it does not count as an attempt: the mail leaves as soon as there is internet."""
    WaitingMail.objects.filter(id__in=[mail.id for mail in mails]).update(
        due_at=timezone.now() + WAIT_WHILE_OFFLINE, failure=diagnosis.failure, failure_detail=diagnosis.detail
    )
    if any(mail.failure != diagnosis.failure for mail in mails):
        logging.getLogger(__name__).error("Mail waits until its server can be found (%s)", diagnosis.detail)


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
