"""Printing travellers and the tables' cards."""

import pytest

from club.models import TableCard
from club.scoring.results import PairId
from ranking.queries.hall.running import live_boards
from ranking.services.boards.correcting import Decision
from ranking.services.hall.absences import note_absence
from ranking.services.hall.starting import start
from tests.forms import submit
from tests.hall_club import play_rounds, published_evening, started_evening
from tests.helpers import text_of
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.admin.director.directing import Director
from tests.ranking.services.hall.test_following import change, players


def printed(director, *line):
    return director.open("print_travellers", *line).context["travellers"]


def test_travellers_have_each_pair_once_and_no_sit_out(committee, competition):
    director = Director(committee, published_evening(competition, 8, 9))
    travellers = printed(director)
    assert [(each.line, each.board) for each in travellers] == [(line, n) for line in "AB" for n in range(1, 25)]
    for traveller in travellers:
        pairs = [pair for row in traveller.results for pair in (row.north_south, row.east_west)]
        assert len(pairs) == len(set(pairs))
    assert sum(len(each.results) for each in printed(director, "B")) == 6 * 4 * 4
    assert "Board 2 Line A" in (text := text_of(director.open("print_travellers", "A")))
    assert "East deals, NS vulnerable" in text


def test_what_was_printed_before_the_start_is_what_is_typed_after_it(committee, competition):
    director = Director(committee, published_evening(competition, 13, 8))
    before = printed(director)
    start(director.evening, lines=["A"])
    assert printed(director) == before
    assert [form.traveller for form in director.open("start_typing").context["lines"]["A"]] == before[:24]


def test_travellers_follow_the_draft_once_the_evening_runs(committee, competition):
    live = started_evening(competition, 8)
    note_absence(live.evening, PairId("A", 1), range(1, 2), False, Decision())
    assert text_of(Director(committee, live.evening).open("print_travellers")).count("not played") == 4
    assert sum(len(each.results) for each in printed(Director(committee, live.evening))) == len(
        live_boards(live).results
    )


def test_a_pair_that_leaves_is_off_the_later_rounds_at_once(committee, competition):
    live = started_evening(competition, 10)
    play_rounds(live, [1, 2])
    change(live, players(live, "A4"), False, "keeping_numbers")
    rows = [row for each in printed(Director(committee, live.evening)) for row in each.results]
    assert {row.round for row in rows if PairId("A", 4) in (row.north_south, row.east_west)} == {1, 2}


def test_without_a_line_up_there_are_no_travellers(committee, competition):
    assert "need a published line-up" in text_of(Director(committee, evening_in(competition)).open("print_travellers"))


def test_only_a_club_that_scores_here_meets_the_links(committee, competition):
    director = Director(committee, published_evening(competition, 8))
    assert "travellers" not in text_of(director.open("evening_publish"))
    start(director.evening)
    for step in ("evening_publish", "evening_play"):
        assert "Print the travellers QR cards for the tables" in text_of(director.open(step))


def test_the_cards_are_enough_for_a_full_house_and_stay_the_same(committee, competition, settings):
    settings.SITE_URL = "https://club.example"
    make_pairs(competition, 40)
    page = Director(committee, evening_in(competition)).open("table_cards")
    # Nine tables are one line, fourteen are two, and all twenty are three.
    assert {field.name: field.initial for field in page.context["form"]} == {"A": 10, "B": 8, "C": 8, "D": 0}
    assert not TableCard.objects.exists()
    few = [card["address"] for card in submit(committee, page, A=2, B="", C=0).context["cards"]]
    all_of_them = [card["address"] for card in submit(committee, page).context["cards"]]
    assert (len(all_of_them), all_of_them[:2]) == (26, few)
    assert few[0] == f"https://club.example/en/tafel/{TableCard.objects.first().token}/"


@pytest.mark.parametrize(("tables", "message"), [(0, "at least one line"), (100, "equal to 99"), ("x", "whole number")])
def test_a_wrong_number_of_tables_makes_no_cards(committee, competition, tables, message):
    page = Director(committee, evening_in(competition)).open("table_cards")
    assert message in text_of(submit(committee, page, A=tables))
    assert not TableCard.objects.exists()


def test_an_address_that_phones_cannot_rely_on_gets_a_warning(committee, competition, settings):
    director = Director(committee, evening_in(competition))

    def warnings(address):
        settings.SITE_URL = address
        text = text_of(director.open("table_cards"))
        return "Phones cannot open" in text, "same address every week" in text

    for address in ("http://localhost:8000", "http://127.0.0.1", "http://[::1]:8000", "http://0.0.0.0:8000"):
        assert warnings(address) == (True, False)
    assert warnings("http://192.168.1.20:8000") == (False, True)
    assert warnings("https://club.example") == (False, False)
