"""Each kind of correction, from its form to the scores. A top on one of the ten boards is worth 5 points more."""

from fractions import Fraction

import pytest

from club.models import ChangeRecord, Correction, NumberedPair, TableResult
from club.scoring.evening import BoardMethod
from club.scoring.results import Share
from tests.board_club import pair
from tests.forms import FormReader, submit
from tests.helpers import facts, player, rankings, text_of
from tests.ranking.admin.director.directing import FOUR_SPADES, Director, level_boards, scores
from tests.stored_boards import play_boards

THIRDS = {"outcome1": "4s= n", "weight1": "2/3", "outcome2": "-50", "weight2": "1/3"}
SPLIT = {"outcome1": "3SA-1 Z", "side1": "NS", "outcome2": "3NT+1 N", "side2": "EW"}
CORRECTIONS = [
    ("play", {"overtricks": 1}, ("55.00", "45.00")),
    ("play", {**FOUR_SPADES, "declarer": "E"}, ("45.00", "55.00")),
    ("other", {"what": "passed"}, ("45.00", "55.00")),
    ("other", {"what": "score", "score": "+ 430"}, ("55.00", "45.00")),
    ("other", {"what": "skipped"}, ("50.00", "50.00")),
    ("declarer", {"declarer": "W"}, ("45.00", "55.00")),
    ("directions", {}, ("50.00", "50.00")),
    ("fouled", {}, ("50.00", "50.00")),
    ("artificial", {"NS": "60", "EW": "40"}, ("51.00", "49.00")),
    ("artificial", {"NS": "other", "NS-percentage": "75", "EW": "50"}, ("52.50", "50.00")),
    ("assigned", {"outcome1": "4Hx= S"}, ("55.00", "45.00")),
    ("assigned", THIRDS, ("51.67", "48.33")),
    ("assigned", SPLIT, ("45.00", "45.00")),
]


@pytest.mark.parametrize(("form", "fields", "expected"), CORRECTIONS)
def test_a_correction_moves_the_scores_and_undoing_puts_all_back(director, competition, form, fields, expected):
    before = (director.result(), scores(), rankings(competition))
    assert "The correction is stored." in text_of(director.correct(form, **fields))
    assert director.result() != before[0]
    assert (scores()["A1"], scores()["A6"]) == expected
    assert "Board 1" in text_of(director.client.get("/en/admin/logboek/"))

    assert "Undone" in text_of(director.undo())
    assert (director.result(), scores(), rankings(competition)) == before


@pytest.mark.parametrize(
    ("form", "fields", "complaint"),
    [
        ("play", {}, "nothing to correct"),
        ("play", {"level": 7, "overtricks": 1}, "That would be 14 tricks"),
        ("play", {"overtricks": 1, "reason": " "}, "This field is required"),
        ("other", {"what": "score", "score": "425"}, "No contract gives 425"),
        ("other", {"what": "skipped", "score": "420"}, "Leave this empty"),
        ("artificial", {"NS": "other", "EW": "50"}, "Fill in a percentage"),
        ("artificial", {"NS": "other", "NS-percentage": "101", "EW": "50"}, "less than or equal to 100"),
        ("assigned", {**THIRDS, "weight2": "30"}, "The weights for NS add up to 96.6667%"),
        ("assigned", {"outcome1": "420", "side1": "NS"}, "The weights for EW add up to 0%"),
        ("assigned", {"outcome1": "4S+9 N"}, "That would be 19 tricks"),
        ("assigned", {"outcome1": "420", "weight1": "1/0"}, "Write a weight"),
    ],
)
def test_what_cannot_be_right_is_sent_back_with_the_cause(director, form, fields, complaint):
    before = facts()
    assert complaint in text_of(director.preview(director.open_result(), form, **fields))
    assert facts() == before


def test_the_preview_says_who_moves_and_stores_nothing(director):
    before = facts()
    shown = text_of(director.preview(director.open_result(), "play", overtricks=-1))
    assert "A1 Noorda1 & Zuida1 50.00% → becomes 45.00% place 1 → becomes 6" in shown
    assert "12 rankings change" in shown
    assert facts() == before


