"""A page that is out of date overwrites nothing, says what changed, and keeps what was typed."""

import re

import pytest

from club.models import Evening, Player
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups import attendance_desk, publishing
from ranking.services.players.privacy import erase_player
from tests.forms import FormReader, go_ahead, submit
from tests.helpers import export, facts, play, player, text_of
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.members.acting import link_of, present, press, say

ADMIN = "/en/admin/"


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 6)


@pytest.fixture
def evening(competition, pairs):
    return evening_in(competition, 1)


def test_a_name_that_was_hidden_meanwhile_stays_hidden(committee, pairs):
    member = pairs[1][0]
    form = committee.get(f"{ADMIN}club/player/{member.id}/change/")
    press(member, hide="yes")
    assert "and that stays: Hide the name" in text_of(submit(committee, form, email="noord@example.org"))
    member.refresh_from_db()
    assert (member.hides_name, member.email) == (True, "noord@example.org")


@pytest.mark.parametrize("typed", [{}, {"email": "noord@example.org"}, {"surname": "Noord-Oost"}])
def test_a_person_who_was_erased_meanwhile_stays_erased(committee, pairs, typed):
    member = pairs[1][0]
    form = committee.get(f"{ADMIN}club/player/{member.id}/change/")
    erase_player(member)
    answer = submit(committee, form, **typed)
    member.refresh_from_db()
    assert (member.is_erased, member.hides_name, member.email, member.federation_number) == (True, True, "", None)
    if typed:
        assert "person erased" in text_of(answer)
        assert {name: FormReader(answer).data[name][0] for name in typed} == typed


def test_two_people_who_change_different_settings_lose_neither(committee, evening):
    mine, theirs = (committee.get(f"{ADMIN}club/season/{evening.season_id}/change/") for _both in range(2))
    submit(committee, theirs, **{"ruleset-0-rounds": 7, "ruleset-0-cap": "on"})
    submit(committee, mine, **{"ruleset-0-min_tables": 4})
    evening.season.ruleset.refresh_from_db()
    rules = evening.season.ruleset.rules
    assert (rules.rounds, rules.cap, rules.min_tables) == (7, True, 4)


def test_the_second_to_change_one_setting_is_told_and_can_then_insist(committee, committee_member, evening):
    mine, theirs = (committee.get(f"{ADMIN}club/season/{evening.season_id}/change/") for _both in range(2))
    submit(committee, theirs, **{"ruleset-0-rounds": 7, "ruleset-0-max_lines": 2})
    mistyped = submit(committee, mine, **{"ruleset-0-rounds": 8, "ruleset-0-window": 0})
    told = submit(committee, mistyped, **{"ruleset-0-window": 6})
    assert re.search(rf"Changed by {committee_member.username} at [0-9:]+ \(settings\): Rounds: 7", text_of(told))
    assert ("required" in text_of(told), "successfully" in text_of(told)) == (False, False)
    submit(committee, told)
    evening.season.ruleset.refresh_from_db()
    assert (evening.season.ruleset.rounds, evening.season.ruleset.max_lines) == (8, 2)


def test_a_published_line_up_is_no_reason_to_refuse_an_evenings_title(committee, evening):
    form = committee.get(f"{ADMIN}club/evening/{evening.id}/change/")
    publishing.publish(evening)
    submit(committee, form, title="Kerstdrive")
    evening.refresh_from_db()
    assert (evening.title, evening.is_published) == ("Kerstdrive", True)


@pytest.mark.parametrize("button", ["split", "absent"])
def test_an_old_desk_does_not_dissolve_a_new_pair(committee, pairs, evening, button):
    first, second, third = (pairs[number][0] for number in (1, 2, 3))
    attendance_desk.mark(evening, [pairs[number][1] for number in (1, 2, 3)], is_coming=False)
    attendance_desk.pair_up(evening, first, second)
    desk = committee.get(f"{ADMIN}avond/{evening.id}/aanwezig/")
    attendance_desk.split_up(evening, [first])
    attendance_desk.pair_up(evening, first, third)
    seen = FormReader(desk).data["last_seen"]
    tap = {"split": f"{first.id} {second.id}"} if button == "split" else {"absent": third.id}
    answer = committee.post(desk.request["PATH_INFO"], {"last_seen": seen, **tap})
    assert "with Noord03" in text_of(answer).partition("you would have overwritten it")[2][:300]
    assert "N1+N3" in present(evening)


