"""Champions by a number of evenings, and trios as champions. Under `static`, 50% in line A earns 80 and 63.5% 100."""

import datetime

import pytest
from django.urls import reverse

from club.models import Evening, RegularPair
from club.services.refusal import Refusal
from ranking.queries.champions import champions_of
from ranking.rules.champions import quota, quota_so_far
from ranking.rules.settings import Rules
from ranking.services.calendar.seasons import close_season
from ranking.services.players.membership import delete_pair, save_pair
from ranking.services.recalculation.rebuild import rebuild
from tests.helpers import command, day, export, play, player, text_of

ONE_CLUB = Rules(champion_evenings=21, champion_pair_evenings=18)


@pytest.mark.parametrize(
    ("rules", "of_players", "of_pairs"),
    [
        (Rules(), 16, 16),
        (ONE_CLUB, 21, 18),
        (Rules(champion_evenings=21), 21, 21),
        (Rules(champion_pair_evenings=12), 16, 12),
    ],
)
def test_what_a_title_takes_in_a_season_of_31_evenings(rules, of_players, of_pairs):
    assert (quota(rules, 31), quota(rules, 31, of_pairs=True)) == (of_players, of_pairs)


@pytest.mark.parametrize(("played", "needed"), [(1, 1), (10, 5), (25, 13), (50, 21)])
def test_a_provisional_place_takes_half_of_the_evenings_so_far_and_never_more_than_21(played, needed):
    assert quota_so_far(ONE_CLUB, played) == needed


@pytest.fixture
def season(competition):
    command("rules", "method=static")
    play(competition, "2023-09-05", "A Ans Bep 63.5", "A Dirk Els 50")
    play(competition, "2023-09-12", "A Ans Bep 63.5", "A Dirk Els 50")
    play(competition, "2023-09-19", "A Ans Cor 50", "A Dirk Els 50")
    return competition.seasons.get()


@pytest.fixture
def in_september(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.localdate", lambda *_: datetime.date(2023, 9, 20))


def champions(season):
    season.refresh_from_db()
    return [" & ".join(map(str, players)) for players in champions_of([season])[season]]


def test_a_pair_can_need_fewer_evenings_than_a_player(season, client):
    command("rules", "champion_evenings=3", "champion_pair_evenings=2")
    rows = {row["name"]: (row["place"], row["evenings_short"], row["average"]) for row in export("champions")}
    assert (rows["Ans"], rows["Bep"], rows["Ans & Bep"]) == ((1, 0, 93.33), (None, 1, 100), (1, 0, 100))
    assert champions(season) == ["Ans", "Ans & Bep"]
    assert "3 for a player, 2 for a pair" in text_of(client.get("/en/clubkampioenen/", follow=True))
    explanation = text_of(client.get("/en/uitleg/", follow=True))
    assert "at least 3 evenings. For pairs, only the evenings played together count, and they need 2." in explanation


def test_a_running_season_has_leaders_but_a_title_takes_the_full_number(season, in_september, committee):
    command("rules", "champion_evenings=21", "champion_pair_evenings=18")
    assert champions(season) == ["Bep", "Ans & Bep"]
    assert "a player now needs 2 and a pair 2" in text_of(committee.get("/en/clubkampioenen/", follow=True))
    question = text_of(committee.get(reverse("admin:close_season", args=[season.id])))
    assert "Club champion: nobody has played enough evenings." in question
    close_season(season)
    assert champions(season) == []
    assert rebuild(check=True) == []


def test_planning_an_evening_changes_no_leader(season, in_september):
    command("rules", "champion_evenings=4")
    Evening.objects.create(competition=season.competition, season=season, date=day("2023-09-26"))
    assert champions(season) == ["Bep", "Ans & Bep"]
    assert rebuild(check=True) == []


def form_trio(season):
    players = {f"player{number}": player(name) for number, name in enumerate(["Cor", "Ans", "Bep"], 1)}
    save_pair(trio := RegularPair(competition=season.competition, starts_on=season.starts_on, **players))
    return trio


def test_the_stored_leaders_follow_a_trio_until_the_season_closes(season):
    trio = form_trio(season)
    assert champions(season) == ["Bep", "Ans & Bep & Cor"]
    delete_pair(trio)
    assert champions(season) == ["Bep", "Ans & Bep"]
    close_season(season)
    with pytest.raises(Refusal, match="2023-2024"):
        form_trio(season)
    assert rebuild(check=True) == []


def test_any_two_of_a_trio_earn_its_title(season, client):
    form_trio(season)
    trio = next(row for row in export("champions") if row["name"] == "Ans & Bep & Cor")
    assert (trio["kind"], trio["place"], trio["evenings"], trio["average"]) == ("pair", 1, 3, 93.33)
    close_season(season)
    assert champions(season) == ["Bep", "Ans & Bep & Cor"]
    assert "Champion pair Ans & Bep & Cor" in text_of(client.get("/en/archief/", follow=True))


def test_the_explanation_speaks_of_trios_only_where_there_is_one(season, client):
    assert "trio" not in text_of(client.get("/en/uitleg/", follow=True))
    form_trio(season)
    assert "A trio is listed at twice the mean" in text_of(client.get("/en/uitleg/", follow=True))
