"""What the rows of a Bridgemate file mean. `test_bridgemate_files` is about its bytes."""

import datetime
import random
from dataclasses import replace
from fractions import Fraction
from operator import itemgetter

import pytest

from club.formats.bridgemate.access import Table
from club.formats.bridgemate.boards import records_from
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.formats.remarks import collecting_remarks
from club.scoring.cards import Strain
from club.scoring.contracts import PASSED_OUT
from club.scoring.evening import BoardMethod
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Artificial, PairId, Ruling
from club.scoring.seats import Seat
from tests.board_club import made_up_boards, pair, played
from tests.bridgemate_files import THURSDAY, bridgemate_tables, column

EVENING = made_up_boards()
NO_CONTRACT = {"Contract": None, "Result": None, "LeadCard": None}


@pytest.fixture
def tables():
    return bridgemate_tables(EVENING)


def as_text(value):
    return "" if value is None else str(int(value) if isinstance(value, bool) else value).strip()


def read_all(tables):
    """The evenings and the remarks, without the time that a process takes to start."""
    in_text = {
        name: Table([{key.lower(): as_text(value) for key, value in row.items()} for row in rows])
        for name, rows in tables.items()
    }
    with collecting_remarks() as remarks:
        return records_from(in_text), " ".join(map(str, remarks))


def read(tables):
    [record], remarks = read_all(tables)
    return record, remarks


def first_result(tables, **cells):
    """Board 1 of A1 against A6, with these cells."""
    tables["ReceivedData"][0].update(cells)
    record, remarks = read(tables)
    return record.results[0], remarks


def keep_results(tables, is_kept):
    tables["ReceivedData"] = [row for row in tables["ReceivedData"] if is_kept(row)]


def missing(record):
    return [(result.board, str(result.north_south)) for result in record.results if result.is_missing]


def mitchell(size=5, switched_rounds=()):
    """Each direction is numbered from 1. North-south pair 1 makes 3NT on every board, and the others go down."""
    results = []
    for round_number in range(1, size + 1):
        for table in range(1, size + 1):
            stays, moves = f"A{table}", f"A{(table - round_number) % size + 1}"
            seats, declarer = ((moves, stays), "E") if round_number in switched_rounds else ((stays, moves), "N")
            board, play = (table + round_number) % size + 1, f"3NT {declarer} {9 if table == 1 else 8}"
            results.append(played(board, *seats, play, round=round_number, table=table))
    return {**bridgemate_tables(replace(made_up_boards(pairs=size), results=results, deals=[])), "PlayerNumbers": []}


def test_an_evening_is_read_as_a_draft_with_its_names_deals_and_date(tables):
    assert read(tables) == (replace(EVENING, date=THURSDAY.date(), is_draft=True), "")


def test_the_last_entry_holds_wherever_it_stands(tables):
    tables["ReceivedData"].insert(0, {**tables["ReceivedData"][0], "ID": 99, "Contract": "7 NT xx", "Result": "-13"})
    assert first_result(tables, **{"NS/EW": "N"})[0].score == -7000


def test_an_erased_entry_gives_way_to_the_one_before_it(tables):
    tables["ReceivedData"].append({**tables["ReceivedData"][0], "ID": 99, "Contract": "PASS", "Erased": True})
    assert first_result(tables)[0] == EVENING.results[0]


