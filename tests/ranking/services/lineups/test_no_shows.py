import pytest

from club.models import Evening, ResultImport
from club.services.refusal import Refusal
from ranking.models import NoShow, Standing
from ranking.queries.personal_data import personal_data
from ranking.services.calendar.evenings import delete_evening, remove_result, save_evening
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.seasons import close_season
from ranking.services.lineups.no_shows import give_penalty, take_back_penalty
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.results.undoing import undo_import
from ranking.services.write_frame.guard import Guard, guarding
from tests.factories import PlayerFactory
from tests.helpers import command, day, export, play, player, rankings, text_of

WITHOUT_ANS = ("A Cor Dik 55", "A Els Fré 45")
# Ans has 83⅓, so she gets 73.3, and (73.3 + 100 + 4 × 80) / 6 = 82.2167.
BEFORE, AFTER = "83.33", "82.22"


@pytest.fixture
def evening(competition):
    """The second one, which is still to be played."""
    command("rules", "no_show_penalty=10")
    play(competition, "2024-09-03", "A Ans Bep 63.5", "A Cor Dik 36.5")
    return evening_on(competition, day("2024-09-10"))


@pytest.fixture
def penalised(evening):
    give_penalty(evening, player("Ans"))
    play(evening.competition, "2024-09-10", *WITHOUT_ANS)
    evening.refresh_from_db()
    return evening


def ans(evening):
    assert rebuild(check=True) == []
    return rankings(evening.competition)["Ans"]


def edit(evening, **fields):
    for name, value in fields.items():
        setattr(evening, name, value)
    save_evening(evening)


def test_the_points_are_the_ranking_minus_the_penalty_once_the_evening_is_played(evening):
    give_penalty(evening, player("Ans"))
    assert (ans(evening), evening.attendances.get().is_coming) == (BEFORE, False)
    play(evening.competition, "2024-09-10", *WITHOUT_ANS)
    row = next(row for row in export("players") if row["player"] == "Ans")
    assert (row["ranking"], row["change"], row["points"]) == (82.22, -1.12, [73.3, 100, 80, 80, 80, 80])


def test_a_penalty_after_the_result_moves_nothing_else_and_can_be_given_twice_and_taken_back(evening):
    def all_else():
        others = Standing.objects.exclude(player=player("Ans")).values_list("player", "date", "ranking")
        return [export(what) for what in ("results", "champions", "forecasts", "purse")], sorted(others)

    play(evening.competition, "2024-09-10", *WITHOUT_ANS)
    before = all_else()
    for _twice in range(2):
        give_penalty(evening, player("Ans"))
    assert (ans(evening), all_else()) == (AFTER, before)
    for _twice in range(2):
        take_back_penalty(evening, player("Ans"))
    assert ans(evening) == BEFORE


def test_a_penalty_is_no_evening_played_for_the_list(penalised):
    command("rules", "listed_after=2")
    assert next(row["evenings_short"] for row in export("players") if row["player"] == "Ans") == 1
    later = play(penalised.competition, "2026-09-08", *WITHOUT_ANS).evenings[0]
    give_penalty(later, player("Ans"))
    assert "Ans" not in rankings(penalised.competition)


def test_it_follows_the_setting_and_rests_while_that_is_off(penalised):
    for penalty, ranking in [(20, "80.55"), (0, BEFORE), (10, AFTER)]:
        command("rules", f"no_show_penalty={penalty}")
        assert ans(penalised) == ranking


def test_it_rests_while_the_evening_does_not_count(penalised):
    edit(penalised, counts=False)
    assert ans(penalised) == BEFORE
    edit(penalised, counts=True)
    assert ans(penalised) == AFTER


@pytest.mark.parametrize("undo", [remove_result, lambda _evening: undo_import(ResultImport.objects.latest("id"))])
def test_it_rests_while_the_result_is_undone(penalised, undo):
    undo(penalised)
    assert ans(penalised) == BEFORE
    play(penalised.competition, "2024-09-10", *WITHOUT_ANS)
    assert ans(penalised) == AFTER


