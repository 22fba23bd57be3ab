"""Figures that are shown as equal share a place, in every list."""

from decimal import Decimal

from ranking.models import PurseMove, StartValue
from ranking.queries.champions import champions_of
from ranking.rules.champions import contenders
from ranking.services.calendar.seasons import close_season
from ranking.services.players.start_values import save_start_value
from tests.factories import RegularPairFactory
from tests.helpers import command, day, export, lists, play, player


def test_champions_and_pairs_in_a_series_with_the_same_mean_share_a_place_in_the_order_given():
    points = {
        (1,): [Decimal("76.1")] * 3 + [Decimal(76)] * 5,
        (2,): [Decimal("76.1")] * 2 + [Decimal(76)] * 3,
        (3,): [Decimal("76.0")],
    }
    assert [(each.players, each.place) for each in contenders(points, 1)] == [((1,), 1), ((2,), 1), ((3,), 3)]


def test_a_title_is_shared_too(competition):
    command("rules", "method=static")
    for number in range(1, 9):
        cor = [f"A Cor Dik {50.07 if number <= 2 else 50}"] * (number <= 5)
        play(competition, f"2024-09-0{number}", f"A Ans Bep {50.07 if number <= 3 else 50}", "A Els Fré 40", *cor)
    season = competition.seasons.get(year=2024)
    close_season(season)
    season.refresh_from_db()
    holders = [" & ".join(map(str, each)) for each in champions_of([season])[season]]
    assert holders == ["Ans", "Bep", "Cor", "Dik", "Ans & Bep", "Cor & Dik"]


def test_players_and_pairs_share_a_place_while_the_unrounded_ranking_orders_the_pairs(competition):
    for name, value in {"Ans": "80", "Bep": "80", "Cor": "80.01", "Dik": "80"}.items():
        play(competition, f"2024-08-{10 + ord(name[0]) - 65}", f"A {name} Gast 50")
        start = StartValue(competition=competition, player=player(name), date=day("2024-09-01"), value=Decimal(value))
        save_start_value(start)
    command("rules", "method=static", "window=3")
    for date in ("2024-09-03", "2024-09-10"):
        play(competition, date, "A Ans Bep 50", "A Cor Dik 50")
    for one, other in (("Ans", "Bep"), ("Cor", "Dik")):
        RegularPairFactory(competition=competition, player1=player(one), player2=player(other))
    listed = lists(competition)
    assert len({row.place for row in listed.players if row.player.surname != "Gast"}) == 1
    assert [(row.place, row.players[0].surname) for row in listed.pairs] == [(1, "Cor"), (1, "Ans")]


def test_purse_ratings_share_a_place(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    PurseMove.objects.filter(player=player("Bep")).update(rating=1012.004)
    assert [(row["place"], row["player"], row["rating"]) for row in export("purse")[:3]] == [
        (1, "Ans", 1012),
        (1, "Bep", 1012),
        (3, "Cor", 988),
    ]
