"""The owner sets up mail in the browser, with a real SMTP server on loopback."""

import zipfile

import pytest

from club.models import ChangeRecord, WaitingMail
from club.services.mail_account import sends_mail, stored_account
from tests.factories import PlayerFactory
from tests.forms import submit
from tests.helpers import command, free_port, text_of
from tests.mail_encryption import encrypted
from tests.mail_server import running_mail_server, send_through

HOME, PAGE = "/en/admin/", "/en/admin/e-mail/instellen/"
PASSWORD = "harten $5%?# aas"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def server(tmp_path, monkeypatch, request):
    """Only certifi knows its certificate's issuer, as on a fresh Windows."""
    monkeypatch.setattr("certifi.where", lambda: str(tmp_path / "issuer.pem"))
    how = getattr(request, "param", "starttls")
    with running_mail_server(PASSWORD, **encrypted(how, tmp_path / "issuer.pem")) as mailbox:
        yield mailbox


def save(client, server, **changes):
    typed = {"host": "127.0.0.1", "port": server.port, "encryption": "starttls", "user": "tc@example.org"}
    return client.post(PAGE, typed | {"password": PASSWORD} | changes, follow=True)


def mail_a_link(client):
    client.post(f"/admin/leden/links/?speler={PlayerFactory(email='ans@example.org').id}", {"mail": ""})


@pytest.mark.parametrize(("server", "kind"), [("starttls", "starttls"), ("from the start", "tls")], indirect=["server"])
def test_mail_works_as_soon_as_it_is_set_up(admin_client, server, kind):
    assert text_of(admin_client.get(HOME)).count("mail") == 1
    page = save(admin_client, server, encryption=kind, sender_name='Dé Slag, "TC"')
    assert "has accepted the test mail" in text_of(submit(admin_client, page, to="truus@example.org"))
    mail_a_link(admin_client)
    senders = [(each.display_name, each.addr_spec) for _to, mail in server.take() for each in mail["From"].addresses]
    assert senders == [('Dé Slag, "TC"', "tc@example.org")] * 2


def test_a_certificate_that_nobody_vouches_for_gets_no_password(admin_client, tmp_path):
    with running_mail_server(PASSWORD, **encrypted("starttls", tmp_path / "unknown.pem")) as server:
        assert ("No secure connection" in text_of(save(admin_client, server)), server.logins) == (True, 0)


def test_a_wrong_password_is_told_and_the_waiting_mail_leaves_once_it_is_mended(admin_client, server):
    assert "does not accept the club's user name" in text_of(save(admin_client, server, password="fout"))
    mail_a_link(admin_client)
    assert server.take() == []
    save(admin_client, server)
    assert len(server.take()) == 1


@pytest.mark.django_db(transaction=True)
def test_the_password_is_in_no_page_backup_or_log(admin_client, server, tmp_path, caplog):
    secret = "Klaverenvrouw"
    # The server repeats a wrong password in its answer.
    pages = [save(admin_client, server, password=secret, port="x"), save(admin_client, server, password=secret)]
    mail_a_link(admin_client)
    server.take()
    pages += [admin_client.get(PAGE), admin_client.post("/admin/e-mail/", {"to": "truus@example.org"})]
    command("backup", tmp_path / "club.zip")
    with zipfile.ZipFile(tmp_path / "club.zip") as backup:
        assert not any(secret.encode() in backup.read(name) for name in backup.namelist())
    assert secret not in "".join([*(page.text for page in pages), caplog.text, str(ChangeRecord.objects.values())])
    assert (stored_account().password, "no-store" in pages[0]["Cache-Control"]) == (secret, True)


def test_an_empty_password_keeps_the_stored_one_only_for_the_same_login(admin_client, server):
    save(admin_client, server)
    assert "server answers" in text_of(save(admin_client, server, password="", sender="uitslag@example.org"))
    stored = stored_account()
    for change in ({"host": "localhost"}, {"port": free_port()}, {"encryption": "none"}, {"user": "ander"}):
        assert "Type the password again" in text_of(save(admin_client, server, password="", **change))
    assert (stored_account(), stored.sender, stored.password) == (stored, "uitslag@example.org", PASSWORD)


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ({"host": "smtp://127.0.0.1:587"}, "only the server's name"),
        ({"host": "mail.invalid", "encryption": "none"}, "others could read the password"),
        ({"port": 70000}, "65535"),
        ({"password": "één"}, "cannot be sent"),
        ({"password": ""}, "password that goes with"),
        ({"user": ""}, "user name that goes with"),
        ({"user": "tc"}, "address from which"),
        ({"sender": "a@example.org\nBcc: b@example.org"}, "address from which"),
    ],
)
def test_a_slip_is_named_and_nothing_is_stored(admin_client, monkeypatch, slip, told):
    monkeypatch.setattr("ranking.admin.mail_setup.set_up_mail", lambda account: pytest.fail("It was accepted."))
    typed = {"host": "127.0.0.1", "encryption": "starttls", "user": "tc@example.org", "password": PASSWORD}
    assert told in text_of(admin_client.post(PAGE, typed | slip))


def test_switching_off_removes_the_password_and_the_waiting_mail(admin_client, server, tmp_path):
    save(admin_client, server)
    mail_a_link(admin_client)
    for _twice in range(2):
        assert "switched off" in text_of(admin_client.post(PAGE, {"off": ""}, follow=True))
    assert (sends_mail(), WaitingMail.objects.count(), (tmp_path / "mail.json").exists()) == (False, 0, False)


def test_the_environment_wins(admin_client, server, settings):
    settings.DEFAULT_FROM_EMAIL = "vast@example.org"
    assert 'name="sender"' not in admin_client.get(PAGE).text
    save(admin_client, server, sender="ander@example.org")
    mail_a_link(admin_client)
    assert ["vast@example.org" in mail["From"] for _to, mail in server.take()] == [True]

    with running_mail_server() as other:
        send_through(settings, f"smtp://127.0.0.1:{other.port}")
        page = admin_client.post(PAGE, {"off": ""})
        assert ("CLUBRANKING_SMTP" in text_of(page), 'name="host"' in page.text) == (True, False)
        mail_a_link(admin_client)
        assert (len(other.take()), server.messages) == (1, [])


@pytest.mark.parametrize("content", ["{", "[]", '{"host": "127.0.0.1"}'])
def test_a_damaged_file_means_no_mail(admin_client, tmp_path, content):
    (tmp_path / "mail.json").write_text(content)
    assert (sends_mail(), "E-mail is optional" in text_of(admin_client.get(PAGE))) == (False, True)
