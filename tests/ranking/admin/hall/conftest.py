import pytest

from tests.hall_club import started_evening
from tests.ranking.admin.director.directing import Director


@pytest.fixture
def live(competition):
    return started_evening(competition, 8)


@pytest.fixture
def director(committee, live):
    return Director(committee, live.evening)
