"""The mail that members get, from a real SMTP server on loopback."""

import datetime
import re

import pytest
from django.db.models import F

from club.models import Club, Player, WaitingMail
from ranking.services.players.merging import merge_players
from ranking.services.sign_off.mail import postman
from tests.factories import PlayerFactory
from tests.helpers import command, free_port, text_of
from tests.mail_server import give_everyone_an_address
from tests.ranking.members.acting import EVERYONE, away, link_of, present, say, undo

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def mailbox(mailbox, pairs):
    give_everyone_an_address()
    return mailbox


def test_both_partners_get_a_confirmation_and_hear_of_its_undoing(pairs, evening, mailbox):
    Club.objects.update(name='"Één, Klaver"\nBcc: x@example.org')
    for _tap in range(2):
        say(pairs[1][0], evening, "both_off")
    (to_one, one), (to_other, other) = mailbox.take()
    assert (to_one, to_other, one["Bcc"]) == (["noord01@example.org"], ["zuid01@example.org"], None)
    assert [sender.addr_spec for sender in one["From"].addresses] == ["tc@example.org"]
    assert "Noord01 and Zuid01 are not coming." in one.get_content()
    assert "Noord01 en Zuid01 komen niet." in other.get_content()
    assert "/mijn/" not in one.get_content() + other.get_content()
    undo(pairs[1][0])
    assert [mail["Subject"].split(":")[0] for _to, mail in mailbox.take()] == ["Undone", "Ongedaan gemaakt"]


def test_the_subject_of_a_holiday_mail_is_in_the_readers_language(pairs, evening, mailbox):
    away(pairs[1][0], evening.date, 7, partner=pairs[1][1].id)
    assert [mail["Subject"] for _to, mail in mailbox.take()] == ["Noted: absence", "Genoteerd: afwezigheid"]


def test_a_notice_that_is_undone_before_its_mail_has_left_is_only_told_as_undone(pairs, evening, mailbox):
    say(pairs[1][0], evening, "both_off")
    undo(pairs[1][0])
    assert [mail["Subject"].split(":")[0] for _to, mail in mailbox.take()] == ["Undone", "Ongedaan gemaakt"]


def test_a_script_has_its_mail_sent_by_waiting_for_the_postman(pairs, evening, mailbox):
    say(pairs[1][0], evening, "both_off")
    postman.submit(int).result()
    assert len(mailbox.messages) == 2


def test_a_couple_with_one_address_gets_one_mail(pairs, evening, mailbox):
    Player.objects.update(email="samen@example.org")
    say(pairs[1][0], evening, "both_off")
    assert len(mailbox.take()) == 1


@pytest.mark.parametrize("fault", ["server down", "mailbox full"])
def test_a_mail_failure_loses_no_sign_off(pairs, evening, mailbox, settings, caplog, fault):
    if fault == "server down":
        settings.EMAIL_PORT = free_port()
    Player.objects.filter(id=pairs[1][1].id).update(email="full@example.org")
    assert "Noted" in say(pairs[1][0], evening, "both_off")
    assert len(mailbox.take()) == (fault == "mailbox full")
    assert present(evening) == EVERYONE - {"N1+Z1"}
    assert f"Mail to player {pairs[1][1].id} was not sent" in caplog.text


def test_a_lost_link_is_mailed_once_and_the_answer_gives_no_address_away(pairs, mailbox, client, settings):
    settings.SITE_URL = "https://bridge.example"
    asked = ["Noord01@Example.org", "noord01@example.org", "nobody@example.org"]
    assert len({client.post("/en/mijn/", {"email": each}).content for each in asked}) == 1
    ((to, mail),) = mailbox.take()
    assert to == ["noord01@example.org"]
    assert re.search(r"https://bridge.example(\S+)", mail.get_content())[1] == link_of(pairs[1][0])


def test_a_stranger_cannot_have_a_failing_mail_tried_more_than_once_a_minute(pairs, mailbox, client, settings, caplog):
    working_port, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    for _time in range(5):
        client.post("/en/mijn/", {"email": "noord01@example.org"})
        assert (mailbox.take(), WaitingMail.objects.stuck().count()) == ([], 1)
    assert caplog.text.count("was not sent") == 1

    settings.EMAIL_PORT = working_port
    WaitingMail.objects.update(made_at=F("made_at") - datetime.timedelta(minutes=1))
    client.post("/en/mijn/", {"email": "noord01@example.org"})
    assert [to for to, _mail in mailbox.take()] == [["noord01@example.org"]]


def test_a_waiting_link_is_still_mailed_after_its_player_is_merged(pairs, mailbox, client):
    twin, kept = PlayerFactory(email="twin@example.org"), PlayerFactory()
    client.post("/en/mijn/", {"email": twin.email})
    merge_players(kept, twin)
    ((to, mail),) = mailbox.take()
    assert (to, link_of(kept) in mail.get_content()) == (["twin@example.org"], True)


def test_no_link_is_mailed_to_a_host_name_that_the_visitor_chose(pairs, mailbox, client, settings):
    settings.ALLOWED_HOSTS = ["*"]
    page = client.post("/en/mijn/", {"email": "noord01@example.org"}, headers={"Host": "elsewhere.example"})
    assert ("ask the committee for a new letter" in text_of(page), mailbox.take()) == (True, [])


def test_the_committee_mails_everyone_their_link(pairs, mailbox, committee):
    committee.post("/admin/leden/links/", {"mail": ""})
    assert len({re.search(r"/mijn/\w+", mail.get_content())[0] for _to, mail in mailbox.take()}) == 12


def test_without_smtp_nothing_is_sent_and_everything_else_works(pairs, evening, client, mailoutbox):
    Player.objects.update(email="iemand@example.org")
    assert "Noted" in say(pairs[1][0], evening, "both_off")
    assert "<form" not in client.get("/mijn/").content.decode()
    postman.submit(int).result()
    assert (mailoutbox, WaitingMail.objects.count()) == ([], 0)


def test_a_member_list_brings_addresses_and_a_wrong_one_is_left_out(competition, tmp_path):
    file = tmp_path / "leden.csv"
    file.write_text("Naam;E-mail\nAns Wulp;ans@example.org\nBep Snip;bep@ example\n")
    assert "is not one e-mail address" in command("import_members", file)
    assert dict(Player.objects.values_list("surname", "email")) == {"Wulp": "ans@example.org", "Snip": ""}