def test_another_member_signing_off_is_no_conflict(committee, pairs, evening):
    desk = committee.get(f"{ADMIN}avond/{evening.id}/aanwezig/")
    say(pairs[2][0], evening, "both_off")
    committee.post(
        desk.request["PATH_INFO"], {"last_seen": FormReader(desk).data["last_seen"], "absent": pairs[1][0].id}
    )
    assert present(evening) == {"Z1", "N3+Z3", "N4+Z4", "N5+Z5", "N6+Z6"}


def test_a_members_old_page_is_refused_without_saying_who_did_what(client, pairs, evening):
    member = pairs[1][0]
    page = client.get(link_of(member))
    attendance_desk.mark(evening, [pairs[1][1], pairs[2][1]], is_coming=False)
    attendance_desk.pair_up(evening, member, pairs[2][0])
    data = {"last_seen": FormReader(page).data["last_seen"], "evening": evening.id, "kind": "off"}
    answer = text_of(client.post(link_of(member), data))
    assert "Please look again" in answer
    assert ("You are coming, with Noord02" in answer, "Changed by" in answer) == (True, False)


def test_an_open_withdrawal_does_not_throw_away_a_repair(committee, pairs, evening):
    published = publishing.publish(evening)
    question = committee.get(f"{ADMIN}avond/{evening.id}/intrekken/")
    attendance_desk.mark(evening, pairs[6], is_coming=False)
    repair = LateChanges(Proposal(evening), published_lineup(evening)).keeping_numbers
    publishing.repair(evening, repair.lineup.fingerprint, published.fingerprint)
    assert "you would have overwritten it" in text_of(submit(committee, question))
    assert len(published_lineup(evening).seated) == 5


class TestTwoPeopleWithOneResult:
    @pytest.fixture
    def forms(self, committee, competition, pairs):
        evening = play(competition, str(evening_in(competition).date), "A Noord01 Zuid01 60", "A Noord02 Zuid02 40")
        return [committee.get(f"{ADMIN}avond/{evening.evenings[0].id}/uitslag/invoeren/") for _both in range(2)]

    def add_line(self, committee, form, line, *numbers):
        data = FormReader(form).data
        added = {
            "line": [line, ""],
            "player1": [f"Noord0{number}" for number in numbers],
            "player2": [f"Zuid0{number}" for number in numbers],
            "score": ["55", "45"],
        }
        return submit(committee, form, row=[1, 2, 3, 4], **{name: data[name][:2] + added[name] for name in added})

    def stored(self):
        return [f"{row['line']}{row['player1'][-1]} {row['score']:g}" for row in export("results")]

    @pytest.mark.parametrize("previews_first", [False, True])
    def test_each_adds_a_line_and_all_three_stand(self, committee, forms, previews_first):
        early = self.add_line(committee, forms[1], "c", 5, 6)
        submit(committee, self.add_line(committee, forms[0], "B", 3, 4), confirm="")
        submit(committee, early if previews_first else self.add_line(committee, forms[1], "c", 5, 6), confirm="")
        assert self.stored() == ["A1 60", "A2 40", "B3 55", "B4 45", "C5 55", "C6 45"]

    def test_each_corrects_another_score_and_both_stand(self, committee, forms):
        submit(committee, submit(committee, forms[0], score=["61", "40,00"], not_counting="on"), confirm="")
        submit(committee, submit(committee, forms[1], score=["60.00", "39"]), confirm="")
        assert self.stored() == ["A1 61", "A2 39"]
        assert not Player.objects.get(surname="Noord01").participations.get().evening.counts

    def test_the_second_to_correct_one_score_is_told_and_keeps_what_was_typed(self, committee, forms):
        submit(committee, submit(committee, forms[0], score=["61", "40.00"]), confirm="")
        told = submit(committee, forms[1], score=["62", "40.00"])
        assert "(result): A Noord01 & Zuid01 · 61.00" in text_of(told)
        assert (FormReader(told).data["score"][:2], self.stored()) == (["62", "40.00"], ["A1 61", "A2 40"])
        assert "go from 61.00 (A) to 62.00 (A)" in text_of(submit(committee, told))

    def test_a_result_that_was_removed_meanwhile_does_not_come_back(self, committee, forms):
        submit(committee, committee.get(forms[0].request["PATH_INFO"].replace("invoeren", "verwijderen")))
        submit(committee, self.add_line(committee, forms[1], "B", 3, 4), confirm="")
        assert self.stored() == ["B3 55", "B4 45"]


