"""A phone at the table, without JavaScript."""

import datetime
from urllib.parse import urlencode

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from club.models import Correction, Evening, LiveEvening, LiveTable, Player, TableEntry, TableResult
from club.scoring.evening import BoardMethod
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.boards.correcting import Decision, correct_results
from ranking.services.boards.edits import as_not_played
from ranking.services.hall.starting import close_tables, open_tables, start
from ranking.services.hall.tables import MOST_WRONG_CODES, reset_table
from ranking.services.lineups.publishing import publish
from ranking.services.results.drafts import confirm_draft
from tests.hall_club import card_url, enter, meeting, play_rounds, published_evening, started_evening
from tests.helpers import text_of
from tests.lineup_club import evening_in

GAME = {"bid": "3NT", "declarer": "N", "made": 1}


class Phone:
    def __init__(self, live, table="A1", client=None):
        self.live, self.table, self.url = live, table, f"/en{card_url(table)}"
        self.client = client or Client(enforce_csrf_checks=True)
        if not client:
            self.give_code(live.code)

    def give_code(self, code):
        return text_of(self.client.post(self.url, {"code": code}, follow=True))

    def open(self, address=""):
        return text_of(self.client.get(self.url + address, follow=True))

    def post(self, address, **data):
        return text_of(self.client.post(self.url + address, data, follow=True))

    def entry(self, index=0, round_number=1, seen=0, **choices):
        result_id = list(meeting(self.live, self.table, round_number).results)[index]
        return f"spel/{result_id}/?{urlencode({'seen': seen, **(choices or GAME)})}"

    def play_round(self, round_number=1):
        for index in range(4):
            self.post(self.entry(index, round_number))


@pytest.fixture
def live(competition):
    return started_evening(competition, 9)


@pytest.fixture
def phone(live):
    return Phone(live)


def entered():
    return list(TableResult.objects.filter(is_missing=False).values_list("contract", "declarer", "tricks", "lead"))


def test_a_card_needs_tonights_code(live):
    stranger = Phone(live, client=Client())
    for page in (stranger.open(), stranger.post(stranger.entry()), stranger.give_code("0000")):
        assert ("tonight's code" in page, "Noord" in page) == (True, False)
    assert entered() == []
    page, first = stranger.give_code(f" {live.code[:2]} {live.code[2:]}"), meeting(live, "A1")
    seated = {pair.label: pair.players for pair in published_lineup(live.evening).seated}
    one, other = seated[str(first.north_south)]
    assert f"NS {first.north_south} {one} & {other}" in page
    assert all(f"Board {board} Enter" in page for board in first.boards)


def test_a_card_is_closed_before_the_start_and_after_the_evening(competition, client):
    evening, url = published_evening(competition, 8), f"/en{card_url('A1')}"
    assert "This table is closed" in text_of(client.get(url))
    phone = Phone(live := start(evening))
    for close in (
        lambda: close_tables(evening),
        lambda: LiveEvening.objects.update(open_until=timezone.now()),
        lambda: Evening.objects.update(status=Evening.Status.CANCELLED),
    ):
        open_tables(evening)
        live.refresh_from_db()
        assert "tonight's code" in phone.open()
        assert "Round 1" in phone.give_code(live.code)
        close()
        assert "Not stored" in phone.post(phone.entry())
    assert (entered(), client.get("/tafel/unknown/").status_code) == ([], 404)


def test_last_weeks_code_opens_nothing(live, phone, competition):
    play_rounds(live, range(1, 7))
    confirm_draft(live.evening, "token")
    assert "This table is closed" in phone.open()
    publish(following := evening_in(competition, weeks=1))
    LiveEvening.objects.filter(id=start(following).id).update(code=live.code)
    assert "tonight's code" in phone.open()


def test_the_code_chooses_between_two_evenings_that_are_open(live, competition):
    publish(following := evening_in(competition, weeks=1))
    phone = Phone(later := start(following))
    phone.post(phone.entry())
    assert TableResult.objects.get(is_missing=False).sheet.live == later


