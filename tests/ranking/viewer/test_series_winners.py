import pytest

from club.models import RegularPair, Season, TableResult
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import Points, SeriesWinners
from ranking.queries.personal_data import personal_data
from ranking.services.calendar.seasons import close_season, move_season_start, reopen_season
from ranking.services.calendar.series import delete_series, save_entry, save_series
from ranking.services.players.membership import delete_pair, save_player
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player, hide_name
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.write_frame.series_winners import complete_winners
from tests.board_club import played
from tests.cup_club import SUMMER_LADDER, archived, cup, places, regular
from tests.factories import CompetitionFactory
from tests.helpers import day, play, player, queries_for
from tests.ranking.admin.director.directing import level_boards
from tests.stored_boards import play_boards


@pytest.fixture
def ladder(competition):
    """Ans and Bep lead at the end of the first season."""
    play(competition, "2024-07-02", "A Ans Bep 60", "A Cor Dik 40")
    return cup(competition, "2024-06-01", **SUMMER_LADDER)


@pytest.fixture
def autumn(competition):
    """Two of its three evenings have been played."""
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 55", "A Els Fré 45", "A Gon Han 40")
    regular(competition, "Ans Bep", "Cor Dik", "Els Fré", "Gon Han")
    series = cup(competition, "2024-09-10", "Herfst", groups=2, evenings=3)
    for date in ("2024-09-10", "2024-09-17"):
        play(competition, date, "A Ans Bep 40", "A Cor Dik 60", "A Els Fré 50", "A Gon Han 50")
    return series


AUTUMN_WINNERS = {"2024-2025": "Herfst Group 1 Cor & Dik Group 2 Els & Fré Group 2 Gon & Han"}


def test_a_run_has_winners_with_its_last_evening_and_they_follow_a_correction_and_a_moved_pair(autumn, competition):
    assert archived() == {}
    play(competition, "2024-09-24", "A Ans Bep 50", "A Cor Dik 50")
    assert archived() == AUTUMN_WINNERS
    play(competition, "2024-09-24", "A Ans Bep 80", "A Cor Dik 20", replace=True)
    assert "Group 1 Ans & Bep" in archived()["2024-2025"]
    entry = autumn.entries.get(player1__surname="Ans")
    entry.group = 2
    save_entry(entry)
    assert archived() == {"2024-2025": "Herfst Group 1 Cor & Dik Group 2 Ans & Bep"}
    delete_series(autumn)
    assert archived() == {}


def test_closing_ends_a_run_that_lacks_evenings_and_reopening_takes_that_back(autumn):
    close_season(Season.objects.get())
    assert archived() == AUTUMN_WINNERS
    reopen_season(Season.objects.get())
    assert archived() == {}


def test_a_season_closed_by_an_earlier_version_gets_its_winners(autumn):
    close_season(Season.objects.get())
    SeriesWinners.objects.all().delete()
    assert (archived(), rebuild(check=True)) == (AUTUMN_WINNERS, [])
    complete_winners()
    assert SeriesWinners.objects.get().frozen_by == Season.objects.get()


def test_closing_the_first_of_two_seasons_freezes_nothing_and_the_second_does(ladder, competition):
    close_season(Season.objects.get())
    play(competition, "2024-08-06", "A Ans Els 30", "A Cor Fré 70", "A Bep Dik 45")
    assert archived() == {"2024-2025": "Beker Cor"}
    ladder.best = 1
    save_series(ladder)
    assert archived() == {"2024-2025": "Beker Cor Fré"}
    close_season(Season.objects.get(year=2024))
    with pytest.raises(Refusal, match="closed season"):
        save_series(ladder)


