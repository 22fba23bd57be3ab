"""The mail server through which the club sends: the environment's, or else the one that the owner has stored.

It is read each time that it is needed, so a change holds at once in every process.
"""

from dataclasses import asdict, dataclass, field

from django.conf import settings

from club.services.private_files import forget_private, read_private, store_private

FILE = "mail"
STARTTLS, TLS, UNENCRYPTED = "starttls", "tls", "none"
USUAL_PORTS = {STARTTLS: 587, TLS: 465, UNENCRYPTED: 25}


@dataclass(frozen=True)
class MailAccount:
    host: str
    port: int
    encryption: str
    user: str
    password: str = field(repr=False)
    sender: str
    sender_name: str = ""

    def has_same_login_as(self, other: "MailAccount") -> bool:
        """Whether a password that was given for the one may be sent with the other."""
        return all(getattr(self, name) == getattr(other, name) for name in ("host", "port", "encryption", "user"))


def sends_mail() -> bool:
    return bool(settings.SENDS_MAIL or stored_account())


def sender() -> tuple[str, str]:
    """The name, which may be empty, and the address."""
    if not sender_is_overridden() and (account := stored_account()):
        return account.sender_name, account.sender
    return settings.MAIL_SENDER_NAME, settings.DEFAULT_FROM_EMAIL


def sender_is_overridden() -> bool:
    return bool(settings.SENDS_MAIL or settings.DEFAULT_FROM_EMAIL)


def stored_account() -> MailAccount | None:
    """None also while `CLUBRANKING_SMTP` is set, which wins."""
    if settings.SENDS_MAIL:
        return None
    try:
        account = MailAccount(**read_private(FILE))
    except TypeError:
        return None
    # A damaged file must not make a password travel unencrypted.
    return account if account.encryption in (STARTTLS, TLS, UNENCRYPTED) else None


def store_account(account: MailAccount) -> None:
    store_private(FILE, asdict(account))


def forget_account() -> None:
    forget_private(FILE)
