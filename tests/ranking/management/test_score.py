"""The `score` command. None of these tests may touch the database, and pytest-django fails one that does."""

import datetime
import io
import json
from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command

from club.formats.usebio.writer import write_usebio
from club.scoring.evening import BoardMethod
from tests.board_club import made_up_boards
from tests.club.formats.usebio_files import board, event, file_of, line, listed, participants, session, usebio

BOARD = board(1, line(1, 2, 420), line(3, 4, -50))


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def run(data, *options, stderr=None):
        (path := tmp_path / "evening.xml").write_bytes(data)
        call_command("score", path, *options, stdout=(output := io.StringIO()), stderr=stderr)
        return output.getvalue()

    return run


def test_the_scores_come_from_the_boards_and_not_from_the_totals(score):
    pairs = participants(listed(1, 12, ["Zoë Wulp", "=Jan Wulp"]), *(listed(n, 50, []) for n in (2, 3, 4)))
    assert score(usebio(pairs, BOARD)).splitlines()[:3] == [
        "line,direction,number,player1,player2,boards,score",
        "A,,1,Zoë Wulp,'=Jan Wulp,1,100.00",
        "A,,2,,,1,0.00",
    ]


def test_json_has_numbers_as_numbers_and_the_direction_of_two_winners(score):
    rows = json.loads(score(usebio(BOARD, WINNER_TYPE=2), "--format", "json", "--method", "cross_imps"))
    assert rows[1] == {
        "line": "A",
        "direction": "EW",
        "number": 2,
        "player1": "",
        "player2": "",
        "boards": 1,
        "score": -10,
    }


@pytest.mark.parametrize(
    ("own", "options", "expected"),
    [
        ({}, [], {}),
        ({}, ["--across"], {"across": True}),
        ({"across": True, "method": BoardMethod.BUTLER}, [], {"across": True, "method": BoardMethod.BUTLER}),
        ({"across": True, "method": BoardMethod.BUTLER}, ["--method", "matchpoints"], {"across": True}),
    ],
)
def test_method_and_field_are_the_files_own_unless_given(score, own, options, expected):
    record = made_up_boards("AB")
    printed = score(write_usebio(replace(record, **own)), *options).splitlines()[1:]
    totals = record.scored(**expected).totals.values()
    assert [Decimal(row.rpartition(",")[2]) for row in printed] == [total.score for total in totals]


def test_remarks_go_to_standard_error(score):
    printed = score(usebio(participants(1, 2, 3, 4, 5), BOARD), stderr=(errors := io.StringIO()))
    assert "Noord 5" not in printed
    assert "evening.xml: Noord 5 & Zuid 5 have no result" in errors.getvalue()


def test_one_of_several_evenings_is_chosen_by_date_or_sitting(score):
    data = file_of(event(session(1, BOARD), session(2, board(1, line(7, 8, 90)))), event(BOARD, date="12/03/2026"))
    with pytest.raises(CommandError, match="several evenings"):
        score(data)
    assert score(data, "--date", datetime.date(2026, 3, 5), "--sitting", "2").splitlines()[1] == "A,,7,,,1,50.00"
    with pytest.raises(CommandError, match="no boards of that evening"):
        score(data, "--date", "2026-04-01")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"Jan Wulp & Ans Snip;55", "has no table results"),
        (usebio(participants(listed(1, 55))), "has no table results"),
        (usebio(BOARD)[:-20], "damaged or incomplete"),
        (usebio(board(1, line(1, 2, "veel"))), "“veel” on board 1"),
    ],
)
def test_a_file_that_cannot_be_scored_is_refused_with_the_cause(score, data, said):
    with pytest.raises(CommandError, match=f"evening.xml: .*{said}"):
        score(data)
