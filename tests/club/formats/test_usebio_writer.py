"""The USEBIO that is written: what other programs find in it, and that it reads back to the same evening."""

import datetime
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from random import Random
from xml.etree.ElementTree import fromstring

from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.board_records import BoardsRecord, DealRecord, PairRecord
from club.formats.board_totals import rows_from_boards
from club.formats.records import Person
from club.formats.results import read_results
from club.formats.usebio.writer import write_usebio
from club.scoring.cards import SUITS, Card, Strain
from club.scoring.contracts import CONTRACTS, PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Artificial, Assigned, PairId, Result, Ruling, Share
from club.scoring.seats import Seat
from tests.board_club import made_up_boards, pair, played, shuffled_hands
from tests.club.formats.usebio_files import read

SCORES = st.integers(-760, 760).map(lambda tens: 10 * tens)
AWARDS = st.one_of(
    st.sampled_from([AVERAGE_PLUS, AVERAGE_MINUS]),
    st.fractions(0, 100, max_denominator=7).map(Artificial),
    st.lists(st.tuples(SCORES, st.integers(1, 9)), min_size=1, max_size=3).map(
        lambda parts: Assigned(tuple(Share(score, Fraction(n, sum(n for _, n in parts))) for score, n in parts))
    ),
)
PLAYS = st.one_of(
    st.just({}),
    st.just({"contract": PASSED_OUT}),
    st.fixed_dictionaries(
        {"contract": st.sampled_from(CONTRACTS), "declarer": st.sampled_from(Seat), "tricks": st.integers(0, 13)},
        optional={"lead": st.builds(Card, st.sampled_from(SUITS), st.sampled_from(["", "A", "T", "2"]))},
    ),
)
OUTCOMES = st.fixed_dictionaries(
    {},
    optional={
        "score": SCORES,
        "ruling": st.builds(Ruling, AWARDS, AWARDS),
        "is_fouled": st.booleans(),
        "is_missing": st.booleans(),
        "round": st.integers(1, 9),
        "table": st.integers(1, 9),
    },
)
PLAYERS = st.sampled_from([(), (Person("Zoë <d'Wulp> & Co", 99001), Person("Łucja Kluut"))])
MAKEABLE = st.none() | st.dictionaries(
    st.tuples(st.sampled_from(Seat), st.sampled_from(Strain)), st.integers(0, 13), min_size=1
)


