"""Stored scores follow a change to confirmed boards."""

from dataclasses import replace
from decimal import Decimal

import pytest
from django.db.models import F, Q

from club.models import NumberedPair, Score, Scoresheet, TableResult
from club.scoring.evening import BoardMethod
from club.services.refusal import Refusal
from club.services.scoresheets import confirmed_boards
from ranking.services.boards.rescoring import rescoring
from ranking.services.calendar.seasons import close_season
from tests.board_club import made_up_boards, pair
from tests.helpers import command, rankings
from tests.stored_boards import play_boards


@pytest.fixture
def evening(competition):
    return play_boards(competition, "2024-09-03", made_up_boards())


def score_of(label):
    return Score.objects.filter(participations__player__surname=f"Noord{label.lower()}")


def stored():
    return sorted(Score.objects.values_list("participations__player", "value", "boards"))


def change(evening, rows, **fields):
    with rescoring(evening):
        rows.update(**fields)


def first_result():
    return TableResult.objects.filter(board=1, north_south__number=1)


def test_scores_and_rankings_follow_the_boards(competition, evening):
    before = rankings(competition)
    change(evening, first_result(), score=-2000)
    for each, total in confirmed_boards(evening).scored.totals.items():
        assert score_of(str(each)).get().value == total.score
    assert rankings(competition) != before
    command("rebuild", "--check")


def test_a_difference_from_the_boards_survives_and_the_opposite_change_is_exact(evening):
    Score.objects.filter(id=score_of("A1").get().id).update(value=F("value") + Decimal("0.37"))
    before, score = stored(), first_result().get().score
    change(evening, first_result(), score=-2000)
    assert score_of("A1").get().value == confirmed_boards(evening).scored.totals[pair("A1")].score + Decimal("0.37")
    change(evening, first_result(), score=score)
    assert stored() == before


def test_a_percentage_cannot_leave_its_range(evening):
    Score.objects.filter(id=score_of("A1").get().id).update(value=1)
    with pytest.raises(Refusal, match="Pair A1 would get -4"):
        change(evening, NumberedPair.objects.filter(number=1), penalty=5)


def test_with_imps_a_board_that_is_dropped_is_one_less_to_divide_by(competition):
    evening = play_boards(competition, "2024-09-03", made_up_boards(method=BoardMethod.BUTLER))
    change(evening, first_result(), score=None)
    assert score_of("A1").get().boards == 9


@pytest.mark.parametrize("has_own_totals", [False, True])
def test_a_pair_without_boards_loses_a_score_that_came_from_them_and_gets_it_back(competition, has_own_totals):
    record = made_up_boards()
    record = replace(record, results=[replace(each, score=100 * each.table) for each in record.results])
    evening = play_boards(competition, "2024-09-03", record)
    Scoresheet.objects.update(has_own_totals=has_own_totals)
    theirs, before = TableResult.objects.filter(Q(north_south__number=1) | Q(east_west__number=1)), stored()
    change(evening, theirs, score=None)
    assert score_of("A1").exists() == has_own_totals
    change(evening, theirs, score=100 * F("table"))
    assert stored() == before


def test_the_last_board_cannot_go(evening):
    with pytest.raises(Refusal, match="No board would be left"):
        change(evening, TableResult.objects.all(), score=None)


def test_a_closed_season_refuses(evening):
    close_season(evening.season)
    with pytest.raises(Refusal, match="closed season"):
        change(evening, first_result(), score=0)
