"""The table results in a PBN file, as scoring programs write them."""

import datetime
import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats.pbn import read_pbn
from club.formats.pbn.boards import read_pbn_boards
from club.formats.pbn.deals import read_pbn_deals
from club.formats.pbn.writer import write_pbn
from club.formats.problems import UnreadableFile
from club.formats.remarks import collecting_remarks
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Assigned, PairId, Ruling, Share
from tests.board_club import made_up_boards, played

COLUMNS = r"PairId_NS\2R;PairId_EW\2R;Contract\4L;Declarer\1R;Result\2R;Score_NS\6R;Score_EW\6R"
EVENING = r"""% PBN 2.0
[Date "2026.03.05"]
[Board "1"]
[Deal "N:AKT2.Q93.K85.J74 QJ9.AKT8.A6.K852 876.J76542.QJT9. 543..7432.AQT963"]
[Scoring "MatchPoints;MP1"]
[TotalScoreTable "Rank\2R;PairId\2R;Direction\5R;TotalPercentage\5R;Names\40L;NrBoards\2R;MemberID1\7R"]
1 1 "N-S" 75.00 "Jan Wulp - Mies Grutto" 2 "99001"
1 4 "Ø-V" 75.00 "Kees Kluut - Zoë Snip"  2 -
3 2 "Ø-V" 25.00 "Ans Kievit - Bep Tureluur" 2 -
3 3 "N-S" 25.00 "Cor Reiger - Dirk Roerdomp" 2 -
[ScoreTable "Table\1R;Round\1R;PairId_NS\2R;PairId_EW\2R;Contract\3L;Declarer;Result;Lead;Score_NS\6R;Score_EW\6R"]
1 1 1 2 3N E  8 S6  "50"     -
2 1 3 4 5C W 11 SA     - "400"

[Date "#"]
[Board "2"]
[ScoreTable "#"]
1 1 1 2 Pass - - - "0" -
2 1 3 4 Pass - - - "0" -
- - 5 - -    - - -   - -
"""


def table(*rows, columns=COLUMNS, board=1):
    return f'[Board "{board}"]\n[ScoreTable "{columns}"]\n' + "\n".join(rows) + "\n\n"


def only_result(row, columns=COLUMNS):
    (record,) = read_pbn_boards(table(row, columns=columns))
    return record.results[0]


def assigned(score):
    return Assigned((Share(score, Fraction(1)),))


def as_from_another_program(record):
    return re.sub(r"\[(Application|ScoredAcross) .*\n", "", write_pbn(record).decode())


def keys(text):
    """The pairs of the rows, which must be those of the boards."""
    of_rows = [str(PairId(row.line or "A", row.pair_number, row.direction)) for row in read_pbn(text)]
    assert of_rows == [str(pair.id) for record in read_pbn_boards(text) for pair in record.pairs]
    return of_rows


def test_an_evening_has_its_pairs_results_and_deals():
    (record,) = read_pbn_boards(EVENING)
    assert record.results[:2] == [
        played(1, "A1", "A2", "3NT E 8 S6", round=1, table=1),
        played(1, "A3", "A4", "5C W 11 SA", round=1, table=2),
    ]
    assert [(result.contract, result.score) for result in record.results[2:]] == [(PASSED_OUT, 0)] * 2
    assert (record.date, record.method, len(record.deals)) == (datetime.date(2026, 3, 5), "matchpoints", 1)
    assert (record.pairs[0].players[0].federation_number, record.pairs[0].total) == (99001, 75)
    assert keys(EVENING) == ["A1", "A4", "A2", "A3"]


@pytest.mark.parametrize(
    ("row", "score", "ruling"),
    [
        ("1 2 4S N 10 420 -", 420, None),
        ("1 2 4S N 10 420 -420", 420, None),
        ("1 2 4S N 9 0 50", -50, None),
        ("1 2 4S N 9 -50 -", -50, None),
        ("1 2 4S* N +1 - -", 690, None),
        ("1 2 4S N 10 620 -", 620, None),
        ('1 2 - - - "170" -', 170, None),
        ("1 2 PO - - - -", 0, None),
        ("1 2 - - - PASS -", 0, None),
        ("1 2 - - - - -", None, None),
        ("1 2 NP - - NP NP", None, None),
        ('1 2 - - - "60%" "40%"', None, Ruling(AVERAGE_PLUS, AVERAGE_MINUS)),
        ("1 2 - - - AVE+ A+", None, Ruling(AVERAGE_PLUS, AVERAGE_PLUS)),
        ("1 2 - - - 40% -", None, Ruling(AVERAGE_MINUS, AVERAGE_PLUS)),
        ("1 2 - - - A5060 -", None, Ruling(AVERAGE, AVERAGE_PLUS)),
        ("1 2 A A A - -", None, Ruling(AVERAGE, AVERAGE)),
        ("1 2 - - - -50 -420", None, Ruling(assigned(-50), assigned(420))),
        ("1 2 - - - 420 40%", None, Ruling(assigned(420), AVERAGE_MINUS)),
    ],
)
def test_each_way_of_writing_a_result_is_understood(row, score, ruling):
    result = only_result(row)
    assert (result.score, result.ruling) == (score, ruling)


