from decimal import Decimal

import pytest

from club.models import Season
from club.services.refusal import Refusal
from ranking.models import Series, SeriesEntry, StartValue
from ranking.services.calendar.seasons import close_season
from ranking.services.calendar.series import save_entry, save_series
from ranking.services.players.start_values import save_start_value
from tests.factories import RegularPairFactory
from tests.helpers import command, day, play, player, table_rows, text_of

PAIRS = ["Ans Bep", "Cor Dik", "Els Fré", "Gon Han"]


def evening(competition, date, *scores, **options):
    rows = [f"{score[0]} {pair} {score[1:]}" for pair, score in zip(PAIRS, scores, strict=True) if score]
    play(competition, date, *rows, **options)


@pytest.fixture
def series(competition, committee):
    command("rules", "method=static")
    evening(competition, "2024-09-03", "A60", "A55", "A45", "A40")
    for one, other in map(str.split, PAIRS):
        RegularPairFactory(competition=competition, player1=player(one), player2=player(other))
    assert "Competities" not in text_of(committee.get("/"))
    form = {"name": "Herfst", "starts_on": "2024-09-10", "evenings": 3, "min_evenings": 2, "groups": 2}
    committee.post("/en/admin/ranking/series/add/", form)
    return Series.objects.get()


def test_the_tab_appears_with_the_groups_by_ranking(series, client):
    assert 'href="/competities/"' in client.get("/").content.decode()
    page = client.get("/en/competities/")
    assert "Starts on 10 September" in text_of(page)
    assert [row[1] for row in table_rows(page)] == ["Ans & Bep", "Cor & Dik", "Els & Fré", "Gon & Han"]


def test_pairs_are_ranked_in_their_group_while_the_lines_move(series, competition, client):
    evening(competition, "2024-09-10", "A36.5", "A63.5", "B50", "B63.5")
    assert "after 1 of 3" in text_of(client.get("/en/competities/"))
    evening(competition, "2024-09-12", "A70", "A30", "A50", "A50", counts=False)
    evening(competition, "2024-09-17", "B50", "", "B50", "A63.5")
    play(competition, "2024-09-24", "A Cor Gon 70", "A Els Fré 50")
    evening(competition, "2024-10-01", "A70", "A70", "A30", "A30")
    page = client.get("/en/competities/")
    assert "Final standings" in text_of(page)
    assert [row[:4] for row in table_rows(page)] == [
        ["1", "Ans & Bep", "2", "65.00"],
        ["", "Cor & Dik 1 evening short", "1", "100.00"],
        ["1", "Gon & Han", "2", "95.00"],
        ["2", "Els & Fré", "3", "73.33"],
    ]
    assert "Herfst,2,1,Gon & Han,2,95.00" in client.get("/en/competities/?download=csv").content.decode()


def groups(series):
    return {entry.player1.surname: entry.group for entry in series.entries.all()}


def test_a_correction_moves_no_pair_once_the_series_has_begun(series, competition):
    save_start_value(
        StartValue(competition=competition, player=player("Gon"), date=day("2024-09-10"), value=Decimal(99))
    )
    evening(competition, "2024-09-10", "A50", "A50", "A50", "A50")
    evening(competition, "2024-09-03", "A10", "A90", "A90", "A10", replace=True)
    assert groups(series) == {"Gon": 1, "Ans": 1, "Cor": 2, "Els": 2}
    series.groups = 1
    save_series(series)
    assert set(groups(series).values()) == {1}


def test_the_committee_moves_a_pair_but_not_into_nowhere_or_a_closed_season(series, competition, committee):
    with pytest.raises(Refusal, match="once the first result"):
        save_entry(SeriesEntry(series=series, player1=player("Ans"), player2=player("Cor"), group=1))
    evening(competition, "2024-09-10", "A50", "A50", "A50", "A50")
    url = f"/en/admin/ranking/seriesentry/{series.entries.first().id}/change/"
    form = {"player1": player("Ans").id, "player2": player("Bep").id, "group": 2}
    assert "highest group number" in text_of(committee.post(url, form | {"group": 3}))
    assert "already" in text_of(committee.post(url, form | {"player1": player("Dik").id, "player2": player("Cor").id}))
    committee.post(url, form)
    close_season(Season.objects.get())
    assert "closed season" in text_of(committee.post(url, form | {"group": 1}))
    assert groups(series)["Ans"] == 2
    assert "Final standings" in text_of(committee.get("/en/competities/"))
