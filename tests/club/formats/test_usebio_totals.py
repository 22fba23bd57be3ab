"""A USEBIO file's own totals: their method, their scale, and what they show about the lines."""

from decimal import Decimal

import pytest

from club.formats.results import read_results
from club.scoring.evening import BoardMethod
from club.scoring.rounding import rounded
from tests.board_club import made_up_boards, pair
from tests.club.formats.usebio_files import board, line, listed, participants, published, read, section, usebio

A1 = pair("A1")


def scores(record, **how):
    return {pair: total.score for pair, total in record.scored(**how).totals.items()}


def totals(record):
    return {pair.id: pair.total for pair in record.pairs}


@pytest.mark.parametrize(
    ("fields", "points", "method"),
    [
        ({"kind": "MP_PAIRS"}, {}, "matchpoints"),
        ({}, {}, "matchpoints"),
        ({"kind": "BUTLER_PAIRS", "SCORING_METHOD": "IMPS"}, {}, "butler"),
        ({"kind": "CROSS_IMP", "SCORING_METHOD": "IMPS"}, {}, "cross_imps"),
        ({"BOARD_SCORING_METHOD": "BUTLER_IMPS"}, {}, "butler"),
        ({"BOARD_SCORING_METHOD": "CROSS_IMPS"}, {}, "cross_imps"),
        ({"BOARD_SCORING_METHOD": "IMPS"}, {"NS_CROSS_IMP_POINTS": 0}, "cross_imps"),
        ({}, {"NS_BUTLER_POINTS": 0}, "butler"),
    ],
)
def test_the_method_is_the_one_that_the_file_names_or_uses(fields, points, method):
    assert read(usebio(participants(1, 2), board(1, line(1, 2, 90, **points)), **fields))[0].method == method


@pytest.mark.parametrize("method", [BoardMethod.BUTLER, BoardMethod.CROSS_IMPS])
def test_imps_stand_as_the_program_gave_them_with_each_pairs_own_number_of_boards(method):
    record = made_up_boards(pairs=7, method=method)
    theirs = scores(record) | {A1: scores(record)[A1] + 2}
    data = published(record, theirs)
    assert [(row.score, row.unit, row.boards) for row in read_results(data)] == [
        (each, "imps", 12) for each in theirs.values()
    ]
    assert read(data)[1] == ""


def test_imps_without_boards_are_read_with_the_number_of_boards_that_the_file_states():
    pairs = participants(listed(1, TOTAL_SCORE="12.5", BOARDS_PLAYED=20), listed(2, TOTAL_SCORE="-12.5"))
    rows = read_results(usebio(pairs, kind="CROSS_IMP", BOARDS_PLAYED=24))
    assert [(row.score, row.unit, row.boards) for row in rows] == [(12.5, "imps", 20), (-12.5, "imps", 24)]


@pytest.mark.parametrize(("factor", "said"), [(Decimal(1) / 14, "gives IMPs a board"), (3, "are 3 times those")])
def test_imps_on_another_scale_are_brought_to_ours_and_that_is_said(factor, said):
    record = made_up_boards(pairs=8, method=BoardMethod.CROSS_IMPS)
    found, remarks = read(
        published(record, {pair: rounded(score * factor, 2) for pair, score in scores(record).items()})
    )
    assert totals(found) == pytest.approx(scores(record), abs=Decimal("0.07"))
    assert said in remarks


def test_imps_that_fit_no_scale_stand_with_a_warning():
    record = made_up_boards(method=BoardMethod.BUTLER)
    theirs = {pair: score + 70 for pair, score in scores(record).items()}
    found, remarks = read(published(record, theirs))
    assert totals(found) == theirs
    assert "far from the IMPs that its boards give" in remarks


def test_victory_points_are_not_taken_for_imps():
    record = made_up_boards(method=BoardMethod.BUTLER)
    data = published(record, dict.fromkeys(scores(record), 70), kind="SWISS_PAIRS")
    assert [row.score for row in read_results(data)] == list(scores(record).values())


@pytest.mark.parametrize("method", BoardMethod)
@pytest.mark.parametrize("across", [False, True])
def test_the_totals_show_whether_the_lines_were_scored_together(method, across):
    record = made_up_boards("AB", method=method)
    assert read(published(record, scores(record, across=across)))[0].across is across


@pytest.mark.parametrize(("in_a", "across"), [(56, True), (50, None)])
def test_totals_that_fit_neither_way_go_by_the_averages_of_the_lines(in_a, across):
    record = made_up_boards("AB")
    theirs = {each: (in_a if each.line == "A" else 100 - in_a) + 30 * (-1) ** each.number for each in scores(record)}
    assert read(published(record, theirs))[0].across is across


def test_lines_that_meet_at_a_table_are_scored_together():
    pairs = section("A", participants(1, 2)) + section("B", participants(3, 4))
    assert read(usebio(pairs, board(1, line(1, 3, 90), line(4, 2, 120))))[0].across is True


def test_handicaps_in_the_totals_are_named_and_do_not_hide_how_the_lines_were_scored():
    record = made_up_boards("AB")
    scratch = scores(record, across=True)
    handicaps = {each: {"HANDICAP": 3 * each.number} for each in scratch}
    found, remarks = read(published(record, {each: scratch[each] + 3 * each.number for each in scratch}, handicaps))
    assert (found.across, totals(found)[A1]) == (True, scratch[A1] + 3)
    assert "include handicaps" in remarks
    assert read(published(record, scratch, handicaps))[1] == ""


@pytest.mark.parametrize(("taken_off", "penalty"), [("2", 2), ("0.4", 0)])
def test_an_adjustment_is_a_penalty_if_the_total_bears_that_out(taken_off, penalty):
    record = made_up_boards()
    theirs = scores(record) | {A1: scores(record)[A1] - Decimal(taken_off)}
    found, _remarks = read(published(record, theirs, {A1: {"ADJUSTMENT": "-2.00"}}))
    assert [each.penalty for each in found.pairs] == [penalty, 0, 0, 0, 0, 0]
