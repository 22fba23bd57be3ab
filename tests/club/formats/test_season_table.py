"""A season in one table of pairs by dates."""

import datetime

import pytest

from tests.club.formats.writers import WORKBOOKS, as_csv, refusal, remarks_on, summary

ONE = "Jan Wulp & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"
SEASON = [f"2025-12-16 {ONE} 55.00", f"2025-12-16 {TWO} 45.00", f"2026-01-06 {ONE} 59.38"]
IN_LINES = [f"2025-12-16 A {ONE} 55.00", f"2025-12-16 B {TWO} 45.00", f"2026-01-06 A {ONE} 59.38"]
DATES = "16-12-2025;6-1-2026"
ROWS = f"{ONE};55;59,38\n{TWO};45;"


@pytest.mark.parametrize(
    "table",
    [
        f"Paar;{DATES}\n{ROWS}",
        f";{DATES}\n{ROWS}",
        f"16-12-2025;Gem.;6-1-2026;Paar\n55;57;59,38;{ONE}\n45;45;;{TWO}",
        f"Dinsdagavond;{DATES}\n{ROWS}",
        f"Pair;Tue 16 Dec 2025;Tue 6 Jan 2026\n{ROWS}",
        f"Paar;Zitting 1 (16-12-2025);Zitting 2 (6-1-2026)\n{ROWS}",
        f"Seizoen 2025-2026\nPaar;16-dec;6-jan\n{ROWS}",
        f"Competitie 2025/26\nPaar;di 16/12;di 6/1\n{ROWS}",
        f"Stand 2025-2026\nPaar;{DATES}\n{ROWS}",
        f"Paar;6-1-2026;16-12-2025\n{ONE};59,38;55\n{TWO};;45",
        f"Nr;Speler 1;Speler 2;{DATES};Totaal;%\n1;Jan Wulp;Mies Grutto;55;59,38;114,38;57,19\n"
        "2;Kees Kluut;Zoë Tureluur;45;;45;45",
        f";;;{DATES}\n1;Jan Wulp;Mies Grutto;55;59,38\n2;Kees Kluut;Zoë Tureluur;45;",
        f"Paar;{DATES};13-1-2026\n{ONE};55%;59,38%;0\n{TWO};45%;afw;0\n0;0;0;0\nGemiddelde;50;59,38;#DEEL/0!",
        f"Paar;{DATES}\n{ONE};0,55;0,5938\n{TWO};0,45;-\nAns Snip & Bep Fuut;;",
        f"Paar;{DATES}\n{ONE}*;55;59,38*\n{TWO};45;x",
        f"Paar;16-12-2025\n{ONE};55\n{TWO};45\n\nPaar;6-1-2026\n{ONE};59,38",
        f"Paar;16-12-2025;;6-1-2026;\n;Plaats;%;Plaats;%\n{ONE};1;55;1;59,38\n{TWO};2;45;;",
        f"Datum;{ONE};{TWO};Gem.\n16-12-2025;55;45;50\n6-1-2026;59,38;;59,38\n13-1-2026;;;\nGemiddelde;57;45;",
    ],
)
def test_each_date_is_an_evening(table):
    assert summary(table) == SEASON
    assert "Each date in this table is read as an evening. A pair without a score did not play then." in remarks_on(
        table
    )


@pytest.mark.parametrize("write", [*WORKBOOKS, lambda sheets: as_csv(sheets["Blad1"], ",")])
def test_however_it_is_saved(write):
    grid = [["Paar", datetime.date(2025, 12, 16), datetime.date(2026, 1, 6)], [ONE, 55, 59.38], [TWO, 45, ""]]
    assert summary(write({"Blad1": grid})) == SEASON


@pytest.mark.parametrize(
    "table",
    [
        f"Lijn;Paar;{DATES}\nA;{ONE};55;59,38\nB;{TWO};45;",
        f"Paar;{DATES};Lijn\n{ONE};55;59,38;A\n{TWO};45;;B",
        f"Paar;{DATES}\nLijn A;;\n{ONE};55;59,38\nLijn B;;\n{TWO};45;",
        f"Rode lijn;{DATES}\n{ONE};55;59,38\nGele lijn;{DATES}\n{TWO};45;",
        f"Paar;{DATES}\n{ONE};55 (A);A 59,38\n{TWO};45B;",
        f";16-12-2025;;6-1-2026;\nPaar;Lijn;%;Lijn;%\n{ONE};A;55;A;59,38\n{TWO};B;45;;",
    ],
)
def test_the_ways_to_give_the_line(table):
    assert summary(table) == IN_LINES


