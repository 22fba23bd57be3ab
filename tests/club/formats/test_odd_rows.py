"""One odd table result does not cost the evening, in USEBIO and PBN alike."""

from dataclasses import replace

import pytest

from club.formats.boards import read_boards
from club.formats.problems import UnreadableFile
from club.formats.results import read_results
from club.scoring.results import PairId
from tests.board_club import made_up_boards
from tests.club.formats.usebio_files import board, line, listed, participants, read, usebio

EVENING = made_up_boards()
TOTALS = {pair.number: total.score for pair, total in EVENING.scored().totals.items()}
ROWS = [(each.board, each.north_south.number, each.east_west.number, each.score) for each in EVENING.results]
FIRST, *OTHERS = ROWS


def as_usebio(rows, totals=TOTALS):
    pairs = participants(*(listed(number, total) for number, total in totals.items()))
    return usebio(pairs, *(board(number, line(*cells)) for number, *cells in rows))


def as_pbn(rows, totals=TOTALS):
    text = '% PBN 2.1\n[TotalScoreTable "PairId;TotalPercentage;Names"]\n'
    text += "".join(f'{number} {total} "Noord {number} - Zuid {number}"\n' for number, total in totals.items())
    for number, *cells in rows:
        text += f'\n[Board "{number}"]\n[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n{" ".join(map(str, cells))}\n'
    return text.encode()


@pytest.fixture(params=[as_usebio, as_pbn])
def write(request):
    return request.param


def scores(record):
    return {pair.number: total.score for pair, total in record.scored().totals.items()}


WITHOUT_THE_FIRST = scores(replace(EVENING, results=EVENING.results[1:]))


@pytest.mark.parametrize("score", ["4x0", "42000"])
def test_a_score_that_cannot_be_is_a_missing_result_and_is_named(write, score):
    record, remarks = read(write([(*FIRST[:3], score), *OTHERS]))
    assert [(each.board, each.north_south.number) for each in record.results if each.is_missing] == [(1, 1)]
    assert (scores(record), score in remarks, "do not count" in remarks) == (WITHOUT_THE_FIRST, True, True)


@pytest.mark.parametrize(("opponent", "said"), [("x", "“x” cannot be read"), (1, "A1 has two results")])
def test_a_result_without_two_pairs_is_left_out_and_named(write, opponent, said):
    record, remarks = read(write([(1, 1, opponent, 420), *OTHERS]))
    assert (scores(record), said in remarks) == (WITHOUT_THE_FIRST, True)


def test_of_a_pairs_two_results_on_a_board_the_first_counts(write):
    record, remarks = read(write([*ROWS, (*FIRST[:3], 7600)]))
    assert (scores(record), "A1 has two results on board 1" in remarks) == (TOTALS, True)


def test_a_repeated_row_and_a_late_play_need_no_remark(write):
    record, remarks = read(write([(*FIRST[:3], "NP"), *ROWS, *OTHERS]))
    assert (scores(record), remarks) == (TOTALS, "")


def test_a_pair_that_the_program_left_out_of_its_result_keeps_its_boards_and_gets_no_row(write):
    data = write(ROWS, {number: total for number, total in TOTALS.items() if number != 6})
    record, remarks = read(data)
    assert (scores(record), "Pair A6 plays board 1, but is not among" in remarks) == (TOTALS, True)
    assert [row.pair_number for row in read_results(data)] == [1, 2, 3, 4, 5]


def test_faults_in_more_than_one_row_in_twenty_are_a_refusal_that_leaves_the_totals(write):
    data = write([*((*row[:3], "4x0") for row in ROWS[:2]), *ROWS[2:]])
    with pytest.raises(UnreadableFile, match="4x0"):
        read_boards(data)
    assert {row.pair_number: row.score for row in read_results(data)} == TOTALS


def test_an_unusable_name_stops_an_import_but_not_the_scoring():
    data = as_usebio(ROWS).replace(b"Noord 3", b"?")
    assert scores(read(data)[0]) == TOTALS
    with pytest.raises(UnreadableFile, match="“\\?”"):
        read_results(data)


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("A1 A2 B1 B2", "A1 A2 B1 B2"),
        ("A1NS A1EW B1NS B1EW", "A1NS A1EW B1NS B1EW"),
        ("N1 E1 N2 E2", "A1NS A1EW A2NS A2EW"),
        ("D1 D2 E1 E2", "D1 D2 E1 E2"),
    ],
)
def test_a_letter_by_a_pairs_number_is_its_line_or_its_direction(write, labels, expected):
    labels = labels.split()
    data = write([(1, *labels[:2], 420), (1, *labels[2:], 450)], dict.fromkeys(labels, 50))
    record, _remarks = read(data)
    assert [str(pair) for each in record.results for pair in (each.north_south, each.east_west)] == expected.split()
    rows = read_results(data)
    assert [str(PairId(row.line or "A", row.pair_number, row.direction)) for row in rows] == expected.split()
