from decimal import Decimal

import pytest
from django.core.management import CommandError

from club.models import Evening, RegularPair, Season
from club.services.refusal import Refusal
from ranking.models import StartValue
from ranking.queries.champions import champions_of
from ranking.services.calendar.evenings import remove_result, save_evening
from ranking.services.calendar.seasons import (
    close_season,
    delete_season,
    move_season_start,
    reopen_season,
    start_season,
)
from ranking.services.players.membership import save_pair, save_player
from ranking.services.players.start_values import save_start_value
from tests.helpers import command, day, export, play, player, rankings

EVENING = ("A Ans Bep 63.5", "A Cor Dik 36.5")


@pytest.fixture
def closed(competition):
    play(competition, "2023-09-05", *EVENING)
    season = Season.objects.get()
    close_season(season)
    return season


def changed(instance, **values):
    for name, value in values.items():
        setattr(instance, name, value)
    return instance


def test_a_season_starts_on_the_first_of_august(competition):
    play(competition, "2024-07-31", *EVENING)
    play(competition, "2024-08-01", *EVENING)
    assert [evening.season.name for evening in Evening.objects.all()] == ["2023-2024", "2024-2025"]


def test_a_new_season_copies_the_one_before_it_or_else_the_defaults(competition):
    command("rules", "window=4")
    command("rules", "window=7", "--season", "2023-2024")
    assert [start_season(competition, year).ruleset.window for year in (2025, 2021)] == [7, 4]


def test_moving_a_seasons_start_refiles_its_evenings_and_sets_the_day_for_later_seasons(competition):
    command("rules", "carry_over=average")
    play(competition, "2024-08-20", *EVENING)
    move_season_start(changed(Season.objects.get(), starts_on=day("2024-09-01")))
    assert Evening.objects.get().season.name == "2023-2024"
    assert export("players", "--season", "2024-2025")[0]["points"] == [83.3] * 6
    assert start_season(competition, 2025).starts_on == day("2025-09-01")


def test_only_an_empty_season_can_be_deleted(competition):
    play(competition, "2023-09-05", *EVENING)
    delete_season(start_season(competition, 2030))
    with pytest.raises(Refusal, match="still has evenings"):
        delete_season(Season.objects.get())


@pytest.mark.parametrize(
    "attempt",
    [
        lambda c: play(c, "2023-09-12", *EVENING),
        lambda c: play(c, "2022-09-06", *EVENING),
        lambda c: remove_result(Evening.objects.get()),
        lambda c: save_evening(changed(Evening.objects.get(), date=day("2024-09-03"))),
        lambda c: save_start_value(
            StartValue(competition=c, player=player("Ans"), date=day("2020-01-01"), value=Decimal(1))
        ),
        lambda c: save_player(changed(player("Ans"), is_guest=True)),
        lambda c: save_player(changed(player("Ans"), left_on=day("2023-09-01"))),
        lambda c: save_pair(
            RegularPair(competition=c, player1=player("Ans"), player2=player("Cor"), starts_on=day("2023-01-01"))
        ),
        lambda c: move_season_start(changed(Season.objects.get(), starts_on=day("2023-10-01"))),
        lambda c: command("rules", "window=5"),
    ],
)
def test_whatever_would_alter_a_closed_season_names_it_and_stores_nothing(competition, closed, attempt):
    before = [export(what) for what in ("results", "players", "pairs", "champions")]
    with pytest.raises((Refusal, CommandError), match=r"closed season \(2023-2024\)"):
        attempt(competition)
    assert [export(what) for what in ("results", "players", "pairs", "champions")] == before
    assert Season.objects.count() == 1


def test_life_goes_on_after_a_closed_season(competition, closed):
    save_player(changed(player("Ans"), left_on=day("2024-06-01"), first_name="A."))
    play(competition, "2024-09-03", "A Bep Els 50", "A Cor Dik 50")
    assert "A. Ans" not in rankings(competition)
    assert [[each.name for each in title] for title in champions_of([closed])[closed]] == [
        ["A. Ans"],
        ["Bep"],
        ["A. Ans", "Bep"],
    ]
    assert export("players", "--season", "2023-2024")[0]["player"] == "A. Ans"


def test_a_reopened_season_takes_corrections(competition, closed):
    reopen_season(closed)
    play(competition, "2023-09-05", "A Ans Bep 40", "A Cor Dik 60", replace=True)
    close_season(closed)
    assert [title.player.name for title in closed.titles.all()] == ["Cor", "Dik", "Cor"]