def test_guessing_locks_the_table_until_the_director_resets_it(live, phone):
    guesser = Phone(live, client=Client())
    for _guess in range(MOST_WRONG_CODES):
        guesser.give_code("0000")
    assert "too often" in guesser.give_code(live.code)
    assert "Round 1" in phone.open()
    reset_table(live.evening, "A", 1)
    assert "tonight's code" in phone.open()
    assert "Round 1" in phone.give_code(live.code)


def test_a_card_is_for_its_own_table_only(live, phone):
    neighbours = Phone(live, "A2", phone.client)
    assert "Round 1" in neighbours.open()
    no_such_board = f"spel/{10**30}/?seen=0&instead=passed"
    for page in (phone.open(neighbours.entry()), phone.post(neighbours.entry()), phone.post(no_such_board)):
        assert "no longer played at this table" in page
    assert entered() == []


def test_east_sees_the_score_before_anything_is_stored(phone):
    entry = phone.entry(bid="4S", declarer="EX", suit="H", rank="Q", made=-2)
    page = phone.open(entry)
    assert all(words in page for words in ("by East", "doubled", "2 down", "300 for NS"))
    assert entered() == []
    assert "Board 1 received" in phone.post(entry)
    assert entered() == [("4SX", "E", 8, "HQ")]


@pytest.mark.parametrize("choices", [{"bid": "7NT", "declarer": "N", "made": 1}, {"bid": "3NT"}, {**GAME, "bid": "8S"}])
def test_an_impossible_entry_gives_the_form_again(phone, choices):
    assert ("What is the contract?" in phone.post(phone.entry(**choices)), entered()) == (True, [])


def test_a_board_can_be_passed_out_or_skipped(phone):
    phone.post(phone.entry(0, instead="passed"))
    phone.post(phone.entry(1, instead="skipped"))
    assert list(TableResult.objects.filter(is_missing=False).order_by("board").values_list("score")) == [(0,), (None,)]


def test_a_double_tap_and_back_store_one_entry_also_once_the_round_is_over(phone):
    entry = phone.entry()
    pages = [phone.post(entry), phone.post(entry), phone.open(entry)]
    phone.post("wisselen/1/")
    pages.append(phone.post(entry))
    assert (["Board 1 received" in page for page in pages], TableEntry.objects.count()) == ([True] * 4, 1)


def test_an_entry_survives_having_to_give_the_code_again(live, phone):
    reset_table(live.evening, "A", 1)
    assert "Not stored yet" in phone.post(phone.entry())
    assert "430 for NS" in phone.post(phone.entry(), code=live.code)


def test_a_second_phone_is_asked_before_it_overwrites_and_is_shown_nothing(live, phone):
    second = Phone(live)
    phone.post(phone.entry())
    assert "430" not in second.open() + (page := second.post(second.entry(**GAME | {"made": 0})))
    assert ("Another result has been entered" in page, entered()[0][2]) == (True, 10)
    second.post(second.entry(seen=TableEntry.objects.get().id, **GAME | {"made": 0}))
    assert entered()[0][2] == 9
    assert "changed since" in phone.open(phone.entry())


def test_a_result_is_corrected_until_the_round_is_over(phone):
    phone.play_round()
    phone.post(phone.entry(seen=TableEntry.objects.first().id, instead="passed"))
    phone.post("wisselen/1/")
    late = phone.entry(seen=TableEntry.objects.last().id)
    assert all("That round is over" in page for page in (phone.open(late), phone.post(late)))
    assert [row[0] for row in entered()].count("PASS") == 1


def test_an_entry_that_was_held_up_until_the_next_round_is_still_stored(phone):
    phone.post("wisselen/1/")
    assert "Still open from an earlier round Board 1" in phone.open()
    page = phone.post(phone.entry())
    assert ("Board 1 received" in page, "430" in page, len(entered())) == (True, False, 1)


