"""A member's own result by mail, through a real SMTP server."""

import datetime
import re

import pytest
from django.test import Client
from django.utils import timezone

from club.models import ChangeRecord, Player, ResultImport, WaitingMail
from club.models.result_mail import ResultMailWish
from ranking.queries.personal_data import personal_data
from ranking.rules.settings import LINES
from ranking.services.calendar.evenings import remove_result
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player, hide_name
from ranking.services.results.excusing import excuse
from ranking.services.results.undoing import undo_import
from ranking.services.sign_off.personal_links import revoke_links
from ranking.services.write_frame.guard import previewing
from tests.factories import PlayerFactory
from tests.helpers import command, play, player, text_of
from tests.lineup_club import evening_in, make_pairs
from tests.mail_server import give_everyone_an_address
from tests.ranking.members.acting import link_of


@pytest.fixture
def reader(competition, mailbox):
    make_pairs(competition, 3)
    give_everyone_an_address()
    choose(player("Noord02"), "yes")
    return player("Noord02")


def choose(member, answer):
    client = Client(enforce_csrf_checks=True)
    return text_of(client.post(f"{link_of(member)}uitslagmail/", {"result_mail": answer}, follow=True))


def enter(competition, own=55, days_ago=0, **options):
    date = timezone.localdate() - datetime.timedelta(days=days_ago)
    scores = ("A Noord01 Zuid01 60", f"A Noord02 Zuid02 {own}", "A Noord03 Zuid03 35")
    return play(competition, str(date), *scores, replace=True, **options).evenings[0]


def later(mailbox):
    """The mails that arrive once their time has come."""
    WaitingMail.objects.exclude(due_at=None).update(due_at=timezone.now())
    return [message for _to, message in mailbox.take()]


def stop_link(message):
    return re.search(r"http://testserver(\S+/geen-mail/\S+)", message.get_content())[1]


def test_only_whoever_asked_gets_their_result_and_next_line_after_a_while(competition, mailbox, reader):
    coming = evening_in(competition, 1)
    enter(competition)
    assert mailbox.take() == []
    [message] = later(mailbox)
    assert (message["To"], message["Subject"].startswith("Your result of ")) == ("noord02@example.org", True)
    # The line averages 99.5, so 55% earns 99.5 + 5 / 0.675 = 106.9, and the ranking gains 7.4 / 6.
    for sentence in [
        "you played with Zuid02 in line A.",
        "With 55.00% you took place 2 of 3.",
        "That earned 106.9 points. Your ranking is now 100.73 (+1.23).",
        "That is place 3 in the club.",
        f"The next evening is on {coming.date:%A} {coming.date.day} ",
        "your next line will probably be A.",
    ]:
        assert sentence in message.get_content()
    assert reader.link.token not in message.as_string()


def test_the_mail_warns_of_a_grey_zone(competition, mailbox):
    make_pairs(competition, 20)
    give_everyone_an_address()
    choose(player("Noord10"), "yes")
    scores = (f"{LINES[number > 10]} Noord{number:02} Zuid{number:02} 50" for number in range(1, 21))
    play(competition, str(timezone.localdate()), *scores)
    [message] = later(mailbox)
    assert "you shared place 1 of 10" in message.get_content()
    assert "probably be A. It may become B" in message.get_content()


def test_it_is_offered_only_where_mail_can_arrive(competition, mailbox, settings):
    member = PlayerFactory()
    assert "no e-mail address for you" in choose(member, "yes")
    Player.objects.update(email="lid@example.org")
    assert "Mail me my result" in text_of(Client().get(link_of(member)))
    Client().get(f"{link_of(member)}uitslagmail/?result_mail=yes")
    settings.SENDS_MAIL = False
    assert "by e-mail" not in text_of(Client().get(link_of(member)))
    assert "sends no e-mail" in choose(member, "yes")
    assert not ResultMailWish.objects.exists()


def test_the_committee_can_ask_for_a_member_who_phones(competition, mailbox, reader, committee):
    address = f"/en/admin/leden/{player('Zuid03').id}/"
    assert f'action="{address}uitslagmail/"' in committee.get(f"{address}afmelden/").text
    committee.post(f"{address}uitslagmail/", {"result_mail": "yes"})
    enter(competition)
    assert "Eigen uitslag van" in text_of(committee.get("/admin/e-mail/"))
    assert "Met 35,00% eindigde u op plaats 3 van de 3." in later(mailbox)[1].get_content()


def test_opening_the_stop_link_changes_nothing_and_one_post_stops(competition, mailbox, reader):
    enter(competition, days_ago=1)
    [message] = later(mailbox)
    link, client = stop_link(message), Client(enforce_csrf_checks=True)
    assert message["List-Unsubscribe"].strip() == f"<http://testserver{link}>"
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    enter(competition)
    assert "Stop these mails" in text_of(client.get(link))
    assert WaitingMail.objects.count() == 1
    for _press in range(2):
        stopped = client.post(link, {"List-Unsubscribe": "One-Click"})
        assert (stopped.status_code, "no longer gets the result" in text_of(stopped)) == (200, True)
    enter(competition, own=70)
    assert later(mailbox) == []
    assert link.split("/")[-2] not in str(list(ChangeRecord.objects.values()))


