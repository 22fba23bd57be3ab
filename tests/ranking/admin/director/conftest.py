import pytest

from tests.ranking.admin.director.directing import Director, level_boards
from tests.stored_boards import play_boards


@pytest.fixture
def director(committee, competition):
    """At a confirmed evening on which everyone has 50%."""
    return Director(committee, play_boards(competition, "2024-09-03", level_boards()))
