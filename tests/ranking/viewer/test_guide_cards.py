import re

import pytest

from ranking.rules.board_numbers import board_numbers, boards_per_round
from ranking.rules.settings import Rules
from ranking.services.lineups.movement_import import import_movements
from ranking.services.lineups.publishing import publish
from ranking.web.addresses import evening_url
from tests.helpers import command, table_rows, text_of
from tests.lineup_club import evening_in, make_pairs

LETTERED = b"4 2 3 3 0\n1-2 A 3-4 A\n1-3 B 2-4 B\n1-4 C 2-3 C\n"


def cards_of(client, evening, **query):
    return client.get(evening_url("guide_cards", evening), query)


def labels_on(page):
    return re.findall(r'class="badge line-.">(\w+)<', page.text)


def boards_on(page):
    return [row[-1] for row in table_rows(page)]


@pytest.mark.parametrize(("rounds", "boards"), [(5, 5), (6, 4), (7, 4), (8, 3), (30, 1)])
def test_the_boards_in_a_round_follow_the_rounds_unless_the_club_chooses(rounds, boards):
    assert boards_per_round(Rules(), rounds) == boards
    assert boards_per_round(Rules(boards_per_round=2), rounds) == 2


@pytest.mark.parametrize(("name", "first"), [("1", 1), ("A", 1), ("6", 21), ("F", 21), ("12", 45), ("AA", 105)])
def test_a_set_holds_the_boards_of_its_number_or_letter(name, first):
    assert board_numbers(name, 4) == range(first, first + 4)


def test_a_card_gives_each_of_the_evenings_boards_once(client, competition):
    make_pairs(competition, 12)
    evening = publish(evening_in(competition)).evening
    page = cards_of(client, evening, paren="A3")
    assert sorted(boards_on(page)) == sorted(["1–4", "5–8", "9–12", "13–16", "17–20", "21–24"])


@pytest.mark.parametrize(("per_round", "boards"), [(0, ["1–8", "9–16", "17–24"]), (1, ["1", "2", "3"])])
def test_lettered_sets_become_numbers_by_the_clubs_setting(client, competition, per_round, boards):
    make_pairs(competition, 4)
    import_movements([("vier.asc", LETTERED)])
    evening = evening_in(competition)
    command("rules", "rounds=3", f"boards_per_round={per_round}")
    assert boards_on(cards_of(client, publish(evening).evening, paren="A1")) == boards


def test_only_the_cards_that_are_asked_for_are_shown(client, competition):
    make_pairs(competition, 20)
    evening = publish(evening_in(competition)).evening
    assert len(labels_on(cards_of(client, evening))) == len(labels_on(cards_of(client, evening, paren=""))) == 20
    page = cards_of(client, evening, paren="b7, A1,A1,C4,<i>")
    assert labels_on(page) == ["A1", "B7"]
    assert "Not in this line-up: <I>, C4." in text_of(page)
    assert "Show all guide cards" in text_of(page)
