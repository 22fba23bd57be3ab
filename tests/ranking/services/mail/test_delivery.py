"""Mail is kept until a real SMTP server has taken it."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from django.utils import timezone

from club.models import ChangeRecord, PersonalLink, Player, WaitingMail
from club.services.transactions import current_revision, write_transaction
from ranking.services.mail.delivery import send_due_mail
from ranking.services.players.privacy import erase_player
from ranking.services.sign_off.personal_links import links_for, mail_links, revoke_links
from tests.factories import PlayerFactory
from tests.helpers import command, free_port
from tests.mail_encryption import encrypted
from tests.mail_server import running_mail_server, send_through, silent_server

pytestmark = pytest.mark.django_db(transaction=True)

Failure = WaitingMail.Failure


@pytest.fixture
def ans():
    return PlayerFactory(first_name="Ans", surname="Wulp", email="ans@example.org")


@pytest.fixture
def issuer(tmp_path, monkeypatch):
    """The file with the certificates that the program trusts."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "issuer.pem"))
    return tmp_path / "issuer.pem"


def mail_link(*players):
    return mail_links(players, lambda link: f"https://bridge.example/mijn/{link.token}/")


def several(count):
    return [PlayerFactory(email=f"lid{number}@example.org") for number in range(count)]


def let_time_pass():
    WaitingMail.objects.exclude(due_at=None).update(due_at=timezone.now())


def failures():
    return list(WaitingMail.objects.values_list("failure", "failure_detail"))


def test_mail_that_has_left_is_not_kept_and_neither_stales_pages_nor_is_logged(mailbox, ans):
    mail_link(ans)
    before = current_revision(), ChangeRecord.objects.count()
    assert (len(mailbox.take()), mailbox.take(), failures()) == (1, [], [])
    assert (current_revision(), ChangeRecord.objects.count()) == before


def test_a_write_that_is_rolled_back_sends_nothing(mailbox, ans):
    with write_transaction(dry_run=True):
        assert mail_link(ans) == 1
    assert mailbox.take() == []


def test_mail_waits_for_a_server_that_is_down(mailbox, ans, settings):
    settings.EMAIL_PORT = free_port()
    mail_link(ans)
    assert (mailbox.take(), WaitingMail.objects.get().failure) == ([], Failure.UNREACHABLE)
    settings.EMAIL_PORT = mailbox.port
    assert mailbox.take() == []
    let_time_pass()
    assert len(mailbox.take()) == 1


