"""The connection with the club's mail server."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import certifi
from django.core.mail import get_connection
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend

from club.services.mail_account import STARTTLS, TLS, MailAccount, stored_account


@contextmanager
def mail_server() -> Iterator[BaseEmailBackend]:
    """Not yet opened."""
    server = _server_of(account) if (account := stored_account()) else get_connection()
    if isinstance(server, smtp.EmailBackend) and (server.use_tls or server.use_ssl):
        # A fresh Windows knows few issuers of certificates: it fetches the others only when a browser meets them.
        server.ssl_context.load_verify_locations(certifi.where())  # type: ignore[attr-defined]
    try:
        yield server
    finally:
        # A mail that the server has accepted has left, however badly it says goodbye.
        with suppress(OSError):
            server.close()


def _server_of(account: MailAccount) -> smtp.EmailBackend:
    return smtp.EmailBackend(
        host=account.host,
        port=account.port,
        username=account.user,
        password=account.password,
        use_tls=account.encryption == STARTTLS,
        use_ssl=account.encryption == TLS,
    )
