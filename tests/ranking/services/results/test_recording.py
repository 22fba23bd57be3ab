import threading

import pytest
from django.db import connection

from club.models import Evening, Player, Score, Season
from club.services.refusal import Refusal
from tests.factories import CompetitionFactory, PlayerFactory
from tests.helpers import command, export, play, rankings

EVENING = ("A Ans Bep 63.5", "A Cor Dik 36.5")


@pytest.mark.parametrize(
    ("scores", "options", "message"),
    [
        (["A Ans Bep 55", "B Cor Ans 45"], {}, "Row 2: Ans plays twice on this evening; see also row 1."),
        (["A Ans Ans 55"], {}, "Row 1: Ans plays twice"),
        (["A Ans Bep 100.01"], {}, "Row 1: 100.01 is not a percentage from 0 to 100."),
        (["A Ans Bep -1"], {}, "Row 1: -1 is not a percentage"),
        (["A Ans Bep 50"], {"add_players": False}, "Row 1: Ans is not a known player."),
        (["A Ans Bep 45"], {"scoring": "teams"}, "Row 1: 45 VP is not 0 to 20 a match"),
        (["A Ans Bep 31"], {"scoring": "butler"}, "Row 1: 31 IMPs a board is too many"),
        ([f"A Ans {'B' * 101} 50"], {}, "is too long"),
        ([], {}, "There are no scores"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_stored(competition, scores, options, message):
    with pytest.raises(Refusal) as refusal:
        play(competition, "2024-09-03", *scores, **options)
    assert message in str(refusal.value)
    assert [model.objects.count() for model in (Score, Evening, Season, Player)] == [0, 0, 0, 0]


def test_lines_are_added_one_by_one_and_replaced_only_on_request(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-03", "B Els Fré 50", "B Gon Han 50")
    with pytest.raises(Refusal, match="Row 1: Line A of Tuesday 3 September 2024 already has a result"):
        play(competition, "2024-09-03", *EVENING)
    with pytest.raises(Refusal, match="Row 1: Els already has a score in line B"):
        play(competition, "2024-09-03", "A Ans Els 50", replace=True)
    with pytest.raises(Refusal, match="scored in another way"):
        play(competition, "2024-09-03", "C Ida Jan 1", scoring="butler")
    play(competition, "2024-09-03", "A Ans Cor 50", "A Bep Dik 50", replace=True)
    assert [row["player2"] for row in export("results")] == ["Cor", "Dik", "Fré", "Han"]


def test_namesakes_are_told_apart_by_their_number(competition):
    PlayerFactory(first_name="", surname="Ans", federation_number=123)
    other = PlayerFactory(first_name="", surname="Ans")
    with pytest.raises(Refusal, match=rf"Several players are called Ans; write Ans \(123\) or Ans \(#{other.id}\)"):
        play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-03", f"A Ans(#{other.id}) Bep 50", "A Ans(123) Dik 50")
    assert export("results")[0]["player1_id"] == other.id


def test_doubtful_results_are_stored_with_a_warning(competition):
    assert play(competition, "2024-09-03", *EVENING).warnings == []
    assert "averages 55.00, not 50" in play(competition, "2024-09-10", "A Ans Bep 65", "A Cor Dik 45").warnings[0]
    assert "not on the playing day" in play(competition, "2024-09-11", *EVENING).warnings[0]
    command("rules", "method=static")
    assert "call it B" in play(competition, "2024-09-17", *EVENING).warnings[0]
    assert "in the future" in play(competition, "2150-09-01", *EVENING).warnings[0]


def test_results_stored_at_the_same_time_end_as_if_stored_in_turn(transactional_db):
    together, in_turn = CompetitionFactory(name="Together"), CompetitionFactory(name="InTurn")
    evenings = {f"2024-09-{number:02}": (f"A Ans Bep {50 + number}", "A Cor Dik 45") for number in range(1, 7)}

    def store(date):
        play(together, date, *evenings[date])
        connection.close()

    threads = [threading.Thread(target=store, args=[date]) for date in evenings]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for date, scores in evenings.items():
        play(in_turn, date, *scores)
    assert (rankings(together), Player.objects.count()) == (rankings(in_turn), 4)


def test_an_export_brings_back_a_butler_evening_and_one_that_does_not_count(competition, tmp_path):
    play(competition, "2024-09-03", "A Ans Bep 24", "A Cor Dik -24", scoring="butler", divisor=24)
    play(competition, "2024-09-10", *EVENING, counts=False)
    before = export("results")
    (tmp_path / "export.csv").write_text(command("export", "results"))
    Evening.objects.update(counts=True)
    command("import_results", tmp_path / "export.csv", "--replace")
    assert export("results") == before


def test_last_weeks_result_gets_a_warning(competition):
    play(competition, "2024-09-03", *EVENING, "A Els Fré 50")
    (warning,) = play(competition, "2024-09-10", *EVENING, "A Els Fré 50").warnings
    assert "pairs and scores of Tuesday 3 September" in warning