def test_a_result_that_was_only_erased_is_missing(tables):
    result, _ = first_result(tables, Erased=True)
    assert (result.is_missing, result.counts, result.round, result.table) == (True, False, 1, 1)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({**NO_CONTRACT, "Contract": "PASS"}, {"contract": PASSED_OUT, "score": 0, "declarer": None}),
        ({**NO_CONTRACT, "Remarks": "Not played"}, {"counts": False, "is_missing": False}),
        ({**NO_CONTRACT, "Remarks": "60%-40%"}, {"ruling": Ruling(AVERAGE_PLUS, AVERAGE_MINUS), "score": None}),
        (
            {"Remarks": "55%-55%"},
            {"ruling": Ruling(*[Artificial(Fraction(55))] * 2), "score": EVENING.results[0].score},
        ),
        ({"Contract": "4 S x", "Result": "-2", "NS/EW": "W", "Declarer": 1}, {"score": 300, "declarer": Seat.WEST}),
        ({"Contract": "3 NT", "Result": "=", "NS/EW": "EW"}, {"score": -400, "declarer": None, "tricks": 9}),
        ({"LeadCard": "?"}, {"lead": None, "score": EVENING.results[0].score}),
        ({"PairNS": 0, "PairEW": 777}, {"north_south": pair("A1"), "east_west": pair("A6")}),
    ],
)
def test_every_kind_of_entry_is_understood(tables, cells, expected):
    result, remarks = first_result(tables, **cells)
    assert ({name: getattr(result, name) for name in expected}, remarks) == (expected, "")


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"Contract": "8 NT"}, "has “8 NT"),
        ({"Contract": "7 S", "Result": "+1"}, "has “7 S +1"),
        ({"NS/EW": None}, "cannot be read as a result"),
        ({**NO_CONTRACT, "Remarks": "160%-40%"}, "160%-40%"),
        ({**NO_CONTRACT, "Remarks": "Arbitral score"}, "waits for the director's ruling"),
    ],
)
def test_an_entry_that_gives_no_score_is_missing_with_a_remark(tables, cells, said):
    result, remarks = first_result(tables, **cells)
    assert (result.is_missing, result.counts) == (True, False)
    assert remarks.startswith("Board 1 of A1 against A6")
    assert said in remarks


def test_pairs_that_sat_the_wrong_way_are_swapped(tables):
    result, remarks = first_result(tables, Remarks="Wrong direction")
    assert result == replace(EVENING.results[0], north_south=pair("A6"), east_west=pair("A1"))
    assert "have been swapped" in remarks


def test_an_unknown_remark_is_passed_on_and_the_contract_counts(tables):
    result, remarks = first_result(tables, Remarks="Late play")
    assert (result, "“Late play”" in remarks) == (EVENING.results[0], True)


def test_a_result_on_a_board_that_cannot_exist_leaves_its_own_board_missing(tables):
    result, remarks = first_result(tables, Board=5000)
    assert (result.is_missing, "board 5000" in remarks) == (True, True)


def test_of_a_pairs_two_results_on_a_board_the_one_in_the_movement_holds(tables):
    tables["ReceivedData"].append({**tables["ReceivedData"][-1], "ID": 99, "Board": 1})
    record, remarks = read(tables)
    assert (record.results, "has another result on that board" in remarks) == (EVENING.results, True)


def test_numbers_in_both_directions_mean_two_winners():
    record, _ = read(mitchell())
    assert [str(each.id) for each in record.pairs] == [f"A{n}{side}" for side in ("NS", "EW") for n in range(1, 6)]
    assert record.scored().totals[PairId("A", 1, "NS")].score == 100


def test_a_pair_keeps_its_own_results_through_an_arrow_switch():
    record, remarks = read(mitchell(switched_rounds=[5]))
    declarers = [result.pair(result.declarer.side) for result in record.results if result.tricks == 9]
    assert (declarers, len(record.results), remarks) == ([PairId("A", 1, "NS")] * 5, 25, "")


def test_two_pairs_that_take_each_others_seats_are_no_arrow_switch():
    tables = mitchell(size=7)
    for rows, column_name in ((tables["RoundData"], "NSPair"), (tables["ReceivedData"], "PairNS")):
        for row in rows:
            if row["Round"] == 1 and row["Table"] in (1, 2):
                row[column_name] = 3 - row["Table"]
    assert {result.north_south.direction for result in read(tables)[0].results} == {"NS"}


@pytest.mark.parametrize("seed", range(10))
def test_an_untidy_evening_gives_for_each_table_round_and_board_the_last_row_that_is_not_erased(seed):
    """With a half table, a round that is skipped, late plays, and rows that are entered again or erased."""
    dice = random.Random(seed)
    has_two_winners = seed % 2
    tables = mitchell(size=7) if has_two_winners else bridgemate_tables(made_up_boards("AB", pairs=7, seed=seed))
    absent, skipped = (dice.choice(["PairNS", "PairEW"]), dice.randint(1, 7)), dice.randint(1, 7)
    keep_results(tables, lambda row: row["Round"] != skipped and row[absent[0]] != absent[1])
    rows = tables["ReceivedData"]
    rows += [{**row, "Result": "-1", "NS/EW": dice.choice("NESW")} for row in dice.sample(rows, 12)]
    for row, number in zip(rows, dice.sample(range(1, 999), len(rows)), strict=True):
        row.update(ID=number, Erased=dice.random() < 0.1)
    where, what = itemgetter("Round", "Table", "Board"), itemgetter("PairNS", "PairEW", "NS/EW")
    last = {
        ("AB"[row["Section"] - 1], *where(row)): what(row)
        for row in sorted(rows, key=lambda row: row["ID"])
        if not row["Erased"]
    }
    counted = [result for result in read(tables)[0].results if result.counts]
    assert last == {
        (each.line, each.round, each.table, each.board): (each.north_south.number, each.east_west.number, each.declarer)
        for each in counted
    }
    assert {(each.north_south.direction, each.east_west.direction) for each in counted} == {
        ("NS", "EW") if has_two_winners else ("", "")
    }


