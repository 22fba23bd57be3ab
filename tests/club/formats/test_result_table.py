import datetime
import io
from collections.abc import Callable, Mapping
from decimal import Decimal

import pytest
import xlsxwriter

from club.formats.records import Person, ResultRow
from club.formats.results import read_results
from tests.club.formats.writers import WORKBOOKS, Grid, as_xlsx, problems_of, refusal, summary

ONE = "Jan Wulp & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"


def test_our_own_export_reads_back() -> None:
    export = (
        "date,sitting,line,place,player1,player1_id,player2,player2_id,score,line_average,points\n"
        "2026-03-05,2,B,1,'=Jan Wulp,7,'t Hart,8,59.17,70.00,83.6\n"
    )
    players = (Person("=Jan Wulp", player_id=7), Person("'t Hart", player_id=8))
    assert read_results(export.encode()) == [
        ResultRow(2, players, Decimal("59.17"), "B", datetime.date(2026, 3, 5), 2, unit="percentage")
    ]


@pytest.mark.parametrize(
    "table",
    [
        f"Datum;Zitting;Lijn;Plaats;Paar;Percentage;Gem. Lijn;Punten\n5-3-2026;1;A;1;{ONE};59,17;80,00;93,6",
        f"Date,Sitting,Line,Place,Pair,Percentage,Line average,Points\n2026-03-05,1,A,1,{ONE},59.17,80.00,93.6",
        "SCORE (%)\tspeler 1\tSpeler 2\tgroep\tdatum\n59,17 %\tJan Wulp\tMies Grutto\ta\t05/03/26",
        f"Datum: donderdag 5 maart 2026\n\nRang;Sectie;Paar;Naam;Score;%\n(1);A;14;{ONE};173,0;59,17",
        "Datum:;5-3-2026;Lijn:;A\nNaam;Partner;Resultaat\nJan Wulp;Mies Grutto;59,17",
        "Uitslag 5-3-2026\nAfgedrukt op 6-3-2026\nA-lijn\nSpeler;Speler;%\nJan Wulp;Mies Grutto;59,17",
        f"Datum;Paar;Namen;%\n5-3-2026;A14;{ONE};59,17",
        f"Datum;Lijn;Paar;%\n5-3-2026;A;{ONE};59,17\n;;Gemiddelde;50,00\nWedstrijdleider:;;Kees Kluut;",
        f"Datum;Lijn;Paar;%\n5-3-2026;A;{ONE};0,5917",
    ],
)
def test_a_messy_table_gives_the_same_as_a_clean_one(table: str) -> None:
    assert summary(table) == [f"2026-03-05 A {ONE} 59.17"]


def test_a_table_without_date_or_line_gives_none() -> None:
    (row,) = read_results(f"Zitting 3\nPaar;Score\n{ONE};55".encode())
    assert (row.row, row.date, row.line, row.sitting, row.unit) == (3, None, None, None, None)


def test_two_dates_in_a_title_leave_the_date_open() -> None:
    assert summary(f"Van 1-9-2026 tot 1-6-2027\nPaar;%\n{ONE};55") == [f"{ONE} 55.00"]


def test_headings_and_new_headers_may_stand_between_rows() -> None:
    table = f"Lijn A\nPaar;%\n{ONE};55\n\nLijn B;\n%;Paar\n45;{TWO}"
    assert summary(table) == [f"A {ONE} 55.00", f"B {TWO} 45.00"]


def test_a_heading_may_stand_in_the_score_column() -> None:
    assert summary(f"%;Paar\nLijn A;\n55;{ONE}\nLijn B;\n45;{TWO}") == [f"A {ONE} 55.00", f"B {TWO} 45.00"]


def test_pair_numbers_may_stand_without_names() -> None:
    (row,) = read_results(b"Lijn;Paar;%\nB;12;55,5")
    assert (row.line, row.pair_number, row.players) == ("B", 12, ())


def test_federation_numbers_come_along() -> None:
    (row,) = read_results(b"Speler 1;NBB-nr 1;Speler 2;NBB-nr 2;%\nJan Wulp;0099001;Mies Grutto;0;55")
    assert row.players == (Person("Jan Wulp", 99001), Person("Mies Grutto"))


