"""Lines that join or leave a running evening, or get their result another way."""

import pytest

from club.models import TableResult
from club.services.refusal import Refusal
from ranking.queries.hall.running import live_boards, running
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.boards.correcting import Decision, mark_missing_as_not_played
from ranking.services.hall.starting import Choices, start
from ranking.services.lineups.attendance_desk import mark
from ranking.services.results.drafts import confirm_draft
from ranking.web.addresses import evening_url
from tests.forms import go_ahead, submit
from tests.hall_club import play_rounds, published_evening, started_evening
from tests.helpers import command, play, text_of
from tests.ranking.admin.director.directing import Director
from tests.ranking.admin.hall.pressing import press


@pytest.fixture
def live(competition):
    return started_evening(competition, 10, 10)


def type_line_b(evening):
    pairs = published_lineup(evening).lines[1].seated
    scores = (f"B {pair.players[0]} {pair.players[1]} 50" for pair in pairs)
    return play(evening.competition, evening.date.isoformat(), *scores)


def test_a_line_is_added_once_and_scored_like_the_others(committee, competition):
    live = start(published_evening(competition, 8, 8), Choices(method="butler"), ["A"])
    director = Director(committee, live.evening)
    assert "Add line B" in text_of(director.open("evening_play"))
    for _press in range(2):
        press(director, add_line="B")
    boards = live_boards(live)
    assert ([sheet.method for sheet in boards.sheets.values()], len(boards.results)) == (["butler"] * 2, 192)


def test_a_line_with_results_has_to_be_taken_off_before_another_result_is_accepted(director, live):
    play_rounds(live, [1])
    with pytest.raises(Refusal, match="is being scored here"):
        type_line_b(live.evening)
    question = press(director, stop_line="B")
    assert "20 results that were entered in line B are lost" in text_of(question)
    go_ahead(director.client, question)
    assert any("still being played" in warning for warning in type_line_b(live.evening).warnings)
    assert "has a result or a draft already" in text_of(page := press(director, add_line="B"))
    assert "Complete the result" not in text_of(page)
    play_rounds(live, range(2, 7))
    assert confirm_draft(live.evening, "token").evenings[0].scores.count() == 20


def test_percentages_are_refused_beside_lines_that_play_for_imps(competition):
    live = start(published_evening(competition, 8, 8), Choices(method="butler"), ["A"])
    with pytest.raises(Refusal, match="scored in another way"):
        type_line_b(live.evening)


def test_confirming_ends_a_line_in_which_nothing_was_played(director, live):
    play_rounds(live, range(1, 7), "A")
    mark_missing_as_not_played(live.evening, Decision())
    preview = director.open("confirm_draft")
    assert "Nothing was played in line B" in text_of(preview)
    assert "The result of line B is still missing" in text_of(director.confirm(preview))
    assert (running(live.evening), live.evening.scores.count()) == (None, 10)


def test_taking_a_pair_out_of_a_line_that_may_be_on_paper_asks_first(director, live):
    play_rounds(live, [1, 2, 3], "A")
    mark(live.evening, published_lineup(live.evening).lines[1].seated[0].players, is_coming=False)
    page = director.open("evening_publish")
    question = submit(director.client, page, repair=page.context["offers"][0].repair.lineup.fingerprint)
    assert "Line B has no results yet, so this holds from its first round" in text_of(question)
    assert TableResult.objects.count() == 240


def test_discarding_says_how_many_results_are_lost(director, live):
    play_rounds(live, [1])
    assert "The 40 results that have come in are lost for good" in text_of(director.open("discard_draft"))


def test_the_guide_cards_keep_the_boards_that_the_evening_started_with(client, live):
    before = text_of(client.get(evening_url("guide_cards", live.evening)))
    command("rules", "boards_per_round=3")
    assert "21–24" in before
    assert text_of(client.get(evening_url("guide_cards", live.evening))) == before
