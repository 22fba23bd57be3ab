"""Which pairs, lines and evenings the boards of a USEBIO file belong to."""

import pytest

from club.formats.boards import read_boards
from club.formats.problems import UnreadableFile
from club.formats.results import read_results
from tests.club.formats.usebio_files import (
    board,
    event,
    file_of,
    line,
    listed,
    participants,
    read,
    rows,
    section,
    session,
    tables,
    usebio,
)

FOUR = participants(1, 2, 3, 4)
BOARD = board(1, line(1, 2, 420), line(3, 4, 450))
SCORES = ["1 0.00", "2 100.00", "3 100.00", "4 0.00"]


def of_line(letter):
    return [letter + score for score in SCORES]


def test_a_file_without_totals_is_scored_from_its_boards():
    assert rows(usebio(FOUR, BOARD)) == SCORES


def test_a_file_without_participants_has_pairs_without_names():
    record, _remarks = read(usebio(BOARD))
    assert [(str(pair.id), pair.players) for pair in record.pairs] == [(f"A{number}", ()) for number in range(1, 5)]
    assert rows(usebio(BOARD)) == rows(usebio(participants(*(listed(n, names=["", ""]) for n in range(1, 5))), BOARD))


def test_a_file_without_table_results_has_no_boards():
    assert read_boards(usebio(participants(listed(1, 60), listed(2, 40)), board(1, line(1, 2)), board(2))) == []


def test_a_pair_with_one_name_is_refused_by_its_position():
    with pytest.raises(UnreadableFile, match="Row 2: A name is missing"):
        read_results(usebio(participants(1, listed(2, names=["Jan Wulp", ""]), 3, 4), BOARD))


def test_sections_may_use_the_same_numbers():
    data = usebio(session(1, section("A", FOUR, BOARD), section("C", FOUR, BOARD)))
    assert tables(read(data)[0]) == ["A1-A2", "A3-A4", "C1-C2", "C3-C4"]
    assert rows(data) == of_line("A") + of_line("C")


def test_boards_outside_the_sections_go_by_the_numbers():
    pairs = section("A", participants(1, 2)) + section("B", participants(3, 4))
    assert tables(read(usebio(pairs, BOARD))[0]) == ["A1-A2", "B3-B4"]
    with pytest.raises(UnreadableFile, match="Several sections have a pair 1"):
        read(usebio(section("A", FOUR), section("B", FOUR), BOARD))


@pytest.mark.parametrize("form", ["{line}{number}", "{line} {number}", "({line}) {number}", "{number}{line}"])
def test_a_letter_by_the_number_is_the_line(form):
    a1, a2, b1, b2 = (form.format(line=letter, number=number) for letter in "AB" for number in (1, 2))
    boards = board(1, line(a1, a2, 420), line(b2, b1, 450))
    for pairs in (
        participants(a1, a2, b1, b2),
        section("A", participants(a1, a2)) + section("B", participants(b1, b2)),
    ):
        assert tables(read(usebio(pairs, boards))[0]) == ["A1-A2", "B2-B1"]
        assert rows(usebio(pairs, boards)) == ["A1 50.00", "A2 50.00", "B1 50.00", "B2 50.00"]


def test_an_overall_ranking_does_not_double_the_pairs():
    overall = participants(*(listed(number, 50) for number in range(1, 5)))
    assert rows(usebio(overall, section("B", FOUR, BOARD))) == ["B1 50", "B2 50", "B3 50", "B4 50"]
    assert rows(usebio(FOUR, section("B", FOUR, BOARD))) == of_line("B")


def test_a_section_without_boards_keeps_its_totals_and_one_without_totals_is_scored():
    data = usebio(section("A", participants(listed(7, 55), listed(8, 45))), section("B", FOUR, BOARD))
    assert read(data)[0].lines == ["B"]
    assert sorted(rows(data)) == ["A7 55", "A8 45", *of_line("B")]