@pytest.mark.parametrize(("column", "cells"), [("Percentage", "60 40"), ("IMP", "2 -2")])
def test_what_the_sides_earned_without_a_score_is_an_artificial_one(column, cells):
    columns = f"Score_NS;{column}_NS;{column}_EW;PairId_EW;PairId_NS"
    assert only_result(f"- {cells} 2 1", columns).ruling == Ruling(AVERAGE_PLUS, AVERAGE_MINUS)
    assert only_result(f"90 {cells} 2 1", columns) == played(1, "A1", "A2", 90)


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (["1 2 4S N 10 veel -"], "Row 3: “veel” cannot be read as a table result"),
        (["1 2 8S N 10 - -"], "Row 3: “8S N 10” cannot be read as a table result"),
        (["1 2 4S N 10 420 -", "3 4 4S N"], "Row 4: This row does not match the columns"),
        (["x 2 4S N 10 420 -"], "Row 3: “x” cannot be read as the number of a pair"),
        (["1 2 4S N 10 42000 -"], "more than any contract scores"),
        (["1 2 4S N 10 420 -", "1 3 4S N 10 420 -"], "Pair A1 has two results on board 1"),
    ],
)
def test_without_totals_a_faulty_result_is_refused(rows, fault):
    with pytest.raises(UnreadableFile, match=fault):
        read_pbn(table(*rows))


@pytest.mark.parametrize("damage", [('"400"', "veel"), ("AKT2", "AKQ2")])
def test_a_fault_in_the_boards_does_not_cost_the_totals(damage):
    assert read_pbn(EVENING.replace(*damage)) == read_pbn(EVENING)


def test_beside_totals_a_faulty_deal_can_be_left_out_while_the_results_stay():
    text = EVENING.replace("AKT2", "AKQ2")
    with collecting_remarks() as remarks:
        (record,) = read_pbn_boards(text, skip_faulty_deals=True)
    assert (len(record.results), record.deals) == (4, [])
    assert "More than once: ♠Q" in str(remarks[0])
    with pytest.raises(UnreadableFile, match="More than once: ♠Q"):
        read_pbn(text.replace("TotalScoreTable", "OtherTable"))


def test_a_file_without_totals_or_names_is_scored():
    rows = read_pbn(table("1 2 4S N 10 420 -", "3 4 4S N 9 - 50"))
    assert [(row.pair_number, row.players, row.score) for row in rows] == [
        (1, (), 100),
        (2, (), 0),
        (3, (), 0),
        (4, (), 100),
    ]


def test_names_are_taken_from_the_results_if_nothing_else_has_them():
    text = table(
        '1 2 90 "Jan Wulp - Ans Snip" -',
        "3 4 90 Kluut - Mol Bos - Vos",
        columns="PairId_NS;PairId_EW;Score_NS;Names_NS;Names_EW",
    )
    assert [[player.name for player in row.players] for row in read_pbn(text)] == [["Jan Wulp", "Ans Snip"], [], [], []]


def test_a_table_of_frequencies_and_a_repeated_table_add_no_results():
    assert read_pbn_boards(table("4S 420 12", columns="Contract;Score_NS;Multiplicity")) == []
    assert len(read_pbn_boards(table("1 2 4S N 10 420 -") * 2)[0].results) == 1


@pytest.mark.parametrize(
    ("scoring", "column", "cell", "method"),
    [
        ("IMP;Butler-2;Mean", "IMP_NS", "5", BoardMethod.BUTLER),
        ("IMP;Cross2", "IMP_NS", "5", BoardMethod.CROSS_IMPS),
        ("Cavendish", "Round", "5", BoardMethod.CROSS_IMPS),
        ("IMP", "IMP_NS", "5.25", BoardMethod.CROSS_IMPS),
        ("", "ButlerDatum", "90", BoardMethod.BUTLER),
        ("IMP", "MP_NS", "5", BoardMethod.MATCHPOINTS),
        ("", "Round", "5", BoardMethod.MATCHPOINTS),
    ],
)
def test_the_method_follows_from_the_scoring_tag_and_the_columns(scoring, column, cell, method):
    text = f'[Scoring "{scoring}"]\n' + table(f"1 2 90 {cell}", columns=f"PairId_NS;PairId_EW;Score_NS;{column}")
    assert read_pbn_boards(text)[0].method is method


def test_a_butler_event_keeps_its_own_imps_with_or_without_its_boards():
    butler = EVENING.replace("MatchPoints;MP1", "IMP;Butler").replace("TotalPercentage", "TotalScoreIMP")
    for text in (butler, butler.partition("[ScoreTable")[0]):
        assert [(row.score, row.unit, row.boards) for row in read_pbn(text)][1:3] == [(75, "imps", 2), (25, "imps", 2)]