@st.composite
def evenings(draw):
    ids, results, deals = [], [], []
    for line in draw(st.sampled_from(["A", "C", "AB"])):
        has_two_winners = draw(st.booleans())
        of_line = [
            PairId(line, 1 + n // 2, ("NS", "EW")[n % 2]) if has_two_winners else PairId(line, n + 1) for n in range(4)
        ]
        ids += of_line
        for board in (1, 2):
            seats = draw(st.permutations(of_line))
            for table in (seats[:2], seats[2:]):
                outcome = {"score": draw(SCORES)} if board == 1 else draw(OUTCOMES)
                results.append(Result(board, *table, **draw(PLAYS), **outcome))
    for board, line in enumerate(
        draw(st.lists(st.sampled_from(["", ids[0].line] if len(ids) > 4 else [""]), max_size=2)), 1
    ):
        deals.append(DealRecord(board, shuffled_hands(Random(board)), draw(MAKEABLE), line))
    totals, penalties = st.none() | st.decimals(0, 100, places=2), st.decimals(-5, 5, places=2)
    return BoardsRecord(
        [PairRecord(each, draw(PLAYERS), draw(totals), draw(penalties)) for each in ids],
        results,
        deals,
        method=draw(st.sampled_from(BoardMethod)),
        across=draw(st.booleans() if len(ids) > 4 else st.none() | st.booleans()),
        date=draw(st.none() | st.dates(datetime.date(1990, 1, 1), datetime.date(2090, 1, 1))),
        sitting=draw(st.sampled_from([None, 1, 2])),
    )


@settings(max_examples=50)
@given(evenings())
def test_an_evening_reads_back_to_the_same_record_with_its_totals_filled_in(record):
    data = write_usebio(record, club="De Proef", event="Clubavond")
    rows = rows_from_boards(record)
    with_totals = [replace(each, total=row.score) for each, row in zip(record.pairs, rows, strict=True)]
    back, remarks = read(data)
    assert Counter(back.results) == Counter(record.results)
    assert (back, remarks) == (replace(record, pairs=with_totals, results=back.results), "")
    assert rows_from_boards(back) == rows == read_results(data)
    assert [total.score for total in back.scored().totals.values()] == [
        total.score for total in record.scored().totals.values()
    ]


def evening_of(*results, **fields):
    ids = sorted({each for result in results for each in (result.north_south, result.east_west)})
    return BoardsRecord([PairRecord(each) for each in ids], list(results), **fields)


def found(record, path, *tags):
    """As a program that knows only the standard reads it."""
    return [tuple(each.findtext(tag) for tag in tags) for each in fromstring(write_usebio(record)).iterfind(path)]


FOUR_TABLES = [played(1, f"A{2 * n + 1}", f"A{2 * n + 2}", score) for n, score in enumerate([450, 420, 420, -50])]


def test_traveller_lines_have_their_matchpoints_on_the_scale_of_the_fullest_board():
    average = Result(1, pair("A9"), pair("A10"), ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS))
    assert found(
        evening_of(*FOUR_TABLES, average), ".//TRAVELLER_LINE", "SCORE", "NS_MATCH_POINTS", "EW_MATCH_POINTS"
    ) == [
        ("450", "7.75", "0.25"),
        ("420", "4", "4"),
        ("420", "4", "4"),
        ("-50", "0.25", "7.75"),
        ("A6040", "4.8", "3.2"),
    ]


def test_a_butler_evening_has_its_imps_on_the_lines_and_in_the_totals():
    record = evening_of(*FOUR_TABLES, method=BoardMethod.BUTLER)
    assert found(record, "EVENT", "BOARD_SCORING_METHOD") == [("BUTLER_IMPS",)]
    assert found(record, ".//TRAVELLER_LINE", "NS_BUTLER_POINTS", "EW_BUTLER_POINTS")[::3] == [
        ("1", "-1"),
        ("-10", "10"),
    ]
    assert found(record, ".//PAIR", "TOTAL_SCORE", "PERCENTAGE")[0] == ("1.00", None)


def test_places_are_shared_on_equal_totals_and_follow_the_programs_own():
    record = evening_of(*FOUR_TABLES)
    record = replace(record, pairs=[replace(record.pairs[0], total=Decimal("99.5")), *record.pairs[1:]])
    assert [place for (place,) in found(record, ".//PAIR", "PLACE")] == ["2", "7=", "3=", "3=", "3=", "3=", "7=", "1"]


def test_each_line_has_its_own_winner_unless_they_were_scored_together():
    for across, winners in [(False, 2), (True, 1)]:
        assert found(made_up_boards("AB", across=across), ".//PAIR", "PLACE").count(("1",)) == winners


def test_other_programs_see_a_weighted_score_as_its_likeliest_outcome_and_no_line_for_an_unplayed_board():
    weighted = Assigned((Share(-50, Fraction(1, 3)), Share(420, Fraction(2, 3))))
    ruled = played(1, "A1", "A2", 980, ruling=Ruling(weighted, weighted))
    assert found(evening_of(ruled, Result(2, pair("A1"), pair("A2"))), ".//TRAVELLER_LINE", "SCORE") == [("420",)]


def test_pairs_of_two_lines_at_one_table_stay_apart():
    record = evening_of(played(1, "A1", "B1", 90), played(1, "B2", "A2", 120), across=True)
    assert read(write_usebio(record))[0].results == record.results


def test_the_name_of_the_club_stays_text():
    data = write_usebio(evening_of(*FOUR_TABLES), club="B\x00C <Één> & ?>", event="]]>")
    assert fromstring(data).findtext("CLUB/CLUB_NAME") == "BC <Één> & ?>"
