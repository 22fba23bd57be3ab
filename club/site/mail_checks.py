"""System checks of the settings for mail."""

from collections.abc import Iterator

from django.conf import settings
from django.core.checks import Error


def check_mail() -> Iterator[Error]:
    if not settings.SENDS_MAIL:
        return
    if not (settings.EMAIL_HOST and settings.EMAIL_PORT):
        yield Error(
            "CLUBRANKING_SMTP does not name a mail server and its port.",
            hint="It must look like smtp+tls://user:password@host:587.",
            id="clubranking.E004",
        )
    elif "@" not in settings.DEFAULT_FROM_EMAIL:
        yield Error(
            "Mail has no sender.",
            hint="Set CLUBRANKING_MAIL_FROM to the address that mail is sent from.",
            id="clubranking.E005",
        )
