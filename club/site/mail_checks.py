"""System checks of the settings for mail. None repeats a setting's value, which may hold a password."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.core.checks import Error

ONE_ADDRESS = re.compile(r"[-\w.+=&'%]+@[-\w]+(\.[-\w]+)*", re.ASCII)


def check_mail() -> Iterator[Error]:
    if not settings.SENDS_MAIL:
        return
    if not (settings.EMAIL_HOST and settings.EMAIL_PORT):
        yield Error(
            "CLUBRANKING_SMTP does not name a mail server and its port.",
            hint="It must look like smtp+tls://user:password@host:587.",
            id="clubranking.E004",
        )
        return
    login = settings.EMAIL_HOST_USER + settings.EMAIL_HOST_PASSWORD
    # Python's smtplib logs in with ASCII only.
    if not (login.isascii() and login.isprintable()):
        yield Error(
            "The user or password in CLUBRANKING_SMTP has a character that cannot be sent, such as é or €.",
            hint="Write a % in it as %25, or give the mail account a password without such characters.",
            id="clubranking.E020",
        )
    if not ONE_ADDRESS.fullmatch(settings.DEFAULT_FROM_EMAIL):
        yield Error(
            "Mail has no sender, or one that is not an e-mail address.",
            hint="Set CLUBRANKING_MAIL_FROM like tc@example.org, or like De Slag <tc@example.org>.",
            id="clubranking.E005",
        )