def test_change_something_returns_to_the_form_as_it_was_filled_in(director):
    preview = director.preview(director.open_result(), "assigned", **THIRDS)
    assert FormReader(submit(director.client, preview, edit="")).data["assigned-weight1"] == ["2/3"]


def test_a_correction_is_listed_and_logged_but_its_reason_stays_with_the_committee(director, committee_member):
    listed = text_of(director.correct("play", overtricks=1, reason="<b>Both</b> agree"))
    assert "3NT = N, +400 → becomes 3NT +1 N, +430 Reason: <b>Both</b> agree" in listed
    assert Correction.objects.get().who == committee_member.username
    assert "Board 1 · NS A1, EW A6 · 3NT +1 N, +430" in text_of(director.client.get("/en/admin/logboek/"))
    assert "agree" not in str(list(ChangeRecord.objects.values()))


def test_a_weighted_score_keeps_exact_weights_and_the_play(director):
    director.correct("assigned", **THIRDS)
    assert director.result().ruling.east_west.shares == (Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3)))
    assert director.result().score == 400


def test_the_other_side_declares_at_its_own_vulnerability(director):
    director.correct("declarer", board=2, declarer="E")
    assert director.result(2).score == -400


def test_pairs_that_sat_the_other_way_for_a_round_take_their_averages_along(director):
    director.correct("play", overtricks=1)
    director.correct("artificial", board=2, NS="60", EW="40")
    director.correct("directions", whole_round="on")
    assert [director.result(board).north_south for board in (1, 2)] == [pair("A6")] * 2
    assert (scores()["A1"], scores()["A6"]) == ("46.00", "54.00")


def test_a_result_that_the_file_lacks_is_added_once_and_can_be_taken_out(director):
    director.row().delete()
    table = {"board": 1, "north_south": "A1", "east_west": "A6", **FOUR_SPADES}
    director.confirm(director.preview(director.open("add_table_result", "A"), "add", **table))
    assert (director.result().score, scores()["A1"]) == (420, "55.00")
    again = director.preview(director.open("add_table_result", "A"), "add", **table)
    assert "Pair A1 is on the traveller of board 1 already" in text_of(again)
    director.undo()
    assert (TableResult.objects.count(), scores()["A1"]) == (29, "50.00")


def test_a_penalty_comes_off_one_pairs_score(director):
    listed = director.confirm(director.preview(director.open_pair(3), "penalty", penalty="1.5"))
    assert "A3: 1.5 off the score" in text_of(listed)
    assert {label: score for label, score in scores().items() if score != "50.00"} == {"A3": "48.50"}
    director.undo()
    assert scores()["A3"] == "50.00"


def test_who_sat_north_can_be_changed_without_moving_a_score(director):
    director.confirm(director.preview(director.open_pair(3), "seats", first=player("Zuida3").id))
    assert (NumberedPair.objects.get(number=3).player1.surname, set(scores().values())) == ("Zuida3", {"50.00"})
    director.undo()
    assert NumberedPair.objects.get(number=3).player1.surname == "Noorda3"


def test_on_a_butler_evening_the_imps_move(committee, competition):
    director = Director(committee, play_boards(competition, "2024-09-03", level_boards(method=BoardMethod.BUTLER)))
    preview = director.preview(director.open_result(), "play", overtricks=-1)
    assert "0.00 IMP → becomes −7.00 IMP" in text_of(preview)
    director.confirm(preview)
    assert scores()["A1"] == "-7.00"


def test_across_the_lines_a_correction_moves_the_other_line_too(committee, competition):
    director = Director(committee, play_boards(competition, "2024-09-03", level_boards(lines="AB", across=True)))
    director.correct("play", overtricks=1)
    assert (scores()["A1"], scores()["B1"]) == ("55.00", "49.00")
    assert "Noordb1" in text_of(director.open("director_traveller", "A", 1))
