"""What a USEBIO traveller line is read as, and the deals beside it."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from club.formats.boards import read_boards
from club.formats.limits import MAX_TABLE_RESULTS
from club.formats.problems import UnreadableFile
from club.formats.remarks import collecting_remarks
from club.scoring.contracts import PASSED_OUT
from club.scoring.results import Artificial, Result, Ruling
from tests.board_club import pair, played, shuffled_hands
from tests.club.formats.usebio_files import (
    board,
    deal,
    event,
    file_of,
    line,
    listed,
    participants,
    read,
    rows,
    section,
    tags,
    usebio,
)

NOT_PLAYED = Result(2, pair("A1"), pair("A2"))
PLAY = {"CONTRACT": "4S", "PLAYED_BY": "S", "TRICKS": 11}
TWO_TABLES = participants(1, 2, 3, 4) + board(1, line(1, 2, 420), line(3, 4, 450))
HANDS, OTHER_HANDS = (shuffled_hands(Random(seed)) for seed in (1, 2))


def read_line(score=None, **fields):
    other_table = line(3, 4, 620, NS_MATCH_POINTS=3, EW_MATCH_POINTS=1)
    record, remarks = read(usebio(participants(1, 2, 3, 4), board(2, other_table, line(1, 2, score, **fields))))
    return record.results[1], remarks


def artificial(north_south, east_west):
    return replace(NOT_PLAYED, ruling=Ruling(Artificial(Fraction(north_south)), Artificial(Fraction(east_west))))


@pytest.mark.parametrize("lead", ["HT", "TH", "H10", "10H", " h10 "])
def test_a_line_gives_contract_declarer_tricks_and_the_lead_in_either_order(lead):
    assert read_line(650, LEAD=lead, **PLAY) == (played(2, "A1", "A2", "4S S 11 HT"), "")


def test_a_contract_without_a_score_is_scored_by_the_vulnerability_of_its_board():
    assert read_line(**PLAY)[0].score == 650


@pytest.mark.parametrize(("text", "score"), [("-110", -110), ("+420", 420), ("420.0", 420), ("0", 0)])
def test_a_score_needs_no_contract(text, score):
    assert read_line(text, CONTRACT="", PLAYED_BY="", TRICKS=0) == (played(2, "A1", "A2", score), "")


def test_the_score_counts_where_the_contract_would_give_another():
    assert read_line(450, **PLAY)[0] == played(2, "A1", "A2", "4S S 11", score=450)


def test_a_mistyped_contract_is_left_out_and_named():
    result, remarks = read_line(650, **PLAY | {"CONTRACT": "42"})
    assert (result.score, result.contract) == (650, None)
    assert "“42” on board 2 is not a contract" in remarks


def test_a_contract_without_tricks_or_score_is_a_missing_result():
    result, _remarks = read_line(CONTRACT="4S", PLAYED_BY="S")
    assert result.is_missing
    assert not result.counts


@pytest.mark.parametrize(
    ("score", "contract"), [(0, "PASS"), (None, "Passed"), ("", "All Pass"), ("PASS", None), ("Passed out", "P")]
)
def test_a_board_that_is_passed_out_scores_nothing_and_has_no_declarer(score, contract):
    result = replace(NOT_PLAYED, score=0, contract=PASSED_OUT)
    assert read_line(score, CONTRACT=contract, PLAYED_BY="N", TRICKS=0) == (result, "")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"score": "", "CONTRACT": ""},
        {"score": "-", "CONTRACT": "-"},
        {"score": "NP"},
        {"score": 0, "CONTRACT": "Not played"},
        {"score": 0, "NS_MATCH_POINTS": 0, "EW_MATCH_POINTS": 0},
    ],
)
def test_a_board_that_was_not_played_counts_for_nobody(fields):
    assert read_line(**fields) == (NOT_PLAYED, "")


@pytest.mark.parametrize(
    ("spellings", "percentages"),
    [
        (["A6040", "a6040", "A60/40", "A60-40", "60%-40%", "60% / 40%", "60/40", "60%", "A60"], (60, 40)),
        (["A+/A-", "Ave+ Ave-", "A+-", "AV+", "G+/G−"], (60, 40)),
        (["A5050", "AVE", "Average", "A==", "A/A", "50%"], (50, 50)),
        (["A4040", "A-/A-", "A--"], (40, 40)),
        (["A10000"], (100, 0)),
        (["A62.5/37.5"], ("62.5", "37.5")),
    ],
)
def test_an_artificial_score_is_read_in_any_spelling_and_in_place_of_the_contract(spellings, percentages):
    for text in spellings:
        assert read_line(text) == read_line(0, CONTRACT=text) == (artificial(*percentages), ""), text


@pytest.mark.parametrize("text", ["Adj", "W420", "420/-50", None])
def test_a_ruling_that_is_not_spelled_out_is_worth_the_points_that_the_program_gave(text):
    result, remarks = read_line(text, NS_MATCH_POINTS="2.8", EW_MATCH_POINTS="1.2")
    assert result == artificial(70, 30)
    assert "pair A1 on board 2 is read as an artificial one" in remarks


def test_round_and_table_come_from_the_line_or_from_the_match_around_it():
    result, _remarks = read_line(50, ROUND_NUMBER=3, TABLE_NUMBER=5)
    assert (result.round, result.table) == (3, 5)
    match = tags(MATCH=tags(ROUND_NUMBER=2, NS_PAIR_NUMBER=2, EW_PAIR_NUMBER=1) + board(7, line(None, None, 90)))
    assert read(usebio(participants(1, 2), match))[0].results == [played(7, "A2", "A1", 90, round=2)]


FAULTS = [
    (board(1, line(1, 2, "4x0")), "Pair A1 has “4x0” on board 1"),
    (board(1, line(1, 2, "Adj")), "Pair A1 has “Adj” on board 1"),
    (board(1, line(1, 2, 42000)), "more than any contract scores"),
    (board("one", line(1, 2, 420)), "“one” cannot be read as the number of a board"),
    (board(0, line(1, 2, 420)), "There is no board 0"),
    (board(1, line(1, "?", 420)), "“\\?” cannot be read as the number of a pair"),
    (board(1, line(1, 9, 420)), "Pair A9 plays board 1, but is not among the participants"),
    (board(1, line(1, 2, 420), line(2, 1, 50)), "Pair A2 has two results on board 1"),
    (board(1, "<TRAVELLER_LINE/>" * (MAX_TABLE_RESULTS + 1)), "more than 20000 table results"),
]


@pytest.mark.parametrize(("boards", "said"), FAULTS, ids=[said for _boards, said in FAULTS])
def test_faulty_boards_are_refused_but_do_not_cost_the_totals(boards, said):
    with_totals = usebio(participants(listed(1, 60), listed(2, 40)), boards)
    with pytest.raises(UnreadableFile, match=said):
        read_boards(with_totals)
    assert rows(with_totals) == ["1 60", "2 40"]
    with pytest.raises(UnreadableFile, match=said):
        rows(usebio(participants(1, 2), boards))


@pytest.mark.parametrize(
    "data",
    [
        file_of(event(TWO_TABLES), tags(HANDSET=deal(1, HANDS))),
        usebio(TWO_TABLES, tags(HANDSET=deal(1, HANDS).replace("T<", "10<") + board(2, "<HAND DIRECTION='N'/>"))),
        usebio(section("B", TWO_TABLES, tags(HANDSET=deal(1, HANDS)))),
        usebio(participants(1, 2), deal(1, HANDS).replace("</BOARD>", line(1, 2, 420) + "</BOARD>")),
    ],
)
def test_deals_are_found_wherever_they_stand(data):
    assert [(each.board, each.line, each.hands) for each in read(data)[0].deals] == [(1, "", HANDS)]


@pytest.mark.parametrize(
    ("of_b", "expected"), [(HANDS, [("", HANDS)]), (OTHER_HANDS, [("A", HANDS), ("B", OTHER_HANDS)])]
)
def test_a_deal_has_a_line_only_if_the_lines_played_different_ones(of_b, expected):
    data = usebio(section("A", TWO_TABLES, deal(1, HANDS)), section("B", TWO_TABLES, deal(1, of_b)))
    assert [(each.line, each.hands) for each in read(data)[0].deals] == expected


def test_two_sets_of_deals_for_nobody_in_particular_are_left_out():
    record, remarks = read(usebio(TWO_TABLES, tags(HANDSET=deal(1, HANDS)), tags(HANDSET=deal(1, OTHER_HANDS))))
    assert not record.deals
    assert "Board 1 has different deals" in remarks


def test_a_deal_that_is_not_52_different_cards_is_refused_or_on_request_left_out():
    data = usebio(TWO_TABLES, deal(1, HANDS).replace("<SPADES>", "<SPADES>A", 1), deal(2, OTHER_HANDS))
    for reader in (read_boards, rows):
        with pytest.raises(UnreadableFile, match="board 1 is not 52 different cards"):
            reader(data)
    with collecting_remarks() as remarks:
        [record] = read_boards(data, skip_faulty_deals=True)
    assert ([each.board for each in record.deals], len(record.results)) == ([2], 2)
    assert "More than once: ♠A" in str(remarks[0])


def test_weights_so_fine_that_exact_scoring_would_take_minutes_are_refused():
    awards = [f"420@1/{parts},450@{parts - 1}/{parts}" for parts in range(10**9, 10**9 + 9)]
    lines = [line(2 * n + 1, 2 * n + 2, 420, NS_AWARD=award, EW_AWARD=award) for n, award in enumerate(awards)]
    with pytest.raises(UnreadableFile, match="weights of the adjusted scores"):
        read_boards(usebio(board(1, *lines)))
