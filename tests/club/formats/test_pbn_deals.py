"""The deals in a PBN file, and their makeable tricks."""

import datetime

import pytest

from club.formats.limits import MAX_PBN_GAMES
from club.formats.pbn.deals import read_pbn_deals
from club.formats.problems import UnreadableFile
from club.formats.remarks import collecting_remarks
from club.scoring.cards import Strain
from club.scoring.seats import Seat
from tests.deal_files import made_up_deals, pbn_of

NORTH, EAST, SOUTH, WEST = "AKT2.Q93.K85.J74", "QJ9.AKT8.A6.K852", "876.J76542.QJT9.", "543..7432.AQT963"
DEAL = f"N:{NORTH} {EAST} {SOUTH} {WEST}"
OTHER = f"N:{EAST} {NORTH} {SOUTH} {WEST}"


def game(deal=DEAL, board=1, more=""):
    return f'[Board "{board}"]\n[Deal "{deal}"]\n{more}\n\n'


def cards(text):
    return [(deal.board, deal.line, str(deal.hands)) for deal in read_pbn_deals(text)]


@pytest.mark.parametrize(
    "written",
    [
        DEAL,
        f"W:{WEST} {NORTH} {EAST} {SOUTH}",
        f"s: {SOUTH}  {WEST} {NORTH} {EAST}".lower(),
        DEAL.replace("T", "10"),
        DEAL.replace("..", ".-."),
        DEAL.replace("AKT2", "2TKA"),
        f"E:{EAST} - {WEST} {NORTH}",
        f"N:{NORTH} {EAST} {SOUTH}",
    ],
)
def test_a_deal_is_the_same_however_it_is_written(written):
    assert cards(game(written)) == [(1, "", DEAL)]


@pytest.mark.parametrize("unfilled", ["", "?", "N:", "N:- - - -", "W:... ... ... ..."])
def test_a_deal_that_was_not_filled_in_is_passed_over(unfilled):
    assert cards(game() + game(unfilled, 2)) == [(1, "", DEAL)]


@pytest.mark.parametrize(
    ("deal", "fault"),
    [
        (DEAL.replace("AKT2", "AKQ2"), "board 7 is not 52 different cards. More than once: ♠Q. Missing: ♠10."),
        (DEAL.replace("K85.", "K8."), "board 7 is not 52 different cards. Missing: ♦5."),
        (DEAL.replace("K85.", "K855."), "board 7 is not 52 different cards. More than once: ♦5."),
        (f"N:{NORTH} {NORTH} {SOUTH} -", "More than once: ♠A ♠K ♠10 ♠2 ♥Q"),
        (f"N:{NORTH} - {SOUTH} -", "Missing: ♠Q ♠J ♠9"),
        (DEAL.replace("AKT2", "AKT").replace("543", "5432"), "north has 12, east 13, south 13 and west 14"),
        (DEAL.replace("AKT2", "AHT2"), "board 7 has “AHT2.Q93.K85.J74”, which cannot be read as cards"),
        (DEAL.replace("543..", "543."), "cannot be read as cards"),
        (DEAL[2:], "cannot be read as cards"),
    ],
)
def test_a_faulty_deal_is_refused_with_its_board_and_the_cards_at_fault(deal, fault):
    with pytest.raises(UnreadableFile) as refused:
        read_pbn_deals(game() + game(deal, 7))
    assert fault in str(refused.value)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (game() + game(OTHER), "Board 1 has two different deals"),
        (f'[Deal "{DEAL}"]', "has no board number"),
        (game(board=0), "There is no board 0"),
        (game() + '[Deal "#"]' * MAX_PBN_GAMES, "more than 30000 deals"),
    ],
    ids=["two deals", "no number", "board 0", "too many"],
)
def test_deals_that_cannot_be_given_a_board_are_refused(text, fault):
    with pytest.raises(UnreadableFile, match=fault):
        read_pbn_deals(text)


def test_a_deal_holds_for_a_later_game_only_with_a_hash():
    assert cards(game() + game("#", "#") + game("#", 2) + '[Board "3"]') == [(1, "", DEAL), (2, "", DEAL)]
    assert cards(game(f"##{DEAL}") + '[Board "2"]') == [(1, "", DEAL), (2, "", DEAL)]


def test_a_deal_names_its_line_only_where_the_sections_differ():
    a, b = '[Section "A"]', '[Section "B"]'
    text = game(more=a) + game(more=b) + game(DEAL, 2, a) + game(OTHER, 2, b) + game(DEAL, 3, b)
    assert cards(text) == [(1, "", DEAL), (2, "A", DEAL), (2, "B", OTHER), (3, "B", DEAL)]


def test_of_several_days_the_one_asked_for_is_read():
    first, second = made_up_deals(2), made_up_deals(2, seed=8)
    assert (
        read_pbn_deals(pbn_of(first, "2026.03.03") + pbn_of(second, "2026.03.10"), datetime.date(2026, 3, 10)) == second
    )


@pytest.mark.parametrize(
    "tags",
    [
        '[DoubleDummyTricks "6786567865A5478a5478"]',
        '[Ability "N:67865 E:A5478 S:67865 W:A5478"]',
        '[OptimumResultTable "Result\\2R;Declarer;Denomination\\2R"]\n10 E NT\n8 s h\n5 N C\n? W S',
    ],
)
def test_makeable_tricks_are_read_in_each_notation(tags):
    makeable = read_pbn_deals(game(more=tags))[0].makeable
    asked = [(Seat.EAST, Strain.NO_TRUMP), (Seat.SOUTH, Strain.HEARTS), (Seat.NORTH, Strain.CLUBS)]
    assert [makeable[each] for each in asked] == [10, 8, 5]


@pytest.mark.parametrize(
    ("digits", "known"),
    [
        ("1811118111919a8919a8", 10),
        ("0800008000909a8909a8", 10),
        ("0" * 20, 0),
        ("F" * 20, 0),
        ("1c3451c345c19a8c19a8", 20),
    ],
)
def test_a_figure_that_only_says_that_nothing_makes_is_not_a_number_of_tricks(digits, known):
    assert len(read_pbn_deals(game(more=f'[DoubleDummyTricks "{digits}"]'))[0].makeable or ()) == known


def test_a_dealer_or_vulnerability_that_does_not_follow_the_number_is_pointed_out():
    markings = {1: ("N", "Love"), 2: ("N", "NS"), 3: ("S", "None"), 4: ("w", "Both"), 5: ("?", "")}
    text = "".join(game(DEAL, board, '[Dealer "{}"][Vulnerable "{}"]'.format(*markings[board])) for board in markings)
    with collecting_remarks() as remarks:
        read_pbn_deals(text)
    assert [each.values for each in remarks] == [{"boards": "2, 3"}]


def test_a_file_with_too_many_tags_and_values_is_refused(monkeypatch):
    monkeypatch.setattr("club.formats.pbn_games.MAX_PBN_ITEMS", 100)
    with pytest.raises(UnreadableFile, match="more than 100 tags and values"):
        read_pbn_deals(game() + "a " * 100)
