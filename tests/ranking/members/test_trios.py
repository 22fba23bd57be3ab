import pytest
from django.test import Client

from club.models import Holiday, Notice, Player, WaitingMail
from ranking.members.forms import key_of
from ranking.queries.personal_data import personal_data
from ranking.queries.sign_off.wording import describe
from ranking.services.mail.messages import message_for
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player
from ranking.services.sign_off import guests
from tests.factories import PlayerFactory
from tests.helpers import text_of
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.members.acting import away, link_of, say, undo
from tests.trio_club import evening_when_it_is_the_turn_of, make_trio, state

AS_USUAL = {"Ans+Bep", "(Cor)"}


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 1)


@pytest.fixture
def trio(competition, pairs):
    return make_trio(competition)


@pytest.fixture
def evening(competition, trio):
    return evening_when_it_is_the_turn_of(trio[2], competition)


def page_of(player, evening):
    return text_of(Client().get(f"{link_of(player)}{evening.id}/"))


def mail_to(reader):
    return message_for(WaitingMail(reader=reader, language="en", notice=reader.notices_seen.first())).body


def test_each_of_the_three_sees_whose_turn_it_is(evening, pairs, trio):
    assert "You are coming, with Bep. Cor rests. Your trio has not said who rests" in page_of(trio[0], evening)
    assert "You rest. Ans and Bep play." in page_of(trio[2], evening)
    assert "rest" not in page_of(pairs[1][0], evening).split()


def test_any_of_them_can_say_who_rests_and_undo_it(evening, trio):
    ans, bep, cor = trio
    for _tap in range(2):
        assert "Bep rests, says Ans." in say(ans, evening, "rests", other=key_of(bep))
    assert (state(evening), Notice.objects.count()) == ({"Ans+Cor", "(Bep)"}, 1)
    assert "you rest that evening" in mail_to(bep)
    assert "you play with Ans that evening" in mail_to(cor)
    assert "back to how it was" in undo(ans)
    assert state(evening) == AS_USUAL


def test_a_later_word_on_who_rests_cannot_be_undone_by_an_earlier_one(evening, trio):
    say(trio[0], evening, "rests", other=key_of(trio[0]))
    say(trio[1], evening, "rests", other=key_of(trio[1]))
    assert "no longer be undone" in undo(trio[0])
    assert state(evening) == {"Ans+Cor", "(Bep)"}


def test_nobody_else_can_be_told_to_rest_or_to_come(evening, pairs, trio):
    outsider = pairs[1][0]
    assert "Nothing has been changed" in say(trio[0], evening, "rests", other=key_of(outsider))
    assert "Nothing has been changed" in say(outsider, evening, "rests", other=key_of(trio[0]))
    assert "Nothing has been changed" in say(trio[0], evening, "rests")
    assert state(evening) == AS_USUAL
    say(trio[0], evening, "both_off")
    assert "Nothing has been changed" in say(trio[0], evening, "both_on", other=key_of(outsider))


def test_whoever_was_to_rest_hears_that_they_play(evening, trio):
    ans, bep, cor = trio
    say(ans, evening, "off")
    assert state(evening) == {"Bep+Cor"}
    assert "Ans is not coming.\n\nAs it stands, you play with Bep" in mail_to(cor)
    assert "Nothing has been changed" in say(bep, evening, "rests", other=key_of(bep))
    say(bep, evening, "off")
    assert state(evening) == {"Cor"}
    assert "have no partner yet" in mail_to(cor)
    say(ans, evening, "on")
    assert state(evening) == {"Ans+Cor"}


def test_one_signs_off_for_all_three_and_two_can_come_after_all(evening, trio):
    ans, _bep, cor = trio
    assert "Cor, Ans and Bep are not coming." in say(cor, evening, "both_off")
    assert state(evening) == set()
    for _tap in range(2):
        assert "Noted" in (page := say(ans, evening, "both_on", other=key_of(cor)))
        assert "Ans and Cor are coming." in page
    assert state(evening) == {"Ans+Cor"}


