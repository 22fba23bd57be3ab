"""A season's settings: what is folded away, and the ready-made examples."""

import re

import pytest
from django.urls import reverse

from ranking.models import Ruleset
from ranking.models.ruleset import SETTING_NAMES
from ranking.rules.settings import Rules
from ranking.services.calendar.seasons import close_season
from tests.forms import submit
from tests.helpers import command, export, play, rankings, text_of


@pytest.fixture
def season(competition):
    play(competition, "2023-09-05", "A Ans Bep 60", "A Cor Dirk 40")
    return competition.seasons.get()


def settings_page(client, season):
    return client.get(reverse("admin:club_season_change", args=[season.id]))


def example_page(client, season, example="percentage"):
    return client.get(reverse("admin:season_example", args=[season.id, example]))


def in_view(response):
    unfolded = re.sub(r"<details>.*?</details>", "", response.content.decode(), flags=re.S)
    return {name for name in SETTING_NAMES if f'name="ruleset-0-{name}"' in unfolded}


def test_a_group_is_folded_away_until_it_holds_an_error_or_a_choice_of_the_club(committee, season):
    page = settings_page(committee, season)
    main = {"method", "window", "max_lines", "rounds"}
    assert in_view(page) == main
    assert in_view(submit(committee, page, **{"ruleset-0-recentre": 101})) == main | {"carry_over", "recentre"}
    command("rules", "evening_weight=0")
    assert in_view(settings_page(committee, season)) == main | {"evening_weight"}


def test_every_setting_has_an_example_also_in_a_closed_season(committee, season):
    close_season(season)
    html = settings_page(committee, season).content.decode()
    assert html.count('class="example"') == len(SETTING_NAMES)
    assert "/voorbeeld/" not in html
    assert "That is not possible" in text_of(example_page(committee, season))


def test_the_example_ranks_on_the_mean_percentage_of_six_evenings_less_two_in_line_b(committee, season, competition):
    preview = example_page(committee, season)
    assert "Step between lines: 10 → 2" in text_of(preview)
    assert "4 rankings change" in text_of(preview)
    assert Ruleset.objects.get(season=season).rules == Rules()
    submit(committee, preview)
    for date, score in enumerate(["A 55", "B 58.5", "A 47.25", "B 61", "A 70", "C 52"], 10):
        line, percentage = score.split()
        play(competition, f"2023-10-{date}", f"{line} Ans Bep {percentage}", f"{line} Els Fien 50")
    points = [row["points"] for row in export("results") if row["player1"] == "Ans"]
    assert points == [60, 55, 56.5, 47.3, 59, 70, 48]
    assert "Your points are your percentage, less 2 for each line" in text_of(committee.get("/en/uitleg/", follow=True))
    # The last six make 335.8. Cor has played once, and 50 stands in for the other five.
    assert (rankings(competition)["Ans"], rankings(competition)["Cor"]) == ("55.97", "48.33")


def test_an_example_leaves_other_settings_alone_and_the_standard_brings_the_figures_back(committee, season):
    before = rankings(season.competition)
    preview = example_page(committee, season)
    command("rules", "rounds=7")
    submit(committee, preview)
    assert "The mean percentage (in use)" in text_of(settings_page(committee, season))
    submit(committee, example_page(committee, season, "standaard"))
    assert (Ruleset.objects.get(season=season).rules, rankings(season.competition)) == (Rules(rounds=7), before)


def test_the_committee_is_told_that_last_seasons_points_are_on_another_scale(committee, season, competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    preview = example_page(committee, competition.seasons.get(year=2024))
    assert "Season 2023-2024 has points on another scale" in text_of(preview)