def test_cross_imps_that_are_summed_over_the_other_tables_are_divided_by_their_number():
    record = made_up_boards(pairs=8, method=BoardMethod.CROSS_IMPS)
    totals = record.scored().totals
    summed = replace(record, pairs=[replace(pair, total=3 * totals[pair.id].score) for pair in record.pairs])
    with collecting_remarks() as remarks:
        rows = read_pbn(as_from_another_program(summed))
    assert {row.pair_number: row.score for row in rows} == {pair.number: total.score for pair, total in totals.items()}
    assert "3 times those of its boards" in str(remarks[0])


MITCHELL = table("1 1 4S N 10 420 -", "2 2 4S N 9 - 50") + table("1 2 1N N 7 90 -", "2 1 1N N 8 120 -", board=2)


def test_numbers_that_sit_in_both_directions_mean_two_winners():
    totals = '[TotalScoreTable "PairId;Direction;Percentage;Names"]\n' + "".join(
        f'{number} "{side}" 50 "Jan {name} - Ans {name}"\n'
        for number, side, name in [(1, "N-S", "Wulp"), (2, "N-S", "Snip"), (1, "O-W", "Mol"), (2, "O-W", "Bos")]
    )
    assert keys(MITCHELL) == ["A1EW", "A1NS", "A2EW", "A2NS"]
    assert keys(MITCHELL + totals) == ["A1NS", "A2NS", "A1EW", "A2EW"]


def test_results_find_their_section_by_tag_column_or_pair_number():
    by_tag = "".join(f'[Section "{name}"]\n' + table("1 2 4S N 10 420 -") for name in ("2", "Rood"))
    by_column = table("A 1 2 90", "C 1 2 90", columns="Section;PairId_NS;PairId_EW;Score_NS")
    totals = '[TotalScoreTable "Section;PairId"]\nA 1\nA 2\nB 21\nB 22\n'
    assert keys(by_tag) == ["A1", "A2", "B1", "B2"]
    assert keys(by_column) == ["A1", "A2", "C1", "C2"]
    assert keys(totals + table("1 2 4S N 10 420 -", "22 21 4S N 10 420 -")) == ["A1", "A2", "B21", "B22"]


@pytest.mark.parametrize("across", [True, False])
def test_the_totals_show_whether_the_lines_were_scored_together(across):
    text = as_from_another_program(made_up_boards("AB", across=across))
    assert read_pbn_boards(text)[0].across is across


def test_each_date_is_an_evening_of_its_own():
    records = read_pbn_boards(EVENING + "\n" + EVENING.replace("03.05", "03.12").replace("75.00", "70"))
    assert [(record.date.day, record.pairs[0].total) for record in records] == [(5, Decimal(75)), (12, Decimal(70))]


def test_the_tables_of_a_teams_match_are_refused():
    with pytest.raises(UnreadableFile, match="teams event"):
        read_pbn('[Competition "Teams"]\n' + table("1 2 4S N 10 420 -"))


PIECES = re.findall(r"\w+|\W", EVENING + '[Sitting "?"][DoubleDummyTricks "6786567865A5478a5478"]')
ODD_PIECES = ["", "\n\n", "?", "##", "^", "0", "60%", "101%", "A9999", "1@0", "1/0%", "9" * 5000, "²", "٣", "1NS"]
ODD_PIECES += [
    "Ruling_NS",
    "Ruling_EW",
    "Penalty",
    "Winners",
    "IMP_NS",
    "Section",
    "Names_NS",
    "TotalScoreIMP",
    "Cross",
]


@settings(max_examples=300)
@given(
    st.dictionaries(
        st.integers(0, len(PIECES) - 1),
        st.sampled_from(ODD_PIECES) | st.sampled_from(PIECES) | st.text(max_size=3),
        max_size=6,
    )
)
def test_a_damaged_file_is_refused_or_gives_what_can_be_scored_and_written(damage):
    text = "".join(damage.get(index, piece) for index, piece in enumerate(PIECES))
    for read in (read_pbn, read_pbn_deals):
        with suppress(UnreadableFile):
            read(text)
    records = []
    with suppress(UnreadableFile):
        records = read_pbn_boards(text)
    for record in (record for record in records if record.results):
        assert read_pbn_boards(write_pbn(record).decode())[0].scored().totals.keys() == record.scored().totals.keys()


@pytest.mark.parametrize(
    ("limit", "said"),
    [
        ("pbn.totals.MAX_PBN_TOTALS", "more than 7 totals"),
        ("board_checks.MAX_TABLE_RESULTS", "more than 7 table results"),
    ],
)
def test_the_limits_hold_for_all_evenings_of_a_file_together(monkeypatch, limit, said):
    monkeypatch.setattr(f"club.formats.{limit}", 7)
    assert len(read_pbn_boards(EVENING)) == 1
    with pytest.raises(UnreadableFile, match=said):
        read_pbn_boards(EVENING + "\n" + EVENING.replace("2026.03.05", "2026.03.12"))
