"""The Bridgemates of a running evening are loaded once, whatever goes wrong."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from bridgemate_dataconnector import UrllibTransport
from bridgemate_dataconnector.dto import ErrorType
from bridgemate_dataconnector.dto import ScoringProgramDataConnectorCommands as Command
from django.db import connection, connections
from django.utils import timezone

from club.models import BridgemateSession, Evening, LiveEvening, Player
from club.services.refusal import Refusal
from ranking.queries.bridgemate.sessions import is_watched, session_in_use
from ranking.services.bridgemate.connector import ConnectorTrouble
from ranking.services.bridgemate.exchange import exchange
from ranking.services.bridgemate.sessions import load_anew
from ranking.services.hall.starting import Choices, change_choices, start
from ranking.services.lineups.publishing import publish
from ranking.services.results.drafts import confirm_draft, discard_draft
from tests.bridgemate_club import enter_first, first_board, play, standing
from tests.bridgemate_stand_in import KEY, watching
from tests.factories import CompetitionFactory
from tests.hall_club import published_evening, started_evening
from tests.lineup_club import evening_in

ON_BRIDGEMATES = Choices(bridgemate_lines=("A",))


@pytest.fixture
def unsent(competition, hall):
    return started_evening(competition, 8, bridgemate_lines=("A",))


def trouble():
    return BridgemateSession.objects.get().trouble


def test_a_second_start_and_a_restart_carry_on(live, hall):
    enter_first(hall, "3NT N 9")
    exchange(start(live.evening, ON_BRIDGEMATES), after_restart=True)
    assert (hall.wipes, Command.ContinueEvent in hall.requests, first_board(live)[1].score) == (1, True, 400)


@pytest.mark.parametrize("lists_movements", [True, False])
@pytest.mark.parametrize("lost", ["lose_reply", "lose_request"])
def test_a_load_without_a_reply_is_sent_again_only_if_it_did_not_arrive(unsent, hall, lost, lists_movements):
    getattr(hall, lost)[Command.InitializeEvent] = 1
    if not lists_movements:
        hall.errors[Command.GetAllMovements] = ErrorType.NotImplemented
    exchange(unsent)
    assert (hall.wipes, trouble()) == (1, "")


def test_tables_that_play_on_after_an_unanswered_load_keep_their_results(unsent, hall):
    hall.lose_reply.update({Command.InitializeEvent: 1, Command.GetAllMovements: 5})
    with pytest.raises(ConnectorTrouble):
        exchange(unsent)
    enter_first(hall, "3NT N 9")
    assert (exchange(unsent), hall.wipes) == (1, 1)


@pytest.mark.parametrize(
    ("error", "kind"),
    [(ErrorType.Busy, "no_connection"), (ErrorType.Validation, "refused"), (ErrorType.Exception, "refused")],
)
def test_a_refused_load_is_tried_again(unsent, hall, error, kind):
    hall.errors[Command.InitializeEvent] = error
    with pytest.raises(ConnectorTrouble) as raised:
        exchange(unsent)
    assert raised.value.kind == trouble() == kind
    assert KEY not in f"{raised.value}{BridgemateSession.objects.values().get()}"
    hall.errors.clear()
    exchange(unsent)
    assert (hall.wipes, trouble()) == (1, "")


def test_another_evening_has_to_wait_and_then_gets_none_of_the_first_ones_results(competition, live, hall):
    other = publish(evening_in(competition, 1)).evening
    with pytest.raises(Refusal, match="in use for"):
        start(other, ON_BRIDGEMATES)
    assert LiveEvening.objects.count() == 1
    play(hall, "A")
    exchange(live)
    confirm_draft(live.evening, "token")
    leftovers = hall.results.items
    exchange(later := start(other))
    hall.results.items += leftovers
    assert (exchange(later), standing(later), hall.wipes) == (0, "no result", 2)


def test_another_competition_has_to_wait_too_but_can_use_phones(live, hall):
    Player.objects.update(federation_number=None)
    other = published_evening(CompetitionFactory(name="Vrijdag"), 8)
    with pytest.raises(Refusal, match="in use for"):
        start(other, ON_BRIDGEMATES)
    start(other, Choices())
    assert session_in_use().live == live


def test_a_line_that_is_taken_off_and_put_back_carries_on(live, hall):
    change_choices(live.evening, Choices())
    assert not session_in_use()
    enter_first(hall, "3NT N 9")
    change_choices(live.evening, ON_BRIDGEMATES)
    assert (exchange(live), hall.wipes) == (1, 1)


def test_a_discarded_evening_starts_clean(live, hall):
    enter_first(hall, "3NT N 9")
    discard_draft(live.evening)
    with pytest.raises(Refusal, match="not on the Bridgemates"):
        exchange(live)
    assert (exchange(again := start(live.evening, ON_BRIDGEMATES)), standing(again)) == (0, "no result")


def test_software_that_has_lost_the_evening_is_loaded_only_when_the_director_says_so(live, hall):
    play(hall, "A", [1])
    exchange(live)
    load_anew(live, guid := hall.guid)
    hall.forget()
    for _look in range(2):
        with pytest.raises(ConnectorTrouble, match="does not know this evening"):
            exchange(live)
    assert hall.wipes == 1
    for _press in range(2):
        load_anew(live, guid)
        exchange(live)
    assert (hall.wipes, min(each[1] for each in hall.boards("A"))) == (2, 2)
    assert standing(live) != "no result"


def test_an_evening_that_nobody_confirmed_is_left_alone_later(live):
    BridgemateSession.objects.update(watched_until=timezone.now())
    assert is_watched(session_in_use()) == (live.evening.date == timezone.localdate())
    Evening.objects.update(date=timezone.localdate() - timedelta(days=1))
    assert not is_watched(session_in_use())


def test_a_server_and_commands_side_by_side_load_once_and_never_wait_under_the_lock(
    transactional_db, unsent, hall, monkeypatch
):
    post = UrllibTransport.post

    def checked_post(*arguments):
        assert not connection.in_atomic_block
        return post(*arguments)

    def command(_number):
        try:
            exchange(unsent, after_restart=True)
        finally:
            connections.close_all()

    monkeypatch.setattr(UrllibTransport, "post", checked_post)
    with watching(), ThreadPoolExecutor(3) as pool:
        list(pool.map(command, range(3)))
        play(hall, "A", [1])
        list(pool.map(command, range(3)))
    assert (hall.wipes, hall.results.accepted) == (1, 16)
    assert unsent.sheets.get().results.filter(entries__isnull=False).count() == 16
