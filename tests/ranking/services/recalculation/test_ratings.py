import datetime
import json

import pytest
from django.core.management import CommandError
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from club.formats.tournaments import read_typed_entrants
from club.models import Competition, Evening, Player, Score, Tournament
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import PurseMove
from ranking.queries.forecasts import expectations, suggested_start_values
from ranking.services.calendar.evenings import remove_result, save_evening
from ranking.services.calendar.seasons import close_season, move_season_start
from ranking.services.lineups.publishing import publish
from ranking.services.players.merging import merge_players
from ranking.services.recalculation.rankings import recalculate
from ranking.services.results.tournaments import delete_tournament, save_tournament
from tests.forms import submit
from tests.helpers import DATA, command, export, lists, play, player, table_rows, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published

HEADER = "date,name,rounds,weight,player,points,rounds_played\n"
DAYS = ["2023-09-05", "2024-03-05", "2024-09-03", "2024-09-10"]


@pytest.fixture
def import_tournaments(competition, tmp_path):
    def import_tournaments(*records, header=HEADER, event="2024-01-04,Open,3,3,"):
        (tmp_path / "swiss.csv").write_text(header + "".join(f"{event}{record}\n" for record in records))
        return command("import_tournaments", tmp_path / "swiss.csv", "--add-players")

    return import_tournaments


def purse(*options):
    return {row["player"]: row["rating"] for row in export("purse", *options)}


def two_lines(competition, date, score):
    scores = [f"A Ans Bep {score}", f"A Cor Dik {100 - score}", f"B Els Fré {score}", f"B Gon Han {100 - score}"]
    play(competition, date, *scores, replace=True)


def test_each_player_of_a_team_pays_and_a_drop_out_gets_draws(import_tournaments):
    for _twice in range(2):
        import_tournaments("Ans & Bep & Cor & Dik,9,", "Els & Fré,0,1")
    # Six pay 9 each. The team has 4 × 9 standing points and the pair 2 × 2, so a point is worth 54 / 40.
    assert purse() == dict.fromkeys(["Ans", "Bep", "Cor", "Dik"], 1003.15) | {"Els": 993.7, "Fré": 993.7}


def test_a_dutch_table_reads_the_same(import_tournaments):
    import_tournaments(
        "Ans;9", "Bep;3", header="Datum;Naam;Ronden;Gewicht;Speler;Punten\n", event="4-1-2024;Open;3;1,5;"
    )
    assert purse() == {"Ans": 1002.25, "Bep": 997.75}


@pytest.mark.parametrize(
    ("records", "message"),
    [
        (["Ans,0,", "Bep,0,"], "Row 2: Nobody has any standing points"),
        (["Ans,3,", "Bep,7,2"], "Row 3: 7 points from 2 of 3 rounds is not possible"),
        (["Ans,3,", "Bep,0,4"], "Row 3: 0 points from 4 of 3 rounds"),
        (["Ans,3,", "ANS,6,"], "Row 3: Ans is in this tournament twice; see also row 2"),
        (["Ans,,"], "Row 2: The column “points” is empty"),
        (["Ans,-3,"], "Row 2: “-3”"),
        ([f"Speler {letter},12," for letter in "abcdefghi"], "More than eight"),
        (["Ans,3,\n2024-01-04,Open,4,3,Bep,3,"], "Row 3: The rounds or the weight differ from row 2"),
        (["Ans,3,\n2024-01-11,Later,0,3,Bep,3,"], "Row 3: Swiss rounds: Ensure"),
    ],
)
def test_an_impossible_tournament_is_refused(import_tournaments, records, message):
    with pytest.raises(CommandError, match=message):
        import_tournaments(*records)
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)


def test_a_club_evening_is_a_field_for_each_line(competition):
    two_lines(competition, "2024-09-03", 55)
    assert [purse()[name] for name in ("Ans", "Cor", "Els")] == [1006, 994, 1006]
    evening = Evening.objects.get()
    evening.rounds = 7
    save_evening(evening)
    assert purse()["Ans"] == 1007
    command("rules", "evening_weight=0")
    assert purse() == {}