def test_sit_outs_do_not_make_two_winners_and_are_not_missing():
    tables = bridgemate_tables(odd := made_up_boards(pairs=5))
    empty = {"Section": 1, "Table": 3, "NSPair": 0, "EWPair": 0, "LowBoard": 10, "HighBoard": 0}
    tables["RoundData"] += [{**empty, "Round": number} for number in range(1, 6)]
    assert read(tables)[0].results == odd.results


def test_a_file_without_a_movement_still_has_its_winners():
    record, _ = read({"ReceivedData": mitchell()["ReceivedData"]})
    assert (len(record.pairs), record.pairs[0].id, record.date) == (10, PairId("A", 1, "NS"), THURSDAY.date())


def test_a_result_that_the_movement_expects_is_missing(tables):
    keep_results(tables, lambda row: (row["Round"], row["Table"]) != (1, 2))
    assert missing(read(tables)[0]) == [(1, "A2"), (2, "A2")]


def test_a_list_of_boards_takes_the_place_of_the_range(tables):
    tables["RoundData"][0].update(HighBoard=9, CustomBoards="1,2")
    keep_results(tables, lambda row: row["ID"] != 1)
    assert missing(read(tables)[0]) == [(1, "A1")]


@pytest.mark.parametrize(
    ("is_played", "rounds"),
    [(lambda row: row["Round"] < 4, "4, 5"), (lambda row: row["Board"] != 10, "5")],
    ids=["rounds", "a board of the last round"],
)
def test_what_no_table_played_is_not_missing(tables, is_played, rounds):
    keep_results(tables, is_played)
    record, remarks = read(tables)
    assert (missing(record), f"these rounds: {rounds}." in remarks) == ([], True)


@pytest.mark.parametrize(("named", "said"), [(0, "Pair A6 played no board, and is taken to be absent."), (6, "")])
def test_a_pair_that_played_nothing_is_a_phantom(tables, named, said):
    tables["Section"][0]["MissingPair"] = named
    tables["ReceivedData"][0].update(NO_CONTRACT, Remarks="Not played")
    keep_results(tables, lambda row: row["ID"] == 1 or 6 not in (row["PairNS"], row["PairEW"]))
    record, remarks = read(tables)
    assert (len(record.pairs), len(record.results), missing(record), remarks) == (5, 20, [], said)


def test_sections_are_lines_and_share_the_deals_that_are_the_same():
    tables = bridgemate_tables(evening := made_up_boards("AB"))
    other = bridgemate_tables(made_up_boards("B", seed=2))["HandRecord"][0]
    tables["HandRecord"].append(other)
    record, _ = read(tables)
    assert (record.pairs, set(record.results)) == (evening.pairs, set(evening.results))
    assert [(deal.board, deal.line) for deal in record.deals[:3]] == [(1, "A"), (1, "B"), (2, "")]


@pytest.mark.parametrize(
    ("letter", "later", "expected"),
    [
        ("B", {}, [(5, None, "AB")]),
        ("A", {}, [(5, 1, "A"), (5, 2, "A")]),
        ("B", {"Time": datetime.datetime(1899, 12, 30, 13, 30)}, [(5, 1, "B"), (5, 2, "A")]),
        ("B", {"Date": datetime.datetime(2026, 3, 12)}, [(5, None, "A"), (12, None, "B")]),
    ],
)
def test_sessions_are_one_evening_only_if_they_are_played_together(letter, later, expected):
    tables = bridgemate_tables(made_up_boards("AB"))
    tables["Session"].append({**tables["Session"][0], "ID": 2, **later})
    tables["Section"][1].update(Session=2, Letter=letter)
    records, _ = read_all(tables)
    lines = ["".join(sorted({each.id.line for each in record.pairs})) for record in records]
    assert [(record.date.day, record.sitting, each) for record, each in zip(records, lines, strict=True)] == expected


