from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.site.mail_checks import check_mail
from club.site.mail_settings import mail_server_at, name_and_address
from tests.mail_server import send_through


@given(st.text(st.characters(min_codepoint=32, max_codepoint=126)))
def test_a_password_is_read_whole_both_encoded_and_as_it_is(password):
    for written in (quote(password, safe=""), password.replace("%", "%25")):
        server = mail_server_at(f"smtp+tls://tc@example.org:{written}@mail.example.org:587")
        read = [server[f"EMAIL_{name}"] for name in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
        assert read == ["tc@example.org", password, "mail.example.org", 587]


@pytest.mark.parametrize(
    ("url", "port", "starttls", "from_the_start"),
    [
        ("smtp://host", 25, False, False),
        ("smtp+tls://host", 587, True, False),
        ("smtp+ssl://host", 465, False, True),
        ("smtps://host", 465, False, True),
        ("SMTPS://host:465/", 465, False, True),
        ("smtps://host:587", 587, True, False),
        ("smtp://user:pass?word@host:587?EMAIL_USE_TLS=1", 587, True, False),
    ],
)
def test_the_scheme_and_the_port_choose_the_encryption(url, port, starttls, from_the_start):
    server = mail_server_at(url)
    encryption = bool(server.get("EMAIL_USE_TLS")), bool(server.get("EMAIL_USE_SSL"))
    assert (server["EMAIL_PORT"], *encryption) == (port, starttls, from_the_start)


@pytest.mark.parametrize(
    ("sender", "name"),
    [
        (" tc@example.org ", ""),
        ("<tc@example.org>", ""),
        ("De Slag <tc@example.org>", "De Slag"),
        ('"Slag, Dé" <tc@example.org>', "Slag, Dé"),
        ("Slag, Dé <tc@example.org>", "Slag, Dé"),
    ],
)
def test_a_sender_may_have_a_name(sender, name):
    assert name_and_address(sender) == (name, "tc@example.org")


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("smtp+tls://tc:één-geheim@host:587", "cannot be sent"),
        ("smtp+tls://tc:100%ab-geheim@host:587", "as %25"),
        ("smtp+tls://tc:geheim%0A@host:587", "cannot be sent"),
        ("smtp+tls://tc:geheim", "does not name a mail server"),
        ("smtp+tls://tc:geheim@host:99999", "does not name a mail server"),
        ("imap://tc:geheim@host:993", "does not name a mail server"),
        ("tc:geheim@host:587", "does not name a mail server"),
    ],
)
def test_a_server_that_cannot_work_is_refused_without_showing_the_password(settings, url, reason):
    send_through(settings, url)
    (error,) = check_mail()
    assert (reason in str(error), "geheim" in str(error)) == (True, False)


@pytest.mark.parametrize(
    "sender", ["", "tc", "De Slag tc@example.org", "a@example.org, b@example.org", "é@example.org"]
)
def test_a_sender_that_is_not_one_address_is_refused(settings, sender):
    send_through(settings, "smtp://host:25")
    settings.DEFAULT_FROM_EMAIL = name_and_address(sender)[1]
    assert ["CLUBRANKING_MAIL_FROM" in str(error) for error in check_mail()] == [True]
