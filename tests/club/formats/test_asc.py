import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.formats import asc
from club.formats.asc import read_movement, write_movement
from club.formats.movement import Movement, Seat, Table
from club.formats.problems import Problem, UnreadableFile

TEXT = """\
6 4 3 4 0
1-2 1 3-4 2 5-6 2 0-0 0
4-1 3 0-0 0 2-5 4 6-3 1
1-6 4 3-2 3 0-0 0 5-4 1
"""
MOVEMENT = Movement(
    6,
    (
        (Table(1, 2, "1"), Table(3, 4, "2"), Table(5, 6, "2"), None),
        (Table(4, 1, "3"), None, Table(2, 5, "4"), Table(6, 3, "1")),
        (Table(1, 6, "4"), Table(3, 2, "3"), None, Table(5, 4, "1")),
    ),
)


def problems_in(data: bytes) -> list[Problem]:
    with pytest.raises(UnreadableFile) as refusal:
        read_movement(data)
    assert str(refusal.value)
    return list(refusal.value.problems)


def test_idle_tables_and_shared_sets_are_read():
    assert read_movement(TEXT.encode()) == MOVEMENT


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="Windows line ends"),
        pytest.param(TEXT.replace("\n", "\r").encode(), id="old Mac line ends"),
        pytest.param(TEXT.encode("utf-8-sig"), id="byte order mark"),
        pytest.param(TEXT.encode("utf-16"), id="UTF-16"),
        pytest.param(f"# Café De Brök\n{TEXT}".encode("cp1252"), id="Windows-1252"),
        pytest.param(f"{TEXT}\x1a".encode(), id="Ctrl-Z"),
        pytest.param(f"{TEXT.strip()}\x1a".encode(), id="Ctrl-Z on the last row"),
        pytest.param(f"\n{TEXT}\n  \n\n".encode(), id="blank rows"),
        pytest.param(f"; Tuesday\n{TEXT}#<name>six</name>".encode(), id="comments"),
        pytest.param(TEXT.replace("\n", " ; 1-2 A\n").encode(), id="comments after the rows"),
        pytest.param(TEXT.replace("\n", "#ronde\r\n").encode(), id="comments against the rows"),
        pytest.param(TEXT.replace("-", "- ").encode(), id="spaces after the dash"),
        pytest.param(TEXT.replace(" ", "\t").encode(), id="tabs"),
        pytest.param(TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(), id="no-break spaces"),
        pytest.param(TEXT.replace("1-2 1", "01-02 01").encode(), id="leading zeros"),
        pytest.param(TEXT.replace("6 4 3 4 0", "6 4 3 4").encode(), id="no closing 0"),
    ],
)
def test_the_way_a_file_is_saved_makes_no_difference(data):
    assert read_movement(data) == MOVEMENT


def test_sets_may_be_letters_in_either_case():
    movement = read_movement(b"4 2 2 2 0\n 1- 2 A  3- 4 a\n 1- 3 b  2- 4 B")
    assert [table.boards for table in movement.tables_played] == ["A", "A", "B", "B"]


def test_a_movement_is_written_as_it_was_read_with_windows_line_ends():
    assert write_movement(MOVEMENT) == TEXT.replace("\n", "\r\n").encode()


def test_a_guide_card_gives_table_direction_opponent_and_boards_by_round():
    assert MOVEMENT.guide_card(2) == [Seat(1, False, 1, "1"), Seat(3, True, 5, "4"), Seat(2, False, 3, "3")]


def test_a_guide_card_has_a_gap_where_the_movement_gives_a_pair_no_table():
    movement = read_movement(b"3 1 3 3 0\n1-2 1\n2-3 2\n3-1 3")
    assert movement.guide_card(1) == [Seat(1, True, 2, "1"), None, Seat(1, False, 3, "3")]


