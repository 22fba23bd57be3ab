"""What the committee sees of mail that has not left, and can do about it."""

import datetime

import pytest
from django.utils import timezone

from club.models import Player, WaitingMail
from tests.factories import PlayerFactory
from tests.forms import submit
from tests.helpers import free_port, text_of

HOME, PAGE = "/en/admin/", "/en/admin/e-mail/"


def mail_link_to(committee, surname, email):
    committee.post(f"/admin/leden/links/?speler={PlayerFactory(surname=surname, email=email).id}", {"mail": ""})


def ticked():
    return list(WaitingMail.objects.values_list("id", flat=True))


def test_a_refusal_shows_at_home_and_the_mail_follows_a_corrected_address(committee, mailbox):
    mail_link_to(committee, "Wulp", "full@example.org")
    assert "not been sent" not in text_of(committee.get(HOME))
    assert mailbox.take() == []
    assert "1 e-mail has not been sent" in text_of(committee.get(HOME))
    page = text_of(committee.get(PAGE))
    for told in ("refuses this mail or this address", "Mailbox full", "Wulp", "not be tried again"):
        assert told in page
    Player.objects.update(email="ans@example.org")
    again = {"retry": "", "mail": ticked()}
    assert "being tried again: 1" in text_of(committee.post(PAGE, again, follow=True))
    assert [to for to, _mail in mailbox.take()] == [["ans@example.org"]]
    assert "have gone meanwhile" in text_of(committee.post(PAGE, again, follow=True))
    assert ("not been sent" in text_of(committee.get(HOME)), mailbox.take()) == (False, [])


def test_mail_that_nothing_tries_to_send_shows_at_home(committee, mailbox):
    mail_link_to(committee, "Wulp", "ans@example.org")
    WaitingMail.objects.update(due_at=timezone.now() - datetime.timedelta(minutes=11))
    assert "1 e-mail has not been sent" in text_of(committee.get(HOME))
    assert "without being tried" in text_of(committee.get(PAGE))


def test_throwing_away_asks_first_and_spares_mail_that_has_come_since(committee, mailbox):
    mail_link_to(committee, "Wulp", "ans@example.org")
    question = committee.post(PAGE, {"discard": "", "mail": [*ticked(), "x", "9" * 30]})
    mail_link_to(committee, "Snip", "bep@example.org")
    assert ("Wulp" in text_of(question), WaitingMail.objects.count()) == (True, 2)
    assert "thrown away: 1" in text_of(submit(committee, question, sure=""))
    assert [to for to, _mail in mailbox.take()] == [["bep@example.org"]]


def test_a_test_mail_leaves_at_once(committee, mailbox):
    page = submit(committee, committee.get(PAGE), to="truus@example.org")
    assert "has accepted the test mail for truus@example.org" in text_of(page)
    assert [(to, mail["Subject"]) for to, mail in mailbox.messages] == [(["truus@example.org"], "Test mail")]


@pytest.mark.parametrize(
    ("to", "is_up", "told"),
    [
        ("full@example.org", True, "Mailbox full"),
        ("truus@example.org", False, "cannot be reached"),
        ("truus", True, "valid email address"),
    ],
)
def test_a_test_mail_that_fails_says_why_and_keeps_the_address(committee, mailbox, settings, to, is_up, told):
    settings.EMAIL_PORT = mailbox.port if is_up else free_port()
    page = submit(committee, committee.get(PAGE), to=to)
    assert (told in text_of(page), f'value="{to}"' in page.content.decode(), mailbox.take()) == (True, True, [])


def test_a_club_without_mail_is_shown_none_of_it(committee, mailoutbox):
    WaitingMail.objects.create(reader=PlayerFactory(email="ans@example.org"), failure=WaitingMail.Failure.LOGIN)
    assert "mail" not in text_of(committee.get(HOME))
    assert "sends no e-mail" in text_of(committee.post(PAGE, {"to": "truus@example.org"}))
    assert mailoutbox == []
