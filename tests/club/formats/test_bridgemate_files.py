"""Bridgemate files as bytes: both versions of Access, damage, and the limits."""

import random
import struct
from dataclasses import replace

import pytest

from club.formats import limits
from club.formats.boards import read_boards
from club.formats.members import read_members
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.formats.remarks import collecting_remarks
from club.formats.results import read_results
from tests.board_club import made_up_boards
from tests.bridgemate_files import THURSDAY, bridgemate_tables, bws
from tests.club.formats.access_writer import FIRST_TABLE_PAGE, MovedRow, OldRow, access_database
from tests.club.formats.writers import refusal

EVENING = made_up_boards(date=THURSDAY.date(), is_draft=True)
PAGE = 2048


def with_results_first(tables):
    """The file, and where the definition of its results and their first page start."""
    data = access_database({"ReceivedData": tables["ReceivedData"], **tables})
    return bytearray(data), FIRST_TABLE_PAGE * PAGE, (FIRST_TABLE_PAGE + 2) * PAGE


@pytest.mark.parametrize("version", [3, 4])
def test_both_versions_of_access_are_read_in_silence(version, capfd):
    first = replace(EVENING.pairs[0], players=(Person("Zoë van 't Wad", 99001), Person("José Kluut", 99002)))
    evening = replace(EVENING, pairs=[first, *EVENING.pairs[1:]])
    assert read_boards(bws(evening, version)) == [evening]
    assert capfd.readouterr() == ("", "")


def test_the_rows_of_the_result_are_scored_from_the_boards():
    rows = [(row.line, row.pair_number, row.date, row.score) for row in read_results(bws(EVENING))]
    assert rows == [("A", each.number, EVENING.date, total.score) for each, total in EVENING.scored().totals.items()]


def test_a_file_of_another_kind_has_no_boards():
    assert read_boards(b"Paar;%\nJan Wulp & Jo Kluut;55\n") == []


def test_a_bridgemate_file_is_no_member_list():
    assert "can only be entered as a result" in refusal(bws(EVENING), read_members)


@pytest.mark.parametrize("version", [3, 4])
def test_rows_that_have_moved_or_are_older_than_a_column_are_read(version):
    tables = bridgemate_tables(EVENING)
    old, *others = tables["PlayerNumbers"]
    added = {"Updated": True, "Processed": False, "TimeLog": THURSDAY, "Source": "app"}
    tables["PlayerNumbers"] = [OldRow(old), *(MovedRow(row, **added) for row in others)]
    assert read_boards(access_database(tables, version)) == [EVENING]


def test_a_row_that_cannot_be_read_is_missing_and_shifts_no_other():
    data, _definition, page = with_results_first(bridgemate_tables(EVENING))
    data[page + PAGE - 12 : page + PAGE] = b"\xff" * 12
    with collecting_remarks() as remarks:
        [record] = read_boards(bytes(data))
    assert (record.results[0].is_missing, record.results[1:]) == (True, EVENING.results[1:])
    assert "Results that cannot be read: 1." in str(remarks[0])


def test_a_table_that_has_not_counted_its_rows_yet_is_read():
    data, definition, _page = with_results_first(bridgemate_tables(EVENING))
    struct.pack_into("<I", data, definition + 12, 0)
    assert read_boards(bytes(data)) == [EVENING]


def test_a_damaged_table_of_deals_costs_only_the_deals():
    with collecting_remarks() as remarks:
        assert read_boards(bws(EVENING)[:-PAGE]) == [replace(EVENING, deals=[])]
    assert "“HandRecord”" in str(remarks[0])


@pytest.mark.parametrize("lost", [1, PAGE, 4 * PAGE, 20 * PAGE])
def test_a_file_that_was_cut_off_is_refused(lost):
    tables = bridgemate_tables(made_up_boards(pairs=8))
    results = tables.pop("ReceivedData")
    assert "damaged or incomplete" in refusal(access_database({**tables, "ReceivedData": results})[:-lost])


def test_another_access_database_is_refused():
    assert "without Bridgemate results" in refusal(access_database({"Leden": [{"Naam": "Jan Wulp"}]}))


def test_a_file_past_the_size_limit_is_refused():
    assert "Bridgemate file is larger than 10 MB" in refusal(bws(EVENING) + bytes(limits.MAX_FILE_BYTES))


def test_too_many_results_are_refused_but_a_long_list_of_names_is_not(monkeypatch):
    tables = {**bridgemate_tables(EVENING), "PlayerNames": [{"ID": n, "Name": "Jan Wulp"} for n in range(31)]}
    monkeypatch.setattr(limits, "MAX_DATABASE_ROWS", 30)
    assert read_boards(access_database(tables)) == [EVENING]
    monkeypatch.setattr(limits, "MAX_DATABASE_ROWS", 29)
    assert "more than 29 results" in refusal(access_database(tables))


def test_a_file_that_sends_the_parser_round_in_circles_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_DATABASE_SECONDS", 1)
    data, definition, _page = with_results_first(bridgemate_tables(EVENING))
    struct.pack_into("<I", data, definition + 4, FIRST_TABLE_PAGE)
    assert "takes more than 1 seconds or 384 MB" in refusal(bytes(data))


def test_a_missing_library_is_named_and_the_file_is_not_blamed(monkeypatch, tmp_path):
    (tmp_path / "access_parser.py").write_text("import a_missing_library")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "No module named 'a_missing_library'). Your file is not at fault" in refusal(bws(EVENING))


@pytest.mark.parametrize("seed", range(8))
def test_damaged_bytes_give_an_evening_or_a_refusal_that_blames_the_file(seed):
    dice, data = random.Random(seed), bytearray(bws(EVENING, version=3 + seed % 2))
    for position in dice.sample([index for index, byte in enumerate(data) if byte and index > 24], 5 * (seed + 1)):
        data[position] = dice.randrange(256)
    try:
        outcome = all(record.scored().totals for record in read_boards(bytes(data)))
    except UnreadableFile as error:
        outcome = "not at fault" not in str(error)
    assert outcome
