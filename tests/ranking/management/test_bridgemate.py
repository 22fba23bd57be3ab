"""The commands, from nothing but a published line-up and the variable."""

import pytest
from django.core.management import CommandError

from club.models import LiveEvening, Score
from tests.bridgemate_club import enter_first, hall, play  # noqa: F401
from tests.bridgemate_stand_in import KEY
from tests.hall_club import published_evening
from tests.helpers import command


@pytest.fixture
def bridgemate(competition, hall):  # noqa: F811
    evening = published_evening(competition, 9, 8)
    return lambda *arguments: command("bridgemate", *arguments, "--date", str(evening.date))


def test_a_whole_evening(bridgemate, hall):  # noqa: F811
    assert "Lines: A, B." in bridgemate("start")
    play(hall, "A")
    enter_first(hall, "PASS", "B1", board_number=30)
    bridgemate("start")
    with pytest.raises(CommandError, match="96 table results are still missing"):
        bridgemate("fetch", "--confirm")
    assert "Bridgemate B1 sent a result that is not expected" in bridgemate("fetch")
    play(hall, "B")
    assert "New results: 96. In so far: 192 of 192." in bridgemate("fetch")
    assert not Score.objects.exists()
    assert "is final" in bridgemate("fetch", "--confirm")
    assert "has its result already" in bridgemate("fetch", "--confirm")
    with pytest.raises(CommandError, match="already has a result"):
        bridgemate("start")
    assert (Score.objects.count(), hall.wipes) == (17, 1)


def test_only_the_named_lines_go_on_bridgemates(bridgemate, hall):  # noqa: F811
    with pytest.raises(CommandError, match="Line C takes no results"):
        bridgemate("start", "--line", "c")
    bridgemate("start", "--line", "b")
    bridgemate("start")
    assert list(hall.rounds) == ["B"]


@pytest.mark.parametrize(("fault", "told"), [({"is_reachable": False}, "No connection"), ({"key": "x"}, "licence key")])
def test_trouble_starts_nothing_and_is_not_taken_for_an_empty_queue(bridgemate, hall, monkeypatch, fault, told):  # noqa: F811
    for action in ("start", "fetch"):
        with monkeypatch.context() as broken:
            broken.setattr(hall, *next(iter(fault.items())))
            with pytest.raises(CommandError, match=told) as raised:
                bridgemate(action)
        assert KEY not in str(raised.value)
        assert LiveEvening.objects.exists() == (action == "fetch")
        bridgemate(action)


@pytest.mark.parametrize(
    ("variable", "told"),
    [("", "Set up the Bridgemates"), (f"http://{KEY}@host", "must look like"), (f"http://1:{KEY}@", "must look like")],
)
def test_without_an_address_no_other_is_tried(bridgemate, monkeypatch, variable, told):
    monkeypatch.setenv("CLUBRANKING_BRIDGEMATE", variable)
    with pytest.raises(CommandError, match=told) as raised:
        bridgemate("start")
    assert KEY not in str(raised.value)


def test_a_wrong_order_or_date_gets_a_sentence(bridgemate):
    with pytest.raises(CommandError, match="run “bridgemate start”"):
        bridgemate("fetch")
    with pytest.raises(CommandError, match="--confirm with fetch"):
        bridgemate("start", "--confirm")
    with pytest.raises(CommandError, match="no such evening"):
        command("bridgemate", "start", "--date", "2001-01-01")
