import datetime

import pytest
from django.utils import timezone, translation

from club.models import Participation, Player, Season
from ranking.models import Series
from ranking.queries.series import series_in, standing
from ranking.queries.series_wording import rule_sentence
from ranking.services.calendar.evenings import save_excuse
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from tests.board_club import played
from tests.cup_club import SUMMER_LADDER, cup, places, regular
from tests.helpers import command, day, play, rows
from tests.ranking.admin.director.directing import level_boards
from tests.stored_boards import play_boards

WEEK = datetime.timedelta(days=7)


def weekly(competition, first_day, evenings, **options):
    """In one import, which is quicker."""
    scores = [row for week, each in enumerate(evenings) for row in rows(str(day(first_day) + week * WEEK), *each)]
    record_results(competition, Submission([ResultFile("", scores)], add_players=True, **options))


def test_the_autumn_series(competition):
    """Under `static`, 63.5% earns 100 in line A, 50% earns 80 and 36.5% earns 60."""
    command("rules", "method=static")
    play(competition, "2024-08-27", "A Ans Bep 60", "A Cor Dik 55", "A Els Fré 45", "A Gon Han 40")
    regular(competition, "Ans Bep", "Cor Dik", "Els Fré", "Gon Han")
    autumn = cup(competition, "2024-09-01", groups=2, evenings=7, min_evenings=4)
    everyone = ["A Ans Bep 50", "A Cor Dik 63.5", "A Els Fré 36.5", "A Gon Han 50"]
    later = ["A Ans Bep 63.5", "A Els Fré 50"]
    weekly(competition, "2024-09-03", [everyone] * 3 + [[*later, "A Gon Han 50"]] + [later] * 3 + [everyone])
    assert places(autumn) == [
        (1, "Ans & Bep", 7, "91.43"),  # (3 × 80 + 4 × 100) / 7
        (None, "Cor & Dik", 3, "100.00"),
        (1, "Gon & Han", 4, "80.00"),
        (2, "Els & Fré", 7, "71.43"),  # (3 × 60 + 4 × 80) / 7
    ]


def test_the_summer_ladder_takes_the_best_nine_from_both_seasons(competition):
    play(competition, "2024-05-28", "A Ans Bep 90", "A Cor Dik 10")
    ladder = cup(competition, "2024-06-01", best=9, takes_all_evenings=True, **SUMMER_LADDER)
    evenings = [[f"A Ans Bep {50 + week}", f"A Cor Dik {50 - week}"] for week in range(10)]
    weekly(competition, "2024-06-04", evenings, counts=False)
    play(competition, "2024-08-27", "A Ans Cor 70.25", "A Els Fré 29.75")
    play(competition, "2024-09-03", "A Ans Bep 90", "A Cor Dik 10")
    assert places(ladder) == [
        (1, "Ans", 11, "514.25"),  # 52 to 59, and 70.25
        (2, "Bep", 10, "495.00"),  # 51 to 59
        (3, "Cor", 11, "442.25"),  # 43 to 50, and 70.25
        (4, "Dik", 10, "414.00"),  # 42 to 50
        (5, "Els", 1, "29.75"),
        (5, "Fré", 1, "29.75"),
    ]
    assert [list(series_in(season)) for season in Season.objects.all()] == [[ladder], [ladder]]


def test_the_line_championship_counts_line_a_and_takes_in_a_pair_that_forms_later(competition):
    weekly(competition, "2024-09-03", [["A Ans Bep 55", "A Cor Dik 60", "A Gon Han 35"]] * 9)
    regular(competition, "Ans Bep", "Cor Dik")
    championship = cup(
        competition, "2025-01-15", period="season", measure="mean_percentage", lines="a", min_evenings=10
    )
    play(competition, "2025-02-04", "A Ans Bep 45.5", "A Els Fré 54.5", "B Cor Dik 70", "B Gon Han 30")
    regular(competition, "Els Fré", starts_on=day("2025-02-01"))
    assert places(championship) == [
        (1, "Ans & Bep", 10, "54.05"),  # (9 × 55 + 45.5) / 10
        (None, "Cor & Dik", 9, "60.00"),
        (None, "Els & Fré", 1, "54.50"),
    ]


SLAMS = [
    played(1, "A1", "A6", "6S N 12"),
    played(2, "A1", "A6", "7NT S 12"),
    played(1, "A2", "A5", "6NT E 13"),
    played(2, "A2", "A5", "7H W 13"),
    played(1, "A3", "A4", "6C N 11"),
    played(2, "A3", "A4", "7NT E 13"),
]


