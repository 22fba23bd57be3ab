"""Workbooks as LibreOffice saved them. `tests/data/libreoffice/make.py` shows what is in them."""

import pytest

from club.formats.remarks import collecting_remarks
from club.formats.workbooks import read_workbook
from tests.club.formats.writers import problems_of, summary
from tests.helpers import DATA


@pytest.fixture(params=["xlsx", "xls", "ods"])
def saved(request):
    return lambda name: (DATA / "libreoffice" / f"{name}.{request.param}").read_bytes()


def test_cells_are_read_as_their_owner_sees_them(saved):
    assert read_workbook(saved("evening"))["Uitslag"][3] == [
        "2026-03-05",
        "A",
        "Kees Kluut & Zoë Tureluur",
        "81.66",
        "40.83%",
    ]
    assert read_workbook(saved("errors"))["Uitslag"][2:] == [
        ["", "Jan Wulp & Mies Grutto", "55", "#N/A"],
        ["", "Kees Kluut & Zoë Tureluur", "#DIV/0!", ""],
        ["", "#N/A", "#N/A", ""],
    ]


def test_a_hidden_sheet_is_passed_over_and_a_hidden_row_is_not(saved):
    with collecting_remarks() as remarks:
        assert list(read_workbook(saved("evening"))) == ["Uitslag"]
    assert list(map(str, remarks)) == [
        "[Uitslag] Rows that are hidden or filtered out are read too: 6.",
        "The sheet “Vorige week” is hidden, and is passed over.",
    ]
    assert list(read_workbook(saved("evening"), with_hidden=True)) == ["Uitslag", "Vorige week"]


def test_an_evening_with_merged_cells_and_spare_rows(saved):
    assert summary(saved("evening")) == [
        "2026-03-05 A Jan Wulp & Mies Grutto 59.17",
        "2026-03-05 A Kees Kluut & Zoë Tureluur 40.83",
        "2026-03-05 B Ans Kievit & Bep Snip 50.00",
        "2026-03-05 B Cor Stern & Dirk Fuut 50.00",
    ]


def test_failed_formulas_are_refused_where_they_matter(saved):
    problems = problems_of(saved("errors"))
    assert [(problem.row, problem.values["text"]) for problem in problems] == [(4, "#DIV/0!"), (5, "#N/A")]


def test_a_season_of_pairs_by_dates(saved):
    assert summary(saved("season")) == [
        "2026-03-05 Jan Wulp & Mies Grutto 55.00",
        "2026-03-05 Kees Kluut & Zoë Tureluur 45.00",
        "2026-03-12 Jan Wulp & Mies Grutto 60.00",
        "2026-03-12 Ans Kievit & Bep Snip 40.00",
    ]
