"""The mail of a club whose program runs on a laptop, which is often offline or off."""

import datetime
import socket

import pytest
from django.utils import timezone

from club.models import Evening, WaitingMail
from ranking.services.mail.delivery import MOST_ATTEMPTS
from tests.helpers import player, text_of
from tests.laptop import AT_THE_LAPTOP, let_wifi_in, publish_at
from tests.lineup_club import make_pairs
from tests.mail_server import give_everyone_an_address
from tests.ranking.members.acting import link_of, say
from tests.ranking.members.test_result_mail import enter, later


@pytest.fixture
def reader(competition, mailbox, client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    make_pairs(competition, 3)
    give_everyone_an_address()
    client.post(f"{link_of(player('Noord02'))}uitslagmail/", {"result_mail": "yes"}, headers=AT_THE_LAPTOP)
    return player("Noord02")


def test_a_result_mail_says_how_to_stop_it_without_the_link(competition, mailbox, reader):
    enter(competition)
    [mail] = later(mailbox)
    assert mail.get_content().count("127.0.0.1") == 1
    for told in ("reply to this mail", "works only on the club's computer"):
        assert told in mail.get_content()
    assert (mail["List-Unsubscribe"], mail["List-Unsubscribe-Post"]) == ("<mailto:tc@example.org?subject=Stop>", None)


def test_a_result_mail_leads_to_the_published_result(competition, mailbox, reader):
    publish_at("https://club.example/r/")
    evening = enter(competition)
    [mail] = later(mailbox)
    page = f"competitie/dinsdag/{evening.season.name}/uitslagen/{evening.date}/index.html"
    assert f"https://club.example/r/{page}" in mail.get_content()


def test_a_mailed_personal_link_says_where_it_works(mailbox, reader, committee):
    committee.post(f"/en/admin/leden/links/?speler={reader.id}", {"mail": ""}, headers=AT_THE_LAPTOP)
    [mail] = later(mailbox)
    assert "works only on the club's computer" in mail.get_content()


def test_the_home_page_offers_to_send_results_before_the_lid_closes(
    competition, mailbox, reader, committee, monkeypatch
):
    enter(competition)
    assert "by e-mail" not in text_of(committee.get("/en/admin/"))
    let_wifi_in(monkeypatch)
    assert "1 member gets their result by e-mail" in text_of(committee.get("/en/admin/"))
    committee.post("/admin/e-mail/", {"send": "", "mail": WaitingMail.objects.get().id})
    assert (len(mailbox.take()), "by e-mail" in text_of(committee.get("/en/admin/"))) == (1, False)


def test_without_internet_mail_is_not_given_up_and_leaves_within_a_minute(
    competition, mailbox, reader, monkeypatch, caplog
):
    def find_nothing(*name):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    enter(competition)
    WaitingMail.objects.update(attempts=MOST_ATTEMPTS - 1)
    with monkeypatch.context() as offline:
        offline.setattr(socket, "getaddrinfo", find_nothing)
        assert (later(mailbox), later(mailbox), len(caplog.messages)) == ([], [], 1)
    assert WaitingMail.objects.stuck().get().due_at <= timezone.now() + datetime.timedelta(minutes=1)
    assert len(later(mailbox)) == 1


def test_last_weeks_result_is_not_sent_after_this_weeks_has_come_in(competition, mailbox, reader):
    enter(competition, own=41, days_ago=6)
    enter(competition, own=57)
    assert ["57.00%" in mail.get_content() for mail in later(mailbox)] == [True]


def test_a_confirmation_is_not_sent_after_its_evening(pairs, evening, mailbox):
    give_everyone_an_address()
    say(pairs[1][0], evening, "both_off")
    assert WaitingMail.objects.due().count() == 2
    Evening.objects.filter(id=evening.id).update(date=timezone.localdate() - datetime.timedelta(days=1))
    assert (mailbox.take(), WaitingMail.objects.count()) == ([], 0)
