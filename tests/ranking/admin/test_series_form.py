import pytest

from club.models import Season
from club.models.typed_slam import TypedSlam
from ranking.models import Series
from ranking.services.calendar.seasons import close_season
from ranking.services.calendar.series import save_series
from ranking.services.results.typed_slams import add_slam
from tests.cup_club import SUMMER_LADDER, archived, cup, regular
from tests.forms import FormReader, submit
from tests.helpers import facts, play, player, table_rows, text_of

ADD = "/en/admin/ranking/series/add/"


@pytest.fixture
def club(competition):
    play(competition, "2024-08-27", "A Ans Bep 60", "A Cor Dik 40")
    play(competition, "2024-09-03", "A Ans Bep 45", "A Cor Dik 55")
    regular(competition, "Ans Bep", "Cor Dik")
    return competition


def change_page(client, series):
    return client.get(f"/en/admin/ranking/series/{series.id}/change/")


@pytest.mark.parametrize(
    ("example", "rule"),
    [
        ("herfst", "In each of 3 groups, the winner is the regular pair with the highest mean points over 7 evenings"),
        ("zomer", "total of percentages from 1 June up to and including 31 August 2025"),
        ("lijn", "in the season 2024-2025; only evenings played in line A count and a place takes at least 10"),
        ("slem", "The winner is the player with the most slam points in the season 2024-2025."),
    ],
)
def test_an_example_shows_its_rule_and_can_be_saved_as_it_is(club, committee, example, rule):
    assert f"?voorbeeld={example}" in committee.get(ADD).text
    before, page = facts(), committee.get(ADD, {"voorbeeld": example})
    assert (rule in text_of(page), facts()) == (True, before)
    submit(committee, page)
    assert rule in text_of(change_page(committee, Series.objects.get()))


def test_the_preview_shows_the_standing_of_what_was_typed_and_stores_nothing(club, committee):
    before = facts()
    preview = submit(committee, committee.get(ADD, {"voorbeeld": "lijn"}), min_evenings=2, best=1, _preview="")
    assert table_rows(preview)[0] == ["1", "Ans & Bep", "2", "60.00", "60.00", "(45.00) dropped"]
    assert (facts(), "Nothing has been saved yet" in text_of(preview), "error" in text_of(preview)) == (
        before,
        True,
        False,
    )
    submit(committee, preview)
    assert Series.objects.get().best == 1


UNWORKABLE = [
    ({"lines": "A and B"}, "Write the lines as letters"),
    ({"lines": "2", "_preview": ""}, "Write the lines as letters"),
    ({"period": "dates"}, "Choose a last day"),
    ({"period": "dates", "ends_on": "2024-07-01"}, "Choose a last day"),
    ({"period": "run", "evenings": 3}, "Nobody can play more evenings"),
    ({"measure": "mean_points", "takes_all_evenings": "on"}, "has no ranking points"),
    ({"starts_on": "2031-01-01"}, "does not exist yet"),
    ({"starts_on": "9999-12-31", "period": "year"}, "Check the year"),
]


def test_a_rule_that_cannot_work_is_refused_and_the_input_stays(club, committee):
    page = committee.get(ADD, {"voorbeeld": "lijn"})
    for typed, reason in UNWORKABLE:
        answer = submit(committee, page, name="Eigen", **typed)
        assert reason in text_of(answer)
        assert FormReader(answer).data["name"] == ["Eigen"]
    assert not Series.objects.exists()


def test_a_colleagues_change_to_another_field_outlasts_a_preview(club, committee):
    series = cup(club, "2024-08-01", **SUMMER_LADDER)
    preview = submit(committee, change_page(committee, series), best=3, _preview="")
    series.name = "Zomer"
    save_series(series)
    submit(committee, preview)
    assert list(Series.objects.values_list("name", "best")) == [("Zomer", 3)]


def test_a_series_of_a_closed_season_can_be_read_but_not_changed(club, committee):
    series = cup(club, "2024-08-01", **SUMMER_LADDER)
    earlier = change_page(committee, series)
    close_season(Season.objects.get())
    page = change_page(committee, series)
    assert ("The winner is" in page.text, "_save" in page.text, "_preview" in page.text) == (True, False, False)
    assert "closed season" in text_of(submit(committee, earlier, best=3))


def test_a_slam_cup_names_the_evenings_without_slams_and_counts_typed_ones(club, committee):
    series = cup(club, "2024-08-01", period="season", measure="slam_points")
    assert "2 evenings have no boards and no typed slams" in text_of(change_page(committee, series))
    declarers = {"player1": player("Cor"), "player2": player("Dik")}
    add_slam(TypedSlam(evening=club.evenings.first(), contract="7NT", made=True, **declarers))
    page = change_page(committee, series)
    assert "1 evening has no boards and no typed slams" in text_of(page)
    assert table_rows(page) == [["1", "Cor & Dik", "2", "6", "6", "– not recorded"]]
    assert archived() == {"2024-2025": "Beker Cor & Dik"}