@pytest.mark.parametrize("method", BoardMethod)
def test_the_file_says_how_it_is_scored(method):
    assert read(bridgemate_tables(replace(EVENING, method=method)))[0].method is method


def test_a_teams_match_is_refused(tables):
    tables["Section"][0]["ScoringType"] = 4
    with pytest.raises(UnreadableFile, match="teams match"):
        read(tables)


def test_a_file_from_before_the_evening_is_refused(tables):
    with pytest.raises(UnreadableFile, match="no results yet"):
        read({**tables, "ReceivedData": []})


def test_a_name_that_is_cut_short_or_absent_comes_from_the_list_of_players(tables):
    north, _east, south, _west = tables["PlayerNumbers"][:4]
    north.update(Number="0099001", Name="Wilhelmina van de")
    south.update(Number="99002", Name=None)
    tables["PlayerNames"] = [{"ID": 99001, "Name": "Wilhelmina van de Wulp"}, {"strID": "99002", "Name": "Jo Kluut"}]
    assert read(tables)[0].pairs[0].players == (Person("Wilhelmina van de Wulp", 99001), Person("Jo Kluut", 99002))


@pytest.mark.parametrize("name", [None, "#99001", "Unknown #99001", "JosÃ© Wulp", "Zuida1"])
def test_a_pair_with_one_usable_name_has_none(tables, name):
    tables["PlayerNumbers"][0].update(Number="99001" if name != "Zuida1" else "", Name=name)
    assert [bool(each.players) for each in read(tables)[0].pairs] == [False] + [True] * 5


def test_the_pair_that_starts_at_an_empty_table_gets_the_names_that_are_left():
    tables = bridgemate_tables(odd := made_up_boards(pairs=5))
    at_table_3 = {"Section": 1, "Table": 3, "Round": 0}
    tables["PlayerNumbers"] += [
        {**at_table_3, "Direction": "W", "Name": "Zuida1"},
        {**at_table_3, "Direction": "E", "Name": "Noorda1"},
    ]
    assert read(tables)[0].pairs == odd.pairs


def test_results_keep_their_pairs_when_the_movement_is_changed_afterwards(tables):
    for row in tables["RoundData"]:
        row["NSPair"] = 7 if row["NSPair"] == 1 else row["NSPair"]
    assert read(tables)[0].results == EVENING.results


def test_makeable_tricks_come_with_a_deal_unless_all_are_zero(tables):
    zeros = {column(seat, strain): 0 for seat in Seat for strain in Strain}
    tables["HandEvaluation"] = [
        {"Section": 1, "Board": 1, "NorthNotrump": 9, "WestClubs": 0, "EastClubs": -1},
        {"Section": 1, "Board": 2, **zeros},
    ]
    makeable = [deal.makeable for deal in read(tables)[0].deals[:2]]
    assert makeable == [{(Seat.NORTH, Strain.NO_TRUMP): 9, (Seat.WEST, Strain.CLUBS): 0}, None]


def test_a_faulty_deal_and_one_that_was_not_played_are_left_out(tables):
    tables["HandRecord"].append({**tables["HandRecord"][0], "Board": 11})
    tables["HandRecord"][0]["NorthSpades"] = "AA"
    record, remarks = read(tables)
    assert (record.deals, "board 1 is not 52 different cards" in remarks) == (EVENING.deals[1:], True)


ODD_CELLS = [None, 0, -1, 1, 2, 7, 999, 10**4, 2**31, "²", "٣", "1e9", "NS", "%s", "PASS", "1,1", "A" * 300, True]
ODD_CELLS += ["9999-12-31 00:00:00", "2026-03-05T19:30+01:00", "(Invalid Date)", "40%-60%", "Wrong direction"]


@pytest.mark.parametrize("seed", range(4))
def test_damaged_rows_never_cost_the_evening(seed):
    dice = random.Random(seed)
    for _attempt in range(25):
        tables = mitchell(switched_rounds=[5]) if seed % 2 else bridgemate_tables(made_up_boards("AB", pairs=5))
        for rows in dice.choices([rows for rows in tables.values() if rows], k=8):
            row = dice.choice(rows)
            rows.append(dict(row))
            row[dice.choice(list(row))] = dice.choice(ODD_CELLS)
        records, _ = read_all(tables)
        assert sum(len(record.scored().totals) for record in records) >= 10