def test_the_next_pairs_see_nothing_of_the_round_before(live, phone):
    phone.play_round()
    assert "+430" in phone.open()
    assert phone.client.get(phone.url)["Refresh"] == f"120; url={phone.url}"
    page = Phone(live).open()
    assert ("Round 2" in page, "430" in page + phone.open("wisselen/1/")) == (True, False)
    TableEntry.objects.update(made_at=F("made_at") - datetime.timedelta(minutes=3))
    assert "430" not in phone.open() + phone.open(phone.entry())


def test_a_phone_that_has_moved_on_sees_nothing_of_its_old_table(live, phone):
    phone.play_round()
    successor = Phone(live)
    successor.post(successor.entry(0, 2, bid="6S", declarer="S", made=0))
    second_round = next(iter(meeting(live, "A1", 2).results))
    pages = [phone.open(address) for address in ("", f"ontvangen/{second_round}/", f"spel/{second_round}/")]
    assert not any(score in page for page in pages for score in ("980", "1430", "%"))


@pytest.mark.parametrize(
    ("choices", "expected"),
    [({}, "NS 100% EW 0%"), ({"method": BoardMethod.CROSS_IMPS}, "NS 10.0 IMP"), ({"shows_percentage": False}, None)],
)
def test_the_percentage_so_far_needs_another_table_and_the_clubs_consent(competition, choices, expected):
    phone = Phone(started_evening(competition, **choices))
    assert "so far" not in phone.post(phone.entry(1))
    enter(TableResult.objects.filter(board=1).latest("round").id, "3NT N 8")
    page = phone.post(phone.entry(0))
    assert expected in page if expected else "so far" not in page


@pytest.mark.parametrize(("across", "expected"), [(False, "NS 100% EW 0%"), (True, "NS 50% EW 50%")])
def test_the_percentage_so_far_takes_in_other_lines_only_if_they_are_scored_together(competition, across, expected):
    phone = Phone(started_evening(competition, 8, 8, across=across))
    for line, play in (("A", "3NT N 8"), ("B", "3NT N 12")):
        enter(TableResult.objects.filter(sheet__line=line, board=1).latest("round").id, play)
    assert expected in phone.post(phone.entry())


def test_after_each_round_every_pair_is_sent_where_its_guide_card_says(live, phone):
    said = []
    for pair in published_lineup(live.evening).seated:
        seats = [(number, seat) for number, seat in enumerate(pair.rounds, 1) if seat]
        for (number, seat), (then, following) in zip(seats, [*seats[1:], (0, None)], strict=True):
            if following is None:
                goes = "You have finished"
            else:
                side = "NS" if following.north_south else "EW"
                goes = "Stay here" if following.table == seat.table else f"To table A{following.table}"
                goes = goes if then == number + 1 else f"Sit out round {number + 1} Then to table A{following.table}"
                goes = f"{goes}, {side}"
            page = Phone(live, f"A{seat.table}", phone.client).open(f"wisselen/{number}/")
            assert f"{pair.label} {pair.players[0]} & {pair.players[1]} {goes}" in page
            said.append(goes)
    assert any("Sit out" in each for each in said)


def test_a_round_that_the_director_called_off_is_passed_over(live, phone):
    correct_results(live.evening, meeting(live, "A1").results, Correction.Kind.NOT_PLAYED, as_not_played, Decision())
    assert "Round 2" in phone.open()
    assert ("will see your result" in phone.post(phone.entry()), entered()[0][0]) == (True, "")


def test_the_table_calls_the_director_and_can_take_that_back(phone):
    assert "has been called" in phone.post("arbiter/")
    called = LiveTable.objects.exclude(called_at=None).get()
    phone.post("arbiter/")
    assert (str(called), LiveTable.objects.get(id=called.id).called_at) == ("A1", called.called_at)
    assert "has been called" not in phone.post("arbiter/", never_mind=1) + phone.open("arbiter/")


def test_hidden_names_stay_hidden(phone):
    Player.objects.update(hides_name=True)
    assert "Noord" not in phone.open() + phone.open("wisselen/1/")
