import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ranking.rules.round_clock import Clock

START = datetime.datetime(2026, 3, 5, 19, 30, tzinfo=datetime.UTC)
UNSTARTED = Clock(rounds=6, round_seconds=1800)
STARTED = UNSTARTED.at(START).running()


def after(minutes):
    return START + datetime.timedelta(minutes=minutes)


def face(clock):
    return clock.round, clock.time_left


@pytest.mark.parametrize(
    ("minutes", "shown"),
    [(0, (1, "30:00")), (29.5, (1, "0:30")), (30.5, (1, "0:00")), (31, (2, "30:00")), (184, (6, "1:00"))],
)
def test_it_goes_from_round_to_round_with_a_minute_to_change_tables(minutes, shown):
    assert face(STARTED.at(after(minutes))) == shown


def test_it_waits_before_the_start_and_after_the_end():
    assert UNSTARTED.at(START).at(after(50)).round == 0
    assert face(STARTED.at(after(10_000))) == (6, "0:00")


def test_a_break_costs_no_time_however_often_the_buttons_are_pressed():
    paused = STARTED.at(after(10)).paused().at(after(11)).paused()
    assert face(paused.at(after(25))) == (1, "20:00")
    assert face(paused.at(after(25)).running().at(after(26)).running().at(after(27))) == (1, "18:00")


def test_more_time_is_for_the_round_that_shows():
    assert face(STARTED.with_more(60)) == (1, "31:00")
    assert face(STARTED.at(after(30.5)).with_more(60)) == (1, "1:00")
    assert face(STARTED.at(after(29.5)).with_more(-60)) == (1, "0:00")


@pytest.mark.parametrize("clock", [UNSTARTED, STARTED, STARTED.paused()])
def test_it_follows_a_hall_that_is_ahead(clock):
    followed = clock.following({1: after(7), 2: after(28)}, seconds_a_board=450)
    assert face(followed.at(after(30))) == (2, "20:30")


def test_it_does_not_follow_a_hall_that_is_on_time_nor_overrule_the_director():
    assert STARTED.following({1: after(9), 2: after(40)}, 450) == STARTED
    set_back = STARTED.at(after(45)).starting(1)
    assert set_back.following({1: after(9), 2: after(40)}, 450) == set_back


@given(st.lists(st.integers(0, 15_000), min_size=1))
def test_looking_at_it_changes_nothing(seconds):
    clock = STARTED
    for moment in sorted(seconds):
        clock = clock.at(START + datetime.timedelta(seconds=moment))
    assert clock == STARTED.at(clock.read_at)
