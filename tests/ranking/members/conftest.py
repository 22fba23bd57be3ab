import pytest

from tests.lineup_club import evening_in, make_pairs


@pytest.fixture
def pairs(competition):
    competition.whom_to_call = "Truus, 0600"
    competition.save()
    return make_pairs(competition, 6)


@pytest.fixture
def evening(competition, pairs):
    return evening_in(competition, weeks=1)
