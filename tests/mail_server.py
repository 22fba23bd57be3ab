"""Real SMTP servers on loopback."""

import socket
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from club.models import Player
from club.site.mail_settings import mail_server_at
from ranking.services.mail.delivery import send_due_mail
from tests.helpers import free_port


class Mailbox:
    def __init__(self, password):
        self.port, self.password = free_port(), password
        self.messages, self.logins = [], 0
        # The answer to each address that is turned down.
        self.refuses = {"full@example.org": "552 <full@example.org>: Mailbox full"}

    def log_in(self, server, session, envelope, mechanism, given):
        self.logins += 1
        if (given.login.decode(), given.password.decode()) == ("tc@example.org", self.password):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 {given.password.decode()} is wrong")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refuses:
            return self.refuses[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.password and not session.authenticated:
            return "530 Log in first"
        self.messages.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"

    def take(self):
        """What has arrived once the due mail has been tried."""
        send_due_mail()
        taken, self.messages = self.messages, []
        return sorted(taken, key=lambda each: each[0])


@contextmanager
def running_mail_server(password=None, **options):
    mailbox = Mailbox(password)
    server = Controller(mailbox, hostname="127.0.0.1", port=mailbox.port, authenticator=mailbox.log_in, **options)
    server.start()
    try:
        yield mailbox
    finally:
        server.stop()


def silent_server():
    """It lets a caller in, and never says a word."""
    return socket.create_server(("127.0.0.1", 0))


def send_through(settings, url):
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "tc@example.org"
    for name, value in mail_server_at(url).items():
        setattr(settings, name, value)


def give_everyone_an_address():
    for player in Player.objects.all():
        Player.objects.filter(id=player.id).update(email=f"{player.surname.lower()}@example.org")