def test_tournaments_follow_merges_and_closed_seasons(import_tournaments, competition):
    import_tournaments("Anz,9,", "Bep,0,")
    two_lines(competition, "2024-09-03", 50)
    with pytest.raises(Refusal, match="both played in Open"):
        merge_players(player("Bep"), player("Anz"))
    merge_players(player("Ans"), player("Anz"))
    assert (purse("--season", "2023-2024"), purse()["Ans"]) == ({"Ans": 1009, "Bep": 991}, 1008.46)
    close_season(competition.seasons.get(year=2023))
    with pytest.raises(CommandError, match="closed season"):
        import_tournaments("Ans,3,", "Bep,6,")


def test_moving_and_removing_events_equals_a_rebuild(import_tournaments, competition):
    def figures():
        moves = PurseMove.objects.order_by("date", "player").values_list("season__year", "date", "player", "rating")
        return list(moves), export("forecasts"), purse()

    def changed_like_a_rebuild(before):
        after = figures()
        recalculate(competition, datetime.date(2000, 1, 1))
        assert before != after == figures()
        return after

    for date in DAYS:
        two_lines(competition, date, 58)
    import_tournaments("Ans,0,", "Han,9,")
    seen, tournament, evening = figures(), Tournament.objects.get(), Evening.objects.get(date=DAYS[0])
    for day in (datetime.date(2024, 9, 5), datetime.date(2022, 10, 1), datetime.date(2024, 8, 10)):
        tournament.date = day
        save_tournament(tournament, read_typed_entrants("Ans 0\nHan 9"), add_players=False)
        seen = changed_like_a_rebuild(seen)
    season = competition.seasons.get(year=2024)
    season.starts_on = datetime.date(2024, 9, 5)
    move_season_start(season)
    seen = changed_like_a_rebuild(seen)
    evening.date = datetime.date(2024, 9, 17)
    save_evening(evening)
    seen = changed_like_a_rebuild(seen)
    remove_result(Evening.objects.get(date=DAYS[1]))
    seen = changed_like_a_rebuild(seen)
    delete_tournament(tournament)
    changed_like_a_rebuild(seen)


def test_a_club_with_only_tournaments_has_every_page(import_tournaments, committee, competition):
    import_tournaments("Ans,9,", "Bep,0,")
    tabs = ["", "uitslagen/", "spelerrankings/", "parenrankings/", "clubkampioenen/", "indeling/", "uitleg/"]
    for path in [*tabs, "admin/", f"admin/competitie/{competition.id}/vergelijken/"]:
        assert committee.get(f"/{path}", follow=True).status_code == 200, path
    assert table_rows(committee.get("/potrating/")) == [["1", "Ans", "1009,00"], ["2", "Bep", "991,00"]]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(corrections=st.lists(st.tuples(st.sampled_from(DAYS), st.integers(30, 70)), min_size=1, max_size=4))
def test_a_changed_result_alters_only_later_forecasts_and_equals_a_rebuild(competition, corrections):
    def forecasts_up_to(date):
        rows = export("forecasts")
        return {(r["date"], r["player1"]): (r["expected"], r["low"], r["high"]) for r in rows if r["date"] <= date}

    with transaction.atomic():
        for date in DAYS:
            two_lines(competition, date, 58)
        for date, score in corrections:
            before = forecasts_up_to(date)
            two_lines(competition, date, score)
            assert forecasts_up_to(date) == before
        figures = export("forecasts"), purse()
        recalculate(competition, datetime.date(2000, 1, 1))
        assert (export("forecasts"), purse()) == figures
        assert len(figures[0]) == Score.objects.count()
        transaction.set_rollback(True)


