import datetime
import random
import re

import pytest
from django.utils import timezone
from django.utils.formats import date_format

from club.models import Attendance, Holiday, Notice
from club.services.refusal import Refusal
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.sign_off.notice_effects import plans_not_put_back
from ranking.queries.sign_off.plans import Plan
from ranking.services.lineups import attendance_desk
from ranking.services.sign_off.signing_off import AlreadyNoted, give_notice, note_absence
from ranking.services.sign_off.undoing import undo_notice
from tests.factories import PlayerFactory
from tests.lineup_club import WEEK, evening_in
from tests.ranking.members.acting import EVERYONE, away, close, link_of, present, press, say, undo

OTHERS = EVERYONE - {"N1+Z1"}
AS_IT_WAS = "It is back to how it was."
DAY = datetime.timedelta(days=1)


@pytest.fixture
def guest(db):
    return PlayerFactory(surname="Gast09", is_guest=True)


def test_a_member_without_a_regular_partner_cannot_undo_a_holiday_after_the_deadline(competition, pairs, guest):
    tomorrow = evening_in(competition, 1 / 7)
    say(guest, tomorrow, "with_other", other=PlayerFactory(surname="Gast08").id)
    away(guest, tomorrow.date, 14)
    close(competition)
    assert "Nothing has been changed. It is too late" in undo(guest)
    assert present(tomorrow) == EVERYONE | {"G8"}


def test_a_holiday_that_changed_nothing_at_a_closed_evening_can_be_undone(competition, pairs):
    tomorrow = evening_in(competition, 1 / 7)
    say(pairs[1][0], tomorrow, "both_off")
    away(pairs[1][0], tomorrow.date, 14)
    close(competition)
    assert AS_IT_WAS in undo(pairs[1][0])
    assert (present(tomorrow), Holiday.objects.count()) == (OTHERS, 0)


@pytest.mark.parametrize("is_holiday", [False, True])
def test_undo_says_so_when_the_partner_has_been_taken(pairs, evening, guest, is_holiday):
    away(pairs[1][0], evening.date, 7) if is_holiday else say(pairs[1][0], evening, "off")
    say(pairs[1][1], evening, "with_other", other=guest.id)
    page = undo(pairs[1][0])
    assert AS_IT_WAS not in page
    assert "You are coming, but have no partner yet. Zuid01 has other plans." in page
    assert present(evening) == OTHERS | {"N1", "G9+Z1"}


def test_a_holiday_is_undone_although_one_of_its_arrangements_cannot_come_back(competition, pairs, evening, guest):
    second = evening_in(competition, 2)
    say(pairs[1][0], evening, "with_other", other=guest.id)
    away(pairs[1][0], evening.date, 7)
    say(pairs[2][0], evening, "with_other", other=guest.id, partner_too="on")
    assert "You are coming, with Zuid01." in undo(pairs[1][0]).partition("please note")[2]
    assert (present(evening), present(second)) == (EVERYONE - {"N2+Z2"} | {"G9+N2"}, EVERYONE)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_two_overlapping_holidays_one_holds_until_both_are_undone(pairs, evening, guest, order):
    say(pairs[1][0], evening, "with_other", other=guest.id, partner_too="on")
    away(pairs[1][0], evening.date - DAY, 2)
    away(pairs[1][0], evening.date, 7)
    first, last = (Notice.objects.filter(kind="away")[index] for index in order)
    assert "This evening falls in another absence of yours." in press(pairs[1][0], undo=first.id)
    assert present(evening) == OTHERS | {"G9"}
    assert AS_IT_WAS in press(pairs[1][0], undo=last.id)
    assert present(evening) == OTHERS | {"G9+N1"}


def test_the_same_holiday_after_coming_after_all_signs_off_again(pairs, evening):
    away(pairs[1][0], evening.date, 7, pairs[1][1].id)
    say(pairs[1][0], evening, "both_on")
    assert "Noted" in away(pairs[1][0], evening.date, 7, pairs[1][1].id)
    assert present(evening) == OTHERS
    undo(pairs[1][0])
    assert present(evening) == EVERYONE


def test_a_first_day_with_last_years_number_is_refused(pairs, evening):
    first_day = evening.date + WEEK - 365 * DAY
    assert f"The first day, {date_format(first_day, 'j F Y')}, is long past." in away(pairs[1][0], first_day, 372)
    assert not Holiday.objects.exists()


def test_a_holiday_may_have_begun_and_its_confirmation_has_both_years(pairs, evening):
    first_day = timezone.localdate() - 3 * DAY
    days = f"from {date_format(first_day, 'j F Y')} until {date_format(first_day + 2 * WEEK, 'j F Y')}."
    assert days in away(pairs[1][0], first_day, 14)
    assert present(evening) == OTHERS | {"Z1"}


