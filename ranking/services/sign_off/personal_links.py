"""Making, mailing and revoking personal links."""

import datetime
from collections.abc import Callable, Iterable

from django.utils import timezone

from club.models import PersonalLink, Player, WaitingMail
from club.services.transactions import write_transaction
from ranking.services.mail.outbox import retry
from ranking.services.sign_off.mail import can_mail, send_link

# Anyone can ask for a link to be mailed, so this keeps a mailbox from being flooded.
BETWEEN_MAILS = datetime.timedelta(minutes=15)


@write_transaction()
def links_for(players: Iterable[Player]) -> list[PersonalLink]:
    """The players' links, made as needed. Those who have left or been erased get none."""
    present = [player for player in players if not (player.has_left(timezone.localdate()) or player.is_erased)]
    return [PersonalLink.objects.get_or_create(player=player)[0] for player in present]


@write_transaction()
def revoke_links(players: Iterable[Player]) -> None:
    PersonalLink.objects.filter(player__in=players).delete()


@write_transaction()
def mail_links(players: Iterable[Player], address_of: Callable[[PersonalLink], str]) -> int:
    """Queue the players' links, except those that left less than `BETWEEN_MAILS` ago. Returns the number of mails."""
    now, queued = timezone.now(), 0
    for link in links_for(filter(can_mail, players)):
        if retry(WaitingMail.objects.wanted().filter(link=link)):
            queued += 1
        elif link.mailed_at is None or now - link.mailed_at > BETWEEN_MAILS:
            send_link(link.player, address_of(link))
            queued += 1
    return queued
