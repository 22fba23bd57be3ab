import pytest

from tests.mail_server import running_mail_server, send_through


@pytest.fixture
def mailbox(settings):
    with running_mail_server() as mailbox:
        send_through(settings, f"smtp://127.0.0.1:{mailbox.port}")
        yield mailbox
