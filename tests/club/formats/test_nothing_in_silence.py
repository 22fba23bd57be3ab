"""Layouts that are easily misread: each is read rightly, or a remark says what was passed over."""

import datetime

import pytest

from club.formats.members import read_members
from club.formats.remarks import collecting_remarks
from club.formats.sections import lines_of
from tests.club.formats.writers import WORKBOOKS, refusal, remarks_on, summary

ONE, TWO = "Jan Wulp & Mies Grutto", "Kees Kluut & Zoë Tureluur"
THREE, FOUR = "Ans Snip & Bep Fuut", "Cor Merel & Dik Vink"
RESULT = f"1. {ONE} 55,00%\n2. {TWO} 45,00%\n"
STANDING = f"1. {TWO} 52,10%\n2. {ONE} 47,90%\n"
READ = [f"{ONE} 55.00", f"{TWO} 45.00"]
A_AND_B = [f"A {ONE} 55.00", f"B {TWO} 45.00"]
SEASON = [f"2026-11-03 {ONE} 55.00", f"2026-11-03 {TWO} 45.00", f"2026-11-10 {ONE} 59.00", f"2026-11-10 {TWO} 41.00"]


def with_column(label, values):
    rows = zip(values, [ONE, TWO, THREE, FOUR], [55, 45, 52, 48], strict=True)
    return f"{label};Paar;%\n" + "\n".join(";".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("label", ["Klasse", "Kleur", "Divisie", "Afdeling", "Lijnnr", "Ln", "Speelgroep"])
def test_the_column_of_lines_has_many_names(label):
    text = f"{label};Paar;%\nA;{ONE};55\nB;{TWO};45"
    assert (summary(text), remarks_on(text)) == (A_AND_B, [])
    assert summary(f"{label};Paar;%\nRood;{ONE};55\nBlauw;{TWO};45") == A_AND_B


def test_a_column_of_lines_may_be_pasted_with_only_spaces():
    assert summary(f"Klasse Paar %\nA {ONE} 55,00\nB {TWO} 45,00") == A_AND_B
    assert summary(f"Pl Kleur Paar %\n1 Rood {ONE} 55,00\n1 Wit {TWO} 45,00") == A_AND_B
    assert remarks_on(f"Lijn Paar %\n1 {ONE} 55,00\n2 {TWO} 45,00")[0].startswith("The column of lines is passed over")


def test_a_class_beside_a_line_is_not_the_line():
    text = f"Klasse;Lijn;Paar;%\nC;A;{ONE};55\nC;B;{TWO};45"
    assert (summary(text), remarks_on(text)) == (A_AND_B, [])


@pytest.mark.parametrize(
    ("label", "values", "said"),
    [
        ("Zaal", "1122", "“Zaal” (1, 2)"),
        ("Waar", ["boven", "beneden", "boven", "beneden"], "“Waar” (boven, beneden)"),
        ("Niveau", ["A", "", "B", ""], "“Niveau” (A, B)"),
        ("", "BBBB", "“A” (B)"),
    ],
)
def test_an_unknown_column_that_makes_groups_gets_a_remark(label, values, said):
    (remark,) = remarks_on(with_column(label, values))
    assert remark.startswith(f"Row 1: The column {said} is passed over.")


@pytest.mark.parametrize(
    ("label", "values"), [("Tafel", "1122"), ("Nr", "1234"), ("Gespeeld", [24, 24, 20, 20]), ("", ["P", "", "", "D"])]
)
def test_other_unknown_columns_get_none(label, values):
    assert remarks_on(with_column(label, values)) == []


def test_an_unknown_column_that_makes_groups_in_a_season_gets_a_remark():
    text = f"Zaal;Paar;3-11-2026;10-11-2026\nA;{ONE};55;59\nB;{TWO};45;41"
    assert remarks_on(text)[-1].startswith("Row 1: The column “Zaal” (A, B) is passed over.")


def two_sheets(write, first, second):
    return write({first: [["Paar", "%"], [ONE, 55]], second: [["Paar", "%"], [TWO, 45]]})


@pytest.mark.parametrize("write", WORKBOOKS)
def test_two_sheets_are_two_lines_or_are_said_to_be_one(write):
    assert summary(two_sheets(write, "Afdeling 1", "Afdeling 2")) == A_AND_B
    (remark,) = remarks_on(two_sheets(write, "Zaal 1", "Zaal 2"))
    assert remark.startswith("[Zaal 2] This sheet and “Zaal 1” are read as one line.")


def test_a_second_list_under_only_a_header_gets_a_remark():
    (remark,) = remarks_on(f"Paar;%\n{ONE};55\n{TWO};45\nPaar;%\n{THREE};52\n{FOUR};48")
    assert "the pairs below it stay in the same line" in remark


def test_a_lone_colour_is_told_how_to_get_another_letter():
    assert "write its letter in place of its name" in remarks_on(f"Blauwe lijn\n{RESULT}")[-1]


@pytest.mark.parametrize("corner", ["", "Datum", "Herfst"])
@pytest.mark.parametrize("header", ["Paar;1;2;%", "Paar;Z1;Z2;Score", "Paar;;;%", "Paar;1e;2e;Gem."])
def test_the_dates_of_a_season_may_stand_above_its_header(corner, header):
    text = f"{corner};3-11-2026;10-11-2026;\n{header}\n{ONE};55,00;59,00;57,00\n{TWO};45,00;41,00;43,00"
    assert summary(text) == SEASON
    assert f"These columns are passed over: “{header.split(';')[-1]}”." in remarks_on(text)[-1]


@pytest.mark.parametrize("header", ["Paar;1;2;%", "Paar;1e;2e;Score", "Paar;okt;nov;%", "Paar;I;II;%"])
def test_evenings_without_dates_get_a_remark(header):
    (remark,) = remarks_on(f"{header}\n{ONE};55,00;59,00;57,00\n{TWO};45,00;41,00;43,00")
    assert "is read, as the result of one evening" in remark


@pytest.mark.parametrize("layout", ["{place};{score}", "{score};{place}", "{place}e;{score},00", "{score}0;{score}"])
def test_the_score_is_told_from_what_else_stands_under_a_date(layout):
    cells = [layout.format(place=place, score=score) for place, score in [(1, 55), (1, 59), (2, 45), (2, 41)]]
    text = f"Paar;3-11-2026;;10-11-2026;\n{ONE};{cells[0]};{cells[1]}\n{TWO};{cells[2]};{cells[3]}"
    assert summary(text) == SEASON
    assert "passed over" in remarks_on(text)[-1]


@pytest.mark.parametrize("write", WORKBOOKS)
def test_place_1_in_a_workbook_is_no_hundred_per_cent(write):
    header = ["Paar", datetime.date(2026, 11, 3), "", datetime.date(2026, 11, 10), ""]
    assert summary(write({"Blad1": [header, [ONE, 1, 0.55, 1, 0.59], [TWO, 2, 0.45, 2, 0.41]]})) == SEASON


def test_a_date_above_nothing_but_places_is_refused():
    assert "seem to be places" in refusal(f"Paar;3-11-2026;10-11-2026\n{ONE};1;2\n{TWO};2;1")


@pytest.mark.parametrize("cells", ["A;55;B;59", "55;A;59;B"])
def test_a_line_may_stand_beside_each_score(cells):
    text = f"Paar;3-11-2026;;10-11-2026\n{ONE};{cells}"
    assert summary(text) == [f"2026-11-03 A {ONE} 55.00", f"2026-11-10 B {ONE} 59.00"]


@pytest.mark.parametrize(
    "mail",
    [
        "Verzonden: woensdag 18 november 2026 09:12",
        "From: Ans Snip\nSent: 18 November 2026 09:12\nTo: Bep Fuut; Cor Merel",
        "Van: Ans Snip\nDatum: 18 november 2026 om 09:12\nOnderwerp: Uitslag",
        "Date: 18-11-2026\nSubject: Bridge",
        "Op wo 18 nov 2026 om 09:12 schreef Ans Snip <ans@example.org>:",
    ],
)
def test_the_date_of_an_e_mail_is_no_playing_date(mail):
    assert summary(f"{mail}\n\n{RESULT}") == READ
    assert summary(f"{mail}\n\nUitslag 17 november 2026\n{RESULT}") == [f"2026-11-17 {row}" for row in READ]


@pytest.mark.parametrize("top", ["Datum: 17-11-2026", "Date: 18-11-2026\nSubject: 17-11-2026", "17-11-2026\n17 nov"])
def test_a_playing_date_may_have_a_label(top):
    assert summary(f"{top}\n{RESULT}") == [f"2026-11-17 {row}" for row in READ]


def test_another_day_without_a_year_puts_the_date_in_doubt():
    assert summary(f"wo 18 nov 2026 09:12\nUitslag dinsdag 17 november\n{RESULT}") == READ


@pytest.mark.parametrize(
    ("sections", "lines"),
    [(["2"], "B"), (["B1"], "B"), (["Groep 3"], "C"), (["2", "1"], "BA"), (["A1", "A2"], "AB"), (["101"], "A")],
)
def test_a_section_may_imply_its_letter(sections, lines):
    assert "".join(map(lines_of(sections).get, sections)) == lines


@pytest.mark.parametrize(
    "heading",
    [
        "Herfstcompetitie na 3 zittingen",
        "Na 3 avonden",
        "Na de derde zitting",
        "Totaal",
        "Periodestand",
        "Rondestand",
        "Slemmenstand",
        "Clubkampioenschap",
        "Hieronder de stand:",
    ],
)
def test_a_standing_is_passed_over_unless_it_is_the_only_list(heading):
    text = f"{RESULT}{heading}\n{STANDING}"
    assert summary(text) == summary(f"{heading}\n{RESULT}") == READ
    assert "is taken for a standing" in remarks_on(text)[0]


@pytest.mark.parametrize("title", ["Totaal", "Clubkampioenschap"])
def test_a_sheet_of_totals_is_a_standing(title):
    assert summary(two_sheets(WORKBOOKS[0], "Blad1", title)) == READ[:1]


def test_a_championship_may_be_the_event():
    assert summary(f"Clubkampioenschap\n{RESULT}Stand\n{STANDING}") == READ
    assert summary(f"Clubkampioenschap lijn A\n{ONE} 55\nClubkampioenschap lijn B\n{TWO} 45") == A_AND_B
    assert len(summary(f"3-11-2026\n{RESULT}Clubkampioenschap\n10-11-2026\n{RESULT}")) == 4


@pytest.mark.parametrize("mark", [" (verv.)", " (niet-lid)", " (n.l.)", " (combi)", "°"])
@pytest.mark.parametrize("layout", ["1. Jan Wulp{0} & Mies Grutto{0} 55,00", "Paar;%\nJan Wulp & Mies Grutto{0};55"])
def test_a_mark_is_no_part_of_a_name(layout, mark):
    assert summary(layout.format(mark)) == READ[:1]
    assert f"The mark “{mark.strip()}” is left out" in remarks_on(layout.format(mark))[0]


def test_an_unknown_mark_stays_with_a_remark():
    (remark,) = remarks_on("Paar;%\nJan Wulp (Ede) & Mies Grutto (1234567);55")
    assert remark.startswith("Row 2: “(Ede)” is read as part of the name “Jan Wulp (Ede)”.")


def test_a_placeholder_is_neither_member_nor_partner():
    with collecting_remarks() as remarks:
        members = read_members(b"Naam;Partner\nJan Wulp;Invaller\nGast 2;\nSpeler 12;\nAns Gast;")
    assert [(str(each.name), each.partner) for each in members] == [
        ("Jan Wulp", None),
        ("Speler 12", None),
        ("Ans Gast", None),
    ]
    assert [(each.row, each.values["text"]) for each in remarks] == [(2, "Invaller"), (3, "Gast 2")]
