"""`newcomer=club` and `listed_after`."""

import csv
from decimal import Decimal

import pytest

from club.models import Player, Season
from club.services.refusal import Refusal
from ranking.models import StartValue
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar.planning import evening_on
from ranking.services.calendar.seasons import close_season
from ranking.services.players.membership import save_player
from ranking.services.players.merging import merge_players
from ranking.services.players.start_values import save_start_value
from ranking.services.recalculation.rebuild import rebuild
from ranking.services.results.excusing import excuse
from tests.factories import CompetitionFactory, PlayerFactory
from tests.helpers import command, day, export, play, player, table_rows, text_of
from tests.ranking.members.acting import link_of

# It leaves Ans and Bep on 83⅓, Cor and Dik on 76⅔, and Els and Fré on 60: a mean of 73⅓.
FIRST = ("A Ans Bep 63.5", "A Cor Dik 36.5", "C Els Fré 50")
WITH_NEWCOMERS = ("A Ans Bep 50", "A Gon Han 50")


def start_of(name, *options):
    return next(row["points"][-1] for row in export("players", *options) if row["player"] == name)


def change(name, **fields):
    changed = player(name)
    for field, value in fields.items():
        setattr(changed, field, value)
    save_player(changed)


@pytest.fixture
def by_club_mean(competition):
    command("rules", "newcomer=club")
    play(competition, "2024-09-03", *FIRST)
    play(competition, "2024-09-10", *WITH_NEWCOMERS)
    return competition


def test_a_newcomer_starts_at_the_lists_mean_and_at_the_lines_middle_while_there_is_no_list(by_club_mean):
    assert (start_of("Ans"), start_of("Els"), start_of("Gon")) == (80, 60, 73.3)
    # (83⅓ + 73.3) / 2 = 78.3167
    assert {(row["line_average"], row["points"]) for row in export("results", "--date", "2024-09-10")} == {
        (78.32, 78.3)
    }


def test_all_lines_of_an_evening_take_the_mean_from_before_it(competition):
    command("rules", "newcomer=club")
    play(competition, "2024-09-03", *FIRST)
    play(competition, "2024-09-10", "A Ans Gon 70", "A Bep Cor 50", "B Han Els 50", across=True)
    assert (start_of("Gon"), start_of("Han")) == (73.3, 73.3)


def test_a_start_value_goes_before_the_mean(by_club_mean):
    save_start_value(StartValue(competition=by_club_mean, player=player("Gon"), date=day("2024-09-10"), value=55))
    assert (start_of("Gon"), start_of("Han")) == (55, 73.3)


def test_the_line_up_places_a_newcomer_at_the_figure_that_they_will_get(competition):
    command("rules", "newcomer=club")
    play(competition, "2024-09-03", *FIRST)
    assert Proposal(evening_on(competition, day("2024-09-10"))).ranking(PlayerFactory()) == Decimal("73.3")


@pytest.mark.parametrize(
    "fields", [{"is_guest": True}, {"left_on": day("2024-09-10")}, {"joined_on": day("2024-10-01")}]
)
def test_the_start_follows_who_was_a_member_that_evening(by_club_mean, fields):
    change("Els", **fields)
    assert start_of("Gon") == 76  # (2 × 83⅓ + 2 × 76⅔ + 60) / 5
    assert rebuild(check=True) == []


def test_a_change_of_membership_reaches_every_competition(by_club_mean):
    thursday = CompetitionFactory(name="Donderdag")
    command("rules", "newcomer=club", "--competition", "Donderdag")
    play(thursday, "2024-09-05", "A Ans Bep 50", "C Els Fré 50")
    play(thursday, "2024-09-12", *WITH_NEWCOMERS)
    change("Els", is_guest=True)
    assert (start_of("Gon", "--competition", "Dinsdag"), start_of("Gon", "--competition", "Donderdag")) == (76, 73.3)
    assert rebuild(check=True) == []


def test_a_member_list_that_makes_a_guest_a_member_moves_no_earlier_start(by_club_mean, tmp_path):
    change("Els", is_guest=True)
    (members := tmp_path / "leden.csv").write_text("naam\nEls\n")
    command("import_members", members)
    assert (player("Els").is_guest, start_of("Gon"), rebuild(check=True)) == (False, 76, [])


