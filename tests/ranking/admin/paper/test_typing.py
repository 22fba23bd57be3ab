"""Typing travellers, as it goes without JavaScript."""

import re

import pytest
from django.test import Client

from club.models import TableEntry
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Ruling
from ranking.queries.hall.running import live_boards
from ranking.services.boards.correcting import Decision, Kind, correct_results
from ranking.services.results.drafts import discard_draft
from tests.forms import FormReader
from tests.hall_club import enter, play_rounds, playing, started_evening
from tests.helpers import text_of


@pytest.fixture
def live(competition):
    return started_evening(competition, 8)


def opened(client, live, where="A/1/"):
    return client.get(f"/en/admin/avond/{live.evening_id}/spelen/typen/{where}", follow=True)


def rows(page):
    return page.context["shown"].rows


def cursor(page):
    traveller = page.context["shown"].traveller
    return traveller.line, traveller.board, page.context["cursor"]


def type_in(page, *texts, **more):
    """Fill the rows from the cursor on, and press Enter."""
    in_form = {str(row.id) for row in rows(page)}
    data = {name: value for name, value in FormReader(page).data.items() if re.sub(r"^\w+-", "", name) in in_form}
    typed = {f"text-{row.id}": text for row, text in zip(rows(page)[cursor(page)[2] - 1 :], texts, strict=False)}
    return page.client.post(page.request["PATH_INFO"], data | typed | {"rij": cursor(page)[2]} | more, follow=True)


def stored(live, page, row=0):
    return live_boards(live).results[rows(page)[row].id]


def test_enter_stores_a_row_shows_its_score_and_goes_to_the_next(committee, live):
    first = opened(committee, live, "")
    assert [row.result.round for row in rows(first)] == sorted(row.result.round for row in rows(first))
    page = type_in(first, "4S+1 N")
    assert (stored(live, first).score, cursor(page)) == (450, ("A", 1, 2))
    assert "+450" in text_of(page)
    assert TableEntry.objects.get().way == TableEntry.Way.PAPER
    assert cursor(page := type_in(page)) == ("A", 1, 3)
    assert cursor(type_in(page, "-50", "pas")) == ("A", 2, 1)
    assert cursor(type_in(page, next="")) == ("A", 2, 1)


def test_after_the_last_board_comes_the_next_line_on_paper_and_then_the_play_step(committee, competition):
    live = started_evening(competition, 8, 8, 8)
    play_rounds(live, [1], "B")
    assert cursor(type_in(opened(committee, live, "A/24/?rij=9"), "110")) == ("C", 1, 1)
    assert type_in(opened(committee, live, "C/24/?rij=9"), "110").request["PATH_INFO"].endswith("/spelen/")


def test_a_board_that_was_not_played_an_average_and_erasing(committee, live):
    page = opened(committee, live)
    type_in(page, "ng", "60/40", "G-/G+", "110")
    skipped, *averages = (stored(live, page, row) for row in range(3))
    assert (skipped.is_missing, skipped.counts) == (False, False)
    assert [each.ruling for each in averages] == [
        Ruling(AVERAGE_PLUS, AVERAGE_MINUS),
        Ruling(AVERAGE_MINUS, AVERAGE_PLUS),
    ]
    type_in(opened(committee, live), "wis", "del", "wis", "wis")
    assert all(result.is_missing for result in live_boards(live).results.values())


@pytest.mark.parametrize("text", ["620", "4S+4 N", "420/0", "60/40/50", "99: 420", "<b>", "4" * 5000, "\0"])
def test_a_refused_row_keeps_its_text_and_the_others_are_stored(committee, live, text):
    page = type_in(opened(committee, live), "420", text, "-50")
    assert [(row.text, bool(row.fault)) for row in rows(page)[:3]] == [("", False), (text, True), ("", False)]
    assert [stored(live, page, row).score for row in range(3)] == [420, None, -50]
    assert cursor(page) == ("A", 1, 2)


def test_sending_twice_stores_once_and_does_not_undo_a_later_correction(committee, live):
    page = opened(committee, live)
    for _time in range(2):
        type_in(page, "420")
    assert TableEntry.objects.count() == 1
    assert "It was: +420." in text_of(type_in(opened(committee, live), "450"))
    type_in(page, "420")
    assert stored(live, page).score == 450
    type_in(opened(committee, live), "420")
    assert stored(live, page).score == 420


@pytest.mark.parametrize("was_on_the_page", [False, True])
def test_a_phones_result_is_replaced_only_when_asked(committee, live, was_on_the_page):
    page = opened(committee, live)
    enter(rows(page)[0].id, "3NT N 9")
    page = opened(committee, live) if was_on_the_page else page
    for _time in range(2):
        page = type_in(page, "4S= N")
        assert (stored(live, page).score, "Add ! to yours" in text_of(page)) == (400, True)
    enter(rows(page)[0].id, "3NT N 10")
    page = type_in(page, "4S= N!")
    assert (stored(live, page).score, "+430 phone" in text_of(page)) == (430, True)
    type_in(page, "4S= N!")
    assert stored(live, page).score == 420


def test_a_colleagues_result_is_not_overwritten_not_even_under_the_same_name(committee, committee_member, live):
    page, colleague = opened(committee, live), Client()
    colleague.force_login(committee_member)
    type_in(opened(colleague, live), "110")
    type_in(type_in(page, "140"), "140")
    assert stored(live, page).score == 110


def test_a_score_that_agrees_leaves_the_phones_contract_alone(committee, live):
    page = opened(committee, live)
    enter(rows(page)[0].id, "3NT N 9")
    assert cursor(type_in(page, "400")) == ("A", 1, 2)
    assert (stored(live, page).tricks, TableEntry.objects.count()) == (9, 1)


def test_the_directors_decision_stays_and_the_typed_result_waits(committee, live):
    page = opened(committee, live)
    correct_results(live.evening, [rows(page)[0].id], Kind.RESULT, playing("3NT N 9"), Decision())
    type_in(page, "3NT= N")
    assert "waits on the Play step" in text_of(type_in(opened(committee, live), "420!"))
    assert (stored(live, page).score, TableEntry.objects.get().state) == (400, TableEntry.State.HELD)
    assert "only a correction" in text_of(type_in(page, f"{stored(live, page).east_west.number}: 400"))


def test_pairs_that_sat_the_other_way_round_keep_their_row(committee, live):
    page = opened(committee, live)
    planned = stored(live, page)
    for text in ("4S= N", "4S+1 N"):
        type_in(opened(committee, live), f"{planned.east_west.number}: {text}")
    turned = rows(opened(committee, live))[0].result
    assert (turned.north_south, turned.east_west, turned.score) == (planned.east_west, planned.north_south, 450)
    type_in(opened(committee, live), f"{planned.north_south}:4S+1 N")
    assert stored(live, page).north_south == planned.north_south


def test_a_page_from_an_evening_that_has_ended_gives_back_what_was_typed(committee, live):
    page = opened(committee, live)
    assert "replaced or removed" in text_of(opened(committee, live, "B/"))
    discard_draft(live.evening)
    assert "just have been confirmed. This was not stored: 4S+1 N" in text_of(type_in(page, "4S+1 N"))
    assert "takes no results now" in text_of(opened(committee, live))
