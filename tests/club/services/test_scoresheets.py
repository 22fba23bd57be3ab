from dataclasses import replace
from fractions import Fraction

from club.scoring.cards import Strain
from club.scoring.contracts import PASSED_OUT
from club.scoring.results import AVERAGE_MINUS, Assigned, Ruling, Share
from club.scoring.seats import Seat
from club.services.deals import deals_of, store_deals
from club.services.scoresheets import confirmed_boards, working_boards
from club.services.transactions import current_revision, write_transaction
from tests.board_club import made_up_boards
from tests.stored_boards import draft_boards, play_boards


def test_every_kind_of_table_result_comes_back_as_it_was_stored(competition):
    record = made_up_boards("AB")
    weighted = Assigned((Share(420, Fraction(2, 3)), Share(-50, Fraction(1, 3))))
    nothing = {"declarer": None, "tricks": None, "lead": None}
    changes = [
        {"ruling": Ruling(weighted, AVERAGE_MINUS)},
        {"is_fouled": True},
        {"contract": PASSED_OUT, "score": 0, **nothing},
        {"contract": None, "score": None, "is_missing": True, **nothing},
    ]
    results = [replace(result, **change) for result, change in zip(record.results, changes, strict=False)]
    record = replace(record, results=results + record.results[len(changes) :])

    stored = confirmed_boards(play_boards(competition, "2025-09-02", record))

    assert list(stored.results.values()) == record.results
    assert stored.scored == record.scored()


def test_a_draft_is_what_the_director_sees_while_members_see_what_was_confirmed(competition):
    first, second = made_up_boards("AB"), made_up_boards("B", seed=2)
    evening = play_boards(competition, "2025-09-02", first)

    draft_boards(evening, second)

    assert set(confirmed_boards(evening).results.values()) == set(first.results)
    line_a = {result for result in first.results if result.line == "A"}
    assert set(working_boards(evening).results.values()) == line_a | set(second.results)


def test_a_line_has_its_own_deal_or_else_the_shared_one(competition):
    record = made_up_boards("AB")
    evening = play_boards(competition, "2025-09-02", record)
    own = replace(record.deals[1], board=1, line="B")

    with write_transaction():
        store_deals(evening, [own])

    assert (deals_of(evening, "A")[1], deals_of(evening, "B")[1]) == (record.deals[0], own)


def test_the_same_cards_keep_their_makeable_tricks(competition):
    record = made_up_boards()
    evening = play_boards(competition, "2025-09-02", record)
    solved = replace(record.deals[0], makeable={(Seat.NORTH, Strain.NO_TRUMP): 9})

    with write_transaction():
        store_deals(evening, [solved])
        store_deals(evening, record.deals)

    assert deals_of(evening, "A")[1] == solved


def test_a_write_that_is_not_public_leaves_the_cached_pages(competition):
    with write_transaction():
        before = current_revision()
    with write_transaction(is_public=False):
        pass
    assert current_revision() == before
    with write_transaction(is_public=False), write_transaction():
        pass
    assert current_revision() != before