def test_the_slam_cup_gives_the_clubs_points_to_the_declaring_side_over_a_calendar_year(competition):
    for date in ("2023-12-19", "2024-03-05"):
        play_boards(competition, date, level_boards(*SLAMS))
    play_boards(competition, "2024-10-01", level_boards(SLAMS[0]))
    slam_cup = cup(competition, "2024-10-01", period="year", entrants="players", measure="slam_points")
    assert [(place, name, figure) for place, name, _evenings, figure in places(slam_cup)] == [
        *((1, f"{seat}a5", "8.00") for seat in ("Noord", "Zuid")),  # 3 + 5
        *((3, f"{seat}a4", "6.00") for seat in ("Noord", "Zuid")),
        *((5, f"{seat}a1", "2.00") for seat in ("Noord", "Zuid")),  # 2 − 2 + 2
        *((7, f"{seat}a3", "-1.00") for seat in ("Noord", "Zuid")),
    ]
    regular(competition, "Noorda1 Zuida1")
    of_pairs = cup(competition, "2024-03-05", period="season", measure="slam_points", small_suit_made=10)
    assert places(of_pairs) == [(1, "Noorda1 & Zuida1", 2, "16.00")]  # twice 10 − 2


@pytest.mark.parametrize("period", ["run", "season"])
def test_any_two_of_a_trio_count_as_the_pair(competition, period):
    play(competition, "2024-07-02", "A Ans Bep 50", "A Cor Dik 50", "A Els Fré 50")
    regular(competition, "Ans Bep Cor", "Els Fré")
    evenings = [
        [f"A {two} {score}", "A Els Fré 50"] for two, score in [("Ans Bep", 60), ("Cor Bep", 50), ("Ans Cor", 58)]
    ]
    weekly(competition, "2024-09-03", [*evenings, ["A Ans Dik 90", "A Els Fré 50"]])
    series = cup(competition, "2024-09-03", period=period, measure="mean_percentage")
    assert places(series) == [(1, "Ans & Bep & Cor", 3, "56.00"), (2, "Els & Fré", 4, "50.00")]


def test_without_declared_pairs_three_evenings_together_make_one(competition):
    weekly(competition, "2024-09-03", [["A Ans Bep 60", f"A Cor {other} 40"] for other in ("Dik", "Dik", "Els")])
    series = cup(competition, "2024-09-03", period="season", measure="mean_percentage")
    assert places(series) == [(1, "Ans & Bep", 3, "60.00")]


def test_a_butler_evening_is_converted_and_guests_and_excused_players_are_left_out(competition):
    play(competition, "2024-06-04", "A Ans Bep 24", "A Cor Dik -24", scoring="butler", divisor=24)
    Player.objects.filter(surname="Bep").update(is_guest=True)
    excused = Participation.objects.get(player__surname="Dik")
    excused.excuse = "ill"
    save_excuse(excused)
    assert places(cup(competition, "2024-06-01", **SUMMER_LADDER)) == [(1, "Ans", 1, "56.50"), (2, "Cor", 1, "43.50")]


def test_a_series_between_dates_is_provisional_up_to_its_last_day(competition):
    today = timezone.localdate()
    play(competition, str(today - WEEK), "A Ans Bep 60", "A Cor Dik 40")
    running = cup(competition, str(today - WEEK), min_evenings=5, **SUMMER_LADDER | {"ends_on": today})
    assert (standing(running, None).is_final, places(running)[0][0]) == (False, 1)
    running.ends_on -= datetime.timedelta(days=1)
    assert (standing(running, None).is_final, places(running)[0][0]) == (True, None)


@pytest.mark.parametrize(
    ("fields", "english", "dutch"),
    [
        (
            {},
            "In each of 3 groups, the winner is the regular pair with the highest mean points over 7 evenings from "
            "1 June 2024; a place takes at least 4 evenings together.",
            "In elk van de 3 groepen wint het vaste paar met het hoogste puntengemiddelde over 7 avonden vanaf "
            "1 juni 2024; voor een plaats zijn minstens 4 avonden samen nodig.",
        ),
        (
            SUMMER_LADDER | {"best": 9, "lines": "AB", "min_evenings": 1},
            "The winner is the player with the highest total of percentages from 1 June up to and including "
            "31 August 2024; only evenings played in line A or B count and the best 9 evenings count.",
            "Winnaar is de speler met het hoogste totaal aan percentages van 1 juni tot en met 31 augustus 2024; "
            "alleen avonden in lijn A of B tellen mee en de beste 9 avonden tellen.",
        ),
        (
            {"measure": "slam_points", "period": "year", "groups": 1, "min_evenings": 1},
            "The winner is the regular pair with the most slam points in the year 2024.",
            "Winnaar is het vaste paar met de meeste slempunten in het jaar 2024.",
        ),
    ],
)
def test_the_rule_reads_as_one_sentence(fields, english, dutch):
    series = Series(starts_on=day("2024-06-01"), **fields)
    assert rule_sentence(series) == english
    with translation.override("nl"):
        assert rule_sentence(series) == dutch
