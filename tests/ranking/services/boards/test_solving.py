"""Working out the makeable tricks that deals came without."""

import time
from dataclasses import replace
from queue import SimpleQueue
from threading import Event

import pytest
from django.core.management import CommandError
from django.db import connection

from club.formats.board_records import DealRecord
from club.models import ChangeRecord, Deal
from club.scoring.cards import Hands, Strain
from club.scoring.seats import Seat
from club.services import double_dummy
from club.services.deals import deals_of
from club.services.transactions import current_revision, write_transaction
from ranking.services.boards import solving
from ranking.services.boards.deal_import import add_deals
from ranking.services.calendar.planning import evening_on
from tests.board_club import made_up_boards
from tests.deal_files import made_up_deals
from tests.helpers import command, day
from tests.stored_boards import play_boards

DEALS = made_up_deals(3)
SEVENS = {(seat, strain): 7 for seat in Seat for strain in Strain}
# Each hand is a whole suit: whoever has the trumps takes all, and in no trump whoever leads.
WHOLE_SUITS = Hands.from_code("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


@pytest.fixture
def evening(transactional_db, competition):
    return evening_on(competition, day("2026-03-05"))


@pytest.fixture
def solved(monkeypatch):
    """The deals that were put to a quick stand-in for the solver."""
    asked = []

    def solve(deals):
        assert not connection.in_atomic_block
        asked.extend(deals)
        return {hands: {seat: dict.fromkeys(Strain, 7) for seat in Seat} for hands in deals}

    monkeypatch.setattr(double_dummy, "has_solver", lambda: True)
    monkeypatch.setattr(double_dummy, "solve", solve)
    return asked


def makeable(evening):
    return [deal.makeable for deal in deals_of(evening, "A").values()]


@pytest.mark.solves_deals
def test_endplay_works_out_what_each_declarer_makes(evening):
    add_deals(evening, [DealRecord(1, WHOLE_SUITS)])
    (tricks,) = makeable(evening)
    assert len(tricks) == 20
    making = sorted(f"{seat}{strain}" for (seat, strain), count in tricks.items() if count)
    assert making == ["EC", "EH", "ND", "NS", "SD", "SS", "WC", "WH"]
    assert set(tricks.values()) == {0, 13}


def test_only_what_the_file_lacks_is_solved_after_the_write_and_unseen(evening, solved):
    own, partly = dict.fromkeys(SEVENS, 6), {(Seat.NORTH, Strain.SPADES): 7}
    revision, logged = current_revision(), ChangeRecord.objects.count()
    with write_transaction(is_public=False):
        add_deals(evening, [replace(DEALS[0], makeable=own), replace(DEALS[1], makeable=partly), DEALS[2]])
        assert solved == []
    assert solved == [str(deal.hands) for deal in DEALS[1:]]
    assert makeable(evening) == [own, SEVENS, SEVENS]
    assert (current_revision(), ChangeRecord.objects.count()) == (revision, logged + 1)


def test_a_dry_run_solves_nothing(evening, solved):
    with write_transaction(dry_run=True):
        add_deals(evening, DEALS)
    assert solved == []


def test_known_cards_are_not_solved_again(evening, solved):
    later = evening_on(evening.competition, day("2026-03-12"))
    for each, line in [(evening, ""), (evening, ""), (evening, "B"), (later, "")]:
        add_deals(each, [replace(deal, line=line) for deal in DEALS])
    assert len(solved) == 3
    assert makeable(later) == [SEVENS] * 3


def test_cards_that_were_replaced_meanwhile_do_not_get_the_tricks(evening, solved, monkeypatch):
    solve = double_dummy.solve

    def replace_and_solve(deals):
        Deal.objects.update(hands=str(WHOLE_SUITS))
        return solve(deals)

    monkeypatch.setattr(double_dummy, "solve", replace_and_solve)
    add_deals(evening, DEALS[:1])
    assert makeable(evening) == [None]


@pytest.mark.solves_deals
def test_a_solver_that_does_not_start_costs_no_deal(evening, monkeypatch, caplog):
    monkeypatch.setattr("sys.executable", "no-such-python")
    add_deals(evening, DEALS)
    assert makeable(evening) == [None] * 3
    assert "could not be worked out" in caplog.text


def test_a_server_does_not_wait_for_the_solver(evening, solved, monkeypatch):
    may_solve, solve = Event(), double_dummy.solve
    monkeypatch.setattr(double_dummy, "solve", lambda deals: may_solve.wait(30) and solve(deals))
    monkeypatch.setattr(solving, "_has_thread", Event())
    monkeypatch.setattr(solving, "_waiting_evenings", SimpleQueue())
    solving.start_solving_in_background()
    add_deals(evening, DEALS)
    assert makeable(evening) == [None] * 3
    may_solve.set()
    for _look in range(600):
        if all(makeable(evening)):
            break
        time.sleep(0.05)
    assert makeable(evening) == [SEVENS] * 3


def test_without_the_extra_nothing_is_solved_and_rebuild_says_why(evening):
    add_deals(evening, DEALS)
    assert makeable(evening) == [None] * 3
    with pytest.raises(CommandError, match="the extra “analysis”"):
        command("rebuild", "--deals")


def test_rebuild_solves_older_evenings_when_asked_and_renews_their_pages(evening, solved):
    play_boards(evening.competition, "2026-03-05", made_up_boards(pairs=4))
    command("rebuild")
    assert solved == []
    revision = current_revision()
    assert solving.solve_all() == 6
    assert current_revision() != revision
    assert makeable(evening) == [SEVENS] * 6
    assert "worked out: 0." in command("rebuild", "--deals")
