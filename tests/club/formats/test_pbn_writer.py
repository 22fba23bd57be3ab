"""A PBN export reads back to the same evening, here and in another program."""

import datetime
import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.board_records import DealRecord
from club.formats.boards import read_boards
from club.formats.pbn.deals import read_pbn_deals
from club.formats.pbn.writer import write_pbn
from club.formats.records import Person
from club.formats.results import read_results
from club.scoring.cards import Card, Strain
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.results import Artificial, Assigned, Result, Ruling, Share
from club.scoring.seats import Seat
from tests.board_club import made_up_boards, shuffled_hands

NAMES = [
    "Bos",
    "Jan de Vries",
    "Şahin Öz",
    "Riet Mol - van Gastel",
    'Kees "Kwik" d\'Ancona',
    "Wulp, Ans",
    "A\\B {x} [y]",
]


def some_award(dice):
    if dice.random() < 0.5:
        return Artificial(dice.choice([Fraction(40), Fraction(50), Fraction(60), Fraction(0), Fraction(200, 3)]))
    weights = dice.choice([[Fraction(1)], [Fraction(1, 3), Fraction(2, 3)], [Fraction(1, 4)] * 4])
    return Assigned(tuple(Share(dice.choice([-620, -50, 0, 140, 420]), weight) for weight in weights))


def varied(result, dice):
    empty = Result(result.board, result.north_south, result.east_west)
    return dice.choice(
        [
            *[result] * 6,
            replace(result, is_fouled=True),
            replace(result, score=-result.score, lead=Card(Strain.CLUBS, "")),
            replace(result, north_south=result.east_west, east_west=result.north_south),
            replace(result, ruling=Ruling(*[some_award(dice)] * 2)),
            replace(empty, ruling=Ruling(some_award(dice), some_award(dice))),
            replace(empty, contract=PASSED_OUT, score=0),
            replace(empty, score=dice.choice([0, 110, -1430])),
            replace(empty, is_missing=True),
            empty,
        ]
    )


def with_two_winners(record):
    def directed(pair):
        return pair._replace(number=(pair.number + 1) // 2, direction="NS" if pair.number % 2 else "EW")

    return replace(
        record,
        pairs=[replace(pair, id=directed(pair.id)) for pair in record.pairs],
        results=[
            replace(result, north_south=directed(result.north_south), east_west=directed(result.east_west))
            for result in record.results
        ],
    )


def some_deals(record, lines, dice):
    for deal in record.deals:
        makeable = {(seat, strain): dice.randint(2, 13) for seat in Seat for strain in Strain}
        if dice.random() < 0.8:
            yield replace(deal, makeable=dice.choice([None, makeable]))
        if dice.random() < 0.2:
            yield DealRecord(deal.board, shuffled_hands(dice), line=dice.choice(lines))


@st.composite
def evenings(draw):
    dice, lines = random.Random(draw(st.integers(0, 10**6))), draw(st.sampled_from(["A", "B", "AB", "ACD"]))
    record = made_up_boards(
        lines,
        pairs=draw(st.integers(2, 6)),
        boards_per_round=1,
        seed=dice.random(),
        method=draw(st.sampled_from(BoardMethod)),
        across=draw(st.booleans()),
        date=draw(st.sampled_from([None, datetime.date(2026, 3, 5)])),
        sitting=draw(st.sampled_from([None, 2])),
    )
    pairs = [
        replace(
            pair,
            players=tuple(
                Person(name, dice.choice([None, 99001])) for name in dice.sample(NAMES, dice.choice([0, 2, 2, 2, 2, 3]))
            ),
            total=dice.choice([None, None, Decimal("47.5")]),
            penalty=dice.choice([Decimal(0), Decimal(0), Decimal("1.25")]),
        )
        for pair in record.pairs
    ]
    results = [varied(result, dice) for result in record.results]
    record = replace(record, pairs=pairs, results=results, deals=list(some_deals(record, lines, dice)))
    return with_two_winners(record) if draw(st.booleans()) else record


def deals_played(record):
    deals = {(deal.line, deal.board): (deal.hands, deal.makeable) for deal in record.deals}
    return {
        result: deals.get((result.line, result.board)) or deals.get(("", result.board)) for result in record.results
    }


def scores(record):
    return {pair: (total.score, total.boards) for pair, total in record.scored().totals.items()}


@settings(max_examples=80)
@given(evenings())
def test_an_export_reads_back_to_the_same_evening_and_the_same_scores(record):
    data = write_pbn(record)
    (read,) = read_boards(data)
    totals = {pair: score for pair, (score, _boards) in scores(record).items()}
    totals |= {pair.id: pair.total for pair in record.pairs if pair.total is not None}

    assert Counter(read.results) == Counter(record.results)
    assert set(read.pairs) == {replace(pair, total=totals.get(pair.id)) for pair in record.pairs}
    assert deals_played(read) == deals_played(record)
    assert replace(read, pairs=(), results=(), deals=()) == replace(record, pairs=(), results=(), deals=())
    assert scores(read) == scores(record)
    if totals:
        assert {(row.line or "A", row.pair_number, row.direction): row.score for row in read_results(data)} == totals


def read_by_endplay(record, **titles):
    from endplay.parsers import pbn  # Slow to load.

    return pbn.loads(write_pbn(record, **titles).decode())


@settings(max_examples=20)
@given(evenings())
def test_endplay_reads_every_deal_and_every_row(record):
    boards = read_by_endplay(record)
    dealt = [(board.board_num, board.deal.to_pbn()) for board in boards if len(board.deal.north)]
    assert sorted(dealt) == sorted((deal.board, str(deal.hands)) for deal in record.deals)
    tables = [board.info["ScoreTable"] for board in boards if "ScoreTable" in board.info]
    assert sum(len(table["rows"]) for table in tables) == len(record.results)
    assert all(len(row) == len(table["headers"]) for table in tables for row in table["rows"])
    assert len(boards[0].info["TotalScoreTable"]["rows"]) == len(record.pairs)


@pytest.mark.parametrize("title", ['Kerst"] [Date "2001.01.01', "#", "Drive\n\n[Board {", "C:\\"])
def test_a_title_stays_text(title):
    record = made_up_boards(pairs=2, date=datetime.date(2026, 3, 5))
    assert read_boards(write_pbn(record, club=title, event=title)) == read_boards(write_pbn(record))
    assert [board.info["Date"] for board in read_by_endplay(record, club=title, event=title)] == ["2026.03.05"] * 2


def test_deals_without_table_results_are_written_too():
    record = replace(made_up_boards(pairs=2), pairs=(), results=())
    assert read_pbn_deals(write_pbn(record).decode()) == record.deals
    assert len(read_by_endplay(record)) == 2


def test_an_ordinary_evening_has_the_tags_of_the_export_format_and_no_others():
    text = write_pbn(made_up_boards(pairs=4), club="De Slag", event="Dinsdag").decode()
    first_game = text.split("\r\n\r\n")[0].split("\r\n")
    assert first_game[:2] == ["% PBN 2.1", "% EXPORT"]
    assert " ".join(row[1:].split()[0] for row in first_game if row.startswith("[")) == (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result "
        "Application Competition ScoreTable TotalScoreTable"
    )
    assert '[Site "De Slag"]' in first_game
    assert "Ruling" not in text
