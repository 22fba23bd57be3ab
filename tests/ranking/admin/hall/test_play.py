"""The Play step: starting, and what the director sees and presses."""

import pytest

from club.models import LiveEvening, Scoresheet, TableEntry, TableResult
from ranking.queries.hall.running import live_boards, running
from ranking.services.hall.calls import call_director
from ranking.services.hall.entering import Outcome
from ranking.services.hall.starting import Choices
from ranking.services.hall.tables import MOST_WRONG_CODES, WrongCode, cards_for, give_code
from ranking.services.results.drafts import confirm_draft, discard_draft
from tests.forms import submit
from tests.hall_club import enter, meeting, play_rounds, published_evening, started_evening
from tests.helpers import text_of
from tests.lineup_club import evening_in
from tests.ranking.admin.director.directing import Director
from tests.ranking.admin.hall.pressing import press


def steps(page):
    return [step.key for step in page.context["steps"]]


def test_a_club_that_scores_elsewhere_has_no_play_step_until_it_starts_an_evening(committee, competition):
    director = Director(committee, published_evening(competition, 8))
    assert "play" not in steps(director.open("evening_publish"))
    submit(committee, director.open("evening_play"))
    next_week = Director(committee, evening_in(competition, 1))
    assert steps(next_week.open("evening_attendance")) == ["attendance", "lineup", "publish", "play", "result"]
    assert "once its line-up is published" in text_of(next_week.open("evening_play"))
    discard_draft(director.evening)
    assert "play" not in steps(next_week.open("evening_attendance"))


def test_start_takes_the_choices_and_the_ticked_lines(committee, competition):
    director = Director(committee, published_evening(competition, 8, 8, 8))
    chosen = {"start-method": "butler", "start-round_minutes": 28, "start-across": "on", "start-lines": ["A", "C"]}
    page = submit(committee, director.open("evening_play"), **chosen)
    live = running(director.evening)
    assert Choices.of(live) == Choices("butler", across=True, round_minutes=28)
    assert [line.letter for line in page.context["lines"]] == ["A", "C"]
    assert live.code in text_of(page)
    assert director.open("evening").request["PATH_INFO"].endswith("/spelen/")


@pytest.mark.parametrize(
    ("wrong", "message"), [({"start-lines": []}, "Tick at least one line"), ({"start-round_minutes": 0}, "equal to 1")]
)
def test_a_wrong_choice_starts_nothing(committee, competition, wrong, message):
    page = Director(committee, published_evening(competition, 8, 8)).open("evening_play")
    assert message in text_of(submit(committee, page, **wrong))
    assert not LiveEvening.objects.exists()


def test_a_second_start_keeps_the_results_and_the_choices(committee, competition):
    page = Director(committee, evening := published_evening(competition, 8)).open("evening_play")
    submit(committee, page)
    play_rounds(running(evening), [1])
    assert "had been started already" in text_of(submit(committee, page, **{"start-method": "butler"}))
    assert TableResult.objects.filter(is_missing=False).count() == 16
    assert Scoresheet.objects.get().method == "matchpoints"


def test_the_choices_can_change_during_play(director, live):
    play_rounds(live, [1])
    page = press(director, choices="", **{"choices-method": "cross_imps", "choices-round_minutes": 25})
    assert Choices.of(running(live.evening)) == Choices("cross_imps", shows_percentage=False, round_minutes=25)
    assert page.context["lines"][0].entered == 16
    assert page.context["clock"].seconds_left == pytest.approx(30 * 60 * 3 / 4, abs=30)


def test_a_table_is_behind_when_most_others_are_in_a_later_round(committee, competition):
    live = started_evening(competition, 8, 8)
    for table in ("A1", "A2", "A4"):
        for result_id in meeting(live, table).results:
            enter(result_id, "3NT N 9")
    lines = Director(committee, live.evening).open("evening_play").context["lines"]
    cells = (cell for line in lines for row in line.tables.values() for cell in row)
    # Line B has sent nothing, and may well be on paper.
    assert [cell.meeting for cell in cells if cell.is_behind] == [meeting(live, "A3")]


def test_a_call_stays_until_it_is_dealt_with(director, live):
    call_director(live, "A", 3)
    assert "Table A3 calls you" in text_of(director.open("evening_play"))
    assert "calls you" not in text_of(press(director, answered="A3"))


def test_a_locked_table_is_shown_and_unlocked(director, live):
    [card] = cards_for({"A": 1})
    for _guess in range(MOST_WRONG_CODES):
        give_code(card.token, "0")
    assert give_code(card.token, live.code) is WrongCode.LOCKED
    assert "Table A1 is locked" in text_of(director.open("evening_play"))
    press(director, unlock="A1")
    assert str(give_code(card.token, live.code)) == "A1"


def test_the_tables_are_closed_and_opened_with_a_new_code(director, live):
    [card] = cards_for({"A": 1})
    assert not press(director, close_tables="").context["are_tables_open"]
    assert isinstance(give_code(card.token, live.code), WrongCode)
    assert str(give_code(card.token, press(director, new_code="").context["live"].code)) == "A1"


def test_the_clock_follows_its_buttons_and_a_double_press_skips_no_round(director):
    press(director, clock="run")
    press(director, round=2)
    press(director, round=2)
    press(director, clock="pause")
    clock = press(director, clock="more").context["clock"]
    assert (clock.round, clock.is_paused, clock.seconds_left) == (2, True, pytest.approx(31 * 60, abs=30))


@pytest.mark.parametrize(("button", "score"), [("take_over", 400), ("dismiss", None)])
def test_the_director_decides_on_a_result_that_came_after_a_decision(director, live, button, score):
    result_id = next(iter(meeting(live, "A1").results))
    director.confirm(director.preview(director.open("director_meeting", "A", 1, 1), "skipped"))
    assert enter(result_id, "3NT N 9") is Outcome.HELD
    assert "The table sent afterwards: 3NT" in text_of(director.open("evening_play"))
    assert not press(director, **{button: TableEntry.objects.get().id}).context["held"]
    assert live_boards(live).results[result_id].score == score


def test_confirming_is_offered_once_all_is_in_and_an_old_page_then_changes_nothing(director, live):
    play_rounds(live, range(1, 6))
    assert "Confirm the result" not in text_of(director.open("evening_play"))
    assert "16 results are missing" in text_of(director.open("evening_boards"))
    play_rounds(live, [6])
    assert "Confirm the result" in text_of(director.open("evening_play"))
    confirm_draft(live.evening, "token")
    for button in ({"new_code": ""}, {"start": ""}, {"choices": "", "choices-method": "butler"}):
        assert "takes no results now" in text_of(press(director, **button))
    assert Scoresheet.objects.get().method == "matchpoints"


def test_during_play_the_home_page_has_the_next_evening_too(committee, competition, live):
    coming = [evening_in(competition, weeks) for weeks in (1, 2)]
    home = committee.get("/en/admin/")
    assert [evening for evening, _steps in home.context["cards"][0]["evenings"]] == [live.evening, coming[0]]
    assert "has started, and is not confirmed yet" in text_of(home)