def test_frozen_winners_outlast_changes_and_a_rebuild(competition):
    play(competition, "2024-06-04", "A Ans Bep 60", "A Cor Dik 40", counts=False)
    cup(
        competition,
        "2024-06-04",
        period="season",
        entrants="players",
        measure="mean_percentage",
        takes_all_evenings=True,
    )
    close_season(Season.objects.get())
    guest = player("Ans")
    guest.is_guest = True
    save_player(guest)
    rebuild(closed_seasons=True)
    assert archived() == {"2023-2024": "Beker Ans Bep"}
    reopen_season(Season.objects.get())
    assert archived() == {"2023-2024": "Beker Bep"}


def test_winners_follow_membership_a_merge_a_hidden_name_and_an_erasure(ladder, competition):
    play(competition, "2024-07-09", "A Corry Els 50", "A Fré Gon 50")
    late = player("Bep")
    late.joined_on = day("2024-09-01")
    save_player(late)
    assert archived() == {"2023-2024": "Beker Ans"}
    merge_players(player("Cor"), player("Corry"))
    assert archived() == {"2023-2024": "Beker Cor"}
    hide_name(winner := player("Cor"), True)
    assert "Cor" not in archived()["2023-2024"]
    erase_player(winner)
    assert "Cor" not in archived()["2023-2024"]


def test_winners_follow_the_regular_pairs(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 40")
    regular(competition, "Ans Bep", "Cor Dik")
    cup(competition, "2024-09-03", period="season")
    delete_pair(RegularPair.objects.get(player1__surname="Ans"))
    assert archived() == {"2024-2025": "Beker Cor & Dik"}


def test_winners_follow_a_contract_that_changes_no_score(competition):
    play_boards(competition, "2024-09-03", level_boards(played(1, "A1", "A6", "6S N 11")))
    cup(competition, "2024-09-03", period="season", entrants="players", measure="slam_points")
    assert archived() == {"2024-2025": "Beker Noorda1 Zuida1"}
    with write_transaction():
        TableResult.objects.filter(contract="6S").update(contract="5S", tricks=10)
    assert archived() == {}


def test_a_series_over_a_season_moves_with_its_first_day(competition):
    play(competition, "2024-08-06", "A Ans Bep 90", "A Cor Dik 10")
    play(competition, "2024-09-03", "A Ans Bep 40", "A Cor Dik 60")
    series = cup(competition, "2024-09-03", period="season", entrants="players", measure="mean_percentage")
    season = Season.objects.get()
    season.starts_on = day("2024-09-01")
    move_season_start(season)
    save_series(series)
    assert (archived(), places(series)[0]) == ({"2024-2025": "Beker Cor Dik"}, (1, "Cor", 1, "60.00"))


def test_rebuild_finds_and_corrects_wrong_winners(ladder):
    SeriesWinners.objects.update(winners=[[1, [player("Dik").id]]])
    assert len(rebuild(check=True)) == 1
    rebuild()
    assert (archived(), rebuild(check=True)) == ({"2023-2024": "Beker Ans Bep"}, [])


def test_missing_points_stop_no_write_and_rebuild_brings_the_winners(autumn):
    Points.objects.all().delete()
    autumn.evenings = 2
    save_series(autumn)
    assert not SeriesWinners.objects.exists()
    rebuild()
    assert (SeriesWinners.objects.count(), archived()) == (1, AUTUMN_WINNERS)


def test_the_archive_takes_no_more_queries_for_more_series_and_keeps_to_its_competition(ladder, competition):
    other = CompetitionFactory(name="Vrijdag")
    play(other, "2024-07-05", "A Ans Bep 10", "A Cor Dik 90")
    cup(other, "2024-06-01", "Vrijdagbeker", **SUMMER_LADDER)
    with_one = queries_for("/archief/")
    for name in "XYZ":
        cup(competition, "2024-06-01", name, **SUMMER_LADDER)
    assert (queries_for("/archief/"), "Cor" in archived()["2023-2024"]) == (with_one, False)


def test_a_persons_data_say_what_they_won(ladder):
    assert personal_data(player("Ans"))["series_won"] == [{"series": "Beker", "starts_on": day("2024-06-01")}]
    assert personal_data(player("Cor"))["series_won"] == []