@pytest.mark.parametrize(
    ("header", "cells", "percentages", "score", "unit"),
    [
        ("IMPs", "+0,45", True, "0.45", "imps"),
        ("VP", "12,5", True, "12.5", "vp"),
        ("Score", "0,45", False, "0.45", None),
        ("Score", "-1,20", False, "-1.2", None),
        ("Score", "0,45%", True, "0.45", "percentage"),
        ("IMPs;%", "0,45;53", True, "53", "percentage"),
        ("IMPs;%", "0,45;53", False, "0.45", "imps"),
    ],
)
def test_the_unit_is_what_the_file_says(header: str, cells: str, percentages: bool, score: str, unit: str) -> None:
    (row,) = read_results(f"Paar;{header}\n{ONE};{cells}".encode(), percentages=percentages)
    assert (row.score, row.unit) == (Decimal(score), unit)


def test_a_low_score_among_ordinary_ones_stays_as_typed() -> None:
    assert summary(f"Paar;%\n{ONE};0,5\n{TWO};99,5") == [f"{ONE} 0.50", f"{TWO} 99.50"]


def test_every_faulty_row_is_named_with_its_cause() -> None:
    table = (
        "Datum;Lijn;Paar;%\n"
        f"31-2-2026;A;{ONE};55\n\n"
        f"5-3-2026;AB;{ONE};55\n"
        f"5-3-2026;A;{ONE};vijftig\n"
        f"5-3-2026;A;{ONE};\n"
        "5-3-2026;A;Jan Wulp;55\n"
        "5-3-2026;A;;55\n"
        f"3. {ONE} 55,00\n"
    )
    assert [str(problem).split(". ")[0] for problem in problems_of(table)] == [
        "Row 2: “31-2-2026” is not a date",
        "Row 4: “AB” is not a line",
        "Row 5: “vijftig” cannot be read as a number",
        "Row 6: The score is missing",
        "Row 7: “Jan Wulp” is not a pair",
        "Row 8: A name is missing",
        "Row 9: This looks like a result, but it cannot be read here",
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("player1,player2,score\nJan Wulp,Mies Grutto,59,17", "Row 2: This row has more cells"),
        ("player1,player2,score,\nJan Wulp,Mies Grutto,59,17,", "Row 2: This row has more cells"),
        ("player1,player2,score,points\nJan Wulp,Mies Grutto,59,17,", "Row 2: This row has more cells"),
        (f'Paar;%\n"{ONE};55\n{TWO};45', "Row 2: A quotation mark"),
        (f"Paar;Punten\n{ONE};86,7", "Row 1: No column holds the scores"),
        ("Datum;Lijn;Score\n5-3-2026;A;55", "Row 1: No column holds the players"),
        (f"Paar;%;Paar;%\n{ONE};55;{TWO};45", "Row 1: The columns “%” and “%” mean the same"),
        (f"{TWO};45,00\nPaar;%\n{ONE};55", "Row 1: This looks like a result"),
        (f"Lijn;Paar;%\nA;{ONE};55\n;{TWO};45", "Row 3: This row has no line"),
        (f"Datum;Paar;%\n5-3-2026;{ONE};55\n;{TWO};45", "Row 3: This row has no date"),
        ("2026-03-05,A,Jan Wulp,Mies Grutto,59.17", "Row 1: This looks like a result"),
        ("Paar;%\n", "No results were found"),
    ],
)
def test_an_ambiguous_table_is_refused(table: str, message: str) -> None:
    assert refusal(table).startswith(message)


@pytest.mark.parametrize("write", WORKBOOKS)
def test_each_sheet_may_be_a_line_or_an_evening(write: Callable[[Mapping[str, Grid]], bytes]) -> None:
    workbook = write(
        {
            "Toelichting": [["Bijgehouden door Kees Kluut"]],
            "A-lijn 5-3-2026": [["Paar", "%"], [ONE, 0.5917], [TWO, 40.83]],
            "B": [[datetime.date(2026, 3, 12)], ["Paar", "%"], [ONE, 50]],
        }
    )
    assert summary(workbook) == [f"2026-03-05 A {ONE} 59.17", f"2026-03-05 A {TWO} 40.83", f"2026-03-12 B {ONE} 50.00"]


def test_a_problem_in_a_workbook_names_the_sheet_and_its_row() -> None:
    workbook = as_xlsx({"Week 1": [[], [], ["", "Paar", "%"], ["", ONE, "?"]], "Week 2": [[ONE, 55.5]]})
    assert [(problem.sheet, problem.row) for problem in problems_of(workbook)] == [("Week 1", 4), ("Week 2", 1)]


def test_a_merged_cell_holds_for_each_of_its_rows() -> None:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row("A1", ["Lijn", "Paar", "%"])
        sheet.merge_range("A2:A3", "B")
        sheet.write_row("B2", [ONE, 55])
        sheet.write_row("B3", [TWO, 45])
    assert summary(output.getvalue()) == [f"B {ONE} 55.00", f"B {TWO} 45.00"]