def test_signing_off_again_takes_in_the_third_who_has_become_free_since(evening, trio):
    say(trio[2], evening, "off")
    say(trio[0], evening, "both_off")
    say(trio[2], evening, "seeking")
    assert state(evening) == {"Cor"}
    say(trio[0], evening, "both_off")
    assert state(evening) == set()


def test_two_who_play_are_not_parted_when_the_third_seeks_a_partner_too(evening, trio):
    ans, bep, cor = trio
    say(cor, evening, "seeking")
    say(ans, evening, "off")
    say(ans, evening, "seeking")
    assert state(evening) == {"Bep+Cor", "Ans"}
    assert "You are coming, with Cor." in page_of(bep, evening)


def test_whoever_rests_can_seek_a_partner_or_be_asked_along(evening, pairs, trio):
    say(trio[2], evening, "seeking")
    assert state(evening) == {"Ans+Bep", "Cor"}
    undo(trio[2])
    say(pairs[1][0], evening, "with_other", other=key_of(trio[2]), partner_too="on")
    assert state(evening) == {"Ans+Bep", "Cor+Noord01"}
    assert not trio[0].notices_seen.filter(player=pairs[1][0]).exists()


def test_the_two_who_were_told_to_play_still_do_if_an_arrangement_falls_through(evening, trio):
    guest = PlayerFactory(first_name="", surname="Gast", is_guest=True)
    say(trio[0], evening, "with_other", other=key_of(guest))
    assert state(evening) == {"Ans+Gast", "Bep+Cor"}
    say(guest, evening, "off")
    assert state(evening) == {"Bep+Cor", "(Ans)"}


def test_a_request_to_bring_a_guest_stands_whoever_rests(evening, trio):
    guests.ask_to_bring(trio[0], evening, "Gerda Gast", partner_stays_away=False)
    for resting in trio[:2]:
        say(trio[2], evening, "rests", other=key_of(resting))
        assert "You have asked to come with Gerda Gast" in page_of(trio[0], evening)


def test_a_holiday_is_for_one_two_or_all_three(evening, trio):
    ans, bep, cor = trio
    away(ans, evening.date, 0)
    assert state(evening) == {"Bep+Cor"}
    assert "the other two of your trio are expected" in mail_to(cor)
    assert "back to how it was" in undo(ans)
    away(ans, evening.date, 0, partner=bep.id)
    assert state(evening) == {"Cor"}
    assert "Ans and Bep are away" in mail_to(cor)
    undo(ans)
    assert "Ans, Bep and Cor are away" in away(ans, evening.date, 0, partner=f"{bep.id}-{cor.id}")
    assert state(evening) == set()
    undo(ans)
    assert (state(evening), Holiday.objects.count()) == (AS_USUAL, 0)


def test_after_the_deadline_a_member_cannot_change_who_rests(competition, evening, trio):
    competition.closes_days_before = 30
    competition.save()
    assert "too late" in say(trio[0], evening, "rests", other=key_of(trio[0]))
    assert state(evening) == AS_USUAL


def test_when_one_leaves_the_club_the_other_two_are_a_plain_pair(competition, evening, trio):
    Player.objects.filter(id=trio[0].id).update(left_on=evening.date)
    assert state(evening_in(competition, 5)) == {"Bep+Cor"}
    assert "Bep and Cor are not coming." in say(trio[1], evening, "both_off")


@pytest.mark.parametrize(("erased", "left"), [(0, "Bep and Cor"), (1, "Ans and Cor"), (2, "Ans and Bep")])
def test_a_notice_for_three_stays_for_the_other_two_when_one_is_erased(evening, trio, erased, left):
    say(trio[0], evening, "both_off")
    erase_player(trio[erased])
    assert describe(Notice.objects.get()) == f"{left} are not coming."
    assert state(evening) == set()


def test_a_merge_keeps_the_trio_and_its_notices(evening, trio):
    say(trio[0], evening, "both_off")
    kept = PlayerFactory(first_name="", surname="Cornelis")
    merge_players(kept, trio[2])
    assert describe(Notice.objects.get()) == "Ans, Bep and Cornelis are not coming."
    assert personal_data(kept)["regular_pairs"][0]["player3"] == kept.id