def test_events_on_one_day_are_the_lines_of_one_evening():
    data = file_of(event(section("A", FOUR), BOARD), event(section("B", FOUR), BOARD))
    assert tables(read(data)[0]) == ["A1-A2", "A3-A4", "B1-B2", "B3-B4"]
    with pytest.raises(UnreadableFile, match="scored in different ways"):
        read(file_of(event(section("A", FOUR), BOARD), event(section("B", FOUR), BOARD, kind="BUTLER_PAIRS")))


def test_each_session_is_a_record_with_the_date_and_sitting_of_its_rows():
    later = session(3, "<DATE>12/03/2026</DATE>", FOUR, BOARD)
    data = usebio(session(2, FOUR, board(5, line(1, 3, 90))), session(1, FOUR, BOARD), later)
    found = [(record.date.day, record.sitting, record.results[0].board) for record in read_boards(data)]
    assert found == [(5, 1, 1), (5, 2, 5), (12, None, 1)]
    assert {(row.date.day, row.sitting) for row in read_results(data)} == {each[:2] for each in found}


@pytest.mark.parametrize(
    ("north_south", "east_west"), [("{}NS", "{}EW"), ("{} NS", "{} EW"), ("{}N", "{}E"), ("N{}", "E{}"), ("{}", "{}")]
)
def test_with_two_winners_a_number_is_two_pairs(north_south, east_west):
    forms = {"NS": north_south, "EW": east_west}
    pairs = [listed(form.format(number), DIRECTION=side) for number in (1, 2) for side, form in forms.items()]
    lines = [line(north_south.format(one), east_west.format(3 - one), 100 * one) for one in (1, 2)]
    data = usebio(participants(*pairs), board(1, *lines), WINNER_TYPE=2)
    assert tables(read(data)[0]) == ["A1NS-A2EW", "A2NS-A1EW"]
    assert rows(data) == ["1NS 0.00", "1EW 0.00", "2NS 100.00", "2EW 100.00"]


@pytest.mark.parametrize(("numbers", "table"), [(["1NS", "1EW"], "A1EW-A1NS"), ([1, 11], "A11EW-A1NS")])
def test_a_pair_keeps_its_direction_through_an_arrow_switch(numbers, table):
    pairs = participants(listed(numbers[0], DIRECTION="NS"), listed(numbers[1], DIRECTION="E/W"))
    assert tables(read(usebio(pairs, board(1, line(*reversed(numbers), 90)), WINNER_TYPE=2))[0]) == [table]


def test_with_one_winner_the_direction_in_which_a_pair_began_is_not_part_of_its_number():
    pairs = participants(listed(1, DIRECTION="NS"), listed(2, DIRECTION="EW"), 3, 4)
    assert rows(usebio(pairs, BOARD, WINNER_TYPE=1)) == SCORES


@pytest.mark.parametrize(
    ("phantom", "number"),
    [("", 6), ("", 0), ("", ""), (listed(6, names=["", ""]), 6), (listed(6, "0.00", ["Phantom", "Phantom"]), 6)],
)
@pytest.mark.parametrize("score", [None, "A6000"])
def test_boards_against_the_phantom_are_a_sit_out(phantom, number, score):
    pairs = participants(1, 2, 3, 4).replace("</PARTICIPANTS>", phantom + "</PARTICIPANTS>")
    data = usebio(pairs, BOARD, board(2, line(1, number, score)))
    record, remarks = read(data)
    assert (tables(record), rows(data)) == (["A1-A2", "A3-A4"], SCORES)
    assert ("for a sit-out are left out" in remarks) == bool(score)


def test_a_pair_that_played_nothing_is_passed_over_and_named():
    record, remarks = read(usebio(participants(1, 2, 3, 4, 5), BOARD))
    assert len(record.pairs) == 4
    assert "Noord 5 & Zuid 5 have no result on any board" in remarks


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"kind": "TEAMS_OF_FOUR"}, "a teams event"),
        ({"kind": "INDIVIDUAL"}, "an individual event"),
        ({"BOARD_SCORING_METHOD": "AGGREGATE"}, "no percentages"),
    ],
)
def test_other_kinds_of_event_stay_refused_when_they_have_boards(fields, said):
    for reader in (read_boards, read_results):
        with pytest.raises(UnreadableFile, match=said):
            reader(usebio(FOUR, BOARD, **fields))