def test_a_line_up_shows_the_forecast_that_its_result_is_then_held_against(client, competition):
    make_pairs(competition, 2)
    play(competition, str(evening_in(competition, -1).date), "A Noord01 Zuid01 60", "A Noord02 Zuid02 40")
    lineup = publish(evening_in(competition))
    ahead = [round(each.expected, 2) for each in expectations(lineup).values()]
    assert "Zuid01 expected 52% (41 to 63)" in text_of(client.get("/en/indeling/"))
    play_as_published(lineup.evening)
    assert [row["expected"] for row in export("forecasts", "--date", lineup.evening.date)] == ahead == [52.19, 47.81]
    assert "Furthest above expectation: Noord02 & Zuid02" in text_of(client.get("/en/uitslagen/"))
    assert expectations(lineup) == {}


def test_a_guest_who_did_well_is_suggested_a_start_value_above_the_members(competition):
    for date in DAYS:
        two_lines(competition, date, 60)
    Player.objects.filter(surname__in=["Ans", "Cor"]).update(is_guest=True)
    strong, weak = suggested_start_values(lists(competition), [player("Ans"), player("Cor")]).values()
    assert strong > 80 > weak


def test_a_tournament_is_typed_shown_and_can_be_hidden(committee):
    typed = {
        "date": "2024-01-04",
        "name": "Open",
        "rounds": 3,
        "entrants": "Ans 9\nBep; 0; 1\nCor",
        "add_players": "on",
    }
    command("rules")
    form = committee.get("/en/admin/club/tournament/add/")
    assert "Row 3: Type the names and then the points" in text_of(submit(committee, form, **typed))
    submit(committee, submit(committee, form, **typed | {"entrants": "Ans 9\nBep; 0; 1"}), confirm="")
    tournament = Tournament.objects.get()
    assert "Ans 9 Bep 0 1" in text_of(committee.get(f"/en/admin/club/tournament/{tournament.id}/change/"))
    assert table_rows(committee.get("/potrating/")) == [["1", "Ans", "1005,73"], ["2", "Bep", "994,27"]]
    event = f"/en/competitie/{tournament.competition.slug}/potrating/toernooi/{tournament.id}/"
    assert "Ans Points: 9. Paid 9.00, won 14.73. Even with 2 won and 0 drawn. +5.73" in text_of(committee.get(event))
    with write_transaction():
        Competition.objects.update(shows_purse=False)
    assert [committee.get(url).status_code for url in ("/potrating/", event)] == [404, 404]
    assert "Potrating" not in text_of(committee.get("/uitleg/"))


def test_an_evenings_purse_is_shown(client, competition):
    two_lines(competition, "2024-09-03", 55)
    page = text_of(client.get("/en/competitie/dinsdag/2024-2025/potrating/2024-09-03/inzet/"))
    assert "Ans Score: 55.00%. Paid 60.00, won 66.00. Even at 50.00%. +6.00" in page


def test_comparing_replays_the_clubs_own_figures_and_stores_nothing(committee, competition, tmp_path):
    assert json.loads(command("compare", "--format", "json")) == []
    (tmp_path / "results.csv").write_bytes(
        b"".join((DATA / "results.csv").read_bytes().splitlines(keepends=True)[:500])
    )
    command("import_results", tmp_path / "results.csv", "--add-players")
    before = export("players")
    rows = json.loads(command("compare", "--format", "json"))
    assert {row["method"] for row in rows} == {"dynamic", "static", "place", "spread", "purse"}
    assert export("players") == before
    changes = {row["window"]: row["line_changes"] for row in rows if row["method"] == "dynamic"}
    assert changes[4] > changes[10]
    for row in (rows[0], next(row for row in rows if row["method"] == "place")):
        command("rules", f"method={row['method']}")
        leaders = [each["name"] for each in export("champions") if (each["kind"], each["place"]) == ("player", 1)]
        assert sorted(row["champion"].split(" & ")) == sorted(leaders)
    page = committee.get(f"/en/admin/competitie/{competition.id}/vergelijken/")
    assert (len(table_rows(page)), "taken as given" in text_of(page), b"<polyline" in page.content) == (9, True, True)
