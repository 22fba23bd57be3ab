import datetime
import random
import re

import pytest
from django.utils import timezone

from club.models import Attendance, Evening, Holiday, Notice
from ranking.queries.sign_off.plans import Plan
from ranking.services.lineups import attendance_desk
from ranking.services.lineups.publishing import publish
from tests.factories import PlayerFactory
from tests.helpers import text_of
from tests.lineup_club import WEEK, evening_in
from tests.ranking.members.acting import EVERYONE, away, close, link_of, present, press, say, undo

OTHERS = EVERYONE - {"N1+Z1"}


@pytest.fixture
def closed(competition, pairs):
    """Tomorrow's evening, whose deadline was at the start of today."""
    close(competition)
    return evening_in(competition, weeks=1 / 7)


@pytest.mark.parametrize(
    ("kind", "left", "sentence"),
    [
        ("both_off", set(), "Noord01 and Zuid01 are not coming."),
        ("off", {"Z1"}, "Noord01 is not coming."),
        ("seeking_instead", {"N1"}, "Noord01 is looking for a partner. Zuid01 is not coming."),
    ],
)
def test_a_notice_is_confirmed_shown_to_the_committee_and_undone(pairs, evening, committee, kind, left, sentence):
    assert f"{sentence} The committee can see this now." in say(pairs[1][0], evening, kind)
    assert present(evening) == OTHERS | left
    desk_page = f"/en/admin/avond/{evening.id}/aanwezig/"
    when = f"{timezone.localtime(Notice.objects.get().made_at):%H:%M}"
    assert re.search(f"{sentence} By Noord01, [^:]+ {when}", text_of(committee.get(desk_page)))
    assert "It is back to how it was." in undo(pairs[1][0])
    assert (present(evening), Attendance.objects.count()) == (EVERYONE, 0)
    assert "Undone by Noord01" in text_of(committee.get(desk_page))


def test_the_partner_sees_what_was_said_and_can_sign_both_on_again(pairs, evening, client):
    say(pairs[1][0], evening, "both_off")
    page = text_of(client.get(link_of(pairs[1][1])))
    assert ("You have signed off." in page, "By Noord01" in page, "Undo" in page) == (True, True, False)
    say(pairs[1][1], evening, "both_on")
    assert present(evening) == EVERYONE


@pytest.mark.parametrize(("more", "left"), [({"partner_too": "on"}, set()), ({}, {"Z1"})])
def test_coming_with_someone_else(pairs, evening, more, left):
    substitute = PlayerFactory(surname="Gast09", is_guest=True)
    assert "You are coming, with Speler Gast09" in say(pairs[1][0], evening, "with_other", other=substitute.id, **more)
    assert present(evening) == OTHERS | {"G9+N1"} | left


def test_seekers_see_each_other_closest_first_and_one_takes_up_the_offer(pairs, evening, client):
    for number in (1, 3, 6, 4):
        page = say(pairs[number][0], evening, "seeking_instead")
    say(pairs[5][0], evening, "off")
    assert re.findall(r"Play with (\w+)", page) == ["Noord03", "Noord06", "Noord01"]
    assert "Play with" not in text_of(client.get(link_of(pairs[5][1])))
    say(pairs[4][0], evening, "with_other", other=pairs[3][0].id)
    assert present(evening) == {"N1", "N2+Z2", "N3+N4", "Z5", "N6"}
    asked = text_of(client.get(link_of(pairs[3][0])))
    assert ("You are coming, with Noord04" in asked, "Zuid04 is not" in asked) == (True, False)
    assert "Noord03 cannot be chosen yet" in say(pairs[1][0], evening, "with_other", other=pairs[3][0].id)
    undo(pairs[4][0])
    assert Plan(pairs[3][0], evening).is_seeking


def test_a_second_tap_changes_nothing_more(pairs, evening):
    for _tap in range(2):
        assert "Noted" in say(pairs[1][0], evening, "both_off")
    for _tap in range(2):
        assert "Noted" in away(pairs[2][0], evening.date, 3)
    for _tap in range(2):
        assert "back to how it was" in undo(pairs[1][0])
    assert (Notice.objects.count(), Holiday.objects.count()) == (2, 1)


def test_undoing_never_overrules_a_later_word(pairs, evening):
    say(pairs[1][0], evening, "both_off")
    attendance_desk.mark(evening, [pairs[1][1]], is_coming=True)
    assert "can no longer be undone" in undo(pairs[1][0])
    assert present(evening) == OTHERS | {"Z1"}