def test_a_holiday_leaves_a_closed_evening_alone_and_holds_for_the_rest(competition, pairs, evening, guest):
    tomorrow = evening_in(competition, 1 / 7)
    say(pairs[1][1], tomorrow, "with_other", other=guest.id)
    close(competition)
    arranged = present(tomorrow)
    for _tap in range(2):
        page = away(pairs[1][0], tomorrow.date, 14, pairs[1][1].id)
    assert f"This came too late for {tomorrow}." in page
    assert f"now. It is too late to change {tomorrow} here. Please call Truus, 0600." in page
    assert (present(tomorrow), present(evening), Holiday.objects.count()) == (arranged, OTHERS, 2)
    assert "Undone" in undo(pairs[1][0])
    assert (present(tomorrow), present(evening), Attendance.objects.count()) == (arranged, EVERYONE, 2)


def test_two_seekers_who_choose_each_other_are_both_told_that_it_is_noted(pairs, evening, client):
    one, other = pairs[1][0], pairs[2][0]
    for seeker in (one, other):
        say(seeker, evening, "seeking_instead")
    opened = {each: client.get(link_of(each)).content.decode() for each in (one, other)}
    for seeker, html in opened.items():
        offers = html.partition("choices seekers")[2].partition("</form>")[0]
        page = press(seeker, **dict(re.findall(r'name="(\S+)" value="(\S*)"', offers)))
    assert ("Noted" in page, "You are coming, with Noord01" in page, Notice.objects.count()) == (True, True, 3)


def test_choosing_the_partner_whom_the_committee_has_just_given_is_no_error(pairs, evening, guest):
    say(pairs[1][0], evening, "seeking_instead")
    attendance_desk.pair_up(evening, pairs[1][0], guest)
    assert "Noted" in say(pairs[1][0], evening, "with_other", other=guest.id)
    assert present(evening) == OTHERS | {"G9+N1"}


def stored():
    said = Attendance.objects.values_list("evening", "player", "is_coming", "partner", "seeks_partner")
    return set(said), set(Holiday.objects.values_list())


def any_notice(chance, players, evenings):
    """None if it was refused, or had been said already."""
    player, evening = chance.choice(players), chance.choice(evenings)
    plan = Plan(player, evening)
    try:
        if chance.random() < 0.4:
            partner = chance.choice([None, plan.regular_partner])
            return note_absence(player, evening.date, evening.date + chance.randrange(3) * WEEK, partner)
        kind = chance.choice(plan.choices)
        other = chance.choice(players) if kind == "with_other" else None
        return give_notice(player, evening, kind, other=other, partner_too=bool(other) and chance.random() < 0.5)
    except (Refusal, AlreadyNoted):
        return None


@pytest.fixture
def crowd(competition, pairs, guest):
    """Five players, and three evenings of which the first is tomorrow."""
    return [*pairs[1], *pairs[2], guest], [evening_in(competition, weeks) for weeks in (1 / 7, 1, 2)]


@pytest.mark.parametrize("seed", range(4))
def test_any_notice_or_holiday_and_then_its_undo_gives_the_same_data(competition, crowd, seed):
    chance, undone = random.Random(seed), 0
    for step in range(40):
        if step == 20:
            close(competition)
        before = stored()
        if not (notice := any_notice(chance, *crowd)):
            assert stored() == before
        elif chance.random() < 0.6:
            undo_notice(notice)
            assert stored() == before
            undone += 1
    assert undone > 8


@pytest.mark.parametrize("seed", range(4))
def test_an_undo_in_any_order_puts_the_member_back_or_says_that_it_does_not(competition, crowd, seed):
    chance, (players, evenings), given = random.Random(seed), crowd, []

    def partners():
        turnouts = {evening: Proposal(evening).turnout for evening in evenings}
        return {evening: {each: at.partner_of(each) for each in at.coming} for evening, at in turnouts.items()}

    for _step in range(14):
        before = partners()
        if notice := any_notice(chance, players, evenings):
            given.append((notice, before))
    close(competition)
    at_the_deadline, undone = partners()[evenings[0]], 0
    for notice, before in chance.sample(given, len(given)):
        data = stored()
        try:
            undo_notice(notice)
        except Refusal:
            assert stored() == data
            continue
        undone, now, told = undone + 1, partners(), [plan.evening for plan in plans_not_put_back(notice)]
        assert now[evenings[0]] == at_the_deadline
        for evening in evenings:
            if notice in Notice.objects.about(evening) and (partner := before[evening].get(notice.player)):
                assert now[evening].get(notice.player) == partner or evening in told
        said = {(evening, player, partner) for evening, player, _coming, partner, _seeks in stored()[0] if partner}
        assert said == {(evening, partner, player) for evening, player, partner in said}
    assert undone > 1
