import csv
from decimal import Decimal

import pytest
from django.db import IntegrityError, transaction

from club.models import Participation
from ranking.models import StartValue
from ranking.services.calendar.evenings import save_excuse
from ranking.services.players.start_values import delete_start_value, save_start_value
from tests.factories import CompetitionFactory
from tests.helpers import DATA, command, day, export, lists, play, player, rankings

EVENING = ("A Ans Bep 63.5", "A Cor Dik 36.5")


def expected(name):
    return list(csv.DictReader((DATA / name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("column", "rules"),
    [
        ("points_static", ["method=static"]),
        ("points_place", ["method=place"]),
        ("points_spread", ["method=spread"]),
        ("points_dynamic_window5_cap_average", ["window=5", "cap=yes", "carry_over=average"]),
    ],
)
def test_the_sample_club_gets_the_expected_points(db, column, rules):
    command("rules", *rules)
    command("import_results", DATA / "results.csv", "--add-players")
    assert [row["points"] for row in export("results")] == [
        float(row[column]) for row in expected("expected_points.csv")
    ]


def test_the_sample_club_gets_every_expected_figure_by_default(db):
    command("import_results", DATA / "results.csv", "--add-players")
    keys = ["date", "line", "place", "player1", "player2", "score", "line_average"]
    assert [
        [row[key] for key in [*keys, "points"]] for row in csv.DictReader(command("export", "results").splitlines())
    ] == [[row[key] for key in [*keys, "points_dynamic"]] for row in expected("expected_points.csv")]
    assert {
        row["player"]: (row["ranking"], row["points"])
        for row in csv.DictReader(command("export", "players").splitlines())
    } == {row["player"]: (row["ranking"], row["points"]) for row in expected("expected_rankings.csv")}


def test_a_newcomer_starts_at_the_middle_of_their_first_line_even_after_an_earlier_evening_is_added(competition):
    play(competition, "2024-09-10", "A Ans Bep 50", "A Cor Dik 50")
    assert rankings(competition)["Ans"] == "80.00"
    play(competition, "2024-09-03", "C Ans Bep 50", "C Cor Dik 50")
    assert rankings(competition)["Ans"] == "60.00"


def test_absence_changes_nothing_and_leaves_the_change_blank(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-10", "A Cor Dik 50", "A Els Fré 50")
    changes = {row.player.name: row.change for row in lists(competition).players}
    assert (rankings(competition)["Ans"], changes["Ans"], changes["Cor"]) == ("83.33", None, Decimal("-0.28"))


def test_a_start_value_refills_the_window_on_its_date_until_it_is_deleted(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-10", "A Ans Bep 50", "A Cor Dik 50")
    start_value = StartValue(competition=competition, player=player("Ans"), date=day("2024-09-10"), value=Decimal(60))
    save_start_value(start_value)
    # The line average becomes (60 + 83.33 + 2 × 76.67) / 4 = 74.17.
    assert export("players")[-1]["points"] == [74.2, 60, 60, 60, 60, 60]
    assert export("players", "--date", "2024-09-03")[0]["ranking"] == 83.33
    delete_start_value(start_value)
    assert rankings(competition)["Ans"] == "83.33"


def test_an_evening_that_does_not_count_has_a_result_but_no_points(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-12-17", "A Ans Bep 30", "A Cor Dik 70", counts=False)
    assert rankings(competition)["Ans"] == "83.33"
    assert [(row["place"], row["points"]) for row in export("results", "--date", "2024-12-17")] == [
        (1, None),
        (2, None),
    ]
    assert {row["evenings"] for row in export("champions")} == {1}


def test_an_excused_score_stays_in_the_result_but_does_not_move_that_player(competition):
    play(competition, "2024-09-03", *EVENING)
    ill = Participation.objects.get(player=player("Cor"))
    ill.excuse = "ziek"
    save_excuse(ill)
    play(competition, "2024-09-03", *EVENING, replace=True)
    assert rankings(competition) == {"Ans": "83.33", "Bep": "83.33", "Cor": "80.00", "Dik": "76.67"}
    assert export("results")[1]["points"] == 60
    assert [row["name"] for row in export("champions")] == ["Ans", "Bep", "Dik", "Ans & Bep"]


def test_a_butler_evening_follows_the_seasons_factor(competition):
    play(competition, "2024-09-03", "A Ans Bep 24", "A Cor Dik -24", scoring="butler", divisor=24)
    assert [row["score"] for row in export("results")] == [56.5, 43.5]
    command("rules", "imp_factor=13.5")
    assert [(row["score"], row["points"]) for row in export("results")] == [(63.5, 100), (36.5, 60)]


def test_a_wider_window_reaches_back_into_earlier_seasons_and_leaves_them_alone(competition):
    command("rules", "method=static", "window=1")
    play(competition, "2023-09-05", *EVENING)
    play(competition, "2023-09-12", "A Ans Bep 50", "A Cor Dik 50")
    play(competition, "2024-09-03", "A Ans Bep 50", "A Cor Dik 50")
    command("rules", "window=3")
    assert export("players")[0]["points"] == [80, 80, 100]
    assert export("players", "--season", "2023-2024")[0]["points"] == [80]


def test_two_sittings_on_a_day_count_in_order(competition):
    play(competition, "2024-09-03", "A Ans Bep 50", "A Cor Dik 50", sitting=2)
    play(competition, "2024-09-03", *EVENING)
    assert export("players")[0]["points"][:3] == [80, 100, 80]
    assert export("players", "--date", "2024-09-03", "--sitting", 1)[0]["points"][:2] == [100, 80]


def test_each_competition_has_its_own_ranking(competition):
    thursday = CompetitionFactory(name="Donderdag")
    play(competition, "2024-09-03", *EVENING)
    play(thursday, "2024-09-05", "B Ans Cor 50", "B Bep Dik 50")
    assert (rankings(competition)["Ans"], rankings(thursday)["Ans"]) == ("83.33", "70.00")


def test_the_database_itself_refuses_a_player_twice_on_an_evening(competition):
    play(competition, "2024-09-03", *EVENING)
    with pytest.raises(IntegrityError), transaction.atomic():
        Participation.objects.filter(player=player("Cor")).update(player=player("Ans"))