def test_undoing_the_import_that_made_the_evening_warns_that_its_penalties_go(evening):
    give_penalty(play(evening.competition, "2024-09-17", *WITHOUT_ANS).evenings[0], player("Ans"))
    with guarding(guard := Guard()):
        undo_import(ResultImport.objects.latest("id"))
    assert any("penalties for staying away" in warning for warning in guard.warnings)
    assert (NoShow.objects.count(), ans(evening)) == (0, BEFORE)


def test_it_rests_while_the_player_is_in_the_result(penalised):
    play(penalised.competition, "2024-09-10", "B Ans Bep 50")
    assert export("players")[0]["points"] == export("players")[1]["points"] == [83.3, 100, 80, 80, 80, 80]


def test_it_moves_with_the_evening_and_rests_where_the_player_has_no_ranking_yet(penalised):
    edit(penalised, date=day("2024-09-17"))
    assert (ans(penalised), player("Ans").standings.latest("id").date) == (AFTER, day("2024-09-17"))
    edit(penalised, date=day("2024-08-27"))
    assert (player("Ans").standings.count(), rebuild(check=True)) == (1, [])


def test_it_goes_with_the_evening(evening):
    give_penalty(evening, player("Ans"))
    delete_evening(evening)
    assert not NoShow.objects.exists()


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (lambda evening: command("rules", "no_show_penalty=0"), "no penalty"),
        (lambda evening: edit(evening, status=Evening.Status.CANCELLED), "cancelled"),
        (lambda evening: edit(evening, counts=False), "does not count"),
        (lambda evening: edit(evening, date=day("2024-08-27")), "no ranking yet"),
        (lambda evening: play(evening.competition, "2024-09-10", "A Ans Bep 50"), "is in the result"),
        (lambda evening: close_season(evening.season), "2024-2025"),
    ],
)
def test_a_penalty_that_could_not_count_is_refused(evening, prepare, reason):
    prepare(evening)
    with pytest.raises(Refusal, match=reason):
        give_penalty(evening, player("Ans"))
    assert not NoShow.objects.exists()


def test_a_closed_season_keeps_its_penalties(penalised):
    close_season(penalised.season)
    with pytest.raises(Refusal, match="2024-2025"):
        take_back_penalty(penalised, player("Ans"))
    assert ans(penalised) == AFTER


def test_a_merge_takes_the_penalty_along_and_makes_one_of_two(penalised):
    play(penalised.competition, "2024-08-27", "A Anna Gon 50")
    give_penalty(penalised, player("Anna"))
    merge_players(player("Ans"), player("Anna"))
    assert (NoShow.objects.get().player, ans(penalised)) == (player("Ans"), AFTER)
    merge_players(kept := PlayerFactory(), player("Ans"))
    assert (rankings(penalised.competition)[kept.name], rebuild(check=True)) == (AFTER, [])


def test_it_is_in_the_personal_data_and_outlives_an_erasure_as_the_scores_do(penalised):
    assert personal_data(player("Ans"))["no_shows"] == [
        {"competition": "Dinsdag", "date": penalised.date, "sitting": 1}
    ]
    erase_player(player("Ans"))
    assert (NoShow.objects.count(), rebuild(check=True)) == (1, [])


def test_the_pages_of_the_player_and_the_pair_show_it_with_its_sums(penalised, client):
    one, other = player("Ans").id, player("Bep").id
    page = text_of(client.get(f"/speler/{one}/"))
    assert "aftrek bij wegblijven – – 73,3" in page
    assert "83,33 − 10 = 73,3" in page
    assert "(73,3 + 100,0 + 80,0 + 80,0 + 80,0 + 80,0) / 6 = 82,22" in page
    assert "Gemiddelde punten: 100,0 / 1" in page
    assert "Ans: aftrek bij wegblijven" in text_of(client.get(f"/paar/{one}-{other}/"))
    for without in (f"/speler/{other}/", f"/competitie/dinsdag/2024-2025/speler/{one}/2024-09-03/"):
        answer = client.get(without)
        assert (answer.status_code, "wegblijven" in text_of(answer)) == (200, False)
