import random
from dataclasses import replace
from fractions import Fraction

import pytest

from club.formats.board_records import BoardsRecord
from club.models import Player
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Assigned, Ruling, Share
from club.services.transactions import write_transaction
from ranking.queries.card_play import percentages_by_role
from tests.board_club import made_up_boards, pair, played
from tests.helpers import play, player, text_of
from tests.stored_boards import draft_boards, play_boards

ONE_OF_EACH = [
    ("3NT N 10", "3NT N 9"),
    ("4S S 10", "4S S 10"),
    ("4H W 11", "4H W 10"),
    ("2C E 7", "2C E 8"),
    ("2C E 8", "2C E 8"),
]


def two_tables(plays=ONE_OF_EACH, more=(), **fields):
    """A1 sits north-south against A2, and A3 against A4."""
    results = [
        played(board, *table, each)
        for board, both in enumerate(plays, 1)
        for table, each in zip([("A1", "A2"), ("A3", "A4")], both, strict=True)
    ]
    return BoardsRecord(made_up_boards(pairs=4).pairs, [*results, *more], **fields)


def address(*names, season="", evening=""):
    ids = "-".join(str(player(name).id) for name in names)
    return f"/en/{season}{'speler' if len(names) == 1 else 'paar'}/{ids}/{evening}"


def card_play(client, *names, season="", evening=""):
    response = client.get(address(*names, season=season, evening=evening))
    assert response.status_code == 200
    return text_of(response.content.decode().partition('id="card-play">')[2].partition("</section>")[0])


def test_the_first_player_is_taken_to_sit_north_or_east(competition, client):
    play_boards(competition, "2024-09-03", two_tables())
    north, south, east = (card_play(client, name) for name in ("Noorda1", "Zuida1", "Noorda2"))
    assert "Played, as a pair 2 (75.0) As declarer 1 (100.0) As dummy 1 (50.0)" in north
    assert "Defended, as a pair 3 (50.0) On lead 1 (0.0) In defence, partner on lead 2 (75.0)" in north
    assert "Played, as a pair 2 (75.0) As declarer 1 (50.0) As dummy 1 (100.0)" in south
    assert "As declarer 2 (25.0) As dummy 1 (100.0) Defended, as a pair 2 (25.0) On lead 1 (0.0)" in east
    assert "first player sat north or east" in north


def test_a_pairs_page_names_who_declared_and_who_led(competition, client):
    play_boards(competition, "2024-09-03", two_tables())
    page = card_play(client, "Noorda1", "Zuida1")
    assert "Declarer: Noorda1 1 (100.0) Declarer: Zuida1 1 (50.0)" in page
    assert "On lead: Noorda1 1 (0.0) On lead: Zuida1 2 (75.0)" in page


def test_only_a_figure_of_enough_boards_stands_without_brackets(competition, client):
    play_boards(competition, "2024-09-03", two_tables([("3NT N 10", "3NT N 9")] * 39))
    assert "As declarer 39 (100.0) As dummy 0 –" in (page := card_play(client, "Noorda1"))
    assert "fewer than 40 boards" in page
    play_boards(competition, "2024-09-10", two_tables([("3NT N 8", "3NT N 9")]))
    assert "As declarer 40 97.5 As dummy 0 –" in (page := card_play(client, "Noorda1"))
    assert "fewer than" not in page


def test_artificial_scores_and_boards_without_a_declarer_belong_to_no_role(competition, client):
    more = [
        played(2, "A1", "A2", "3NT N 9", ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS)),
        played(3, "A1", "A2", 0, contract=PASSED_OUT),
        played(4, "A1", "A2", 420),
        played(5, "A1", "A2", "3NT N 9", score=None),
    ]
    play_boards(competition, "2024-09-03", two_tables(ONE_OF_EACH[:1], more))
    page = card_play(client, "Noorda1")
    assert ("Played, as a pair 1 (100.0)" in page, "Defended, as a pair 0 –" in page) == (True, True)


def test_evenings_in_imps_and_drafts_are_left_out(competition, client):
    play_boards(competition, "2024-09-03", two_tables(method=BoardMethod.BUTLER))
    draft_boards(play(competition, "2024-09-10", "A Noorda1 Zuida1 60", "A Ans Bep 40").evenings[0], two_tables())
    assert card_play(client, "Noorda1") == ""


def test_looking_back_counts_only_that_season_up_to_that_evening(competition, client):
    for date in ("2023-09-05", "2024-09-03", "2024-09-10"):
        play_boards(competition, date, two_tables())
    assert "As declarer 2 " in card_play(client, "Noorda1")
    assert "As declarer 1 " in card_play(
        client, "Noorda1", season="competitie/dinsdag/2024-2025/", evening="2024-09-03/"
    )
    assert "As declarer 1 " in card_play(client, "Noorda1", season="competitie/dinsdag/2023-2024/")


def test_a_hidden_name_stays_hidden(competition, client):
    play_boards(competition, "2024-09-03", two_tables())
    url = address("Noorda1", "Zuida1")
    with write_transaction():
        Player.objects.filter(surname="Zuida1").update(hides_name=True)
    page = text_of(client.get(url))
    assert ("Declarer: Noorda1" in page, "Zuida1" in page) == (True, False)


@pytest.mark.parametrize(("across", "is_marked"), [(False, False), (True, True), (True, False)])
def test_every_percentage_is_the_one_that_scoring_the_whole_evening_gives(competition, across, is_marked):
    dice, record = random.Random(1), made_up_boards("AB", pairs=7, across=across)
    weighted = Assigned((Share(420, Fraction(1, 3)), Share(-50, Fraction(2, 3))))
    oddities = [{"is_fouled": True}, {"score": None}, {"ruling": Ruling(weighted, AVERAGE_PLUS)}, *[{}] * 6]
    results = [replace(result, **dice.choice(oddities)) for result in record.results]
    visitor = played(20, "B1", "A1", "3NT N 9"), played(20, "B2", "B3", "3NT N 10")
    record = replace(record, results=[*results, *visitor])
    evening, totals = play_boards(competition, "2024-09-03", record), record.scored().totals
    evening.across = is_marked
    assert len(totals[pair("A1")].earned) > 10
    for each in record.pairs:
        found = percentages_by_role([player(each.players[0].name)], [evening])
        expected = [earned.value for earned in totals[each.id].earned if earned.comparison]
        assert sorted(value for values in found.values() for value in values) == sorted(expected)


def test_a_season_takes_four_queries_and_one_if_it_has_no_boards(competition, django_assert_num_queries):
    plain = play(competition, "2024-09-03", "A Noorda1 Zuida1 60", "A Ans Bep 40").evenings
    with_boards = [play_boards(competition, f"2024-09-{day}", two_tables(across=day == 17)) for day in (10, 17, 24)]
    players = [player("Noorda1")]
    with django_assert_num_queries(1):
        assert percentages_by_role(players, plain) == {}
    with django_assert_num_queries(4):
        assert sum(map(len, percentages_by_role(players, with_boards).values())) == 15