def test_merging_a_member_into_a_guest_takes_them_out_of_the_mean(by_club_mean):
    merge_players(PlayerFactory(is_guest=True), player("Els"))
    assert (start_of("Gon"), rebuild(check=True)) == (76, [])


def test_a_change_that_would_move_a_closed_season_names_it(by_club_mean):
    play(by_club_mean, "2025-09-02", *WITH_NEWCOMERS)
    close_season(Season.objects.get(year=2025))
    with pytest.raises(Refusal, match="2025-2026"):
        change("Els", joined_on=day("2024-10-01"))
    assert (player("Els").joined_on, rebuild(check=True)) == (None, [])


@pytest.fixture
def after_three(competition):
    """Ans, Bep, Cor and Dik have played three evenings, and the strong Gon and Han one."""
    command("rules", "listed_after=3", "method=static")
    play(competition, "2024-09-03", "A Ans Bep 50", "B Cor Dik 50")
    play(competition, "2024-09-10", "A Ans Bep 50", "B Cor Dik 50")
    play(competition, "2024-09-17", "A Ans Bep 50", "A Gon Han 63.5", "B Cor Dik 50")
    return competition


def places(*options):
    return [(row["player"], row["place"], row["evenings_short"]) for row in export("players", *options)]


def test_a_player_stands_below_the_list_until_their_third_evening(after_three):
    placed = [("Ans", 1, 0), ("Bep", 1, 0), ("Cor", 3, 0), ("Dik", 3, 0)]
    assert places() == [*placed, ("Gon", None, 2), ("Han", None, 2)]
    assert places("--date", "2024-09-10") == [(name, None, 1) for name in ("Ans", "Bep", "Cor", "Dik")]


def test_a_given_start_value_brings_a_place_from_its_date(after_three):
    save_start_value(StartValue(competition=after_three, player=player("Gon"), date=day("2024-09-20"), value=90))
    play(after_three, "2024-09-24", "A Ans Bep 50")
    assert (places()[0], places("--date", "2024-09-17")[-2]) == (("Gon", 1, 0), ("Gon", None, 2))


def test_evenings_add_up_over_the_seasons_but_only_those_that_counted(after_three):
    play(after_three, "2024-12-17", "A Gon Han 50", counts=False)
    play(after_three, "2025-09-02", "A Gon Han 50")
    excuse(play(after_three, "2025-09-09", "A Gon Han 50").evenings[0], [player("Han")], "ziek")
    command("rules", "carry_over=average")
    assert (places()[0], places()[-1]) == (("Gon", 1, 0), ("Han", None, 1))


def test_without_a_place_one_is_seated_by_ranking_all_the_same(after_three):
    proposal = Proposal(evening_on(after_three, day("2024-09-24")))
    assert proposal.ranking(player("Gon")) == Decimal("83.33")


def test_the_list_its_download_and_the_players_own_pages_say_how_many_evenings_are_lacking(after_three, client):
    page = client.get("/spelerrankings/?sort=-ranking")
    assert [row[:2] for row in table_rows(page)][3:5] == [["3", "Dik"], ["", "Gon 2 avonden te weinig"]]
    assert "Nog zonder plaats" in text_of(page)
    assert "Niemand gevonden" not in text_of(client.get("/spelerrankings/?zoek=gon"))
    sheet = client.get("/spelerrankings/?download=csv").content.decode("utf-8-sig")
    last = list(csv.reader(sheet.splitlines(), delimiter=";"))[-1]
    assert (last[0], last[1], last[-1]) == ("", "Han", "2")
    assert "nog 2 avonden tot een plaats" in text_of(client.get(f"/speler/{player('Gon').id}/"))
    assert "plaats 3 van de 4" in text_of(client.get(f"/speler/{player('Cor').id}/"))
    told = {each.name for each in Player.objects.all() if "after 2 more" in text_of(client.get(link_of(each)))}
    assert told == {"Gon", "Han"}


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("newcomer=club", "gemiddelde ranking van de clublijst"),
        ("listed_after=3", "zodra u 3 avonden hebt gespeeld"),
        ("no_show_penalty=10", "uw ranking min 10"),
        ("recentre=70", "van vorig seizoen op 70 komt"),
    ],
)
def test_the_explanation_tells_of_a_rule_only_where_the_club_has_it(competition, client, setting, words):
    play(competition, "2024-09-03", *FIRST)
    assert words not in text_of(client.get("/uitleg/"))
    command("rules", setting)
    assert words in text_of(client.get("/uitleg/"))
