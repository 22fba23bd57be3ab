import re
from itertools import combinations

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse
from django.utils import translation

from club.models import Holiday, Notice, RegularPair
from ranking.models import NoShow
from ranking.services.lineups.attendance_desk import mark
from ranking.services.lineups.publishing import publish
from ranking.services.sign_off.signing_off import give_notice
from tests.factories import PlayerFactory, UserFactory
from tests.forms import FormReader
from tests.helpers import command, play, player, text_of
from tests.lineup_club import WEEK, evening_in, make_pairs


@pytest.fixture
def evening(competition):
    make_pairs(competition, 5)
    evening = evening_in(competition)
    command("rules", "no_show_penalty=12")
    return evening


def step(evening, name="attendance"):
    with translation.override("en"):
        return reverse(f"evening_{name}", args=[evening.id])


def offered(page):
    return re.findall(r'<button[^>]* name="give_penalty".*?: (\w+)<', page.text)


def play_without_the_first_two_pairs(evening):
    play(evening.competition, str(evening.date), *(f"A Noord0{each} Zuid0{each} 50" for each in (3, 4, 5)))


def test_a_club_without_the_penalty_never_meets_it(evening, committee):
    command("rules", "no_show_penalty=0")
    mark(evening, [player("Noord01")], is_coming=False)
    assert "penalty" not in committee.get(step(evening)).text
    answer = committee.post(step(evening), {"give_penalty": player("Noord01").id}, follow=True)
    assert "This season has no penalty" in text_of(answer)


def test_one_tap_gives_it_after_publishing_and_one_takes_it_back(evening, committee):
    publish(evening)
    mark(evening, [absent := player("Noord01")], is_coming=False)
    assert offered(committee.get(step(evening))) == ["Noord01"]
    page = committee.post(step(evening), {"give_penalty": absent.id}, follow=True)
    assert "Noord01 Penalty: gets 88.0 points Take back" in text_of(page)
    assert re.search("Noord01 · [^·]+ · penalty for staying away", text_of(committee.get("/en/admin/logboek/")))
    page = committee.post(step(evening), {"take_back_penalty": absent.id}, follow=True)
    assert (offered(page), NoShow.objects.count()) == (["Noord01"], 0)


def test_those_who_signed_off_are_not_offered(evening, committee):
    give_notice(player("Noord01"), evening, Notice.Kind.BOTH_OFF, "tc")
    Holiday.objects.create(player=player("Noord02"), starts_on=evening.date, ends_on=evening.date)
    assert offered(committee.get(step(evening))) == []
    play_without_the_first_two_pairs(evening)
    assert offered(committee.get(step(evening, "result"))) == ["Zuid02"]


def test_after_the_result_the_move_of_the_ranking_is_shown_first(evening, committee):
    play_without_the_first_two_pairs(evening)
    question = committee.post(step(evening, "result"), {"give_penalty": player("Noord01").id})
    assert ("1 ranking changes" in text_of(question), NoShow.objects.count()) == (True, 0)
    form = FormReader(question)
    committee.post(form.action, form.data)
    assert player("Noord01").standings.latest("id").ranking == 98


def test_the_card_says_so_when_the_player_came_after_all(evening, committee):
    committee.post(step(evening), {"give_penalty": player("Noord03").id})
    play_without_the_first_two_pairs(evening)
    assert "Noord03 Is in the result, so the penalty does not count" in text_of(committee.get(step(evening)))


@pytest.mark.parametrize(("value", "reason"), [("", "Choose who"), ("999999", "no longer exists"), ("x", "no longer")])
def test_a_bad_choice_is_explained(evening, committee, value, reason):
    assert reason in text_of(committee.post(step(evening), {"give_penalty": value}, follow=True))


def test_it_takes_the_right_to_work_at_the_desk(evening, client):
    play_without_the_first_two_pairs(evening)
    onlooker = UserFactory()
    onlooker.user_permissions.add(Permission.objects.get(codename="view_evening"))
    client.force_login(onlooker)
    assert offered(client.get(step(evening, "result"))) == []
    assert client.post(step(evening, "result"), {"give_penalty": player("Noord01").id}).status_code == 403


def test_whoever_rested_in_a_trio_is_not_offered_whichever_two_played(evening, committee):
    three = [player("Noord01"), player("Zuid01"), PlayerFactory(first_name="", surname="Derde")]
    play(evening.competition, str(evening.date - WEEK), "A Noord01 Derde 50")
    RegularPair.objects.filter(player1=three[0]).update(player3=three[2])
    others = [f"A Noord0{each} Zuid0{each} 50" for each in (2, 3, 4, 5)]
    for first, second in combinations(three, 2):
        play(evening.competition, str(evening.date), f"A {first} {second} 50", *others, replace=True)
        assert offered(committee.get(step(evening, "result"))) == []


def test_someone_who_turns_up_late_loses_the_penalty(evening, committee):
    play(evening.competition, str(evening.date - WEEK), "A Noord01 Zuid01 50")
    committee.post(step(evening), {"give_penalty": player("Noord01").id})
    assert NoShow.objects.count() == 1
    committee.post(step(evening), {"coming": player("Noord01").id})
    assert NoShow.objects.count() == 0
