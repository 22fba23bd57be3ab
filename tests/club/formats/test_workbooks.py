"""Workbooks that are small on disk and huge in memory, and a reader that cannot run."""

import io
import tracemalloc
import zipfile

import pytest
import xlsxwriter

from club.formats import limits
from club.formats.workbooks import read_workbook
from tests.club.formats.writers import WORKBOOKS, as_ods, as_xlsx, refusal

LONGEST = "a" * limits.MAX_CELL_LENGTH
SMALL = as_xlsx({"Uitslag": [["Paar", "%"]]})


def with_one_cell_of(length: int, write=as_xlsx) -> bytes:
    """No spreadsheet program writes so long a cell, so it is put in afterwards."""
    original = zipfile.ZipFile(io.BytesIO(write({"Uitslag": [["MARK"]]})))
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in original.namelist():
            archive.writestr(name, original.read(name).replace(b"MARK", b"a" * length))
    return output.getvalue()


def refusal_in_little_memory(data: bytes) -> str:
    tracemalloc.start()
    try:
        sentence = refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 10 * limits.MEGABYTE
    finally:
        tracemalloc.stop()
    return sentence


@pytest.mark.parametrize("write", [as_xlsx, as_ods])
@pytest.mark.parametrize("length", [limits.MAX_CELL_LENGTH + 1, 90 * limits.MEGABYTE])
def test_a_cell_longer_than_excel_allows_is_refused(length, write):
    assert "more than 32767 characters" in refusal_in_little_memory(with_one_cell_of(length, write))


@pytest.mark.parametrize("write", WORKBOOKS)
def test_the_longest_cell_that_excel_allows_is_read(write):
    assert read_workbook(write({"Uitslag": [[LONGEST]]})) == {"Uitslag": [[LONGEST]]}


def test_one_long_text_in_thousands_of_cells_is_refused():
    assert "10 million characters" in refusal_in_little_memory(as_xlsx({"Uitslag": [[LONGEST]] * 7000}))


def test_one_long_text_merged_down_thousands_of_rows_is_refused():
    with xlsxwriter.Workbook(output := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        sheet.merge_range("A1:A7000", LONGEST)
        sheet.write_column("B1", range(7000))
    assert "10 million characters" in refusal_in_little_memory(output.getvalue())


def test_a_workbook_that_takes_too_long_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORKBOOK_SECONDS", 0)
    assert "takes more than 0 seconds or 384 MB" in refusal(SMALL)


def test_a_missing_library_is_named_and_the_file_is_not_blamed(monkeypatch, tmp_path):
    (tmp_path / "python_calamine.py").write_text("import a_missing_library")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "No module named 'a_missing_library'). Your file is not at fault" in refusal(SMALL)


def test_a_reader_that_cannot_be_started_does_not_blame_the_file(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))
    assert "Your file is not at fault" in refusal(SMALL)
