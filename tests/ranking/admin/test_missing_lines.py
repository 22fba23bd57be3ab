import pytest

from ranking.admin.evening_steps.steps import steps_of
from ranking.queries import schedule
from ranking.queries.missing_lines import missing_lines
from ranking.services.lineups.publishing import publish
from tests.helpers import play, text_of
from tests.lineup_club import evening_in, make_pairs

A, B, C = range(1, 11), range(11, 21), range(21, 31)


@pytest.fixture
def evening(competition):
    make_pairs(competition, 30)
    return evening_in(competition)


def enter(evening, **lines):
    scores = [f"{line} Noord{pair:02} Zuid{pair:02} 50" for line, pairs in lines.items() for pair in pairs]
    play(evening.competition, evening.date.isoformat(), *scores)
    evening.refresh_from_db()


@pytest.mark.parametrize(
    ("result", "missing"),
    [
        ({"A": A, "B": B, "C": C}, []),
        ({"A": A, "B": B}, ["C"]),
        ({"B": B}, ["A", "C"]),
        pytest.param({"A": B, "C": C}, ["A"], id="line B entered as A"),
        pytest.param({"A": A, "B": [*B, 21, 22]}, ["C"], id="two pairs moved up on the night"),
        pytest.param({"A": range(1, 17), "B": range(17, 31)}, [], id="three lines became two"),
        pytest.param({"A": A, "B": B, "C": [21, 22]}, [], id="a thin line"),
    ],
)
def test_a_published_line_is_missing_if_its_players_are(evening, result, missing):
    publish(evening)
    assert missing_lines(evening) == []
    enter(evening, **result)
    assert missing_lines(evening) == missing


@pytest.mark.parametrize(("result", "missing"), [({"A": A, "C": C}, ["B"]), ({"B": B}, []), ({"A": A, "B": B}, [])])
def test_without_a_line_up_a_gap_in_the_letters_is_a_missing_line(evening, result, missing):
    enter(evening, **result)
    assert missing_lines(evening) == missing


def test_the_evening_is_not_done_until_its_last_line_is_in(committee, competition, evening):
    publish(evening)
    enter(evening, A=A, B=B)
    pages = ["/en/admin/", f"/en/admin/avond/{evening.id}/uitslag/"]
    assert not steps_of(evening)[-1].is_done
    assert all("The result of line C is still missing." in text_of(committee.get(page)) for page in pages)
    assert (schedule.awaiting_result(competition), schedule.next_evening(competition)) == (evening, None)
    enter(evening, C=C)
    assert steps_of(evening)[-1].is_done
    assert not any("still missing" in text_of(committee.get(page)) for page in pages)


def test_the_list_of_evenings_names_the_missing_line(committee, evening):
    publish(evening)
    enter(evening, A=A, B=B)
    assert "played, without line C 20" in text_of(committee.get("/en/admin/club/evening/"))
