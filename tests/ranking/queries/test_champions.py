"""The archive's leaders are stored. They must say what the championship itself says."""

import pytest

from club.models import Player
from ranking.models import SeasonLeaders
from ranking.queries.as_of import as_of_latest
from ranking.queries.champions import champions_of, championship
from ranking.services.calendar.seasons import close_season, reopen_season
from ranking.services.players.membership import save_player
from ranking.services.players.merging import merge_players
from tests.helpers import command, day, play, player


@pytest.fixture
def season(competition):
    play(competition, "2023-09-05", "A Bep Ans 60", "A Cor Dirk 50", "A Els Fien 40")
    play(competition, "2024-09-03", "A Bep Ans 50", "A Cor Dirk 50")
    return competition.seasons.get(year=2023)


def leaders(season):
    shown = champions_of([season])[season]
    assert shown == [row.players for row in championship(as_of_latest(season)).leaders]
    return [" & ".join(map(str, players)) for players in shown]


def test_players_come_before_pairs_and_names_in_order(season):
    assert leaders(season) == ["Ans", "Bep", "Ans & Bep"]


@pytest.mark.parametrize(
    "change", [{"is_guest": True}, {"joined_on": day("2024-01-01")}, {"left_on": day("2023-09-01")}]
)
def test_the_leaders_follow_who_was_a_member(season, change):
    ans = player("Ans")
    vars(ans).update(change)
    save_player(ans)
    assert leaders(season) == ["Bep", "Cor & Dirk"]


def test_the_leaders_follow_a_result_and_a_merge(season, competition):
    play(competition, "2023-09-05", "A Bep Ans 40", "A Cornelis Dirk 60", replace=True)
    assert leaders(season) == ["Cornelis", "Dirk", "Cornelis & Dirk"]
    merge_players(player("Cor"), Player.objects.get(surname="Cornelis"))
    assert leaders(season) == ["Cor", "Dirk", "Cor & Dirk"]


def test_a_reopened_season_has_leaders_again(season):
    close_season(season)
    reopen_season(season)
    assert leaders(season) == ["Ans", "Bep", "Ans & Bep"]


def test_data_from_before_leaders_were_stored_are_shown_and_then_completed(season, transactional_db):
    SeasonLeaders.objects.all().delete()
    assert leaders(season) == ["Ans", "Bep", "Ans & Bep"]
    command("migrate")
    assert SeasonLeaders.objects.count() == 2
