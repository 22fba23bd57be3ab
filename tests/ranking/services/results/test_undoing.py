import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from club.models import Evening, Participation, Player, ResultImport, Season
from club.services.refusal import Refusal
from ranking.services.calendar.evenings import remove_result, save_excuse
from ranking.services.calendar.seasons import close_season
from ranking.services.results.undoing import undo_import
from tests.helpers import export, play

EVENING = ("A Ans Bep 60", "A Cor Dik 40")
IMPORTS = st.tuples(
    st.sampled_from(["2023-09-05", "2024-09-03", "2024-09-10"]),
    st.permutations(["Ans", "Bep", "Cor", "Dik", "Els"]),
    st.integers(30, 70),
    st.booleans(),
)


def undo_latest():
    undo_import(ResultImport.objects.latest("id"))


def state():
    counts = [model.objects.count() for model in (Evening, Player, Season, ResultImport)]
    return export("results"), export("players"), counts


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(imports=st.lists(IMPORTS, min_size=1, max_size=4))
def test_undoing_retraces_every_step(competition, imports):
    states = []
    for date, (one, two, three, four, _absent), score, counts in imports:
        states.append(state())
        play(
            competition, date, f"A {one} {two} {score}", f"A {three} {four} {100 - score}", replace=True, counts=counts
        )
    for before in reversed(states):
        undo_latest()
        assert state() == before


def test_an_excuse_comes_back_with_its_score(competition):
    play(competition, "2024-09-03", *EVENING)
    ill = Participation.objects.get(player__surname="Ans")
    ill.excuse = "ziek"
    save_excuse(ill)
    before = state()
    play(competition, "2024-09-03", "A Els Bep 50", replace=True)
    undo_latest()
    assert state() == before


def test_a_player_who_has_played_since_stays(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-10", "A Ans Bep 50")
    undo_import(ResultImport.objects.earliest("id"))
    assert [each.name for each in Player.objects.all()] == ["Ans", "Bep"]


def test_only_an_evenings_latest_entry_in_an_open_season_is_undone(competition):
    play(competition, "2024-09-03", *EVENING)
    play(competition, "2024-09-03", "B Els Fré 50")
    with pytest.raises(Refusal, match="has been changed since"):
        undo_import(ResultImport.objects.earliest("id"))
    close_season(Season.objects.get())
    with pytest.raises(Refusal, match="closed season"):
        undo_latest()
    assert len(export("results")) == 3


def test_removing_a_result_forgets_how_it_came_in(competition):
    remove_result(play(competition, "2024-09-03", *EVENING).evenings[0])
    assert not ResultImport.objects.exists()
