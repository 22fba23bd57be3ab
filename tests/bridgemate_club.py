"""An evening on the stand-in's Bridgemates. Import the fixtures that a test needs."""

from types import SimpleNamespace

import pytest

from ranking.queries.boards.notation import result_text
from ranking.services.bridgemate.exchange import exchange
from tests.bridgemate_stand_in import StandIn
from tests.hall_club import meeting, started_evening


@pytest.fixture
def hall(monkeypatch):
    # The vendor's client waits two seconds before it gives up.
    monkeypatch.setattr("bridgemate_dataconnector.client.time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setattr("ranking.services.bridgemate.connector.SECONDS_WHILE_BUSY", 0)
    with StandIn() as stand_in:
        monkeypatch.setenv("CLUBRANKING_BRIDGEMATE", stand_in.url)
        yield stand_in


@pytest.fixture
def live(competition, hall):
    return on_bridgemates(competition, 8)


def on_bridgemates(competition, *sizes, lines="A", **choices):
    live = started_evening(competition, *sizes, bridgemate_lines=tuple(lines), **choices)
    exchange(live)
    return live


def first_board(live, table="A1", round_number=1):
    """The id of its row, and its result as it is now."""
    return next(iter(meeting(live, table, round_number).results.items()))


def enter_first(hall, text, table="A1", round_number=1, **options):
    hall.enter(table, round_number, hall.seating(table, round_number)[2], text, **options)


def standing(live, table="A1", round_number=1):
    return result_text(first_board(live, table, round_number)[1])


def play(hall, line, rounds=range(1, 100)):
    for table, round_number, board, north_south, _east_west in hall.boards(line, rounds):
        hall.enter(table, round_number, board, f"3NT N {7 + (north_south + board) % 5}")
