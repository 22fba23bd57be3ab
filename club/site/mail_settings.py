"""The settings for mail, which docs/mail.md describes. `club.site.mail_checks` reports the ones that cannot work."""

import re
from typing import Any
from urllib.parse import unquote

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465, "smtps": 465}
# A connection to these starts in the clear, so `smtps` can only mean STARTTLS there.
STARTTLS_PORTS = (25, 587, 2525)


def mail_server_at(url: str) -> dict[str, Any]:
    """Django's settings for a mail server. An address that cannot be read gives no host."""
    scheme, _slashes, rest = url.strip().partition("://")
    scheme = scheme.lower()
    # A parser of URLs would end the password at its first ?, # or /.
    login, _at, place = rest.rpartition("@")
    user, _colon, password = login.partition(":")
    try:
        server: dict[str, Any] = env.email_url_config(f"{scheme}://{place}")
    except (ValueError, ImproperlyConfigured):
        return {"EMAIL_HOST": None}
    server["EMAIL_PORT"] = server["EMAIL_PORT"] or USUAL_PORTS.get(scheme)
    if scheme == "smtps" and server["EMAIL_PORT"] not in STARTTLS_PORTS:
        server |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return server | {"EMAIL_HOST_USER": unquote(user), "EMAIL_HOST_PASSWORD": unquote(password)}


def name_and_address(sender: str) -> tuple[str, str]:
    """Not `email.utils.parseaddr`, which loses the address when the name has a comma in it."""
    if named := re.fullmatch(r"(.*)<(.*)>", sender.strip()):
        return named[1].strip().strip('"'), named[2].strip()
    return "", sender.strip()


# These are the environment's. `club.services.mail_account` falls back on what the owner has stored.
SENDS_MAIL = bool(env.str("CLUBRANKING_SMTP", ""))
_server = mail_server_at(env.str("CLUBRANKING_SMTP")) if SENDS_MAIL else {}
vars().update(_server)
MAIL_SENDER_NAME, DEFAULT_FROM_EMAIL = name_and_address(
    env.str("CLUBRANKING_MAIL_FROM", "") or _server.get("EMAIL_HOST_USER", "")
)
EMAIL_TIMEOUT = 20
