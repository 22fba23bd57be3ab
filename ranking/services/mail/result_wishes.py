"""Asking for one's results by mail, and stopping that."""

from django.utils.translation import gettext as _

from club.models import Player
from club.services.mail_account import sends_mail
from club.services.refusal import Refusal
from club.services.transactions import write_transaction


@write_transaction(is_public=False)
def ask_for_result_mail(player: Player, language: str, site_address: str) -> None:
    """It starts with the next result."""
    if not sends_mail():
        raise Refusal(_("This site sends no e-mail. The club's owner account can set that up."))
    if not player.email:
        raise Refusal(_("The club has no e-mail address for you. Give it to the committee first."))
    wish = {"is_wanted": True, "language": language, "site_address": site_address}
    if not player.result_mail_wishes.update(**wish):
        player.result_mail_wishes.create(**wish)


@write_transaction(is_public=False)
def stop_result_mail(player: Player) -> None:
    player.result_mail_wishes.update(is_wanted=False)
    player.waiting_mail.filter(evening__isnull=False).delete()
