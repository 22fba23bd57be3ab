"""What members and scripts get of an evening that is scored across the lines."""

from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from club.models import Player
from ranking.queries.method_comparison import history_of
from ranking.rules.comparison import under_rules
from ranking.rules.settings import Rules
from ranking.services.calendar.evenings import remove_result
from ranking.services.recalculation.rebuild import rebuild
from tests.calculator import points_across, wrong_sums
from tests.helpers import command, export, play, player, text_of

LINE_A = ("A Ans Bep 62", "A Cor Dik 58", "A Eef Fem 54", "A Gijs Han 50")
LINE_B = ("B Ida Jan 50", "B Kees Lies 46", "B Mia Nel 42", "B Otto Piet 38")


def play_across(competition, *scores, date="2024-09-03"):
    return play(competition, date, *(scores or LINE_A + LINE_B), across=True).evenings[0]


def page_of(client, name):
    return client.get(f"/en/speler/{player(name).id}/")


@pytest.mark.parametrize(
    ("method", "base_sum", "points_sum"),
    [
        ("dynamic", "(4 × 80.00 + 4 × 70.00) / 8 = 75.00", "75.00 + (62.00 − 50) / 0.675 = 92.8"),
        ("static", "(4 × 80 + 4 × 70) / 8 = 75.00", "75 + (62.00 − 50) / 0.675 = 92.8"),
    ],
)
def test_the_pages_say_which_base_was_used(competition, client, method, base_sum, points_sum):
    command("rules", f"method={method}")
    play_across(competition)
    results, own = text_of(client.get("/en/uitslagen/")), text_of(page_of(client, "Ans"))
    assert "In every line, 50% is worth 75.00 points." in results
    assert all(base_sum in page for page in (results, own, text_of(client.get("/en/uitleg/"))))
    assert points_sum in own


def test_under_place_the_page_says_that_it_was_across_and_names_no_base(competition, client):
    command("rules", "method=place")
    play_across(competition)
    results = text_of(client.get("/en/uitslagen/"))
    assert ("Scored across the lines" in results, "50% is worth" in results) == (True, False)
    assert [row["points"] for row in export("results")][::4] == [100, 90]


def test_a_club_that_scores_each_line_on_its_own_reads_nothing_of_it(competition, client):
    play(competition, "2024-09-03", *LINE_A, *LINE_B)
    for page in (client.get("/en/uitslagen/"), client.get("/en/uitleg/"), page_of(client, "Ans")):
        assert "across the lines" not in text_of(page).lower()


def test_a_late_line_changes_the_base_of_the_others(competition):
    play_across(competition, *LINE_A)
    assert export("results")[0]["points"] == 97.8
    play(competition, "2024-09-03", *LINE_B)
    first = export("results")[0]
    assert (first["across"], first["line_average"], first["field_base"], first["points"]) == (True, 80, 75, 92.8)


def test_a_season_of_mixed_evenings_gives_the_figures_worked_out_by_hand(competition, client):
    chance, names, recent, expected = Random(14), [f"Speler{letter}" for letter in "abcdefghijklmnopqrst"], {}, []
    for week in range(1, 9):
        present, is_across = iter(chance.sample(names, 18)), week % 3 > 0
        sizes = {"A": 4, "B": 3, "C": 2}
        pairs = {line: [(next(present), next(present)) for _pair in range(size)] for line, size in sizes.items()}
        scores = {line: [str(Decimal(each) / 100) for each in chance.sample(range(3500, 6500), 4)] for line in sizes}
        scores = {line: sorted(scores[line][:size], reverse=True) for line, size in sizes.items()}
        averages = {}
        for line, middle in zip(sizes, (80, 70, 60), strict=True):
            windows = [recent.setdefault(name, [middle] * 6)[-6:] for pair in pairs[line] for name in pair]
            averages[line] = Fraction(sum(map(sum, windows))) / (6 * len(windows))
        typed = []
        for line in sizes:
            earned = points_across(scores if is_across else {line: scores[line]}, averages)[line]
            for pair, score, points in zip(pairs[line], scores[line], earned, strict=True):
                typed.append(f"{line} {pair[0]} {pair[1]} {score}")
                expected.append(points)
                for name in pair:
                    recent[name].append(points)
        play(competition, f"2024-10-0{week}", *typed, across=is_across)

    assert [row["points"] for row in export("results")] == list(map(float, expected))
    replayed = under_rules(Rules(), history_of(competition))
    assert [each.earned[score.players[0]] for each in replayed for score in each.scores] == expected
    assert rebuild(check=True) == []
    for each in Player.objects.all():
        assert not wrong_sums(client.get(f"/en/speler/{each.id}/"))


def test_the_base_gets_a_third_decimal_where_two_give_other_points(competition, client):
    play(competition, "2024-09-03", "A Ans Bep 50.07", "A Cor Dik 50", "A Els Fré 50")
    play_across(competition, "A Ans Bep 50.23", "A Cor Dik 50", "B Els Fré 50", date="2024-09-10")
    assert "80.006 + (50.23 − 50) / 0.675 = 80.3" in text_of(page := page_of(client, "Ans"))
    assert not wrong_sums(page)


def test_forecasts_compare_a_pair_with_the_whole_field(competition, client):
    play_across(competition)
    assert "Furthest above expectation" not in text_of(client.get("/en/uitslagen/"))
    play_across(competition, date="2024-09-10")
    expected = [row["expected"] for row in export("forecasts", "--date", "2024-09-10")]
    assert sum(expected[:4]) / 4 > 52
    assert sum(expected) / 8 == pytest.approx(50, abs=0.01)


def test_each_line_keeps_its_own_purse(competition):
    play_across(competition)
    ratings = {row["player"]: row["rating"] for row in export("purse")}
    assert ratings["Ans"] == round(1000 - 60 + 60 * 62 / 56, 2)
    assert ratings["Ida"] == round(1000 - 60 + 60 * 50 / 44, 2)


def test_the_targets_say_what_it_takes_across_the_lines(competition, client):
    play_across(competition)
    # 80 points drop out, and 75 + 3.4 / 0.675 is the first to reach them.
    assert "as last time, staying level takes about 53.4%" in text_of(page_of(client, "Ans"))


@pytest.mark.parametrize("source", ["export", "/uitslagen/?download=csv", "/en/uitslagen/?download=xlsx"])
def test_an_export_or_download_imports_again_to_the_same_points(competition, client, tmp_path, source):
    evening, before = play_across(competition), export("results")
    content = command("export", "results").encode() if source == "export" else client.get(source).content
    (file := tmp_path / "results").write_bytes(content)
    remove_result(evening)
    assert "not 50" not in command("import_results", file, "--add-players")

    def without_ids(rows):
        return [{key: value for key, value in row.items() if not key.endswith("_id")} for row in rows]

    assert without_ids(export("results")) == without_ids(before)


def test_a_clubs_own_column_of_that_name_marks_nothing(competition, tmp_path):
    (file := tmp_path / "results.csv").write_text("Paar;%;Topintegraal\nAns & Bep;55;1\nCor & Dik;45;2\n")
    command("import_results", file, "--add-players", "--date", "2024-09-03")
    assert [row["across"] for row in export("results")] == [False, False]