def test_a_stop_link_outlives_a_pause_a_new_personal_link_and_a_merge(competition, mailbox, reader):
    enter(competition)
    link = stop_link(later(mailbox)[0])
    choose(reader, "no")
    revoke_links([reader])
    assert "It goes to noord02@example.org" in choose(reader, "yes")
    choose(kept := PlayerFactory(email="nieuw@example.org"), "yes")
    merge_players(kept, reader)
    play(competition, str(timezone.localdate()), "A Noord01 Zuid01 60", "A Noord02 Zuid02 55", replace=True)
    assert later(mailbox) == []
    Client().post(link)
    assert "Mail me my result" in text_of(Client().get(link_of(kept)))


def test_a_quick_correction_gives_one_mail_with_the_right_score(competition, mailbox, reader):
    enter(competition, own=5)
    enter(competition, own=55)
    [message] = later(mailbox)
    assert ("55.00%" in message.get_content(), "orrected" in message["Subject"]) == (True, False)


@pytest.mark.parametrize("take_back", [remove_result, lambda evening: undo_import(ResultImport.objects.get())])
def test_a_result_that_is_taken_back_in_time_is_not_mailed(competition, mailbox, reader, take_back):
    take_back(enter(competition))
    assert (WaitingMail.objects.count(), later(mailbox)) == (0, [])


def test_the_same_result_is_never_mailed_twice(competition, mailbox, reader):
    enter(competition)
    assert len(later(mailbox)) == 1
    undo_import(ResultImport.objects.get())
    for own in (55, 55, 55.4):
        enter(competition, own)
        command("rebuild")
        assert later(mailbox) == []


def test_a_late_correction_is_mailed_once(competition, mailbox, reader):
    subjects = []
    for own in (55, 61, 30):
        enter(competition, own)
        subjects += [message["Subject"].split()[0] for message in later(mailbox)]
    assert subjects == ["Your", "Corrected:"]


def test_a_correction_that_is_undone_in_time_is_not_mailed(competition, mailbox, reader):
    enter(competition)
    later(mailbox)
    enter(competition, own=70)
    undo_import(ResultImport.objects.latest("id"))
    assert later(mailbox) == []


def test_history_and_previews_are_not_mailed(competition, mailbox, reader, tmp_path):
    def import_days(*days_ago):
        days = [timezone.localdate() - datetime.timedelta(days=each) for each in days_ago]
        rows = [f"{day},A,Noord0{number},Zuid0{number},50" for day in days for number in (1, 2)]
        (tmp_path / "archive.csv").write_text("\n".join(["date,line,player1,player2,score", *rows]))
        command("import_results", tmp_path / "archive.csv", "--replace")

    import_days(21, 14, 7)
    with previewing():
        enter(competition)
    assert later(mailbox) == []
    import_days(21, 14, 7, 3, 1)
    assert len(later(mailbox)) == 1


def test_the_mail_waits_for_a_line_that_is_missing(competition, mailbox, reader):
    today, soon = str(timezone.localdate()), timezone.now() + datetime.timedelta(hours=1)
    play(competition, today, "A Noord02 Zuid02 50", "C Noord03 Zuid03 50")
    assert WaitingMail.objects.get().due_at > soon
    play(competition, today, "B Noord01 Zuid01 50")
    assert WaitingMail.objects.get().due_at < soon


def test_a_score_that_does_not_count_and_a_partner_who_hides(competition, mailbox, reader):
    excuse(enter(competition), [reader], "griep")
    hide_name(player("Zuid02"), True)
    words = later(mailbox)[0].get_content()
    assert "This score does not count for your ranking." in words
    assert not re.search("griep|Zuid02|earned", words)


def test_erasing_takes_the_wish_along(competition, mailbox, reader):
    enter(competition, days_ago=1)
    link = stop_link(later(mailbox)[0])
    assert personal_data(reader)["result_mail"] == [{"is_wanted": True, "language": "en"}]
    enter(competition)
    erase_player(reader)
    assert (later(mailbox), Client().get(link).status_code) == ([], 404)


@pytest.mark.django_db(transaction=True)
def test_a_restore_sends_nothing_and_keeps_who_wants_mail(competition, mailbox, reader, tmp_path):
    enter(competition, days_ago=1)
    command("backup", tmp_path / "club.zip")
    choose(reader, "no")
    choose(player("Zuid03"), "yes")
    command("restore", tmp_path / "club.zip")
    assert later(mailbox) == []
    enter(competition)
    assert [message["To"] for message in later(mailbox)] == ["zuid03@example.org"]
