import re

import pytest

from club.models import Evening, Player
from club.services.transactions import write_transaction
from ranking.models import Standing
from ranking.rules.round_clock import Clock
from ranking.services.hall.calls import call_director
from ranking.services.hall.clock import set_clock
from ranking.services.hall.starting import close_tables, start
from ranking.services.results.drafts import confirm_draft
from ranking.services.results.submission import new_token
from ranking.web.screen import wall_key, wall_url
from tests.hall_club import enter, meeting, play_rounds, published_evening, started_evening
from tests.helpers import text_of


def wall(client, evening):
    page = client.get(wall_url(evening))
    assert page.status_code == 200
    return text_of(page)


def finish(live):
    play_rounds(live, range(1, 7))
    confirm_draft(live.evening, new_token())


def test_it_shows_the_seating_and_from_the_start_the_code(client, competition):
    evening = published_evening(competition, 8)
    assert "Noord01" in wall(client, evening)
    assert "code" not in wall(client, evening)
    live = start(evening)
    assert f"Tonight's code {live.code}" in wall(client, evening)
    assert "Noord01" in wall(client, evening)
    close_tables(evening)
    assert "code" not in wall(client, evening)


def test_the_address_of_one_evening_does_not_open_another(client, competition):
    evening = started_evening(competition).evening
    assert client.get(f"/scherm/{evening.id}/{wall_key(evening.id - 1)}/").status_code == 404
    assert "no-store" in client.get(wall_url(evening))["Cache-Control"]


def test_the_clock_takes_the_place_of_the_seating_and_can_be_paused(client, competition):
    live = started_evening(competition, round_minutes=28)
    set_clock(live.evening, lambda clock: clock.starting(2).paused())
    assert "Round 2 of 6 Time left 28:00 Break" in wall(client, live.evening)
    set_clock(live.evening, Clock.running)
    assert "Break" not in wall(client, live.evening)
    assert "Noord01" not in wall(client, live.evening)


def test_the_clock_starts_by_itself_once_most_tables_have_a_result(client, competition):
    live = started_evening(competition)
    for table in ("A1", "A2", "A3"):
        assert "Noord01" in wall(client, live.evening)
        enter(min(meeting(live, table).results), "3NT N 9")
    assert re.search(r"Round 1 of 6 Time left 22:\d\d", wall(client, live.evening))


def test_it_lists_who_is_still_playing_but_no_line_that_sends_nothing(client, competition):
    live = started_evening(competition, 8, 8)
    set_clock(live.evening, Clock.running)
    for table, boards in (("A1", 4), ("A2", 3), ("A3", 4)):
        for result_id in list(meeting(live, table).results)[:boards]:
            enter(result_id, "3NT N 9")
    assert wall(client, live.evening).count("Still playing A2 1 to go A4 4 to go") == 1
    assert "B1" not in wall(client, live.evening)
    set_clock(live.evening, lambda clock: clock.starting(2))
    call_director(live, "B", 2)
    assert "called to B2 Still playing A1 4 to go A2 Round 1 A3 4 to go A4 Round 1" in wall(client, live.evening)
    assert "3NT" not in wall(client, live.evening)


def test_the_result_and_the_risers_appear_only_once_the_director_confirms(client, competition):
    live = started_evening(competition)
    play_rounds(live, range(1, 7))
    assert "All results are in." in wall(client, live.evening)
    assert "%" not in wall(client, live.evening)
    confirm_draft(live.evening, new_token())
    result, risers = wall(client, live.evening).split("Up in the ranking")
    assert result.count("%") == 8
    changes = [float(change) for change in re.findall(r"\+(\d+\.\d\d)", risers)]
    stored = Standing.objects.filter(date=live.evening.date, change__gt=0).order_by("-change")
    assert changes == [float(standing.change) for standing in stored[:8]] != []


def test_a_drive_that_does_not_count_has_a_result_and_no_risers(client, competition):
    live = started_evening(competition)
    with write_transaction():
        Evening.objects.filter(id=live.evening_id).update(counts=False)
    live.evening.refresh_from_db()
    finish(live)
    assert "Result of line A" in wall(client, live.evening)
    assert "Up in the ranking" not in wall(client, live.evening)


@pytest.mark.parametrize("is_over", [False, True])
def test_a_hidden_name_stays_hidden(client, competition, is_over):
    live = started_evening(competition)
    with write_transaction():
        Player.objects.update(hides_name=True)
    if is_over:
        finish(live)
    assert "Noord0" not in wall(client, live.evening)
