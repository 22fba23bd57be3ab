"""On a Butler or cross-IMP evening, a pair's IMPs are divided by the boards that it played."""

from dataclasses import replace

import pytest

from club.models import Score
from club.services.refusal import Refusal
from ranking.queries.player_history import partnerships
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from tests.calculator import wrong_sums
from tests.helpers import command, export, play, player, rows, text_of


def play_imps(competition, scoring, boards=(24, 20, 24)):
    typed = rows("2024-09-03", "A Ans Bep 22", "A Cor Dik 20", "A Eef Fem -42")
    with_boards = [replace(row, boards=count) for row, count in zip(typed, boards, strict=True)]
    record_results(competition, Submission([ResultFile("", with_boards)], scoring=scoring, add_players=True))


def figures():
    return [tuple(row[key] for key in ("place", "player1", "score", "boards", "points")) for row in export("results")]


# 50 + 6.5 × 20 / 20, 50 + 6.5 × 22 / 24 and 50 − 6.5 × 42 / 24.
EXPECTED = [(1, "Cor", 56.5, 20, 89.6), (2, "Ans", 55.96, 24, 88.8), (3, "Eef", 38.63, 24, 63.2)]


@pytest.mark.parametrize("scoring", ["butler", "cross_imps"])
def test_a_sit_out_costs_nothing(competition, client, scoring):
    play_imps(competition, scoring)
    assert figures() == EXPECTED
    assert export("purse")[0]["player"] in ("Cor", "Dik")
    assert partnerships(competition, player("Cor"))[0].percentage == 56.5
    assert rebuild(check=True) == []
    page = client.get(f"/en/speler/{player('Cor').id}/")
    assert "50 + 6.5 × 20 / 20 = 56.50" in text_of(page)
    assert "From +20 IMP over 20 boards to a percentage" in text_of(page)
    assert "Not all pairs played as many boards." in text_of(client.get("/en/uitslagen/"))
    assert not wrong_sums(page)


def test_a_download_of_both_kinds_has_one_column_of_imps(competition, client):
    play_imps(competition, "cross_imps")
    play(competition, "2024-09-10", "A Ans Bep 1", "A Cor Dik -1", scoring="butler")
    assert client.get("/en/uitslagen/?download=csv&seizoen").text.count("IMP") == 1


@pytest.mark.parametrize("flags", [[], ["--scoring", "cross_imps"]])
def test_a_download_imports_again_with_its_boards(competition, client, tmp_path, flags):
    play_imps(competition, "cross_imps")
    (file := tmp_path / "results.csv").write_bytes(client.get("/uitslagen/?download=csv").content)
    command("import_results", file, "--replace", *flags)
    assert figures() == EXPECTED


def test_an_export_imports_again_with_its_boards(competition, tmp_path):
    play_imps(competition, "butler")
    (file := tmp_path / "results.csv").write_text(command("export", "results"))
    command("import_results", file, "--replace")
    assert figures() == EXPECTED


def test_a_clubs_own_column_of_boards_does_not_divide_imps_a_board_again(competition, tmp_path):
    (file := tmp_path / "results.csv").write_text("Paar;Spellen;IMP per spel\nAns & Bep;24;1,0\nCor & Dik;24;-1,0\n")
    command("import_results", file, "--add-players", "--date", "2024-09-03", "--scoring", "butler")
    assert [row["score"] for row in export("results")] == [56.5, 43.5]


def test_an_impossible_number_of_boards_is_refused(competition):
    with pytest.raises(Refusal, match="A pair plays at most"):
        play_imps(competition, "butler", boards=(24, 99_999, 24))
    assert not Score.objects.exists()
