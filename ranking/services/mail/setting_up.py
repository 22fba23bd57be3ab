"""Setting up the club's mail in the browser, and switching it off."""

from club.models import WaitingMail
from club.services.mail_account import MailAccount, forget_account, store_account
from ranking.services.mail.connection import mail_server
from ranking.services.mail.failures import Diagnosis, Failure, diagnose
from ranking.services.mail.outbox import discard, retry


def set_up_mail(account: MailAccount) -> Diagnosis | None:
    """Store the account and log in with it. Returns what went wrong; it stays stored, since a laptop may be offline."""
    store_account(account)
    with mail_server() as server:
        try:
            server.open()
        except Exception as error:
            return diagnose(error)
    # Another server or password does not mend a member's address.
    retry(WaitingMail.objects.wanted().exclude(failure__in=["", Failure.REFUSED]))
    return None


def switch_mail_off() -> None:
    """What is waiting goes too, or it would surprise its readers when mail is switched on again next year."""
    forget_account()
    discard(WaitingMail.objects.all())
