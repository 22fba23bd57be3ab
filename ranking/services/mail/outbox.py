"""Putting mail in the queue, and what the committee can do with mail that is stuck there."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from club.models import Player, WaitingMail
from ranking.services.mail.sender import wake_sender


def queue(reader: Player, language: str, **about: Any) -> None:
    WaitingMail.objects.create(reader=reader, language=language, **about)
    wake_sender()


def retry(mails: QuerySet[WaitingMail]) -> int:
    """Have these tried at once, and as persistently as new ones. Returns how many they are."""
    count = mails.update(due_at=timezone.now(), attempts=0, failure="", failure_detail="")
    wake_sender()
    return count


def discard(mails: QuerySet[WaitingMail]) -> int:
    return mails.delete()[0]
