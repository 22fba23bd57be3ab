from decimal import Decimal

import pytest

from club.models import Player
from ranking.models import Standing, StartValue
from ranking.services.calendar.seasons import start_season
from ranking.services.players.start_values import save_start_value
from ranking.services.recalculation.rebuild import rebuild
from tests.helpers import command, day, export, play, player, text_of

NEW_SEASON = ("--season", "2024-2025")


@pytest.fixture
def sunk(competition):
    """Ans and Bep end on 83⅓ and Cor and Dik on 56⅔, so the mean is 70. The next season wants 72."""
    command("rules", "method=static")
    play(competition, "2023-09-05", "A Ans Bep 63.5", "C Cor Dik 36.5")
    start_season(competition, 2024)
    command("rules", "recentre=72", *NEW_SEASON)
    return competition


def opening_points():
    return {row["player"]: row["points"] for row in export("players", *NEW_SEASON)}


def shift():
    (only,) = set(Standing.objects.filter(date="2024-08-01").values_list("shift", flat=True))
    return only


def test_every_figure_in_every_window_shifts_by_one_amount_and_last_season_stays(sunk):
    assert (opening_points()["Ans"], opening_points()["Cor"]) == ([102, *[82] * 5], [42, *[62] * 5])
    assert export("players", "--season", "2023-2024")[0]["ranking"] == 83.33
    assert rebuild(check=True) == []


def test_a_correction_in_last_season_changes_the_shift_which_has_one_decimal(sunk):
    play(sunk, "2023-09-05", "A Ans Bep 55", replace=True)
    # Ans has (87.4 + 400) / 6 = 81.2333, so the mean is 68.95, and 3.05 is rounded up.
    assert (shift(), opening_points()["Ans"][0]) == (Decimal("3.1"), 90.5)


def test_the_shift_can_be_downward_or_nothing(sunk):
    command("rules", "recentre=65", *NEW_SEASON)
    assert (shift(), opening_points()["Ans"][0]) == (-5, 95)
    command("rules", "recentre=70", *NEW_SEASON)
    assert (shift(), opening_points()["Ans"][0]) == (None, 100)


def test_only_last_seasons_players_set_the_shift_guests_too_but_it_moves_everyone(sunk):
    Player.objects.filter(surname="Cor").update(is_guest=True)
    play(sunk, "2022-09-06", "A Els Fré 50")
    assert (shift(), player("Els").standings.latest("id").ranking) == (2, 82)


def test_the_shift_comes_before_the_carry_over(sunk):
    command("rules", "carry_over=average", *NEW_SEASON)
    assert (opening_points()["Ans"], opening_points()["Cor"]) == ([85.3] * 6, [58.7] * 6)


def test_the_mean_is_that_of_the_new_seasons_window(sunk):
    play(sunk, "2023-09-12", "A Ans Bep 63.5", "C Cor Dik 50")
    command("rules", "window=1", *NEW_SEASON)
    assert (opening_points()["Ans"], opening_points()["Cor"]) == ([92], [52])


def test_brought_points_shift_along_and_a_start_value_in_the_new_season_does_not(sunk):
    given = {"competition": sunk, "value": Decimal(70)}
    save_start_value(
        StartValue(player=Player.objects.create(surname="Els"), date=day("2024-01-01"), brought=["75", "65"], **given)
    )
    save_start_value(StartValue(player=player("Ans"), date=day("2024-08-01"), **given))
    assert (opening_points()["Els"], opening_points()["Ans"]) == ([77, 67, 72, 72, 72, 72], [70] * 6)


def test_a_first_season_has_nothing_to_shift(competition):
    command("rules", "recentre=60")
    play(competition, "2024-09-03", "A Ans Bep 50")
    assert export("players")[0]["ranking"] == 80


def test_the_players_page_and_the_explanation_show_the_shift_with_its_sums(sunk, client):
    play(sunk, "2024-09-03", "A Ans Els 50")
    page = text_of(client.get(f"/speler/{player('Ans').id}/"))
    assert "alle rankings verschoven – – +2,0" in page
    assert "72 − 70,00 = 2,0" in page
    assert "(100,0 + 80,0 + 80,0 + 80,0 + 80,0 + 80,0) / 6 = 83,33 En erna: (102,0 + 82,0" in page
    assert "voor het nieuwe seizoen. 2024: +2,0." in page
    assert "verschoven" not in text_of(client.get(f"/speler/{player('Els').id}/"))
    assert "verschoven" not in text_of(client.get(f"/competitie/dinsdag/2023-2024/speler/{player('Ans').id}/"))
    assert "72 − 70,00 = 2,0" in text_of(client.get("/uitleg/"))