def test_the_waits_grow_to_an_hour_and_end_after_two_days_with_the_mail_still_there(mailbox, ans):
    mailbox.refuses[ans.email] = "451 Try again later"
    mail_link(ans)
    waits = []
    while not mailbox.take() and (due_at := WaitingMail.objects.get().due_at):
        waits.append(round((due_at - timezone.now()) / datetime.timedelta(minutes=1)))
        let_time_pass()
    assert (waits[:8], sum(waits) // 60) == ([1, 2, 4, 8, 16, 32, 60, 60], 48)
    assert failures() == [(Failure.POSTPONED, "451 Try again later")]


def test_a_refused_mail_stops_no_other_and_can_be_asked_for_again_at_once(mailbox, ans, caplog):
    mailbox.refuses[ans.email] = "550 <ans@example.org> unknown"
    mail_link(ans, *several(1))
    assert (len(mailbox.take()), failures()) == (1, [(Failure.REFUSED, "550 … unknown")])
    assert (WaitingMail.objects.get().due_at, PersonalLink.objects.get(player=ans).mailed_at) == (None, None)
    assert ("550" in caplog.text, ans.email in caplog.text) == (True, False)
    mailbox.refuses.clear()
    assert (mail_link(ans), mail_link(ans), len(mailbox.take())) == (1, 1, 1)
    assert mail_link(ans) == 0


def test_a_hanging_server_is_given_up_on(settings, ans):
    settings.EMAIL_TIMEOUT = 0.1
    with silent_server() as server:
        send_through(settings, f"smtp://127.0.0.1:{server.getsockname()[1]}")
        mail_link(ans)
        send_due_mail()
    ((failure, detail),) = failures()
    assert (failure, "timed out" in detail) == (Failure.UNREACHABLE, True)


@pytest.mark.parametrize(
    ("scheme", "how"), [("smtp+tls", "starttls"), ("smtp+ssl", "from the start"), ("smtps", "from the start")]
)
def test_mail_leaves_encrypted_with_a_login(settings, ans, issuer, scheme, how):
    with running_mail_server("$5%?#/@: x", **encrypted(how, issuer)) as mailbox:
        send_through(settings, f"{scheme}://tc@example.org:$5%?#/@: x@127.0.0.1:{mailbox.port}")
        mail_link(ans)
        assert (len(mailbox.take()), mailbox.logins) == (1, 1)


def test_a_wrong_password_is_tried_for_one_mail_only_and_is_written_nowhere(settings, issuer, caplog):
    with running_mail_server("klaveren", **encrypted("starttls", issuer)) as mailbox:
        send_through(settings, f"smtp+tls://tc@example.org:schoppen@127.0.0.1:{mailbox.port}")
        mail_link(*several(5))
        # Once for each of the server's two ways to log in.
        assert (mailbox.take(), mailbox.logins) == ([], 2)
    assert failures() == [(Failure.LOGIN, "535")] * 5
    assert ("535" in caplog.text, "schoppen" in caplog.text) == (True, False)


def test_an_unforeseen_error_does_not_quote_the_password(settings, ans, issuer, caplog):
    with running_mail_server("klaveren", **encrypted("starttls", issuer)) as mailbox:
        send_through(settings, f"smtp+tls://tc@example.org:één-schoppen@127.0.0.1:{mailbox.port}")
        mail_link(ans)
        assert (mailbox.take(), failures()) == ([], [(Failure.OTHER, "UnicodeEncodeError")])
    assert "schoppen" not in caplog.text


@pytest.mark.parametrize("server", ["without encryption", "with an unknown certificate"])
def test_no_password_goes_to_a_server_that_cannot_prove_who_it_is(settings, ans, tmp_path, server):
    options = {"auth_require_tls": False} if server == "without encryption" else encrypted("starttls", tmp_path / "ca")
    with running_mail_server("klaveren", **options) as mailbox:
        send_through(settings, f"smtp+tls://tc@example.org:klaveren@127.0.0.1:{mailbox.port}")
        mail_link(ans)
        assert (mailbox.take(), mailbox.logins, WaitingMail.objects.get().failure) == ([], 0, Failure.ENCRYPTION)


def test_the_senders_own_name_takes_the_place_of_the_clubs(mailbox, ans, settings):
    settings.MAIL_SENDER_NAME = "Slag, Dé"
    mail_link(ans)
    ((_to, mail),) = mailbox.take()
    assert [(each.display_name, each.addr_spec) for each in mail["From"].addresses] == [("Slag, Dé", "tc@example.org")]


def test_a_link_that_is_revoked_meanwhile_is_not_sent(mailbox, ans):
    mail_link(ans)
    revoke_links([ans])
    links_for([ans])
    assert (mailbox.take(), failures()) == ([], [])


@pytest.mark.parametrize("change", [{"email": ""}, {"left_on": datetime.date(2020, 1, 1)}])
def test_mail_is_dropped_when_its_reader_gives_up_their_address_or_leaves(mailbox, ans, change):
    mail_link(ans)
    Player.objects.update(**change)
    assert (mailbox.take(), failures()) == ([], [])


def test_nothing_is_sent_to_someone_who_has_been_erased(mailbox, ans):
    mail_link(ans)
    erase_player(ans)
    assert (failures(), mailbox.take()) == ([], [])


def test_a_restored_backup_sends_no_mail_again(mailbox, ans, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    mail_link(ans)
    command("backup", tmp_path / "club.zip")
    assert len(mailbox.take()) == 1
    command("restore", tmp_path / "club.zip")
    assert (mailbox.take(), failures()) == ([], [])
    assert (mail_link(*several(1)), len(mailbox.take())) == (1, 1)


def test_a_backup_with_a_waiting_mail_is_restored_after_its_link_is_revoked(mailbox, ans, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    mail_link(ans)
    command("backup", tmp_path / "club.zip")
    revoke_links([ans])
    command("restore", tmp_path / "club.zip")
    assert (mailbox.take(), failures()) == ([], [])


def test_a_mail_that_a_killed_process_was_sending_leaves_when_its_claim_runs_out(mailbox, ans):
    mail_link(ans)
    WaitingMail.objects.update(claimed_until=timezone.now() + datetime.timedelta(minutes=1))
    mail_link(ans)
    assert mailbox.take() == []
    WaitingMail.objects.update(claimed_until=timezone.now())
    assert len(mailbox.take()) == 1


def test_senders_that_work_at_once_send_each_mail_once(mailbox):
    def send(_number):
        try:
            send_due_mail()
        finally:
            connections.close_all()

    players = several(30)
    mail_link(*players)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    assert sorted(to for (to,), _mail in mailbox.messages) == sorted(player.email for player in players)
