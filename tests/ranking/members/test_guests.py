"""A member brings a new guest, once the committee has approved."""

import json

import pytest
from django.test import Client

from club.models import ChangeRecord, GuestRequest, Player
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar.seasons import close_season
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player
from tests.factories import PlayerFactory
from tests.forms import FormReader
from tests.helpers import player, text_of
from tests.ranking.members.acting import EVERYONE, link_of, present, say, undo

LAPSED = "This request has been answered, changed or withdrawn in the meantime."


@pytest.fixture
def member(evening):
    return player("Noord01")


def ask(member, evening, name="Ria Gast07", **more):
    data = {"name": name, "partner_stays_away": "on"} | more
    return text_of(Client().post(f"{link_of(member)}{evening.id}/gast/", data, follow=True))


def open_requests(committee, evening):
    return committee.get(f"/en/admin/avond/{evening.id}/gasten/")


def answer(committee, page, word, **filled_in):
    [form] = page.context["forms"]
    data = FormReader(page).data | {form.prefix: word} | {form.add_prefix(key): filled_in[key] for key in filled_in}
    return text_of(committee.post(page.request["PATH_INFO"], data, follow=True))


def test_asking_changes_nothing_and_the_committee_sees_it_at_home_and_at_the_desk(committee, member, evening):
    assert f"{link_of(member)}{evening.id}/gast/" in Client().get(link_of(member)).text
    assert "You have asked to come with Ria Gast07" in ask(member, evening)
    assert present(evening) == EVERYONE
    assert not Player.objects.filter(is_guest=True).exists()
    for address in ("/en/admin/", f"/en/admin/avond/{evening.id}/aanwezig/"):
        assert "Noord01 wants to come with Ria Gast07" in text_of(committee.get(address))


@pytest.mark.parametrize(("stays_away", "left_over"), [("on", set()), ("", {"Z1"})])
def test_approving_makes_the_guest_and_the_pair(committee, member, evening, stays_away, left_over):
    ask(member, evening, partner_stays_away=stays_away)
    said = answer(committee, open_requests(committee, evening), "approve", name="Ria Gast08", start_value="61,5")
    assert "Noord01 is coming with Ria Gast08." in said
    assert present(evening) == EVERYONE - {"N1+Z1"} | {"G8+N1"} | left_over
    assert Proposal(evening).ranking(Player.objects.get(is_guest=True)) == 61.5
    assert not GuestRequest.objects.exists()
    assert "Noord01 is coming with Ria Gast08." in text_of(Client().get(link_of(member)))


def test_the_member_can_undo_an_approved_guest(committee, member, evening):
    ask(member, evening)
    answer(committee, open_requests(committee, evening), "approve")
    undo(member)
    assert present(evening) == EVERYONE


def test_approving_twice_makes_one_guest(committee, member, evening):
    ask(member, evening)
    ask(member, evening)
    page = open_requests(committee, evening)
    answer(committee, page, "approve")
    assert LAPSED in answer(committee, page, "approve", start_value="70")
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_name_like_a_known_one_is_asked_about(committee, member, evening):
    known = PlayerFactory(first_name="Rita", surname="Gast07", is_guest=True)
    ask(member, evening)
    assert "This field is required" in answer(committee, open_requests(committee, evening), "approve", who="")
    answer(committee, open_requests(committee, evening), "approve", who=known.id)
    assert Proposal(evening).turnout.partner_of(member) == known
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_known_player_is_not_taken_from_their_partner(committee, member, evening):
    ask(member, evening, "Noord02")
    said = answer(committee, open_requests(committee, evening), "approve", who=player("Noord02").id)
    assert "Noord02 already plays with Zuid02" in said
    assert present(evening) == EVERYONE


def test_a_declined_request_is_shown_holds_when_asked_again_and_can_still_be_approved(committee, member, evening):
    ask(member, evening)
    answer(committee, open_requests(committee, evening), "decline")
    assert "cannot take Ria Gast07 as a guest" in ask(member, evening)
    assert "wants to come" not in text_of(committee.get("/en/admin/"))
    answer(committee, open_requests(committee, evening), "approve")
    assert "G7+N1" in present(evening)


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda member, evening: ask(member, evening, withdraw=""),
        lambda member, evening: ask(member, evening, "Toos Ander09"),
        lambda member, evening: say(member, evening, "both_off"),
        lambda member, evening: say(member, evening, "with_other", other=PlayerFactory(surname="Vrij01").id),
    ],
    ids=["withdrawn", "another name", "signed off", "another partner"],
)
def test_a_page_from_before_the_member_changed_their_mind_approves_nothing(committee, member, evening, meanwhile):
    ask(member, evening)
    page = open_requests(committee, evening)
    meanwhile(member, evening)
    assert LAPSED in answer(committee, page, "approve")
    assert not Player.objects.filter(is_guest=True).exists()


def test_the_request_stands_when_only_the_partner_signs_off(committee, member, evening):
    ask(member, evening)
    say(player("Zuid01"), evening, "off")
    answer(committee, open_requests(committee, evening), "approve")
    assert present(evening) == EVERYONE - {"N1+Z1"} | {"G7+N1"}


@pytest.mark.parametrize("name", ["", "Invaller", "Ria Mol & Jan Mol", "x" * 101])
def test_what_is_not_one_name_is_not_stored(member, evening, name):
    assert "Bring a new guest" in ask(member, evening, name)
    assert not GuestRequest.objects.exists()


def test_after_the_deadline_the_member_has_to_call(competition, member, evening):
    competition.closes_days_before = 8
    competition.save()
    assert "Please call Truus" in ask(member, evening)
    assert not GuestRequest.objects.exists()


def test_a_merge_keeps_the_request(member, evening):
    ask(PlayerFactory(surname="Dubbel"), evening)
    merge_players(member, player("Dubbel"))
    assert member.guest_requests.get().name == "Ria Gast07"


@pytest.mark.parametrize("forget", [lambda member, evening: erase_player(member), lambda _, e: close_season(e.season)])
def test_the_guests_name_is_not_logged_and_goes_with_the_member_or_the_season(member, evening, forget):
    ask(member, evening)
    forget(member, evening)
    assert not GuestRequest.objects.exists()
    assert "Gast07" not in json.dumps(list(ChangeRecord.objects.values_list("before", "after")))
