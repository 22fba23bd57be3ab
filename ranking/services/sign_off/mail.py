"""Mail to members. It is only queued here, so a mail problem cannot lose or delay a change."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from club.models import Notice, PersonalLink, Player, WaitingMail
from club.services.mail_account import sends_mail
from ranking.services.mail.delivery import send_due_mail
from ranking.services.mail.outbox import discard, queue


def can_mail(player: Player) -> bool:
    return bool(sends_mail() and player.email and not player.has_left(timezone.localdate()))


@transaction.atomic
def confirm(notice: Notice) -> None:
    """Mail a notice to all whom it concerns, once for each address. It has no personal link: mail gets forwarded."""
    # Word of an undoing takes the place of a confirmation that has not left yet.
    discard(WaitingMail.objects.filter(notice=notice))
    readers = sorted(filter(can_mail, notice.concerns.all()), key=lambda player: player == notice.player)
    for reader in {player.email.lower(): player for player in readers}.values():
        queue(reader, _present_language() if reader == notice.player else settings.LANGUAGE_CODE, notice=notice)


def send_link(player: Player, address: str) -> None:
    queue(player, _present_language(), link=PersonalLink.objects.filter(player=player).first(), link_address=address)


def _present_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


class _Postman(ThreadPoolExecutor):
    """For a script, which has no sender of its own: `postman.submit(int).result()` tries the mail that is due."""

    def submit(self, task: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        send_due_mail()
        return super().submit(task, *args, **kwargs)


postman = _Postman(max_workers=1)
