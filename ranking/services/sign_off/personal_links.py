"""Making, mailing and revoking personal links."""

import datetime
from collections.abc import Callable, Iterable, Sequence

from django.utils import timezone

from club.models import PersonalLink, Player, WaitingMail
from club.services.transactions import write_transaction
from ranking.services.mail.outbox import retry
from ranking.services.sign_off.mail import can_mail, send_link

# Anyone can ask for a link to be mailed, so this keeps a mailbox from being flooded.
BETWEEN_MAILS = datetime.timedelta(minutes=15)
# And this keeps a stranger from trying a refused login so often that the club's mail account is locked.
BETWEEN_RETRIES = datetime.timedelta(minutes=1)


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


@write_transaction()
def mail_lost_links(players: Sequence[Player], address_of: Callable[[PersonalLink], str]) -> None:
    """Like `mail_links`, for the form that anyone can send. A mail that has failed is replaced, but not right away."""
    waiting = WaitingMail.objects.wanted().filter(reader__in=players, link__isnull=False)
    waiting.exclude(failure="").filter(made_at__lt=timezone.now() - BETWEEN_RETRIES).delete()
    mail_links([player for player in players if not waiting.filter(reader=player).exists()], address_of)
