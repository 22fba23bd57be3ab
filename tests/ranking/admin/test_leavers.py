"""A pair that played fewer than half of its line's boards is proposed as not counting."""

import re
from html import unescape

import pytest

from club.formats.results import read_results
from club.models import Participation
from club.scoring.results import PairId
from ranking.services.boards.correcting import Decision
from ranking.services.hall.absences import note_absence
from ranking.services.results.excusing import excuse
from tests.board_files import saved, the_evening, undo_last, upload
from tests.forms import submit
from tests.hall_club import play_rounds, started_evening
from tests.helpers import command, player, rankings, text_of
from tests.ranking.admin.director.directing import Director

PROPOSAL = "Proposal: their score does not count"


def table(boards_of_ans=11):
    """Els and Fien had a sit-out, and line B played far fewer boards than line A."""
    rows = [f"A;Ans;Bep;60;{boards_of_ans}", "A;Cor;Dirk;50;24", "A;Els;Fien;40;20", "B;Gijs;Han;55;8", "B;Ida;Jo;45;8"]
    return "\n".join(["Datum;Lijn;Speler 1;Speler 2;Score;Spellen", *(f"2024-09-03;{row}" for row in rows)]).encode()


def excused():
    return dict(Participation.objects.exclude(excuse="").values_list("player__surname", "excuse"))


def turn_around(client, preview):
    answer = re.search(r'<button[^>]* name="leavers_overruled" value="([^"]*)"', preview.content.decode())[1]
    return submit(client, preview, leavers_overruled=unescape(answer))


def confirm(client, preview):
    return submit(client, preview, confirm=re.search(r'name="confirm" value="(\w+)"', preview.content.decode())[1])


def preview_of(client, content, **fields):
    return submit(client, upload(client, content), add_players="on", **fields)


def test_confirming_the_proposal_keeps_the_score_out_of_their_ranking(committee, competition):
    preview = preview_of(committee, table())
    assert "Ans & Bep played 11 of the 24 boards" in text_of(preview)
    assert text_of(preview).count(PROPOSAL) == 1
    confirm(committee, preview)
    assert excused() == dict.fromkeys(["Ans", "Bep"], "Played 11 of the 24 boards")
    assert the_evening().scores.count() == 5


def test_the_committee_can_let_it_count_and_change_its_mind(committee, competition):
    counting = turn_around(committee, preview_of(committee, table()))
    assert "Their score counts all the same" in text_of(counting)
    assert PROPOSAL in text_of(turn_around(committee, counting))
    confirm(committee, submit(committee, submit(committee, counting, edit="")))
    # 80 + 10 / 0.675 is 94.8, beside five start values of 80.
    assert (excused(), rankings(competition)["Ans"]) == ({}, "82.47")


def test_exactly_half_is_pointed_out_and_counts(committee, competition):
    preview = preview_of(committee, table(12))
    assert "played 12 of the 24 boards" in text_of(preview)
    confirm(committee, preview)
    assert (excused(), rankings(competition)["Ans"]) == ({}, "82.47")


def test_exactly_half_can_be_set_not_to_count_with_one_tap(committee, competition):
    confirm(committee, turn_around(committee, preview_of(committee, table(12))))
    assert excused() == dict.fromkeys(["Ans", "Bep"], "Played 12 of the 24 boards")


def test_an_evening_that_does_not_count_needs_no_proposal(committee, competition):
    assert "played 11" not in text_of(preview_of(committee, table(), not_counting="on"))


def test_a_command_warns_and_lets_the_score_count(competition, tmp_path):
    output = command("import_results", saved(tmp_path, table(), "avond.csv"), "--add-players")
    assert output.count("Their score counts in full") == 1
    assert (excused(), rankings(competition)["Ans"]) == ({}, "82.47")


def test_undoing_takes_back_the_excuses_of_the_import_and_no_others(committee, competition, tmp_path):
    command("import_results", saved(tmp_path, table(24), "avond.csv"), "--add-players")
    confirm(committee, preview_of(committee, table(), replace="on"))
    excuse(the_evening(), [player("Cor")], "ill")
    assert set(excused()) == {"Ans", "Bep", "Cor"}
    undo_last()
    assert excused() == {"Cor": "ill"}


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("1. Ans & Bep 60,00% 11 spellen\n2. Cor & Dirk 40,00% 24 spellen", [11, 24]),
        ("Paar;Aantal spellen;Score\nAns & Bep;11;60\nCor & Dirk;alle;40", [11, None]),
    ],
)
def test_the_number_of_boards_is_read_and_enters_no_score(text, boards):
    assert [(row.boards_played, row.boards) for row in read_results(text.encode())] == [(each, None) for each in boards]


@pytest.mark.parametrize(("is_at_fault", "is_overruled"), [(False, True), (True, False)])
def test_confirming_an_evening_played_here_asks_too(committee, competition, is_at_fault, is_overruled):
    live = started_evening(competition, 9)
    play_rounds(live, [1, 2])
    note_absence(live.evening, PairId("A", 4), range(3, 7), is_at_fault, Decision(""))
    play_rounds(live, range(3, 7))
    preview = Director(committee, live.evening).open("confirm_draft")
    assert text_of(preview).count(PROPOSAL) == 1
    done = confirm(committee, turn_around(committee, preview) if is_overruled else preview)
    assert "The result is stored." in text_of(done)
    assert len(excused()) == (0 if is_overruled else 2)
