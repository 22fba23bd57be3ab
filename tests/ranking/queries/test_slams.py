from dataclasses import replace
from fractions import Fraction

import pytest

from club.models import Evening, Scoresheet
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, Ruling, Share
from ranking.queries.slams import slams_of
from ranking.web.slam_links import SlamLinks
from tests.board_club import played
from tests.helpers import text_of
from tests.slam_club import play_slams, told

SIX_SPADES = played(1, "A1", "A2", "6S N 12")


def assigned(score):
    return Assigned((Share(score, Fraction(1)),))


def test_a_slam_belongs_to_the_declaring_side_wherever_it_sits(competition, django_assert_max_num_queries):
    evening = play_slams(
        competition,
        SIX_SPADES,
        played(1, "A3", "A4", "5S N 12"),
        played(2, "A2", "A1", "7NTX W 12"),
        played(2, "A3", "A4", "6NT E 13"),
    )
    with django_assert_max_num_queries(6):
        slams = slams_of([evening])
    assert told(slams) == ["A 1 Noorda1 6S made", "A 2 Noorda1 7NTX down", "A 2 Noorda4 6NT made"]
    assert [(slam.level, slam.is_notrump) for slam in slams] == [(6, False), (7, True), (6, True)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"ruling": Ruling(AVERAGE_PLUS, AVERAGE_MINUS)}, []),
        ({"ruling": Ruling(assigned(480), assigned(480))}, []),
        ({"ruling": Ruling(assigned(980), assigned(480))}, ["A 1 Noorda1 6S made"]),
        ({"score": None}, []),
        ({"tricks": None, "score": -50}, ["A 1 Noorda1 6S down"]),
        ({"declarer": None, "score": -980}, ["A 1 Noorda2 6S made"]),
        ({"declarer": None, "tricks": 11, "score": -50}, ["A 1 Noorda1 6S down"]),
        ({"declarer": None, "tricks": None}, []),
    ],
)
def test_a_slam_counts_if_it_stands_and_enough_is_known(competition, changes, expected):
    assert told(slams_of([play_slams(competition, replace(SIX_SPADES, **changes))])) == expected


@pytest.mark.parametrize("state", [Scoresheet.State.DRAFT, Scoresheet.State.REPLACED])
def test_only_confirmed_boards_have_slams(competition, state):
    play_slams(competition, SIX_SPADES).scoresheets.update(state=state)
    assert slams_of(Evening.objects.all()) == []


def test_a_slam_links_to_its_board(competition, client):
    (slam,) = slams_of([play_slams(competition, SIX_SPADES)])
    url = SlamLinks([slam]).url(slam)
    assert url.endswith("/competitie/dinsdag/2025-2026/uitslagen/2025-09-02/paar/A1/spel/1/")
    assert "+980" in text_of(client.get(url))