def test_a_holiday_covers_its_evenings_and_undoing_it_brings_arrangements_back(competition, pairs, evening):
    second, third = evening_in(competition, 2), evening_in(competition, 3)
    say(pairs[2][0], second, "seeking_instead")
    say(pairs[1][0], second, "with_other", other=pairs[2][0].id, partner_too="on")
    arranged = present(second)
    assert "Noord01 and Zuid01 are away from" in away(pairs[1][0], evening.date, 7, pairs[1][1].id)
    assert [present(each) for each in (evening, second, third)] == [OTHERS, OTHERS - {"N2+Z2"} | {"N2"}, EVERYONE]
    undo(pairs[1][0])
    assert (present(evening), present(second), Holiday.objects.count()) == (EVERYONE, arranged, 0)


@pytest.mark.parametrize(
    ("start", "days", "message"),
    [(1, -1, "within a year"), (1, 500, "within a year"), (-3, 2, "have passed"), (900, 1, "Check the year")],
)
def test_impossible_days_are_refused(pairs, evening, start, days, message):
    assert message in away(pairs[1][0], timezone.localdate() + start * WEEK, days)
    assert not Holiday.objects.exists()


def test_after_the_deadline_the_page_says_whom_to_call(pairs, closed, client):
    page = text_of(client.get(link_of(pairs[1][0])))
    assert ("Please call Truus, 0600." in page, "We are not coming" in page) == (True, False)
    for answer in (say(pairs[1][0], closed, "both_off"), away(pairs[1][0], closed.date, 0)):
        assert "Nothing has been changed. It is too late" in answer
    assert present(closed) == EVERYONE


def test_the_committee_acts_for_a_member_after_the_deadline_too(pairs, closed, committee, committee_member):
    url = committee.get(f"/en/admin/avond/{closed.id}/telefoon/?speler={pairs[1][0].id}").url
    assert "csrfmiddlewaretoken" in committee.get(url).content.decode()
    page = committee.post(url, {"evening": closed.id, "kind": "both_off"}, follow=True)
    assert f"By {committee_member.username}," in text_of(page)
    assert "too late" in undo(pairs[1][0])
    assert present(closed) == OTHERS
    committee.post(url, {"undo": Notice.objects.get().id})
    assert present(closed) == EVERYONE


def test_the_deadline_is_dutch_time_in_summer_and_winter(competition):
    deadlines = [Evening(competition=competition, date=datetime.date(2025, month, 1)).deadline for month in (1, 7)]
    assert [each.astimezone(datetime.UTC).hour for each in deadlines] == [11, 10]


def test_a_sign_off_after_publishing_asks_the_committee_to_mend_the_lineup(pairs, evening, committee, client):
    publish(evening)
    assert re.search(r"line A, pair \d", text_of(client.get(link_of(pairs[1][0]))))
    say(pairs[1][0], evening, "both_off")
    assert "Mend the line-up" in text_of(committee.get(f"/en/admin/avond/{evening.id}/aanwezig/"))


def test_a_cancelled_evening_is_shown_and_takes_no_notice(pairs, evening):
    Evening.objects.update(status="cancelled")
    assert "has been cancelled" in say(pairs[1][0], evening, "off")
    assert not Attendance.objects.exists()


@pytest.mark.parametrize(
    "data", [{}, {"kind": "away"}, {"kind": "with_other"}, {"kind": "off", "evening": "9" * 30}, {"undo": "9" * 30}]
)
def test_a_form_that_makes_no_sense_changes_nothing(pairs, evening, data):
    assert "Nothing has been changed." in press(pairs[1][0], **{"evening": evening.id, **data})
    assert not Notice.objects.exists()


def test_any_run_of_notices_can_be_undone_back_to_the_start(pairs, evening):
    chance, players = random.Random(4), [player for number in (1, 2, 3) for player in pairs[number]]
    states = []
    for _step in range(25):
        player, before, count = chance.choice(players), present(evening), Notice.objects.count()
        say(player, evening, chance.choice(Plan(player, evening).choices), other=chance.choice(players).id)
        if Notice.objects.count() > count:
            states.append(before)
        assert {"N4+Z4", "N5+Z5", "N6+Z6"} <= present(evening)
    assert len(states) > 12
    for notice in Notice.objects.all():
        press(notice.player, undo=notice.id)
        assert present(evening) == states.pop()
