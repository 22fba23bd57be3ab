import pytest
from django.core.management import CommandError
from django.db.models import F

from club.models import Player
from club.services.refusal import Refusal
from ranking.models import Forecast, LineSummary, Points, PurseMove, RatingState, SeasonLeaders, Standing, Title
from ranking.services.calendar.evenings import remove_result
from ranking.services.calendar.seasons import close_season
from ranking.services.players.merging import merge_players
from tests.factories import CompetitionFactory
from tests.helpers import command, export, play, player, text_of

DERIVED = [Points, LineSummary, Standing, PurseMove, Forecast, RatingState, SeasonLeaders]
ALL_RIGHT = "All stored figures are right.\n"


@pytest.fixture(autouse=True)
def two_seasons(competition):
    for date, score in (("2023-09-05", 60), ("2023-09-12", 57), ("2024-09-03", 41), ("2024-09-10", 52)):
        play(competition, date, f"A Ans Bep {score}", f"A Cor Dirk {100 - score}", "B Els Fien 55", "B Gijs Han 45")


@pytest.fixture
def closed(competition):
    close_season(season := competition.seasons.get(year=2023))
    return season


def figures():
    return [export(what) for what in ("results", "players", "pairs", "champions", "purse", "forecasts")]


def stored_rows():
    return [list(model.objects.order_by("pk").values()) for model in DERIVED]


def empty_tables():
    for model in DERIVED:
        model.objects.all().delete()


def test_right_figures_are_left_alone():
    before = stored_rows()
    assert command("rebuild", "--check") == command("rebuild") == ALL_RIGHT
    assert stored_rows() == before


@pytest.mark.parametrize("model", DERIVED)
def test_an_emptied_table_is_found_and_filled(model):
    right, count = figures(), model.objects.count()
    model.objects.all().delete()
    with pytest.raises(CommandError, match="“rebuild” corrects them"):
        command("rebuild", "--check")
    assert not model.objects.exists()
    assert "Dinsdag 2023-2024, corrected: " in command("rebuild")
    assert (figures(), model.objects.count(), command("rebuild", "--check")) == (right, count, ALL_RIGHT)


def test_the_report_counts_the_rows_that_changed():
    Points.objects.filter(score__evening__date="2024-09-10", score__line="A").update(value=F("value") + 1)
    PurseMove.objects.filter(id=PurseMove.objects.last().id).update(rating=F("rating") + 0.001)
    assert command("rebuild") == "Dinsdag 2024-2025, corrected: points (2), purse ratings (1)\n"


def test_a_closed_season_is_corrected_only_on_request_and_spoils_no_later_one(closed):
    right = export("players")
    closed.standings.update(earned_tenths=[1])
    before = stored_rows()
    report = command("rebuild")
    assert "2023-2024, wrong or missing: rankings (16)" in report
    assert "--closed-seasons" in report
    assert (stored_rows(), export("players")) == (before, right)
    with pytest.raises(CommandError, match="rebuild --closed-seasons"):
        command("rebuild", "--check")
    assert command("rebuild", "--closed-seasons") == "Dinsdag 2023-2024, corrected: rankings (16)\n"
    assert command("rebuild", "--check") == ALL_RIGHT


def test_titles_stand(closed):
    closed.titles.filter(partner=None).update(player=player("Han"))
    titles = list(Title.objects.values())
    empty_tables()
    command("rebuild", "--closed-seasons")
    assert list(Title.objects.values()) == titles


def test_a_profile_keeps_its_order_when_only_an_early_season_is_rewritten(client, closed):
    address = f"/speler/{player('Ans').id}/"
    before = client.get(address).content
    closed.standings.all().delete()
    command("rebuild", "--closed-seasons")
    assert client.get(address).content == before


def test_competitions_are_replayed_apart():
    play(CompetitionFactory(name="Donderdag"), "2024-09-05", "A Ans Cor 70", "A Bep Dirk 30")
    assert command("rebuild", "--check") == ALL_RIGHT


def test_ordinary_changes_leave_nothing_to_rebuild(competition):
    play(competition, "2023-09-19", "A Anna Bep 70", "A Cor Dirk 30")
    merge_players(player("Ans"), Player.objects.get(surname="Anna"))
    remove_result(competition.evenings.get(date="2023-09-05"))
    assert command("rebuild", "--check") == ALL_RIGHT


def test_missing_figures_are_named_on_a_page_and_in_a_command(client, closed):
    empty_tables()
    page = client.get("/en/clubkampioenen/")
    assert (page.status_code, "“rebuild --closed-seasons”" in text_of(page)) == (503, True)
    with pytest.raises(CommandError, match="no result is lost"):
        export("champions")
    command("rebuild", "--closed-seasons")
    assert client.get("/en/clubkampioenen/").status_code == 200


def test_no_result_is_built_on_missing_rankings(competition):
    Standing.objects.all().delete()
    with pytest.raises(Refusal, match="“rebuild”"):
        play(competition, "2024-09-17", "A Ans Bep 50", "A Cor Dirk 50")
