"""Mail to members. Another thread sends it after the commit, so a mail problem cannot lose or delay a change."""

import logging
from concurrent.futures import ThreadPoolExecutor
from email.utils import formataddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import Club, Notice, Player
from ranking.queries.sign_off.wording import describe

postman = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mail")


def can_mail(player: Player) -> bool:
    return bool(settings.SENDS_MAIL and player.email and not player.has_left(timezone.localdate()))


def confirm(notice: Notice) -> None:
    """Mail a notice to all whom it concerns, once for each address. It has no personal link: mail gets forwarded."""
    readers = sorted(filter(can_mail, notice.concerns.all()), key=lambda player: player == notice.player)
    for reader in {player.email.lower(): player for player in readers}.values():
        with translation.override(translation.get_language() if reader == notice.player else settings.LANGUAGE_CODE):
            subject = _("Undone") if notice.undone_at else _("Noted")
            _send(
                reader,
                f"{subject}: {notice.evening or _('absence')}",
                "notice",
                notice=notice,
                sentence=describe(notice, reader),
            )


def send_link(player: Player, address: str) -> None:
    _send(player, _("The personal link of %(name)s") % {"name": player}, "link", address=address)


def _send(reader: Player, subject: str, template: str, **context: Any) -> None:
    club = Club.get()
    body = render_to_string(f"mail/{template}.txt", {"club": club, "reader": reader, **context})
    sender = formataddr((tidy(str(club)), settings.DEFAULT_FROM_EMAIL))
    message = EmailMessage(tidy(subject), body, sender, [reader.email], headers={"Auto-Submitted": "auto-generated"})
    transaction.on_commit(lambda: postman.submit(_deliver, message, reader.id))


def _deliver(message: EmailMessage, player_id: int) -> None:
    try:
        message.send()
    except Exception as error:
        logging.getLogger(__name__).error("Mail to player %s was not sent: %r", player_id, error)
