import pytest

from club.models import Evening
from ranking.services.calendar.evenings import save_evening
from ranking.services.lineups import attendance_desk
from ranking.services.lineups.publishing import publish, withdraw
from ranking.web.addresses import evening_url
from tests.helpers import text_of
from tests.lineup_club import evening_in, make_pairs


@pytest.fixture
def pairs(competition):
    evening_in(competition)
    return make_pairs(competition, 8)


def screen(client, evening):
    page = client.get(evening_url("projector", evening))
    assert page.status_code == 200
    return text_of(page)


@pytest.mark.parametrize("weeks", [-1, 0, 1])
def test_a_withdrawn_line_up_leaves_the_screen_and_the_next_one_takes_its_place(client, competition, pairs, weeks):
    evening = publish(evening_in(competition, weeks)).evening
    assert "Noord01" in screen(client, evening)
    withdraw(evening)
    assert "There is no line-up at the moment." in screen(client, evening)
    assert "Noord" not in screen(client, evening)
    attendance_desk.mark(evening, pairs[1], is_coming=False)
    publish(evening)
    assert ("Noord01" in screen(client, evening), "Noord02" in screen(client, evening)) == (False, True)


def test_a_cancelled_evening_shows_no_line_up(client, competition, pairs):
    evening = publish(evening_in(competition)).evening
    evening.status = Evening.Status.CANCELLED
    save_evening(evening)
    assert "This evening has been cancelled." in screen(client, evening)
    assert "Noord" not in screen(client, evening)