def test_a_pair_that_only_changes_direction_is_stationary():
    assert MOVEMENT.stationary_numbers == {1}


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ("6 4 3 4 0", "Six pairs", Problem(asc.BAD_HEADER, {"text": "Six pairs"}, 1)),
        ("6 4 3 4 0", "6 4 0 4 0", Problem(asc.BAD_HEADER, {"text": "6 4 0 4 0"}, 1)),
        ("6 4 3 4 0", "6 4 3 4 1", Problem(asc.NOT_FOR_PAIRS, {"kind": 1}, 1)),
        ("6 4 3 4 0", "8 4 3 4 0", Problem(asc.PAIR_NEVER_PLAYS, {"pairs": 8, "pair": 7}, 1)),
        ("6 4 3 4 0", "6 4 4 4 0", Problem(asc.WRONG_ROUND_COUNT, {"expected": 4, "found": 3}, 1)),
        ("6 4 3 4 0", "6 4 2 4 0", Problem(asc.WRONG_ROUND_COUNT, {"expected": 2, "found": 3}, 1)),
        ("5-4 1", "5-4 11", Problem(asc.WRONG_SET_COUNT, {"expected": 4, "found": 5, "sets": "1, 2, 3, 4, 11"}, 1)),
        ("5-6 2 0-0 0", "5-6 2", Problem(asc.WRONG_TABLE_COUNT, {"expected": 4, "found": 3}, 2)),
        ("2-5 4", "2-5", Problem(asc.BAD_TABLE, {"table": 3, "text": "2-5 6-3 1"}, 3)),
        ("2-5 4", "2-5 0", Problem(asc.NO_BOARDS, {"table": 3}, 3)),
        ("2-5 4", "2-7 4", Problem(asc.NO_SUCH_PAIR, {"table": 3, "pair": 7, "pairs": 6}, 3)),
        ("2-5 4", "0-5 4", Problem(asc.NO_SUCH_PAIR, {"table": 3, "pair": 0, "pairs": 6}, 3)),
        ("2-5 4", "2-6 4", Problem(asc.PAIR_TWICE, {"pair": 6}, 3)),
        ("2-5 4", "2-2 4", Problem(asc.PAIR_TWICE, {"pair": 2}, 3)),
        ("1-6 4 3-2 3 0-0 0 5-4 1", "0-0 0 0-0 0 0-0 0 0-0 0", Problem(asc.NOBODY_PLAYS, row=4)),
        ("1-6 4 3-2 3", "2-1 5 0-0 0", Problem(asc.OPPONENT_TWICE, {"pair": 1, "opponent": 2, "round": 1}, 4)),
        ("5-4 1", "5-4 3", Problem(asc.BOARDS_TWICE, {"pair": 4, "boards": "3", "round": 2}, 4)),
    ],
)
def test_a_slip_is_refused_with_its_row_and_cause(right, wrong, problem):
    assert problems_in(TEXT.replace(right, wrong).encode()) == [problem]


def test_comments_and_blank_rows_count_in_the_row_number():
    data = f"# Tuesday\n\n{TEXT}".replace("2-5 4", "2-6 4").encode()
    assert problems_in(data) == [Problem(asc.PAIR_TWICE, {"pair": 6}, 5)]


def test_a_file_full_of_slips_is_refused_with_the_first_ten():
    problems = problems_in(b"2 1 50 1 0\n" + b"1-1 1\n" * 50)
    assert [problem.row for problem in problems] == list(range(2, 12))


@pytest.mark.parametrize("data", [b"", b"\r\n", b"# only a comment", b"PK\x03\x04\x14\x00", bytes(range(256))])
def test_an_empty_or_binary_file_is_said_to_hold_no_movement(data):
    assert problems_in(data) == [Problem(asc.NOT_A_MOVEMENT)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    start=st.integers(0, len(TEXT)),
    length=st.integers(0, len(TEXT)),
    noise=st.binary() | st.text("0123456789-A \n").map(str.encode),
)
def test_a_damaged_file_is_either_refused_or_a_movement_that_round_trips(start, length, noise):
    data = TEXT[:start].encode() + noise + TEXT[start + length :].encode()
    try:
        movement = read_movement(data)
    except UnreadableFile:
        return
    assert read_movement(write_movement(movement)) == movement