def test_a_question_is_asked_again_when_its_answer_has_gone_out_of_date(committee, competition, pairs):
    given = {"player": pairs[1][0].id, "value": 60}
    question = submit(committee, committee.get(f"{ADMIN}ranking/startvalue/add/"), **given)
    assert "Noord01 100.00 → becomes 60.00" in text_of(question)
    play(competition, str(evening_in(competition, -1).date), "A Noord01 Zuid01 60", "A Noord02 Zuid02 40")
    again = go_ahead(committee, question)
    assert ("becomes 60.00" in text_of(again), "100.00" in text_of(again)) == (True, False)


def test_a_reason_for_an_excuse_that_a_colleague_has_reworded_is_not_overwritten(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    half = player("Ans").participations.get()
    address = f"{ADMIN}club/participation/{half.id}/change/"
    go_ahead(committee, submit(committee, committee.get(address), excuse="ill"))
    mine, theirs = committee.get(address), committee.get(address)
    submit(committee, theirs, excuse="called away")
    answer = submit(committee, mine, excuse="dizzy")
    half.refresh_from_db()
    assert (half.excuse, FormReader(answer).data["excuse"]) == ("called away", ["dizzy"])
    log = text_of(committee.get(f"{ADMIN}logboek/"))
    assert (": changed" in log, "called away" in log) == (True, False)


def test_a_form_from_before_its_season_closed_says_so_and_keeps_what_was_typed(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    evening = Evening.objects.get()
    typed = {f"season/{evening.season_id}": ("ruleset-0-rounds", "7"), f"evening/{evening.id}": ("title", "Drive")}
    forms = [(committee.get(f"{ADMIN}club/{what}/change/"), *change) for what, change in typed.items()]
    close_season(evening.season)
    before = facts()
    for form, field, value in forms:
        answer = submit(committee, form, **{field: value})
        assert "a closed season (2024-2025)" in text_of(answer)
        assert (FormReader(answer).data[field], facts()) == ([value], before)
    for what in typed:
        assert "_save" not in committee.get(f"{ADMIN}club/{what}/change/").content.decode()
        committee.post(f"{ADMIN}club/{what}/delete/", {"post": "yes"})
        assert facts() == before


def test_a_conflict_gives_the_colleagues_latest_value_and_not_ones_own(committee, pairs):
    address = f"{ADMIN}club/player/{pairs[1][0].id}/change/"
    mine = committee.get(address)
    for theirs in ("first@example.org", "second@example.org"):
        submit(committee, committee.get(address), email=theirs)
    told = text_of(submit(committee, mine, email="mine@example.org"))
    assert (told.count("Changed by"), "second@example.org" in told, "mine@example.org" in told) == (1, True, False)


def test_sending_an_old_form_again_still_warns_that_its_player_was_erased(committee, pairs):
    member = pairs[1][0]
    form = committee.get(f"{ADMIN}club/player/{member.id}/change/")
    erase_player(member)
    again = submit(committee, submit(committee, form, first_name="Jacob"))
    member.refresh_from_db()
    assert (member.is_erased, "stores personal data about them again" in text_of(again)) == (True, True)


def test_the_second_to_undo_an_entry_hears_that_it_is_done(committee, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    question = committee.get(f"{ADMIN}invoer/{competition.imports.get().id}/ongedaan/")
    assert "It is undone" in text_of(submit(committee, question))
    assert "has been undone or removed already" in text_of(submit(committee, question))