def test_what_is_left_out_or_filled_in_is_said():
    table = f"2025-2026\nPaar;16-12;Kerst;;6-1;Gem.\n{ONE};55;61;48;afw;55"
    assert remarks_on(table)[1:] == [
        "The dates have no year. By the title, they run from 16-12-2025 to 6-1-2026.",
        "Row 2: These columns are passed over: “Kerst”, “Gem.”.",
        "Row 3: “48” stands under no date, and is passed over.",
        "“afw” in place of a score is read as not played.",
    ]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (f"Paar;16-dec;6-jan\n{ROWS}", "Row 1: The date “16-dec” has no year"),
        (f"Uitslagen 2026\nPaar;16-dec;6-jan\n{ROWS}", "Row 2: The date “16-dec” has no year"),
        (f"Paar;12/16/2025;1/6/2026\n{ROWS}", "Row 1: “12/16/2025” is not a date"),
        (f"Paar;6-1-2026;6-1-2026\n{ROWS}", "Row 1: The columns “6-1-2026” and “6-1-2026” mean the same"),
        (f"Paar;{DATES}\n{ONE};55;#N/B", "Row 2: A formula gives the error #N/B"),
        (f"Paar;{DATES}\n{ONE};55;goed", "Row 2: “goed” cannot be read as a number"),
        (f"Paar;{DATES}\n;55;50", "Row 2: A name is missing"),
        (f"Paar 16-12-2025 6-1-2026\n{ONE} 55,00", "Row 1: With only spaces between the scores"),
        (f"Paar;Z1;Z2;Gem.\n{ONE};55;45;50", "Row 1: These evenings have no date"),
        (f"Naam;{DATES}\nJan Wulp;55;50", "Row 2: “Jan Wulp” is not a pair"),
        (f"{TWO};50,00\nPaar;{DATES}\n{ROWS}", "Row 1: This looks like a result"),
        (f"Paar;%\n{TWO};50,00\nPaar;{DATES}\n{ROWS}", "Row 3: This row has more cells"),
    ],
)
def test_what_cannot_be_told_is_refused(table, message):
    assert refusal(table).startswith(message)


@pytest.mark.parametrize("table", [f"Seizoen;1-9-2025;1-6-2026\nPaar;%\n{ONE};55", f"Paar;1-4;5-8;%\n{ONE};60;50;55"])
def test_an_ordinary_table_stays_one(table):
    assert (summary(table), remarks_on(table)) == ([f"{ONE} 55.00"], [])


def test_the_mean_of_numbered_evenings_is_not_read_in_silence():
    (remark,) = remarks_on(f"Paar;Zitting 1;Zitting 2;%\n{ONE};55;50;52,5")
    assert remark.startswith("Row 1: Only the column “%” is read")


@pytest.mark.parametrize(
    ("dates", "is_doubtful"),
    [("03/03/26;03/10/26", True), ("03/03/26;10/03/26", False), ("2026-03-03;2026-10-03", False)],
)
def test_dates_that_fit_a_weekly_evening_only_with_the_month_first_get_a_remark(dates, is_doubtful):
    assert any("month first" in remark for remark in remarks_on(f"Paar;{dates}\n{ROWS}")) == is_doubtful


def test_zero_imps_is_a_score():
    assert len(summary(f"Paar;{DATES}\n{ONE};0;-1,5", percentages=False)) == 2


@pytest.mark.parametrize("write", WORKBOOKS)
def test_an_overview_does_not_repeat_the_evenings_on_other_sheets(write):
    overview = [["Paar", "16-12-2025", "6-1-2026"], [ONE, 55, 59.38], [TWO, 45]]
    assert summary(write({"Overzicht": overview, "6-1-2026": [["Paar", "%"], [ONE, 59.38]]})) == SEASON
