"""Rows that hold more or less than a pair and its score: marks, matchpoints, absence, spare formulas."""

import pytest

from tests.club.formats.writers import WORKBOOKS, refusal, remarks_on, summary

ONE = "Jan Wulp & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"
MARK = "is left out, and the score counts as usual."


@pytest.mark.parametrize(
    "marked",
    [
        *(f"{{}} ({word})" for word in ["inv.", "inv", "Invaller", "invalster", "i", "gast", "G", "sub", "guest", "*"]),
        *(f"{{}} {mark}" for mark in ["[inv]", "*", "inv.", "invaller"]),
        "{}*",
        "{}**",
        "{}*)",
        "{}¹",
        "{}†",
        "{} ↑",
        "{} - inv.",
        "{}(inv.)",
        "{} (inv. voor Ans Snip)",
        "{} (i.p.v. Ans en Bep Snip)",
        "{} (sub for Ans Snip)",
        "*{}",
        "(inv.) {}",
        "invaller {}",
    ],
)
@pytest.mark.parametrize(
    "layout",
    ["1. {} & {} 55,00%", "{} en {} 55,00", "1\t{}\t{}\t55,00", "Paar;%\n{} - {};55", "Speler 1;Speler 2;%\n{};{};55"],
)
def test_a_substitute_s_mark_is_no_part_of_the_name(marked, layout):
    for names in [(marked.format("Jan Wulp"), "Mies Grutto"), ("Jan Wulp", marked.format("Mies Grutto"))]:
        text = layout.format(*names)
        assert summary(text) == [f"{ONE} 55.00"]
        assert [remark.endswith(MARK) for remark in remarks_on(text)] == [True]


@pytest.mark.parametrize("text", [f"1. {ONE} 55,00%*", f"1. {ONE} 55,00 (inv.)", f"Paar;%\n{ONE};55,00*"])
def test_the_mark_may_stand_by_the_score(text):
    assert summary(text) == [f"{ONE} 55.00"]
    assert remarks_on(text)[0].endswith(MARK)


@pytest.mark.parametrize("footnote", ["* = invaller", "* invaller", "*) speelde als invaller", "(inv.) = invaller"])
@pytest.mark.parametrize("layout", ["1. {}* 55,00\n{}", "Paar;%\n{}*;55\n{};"])
def test_a_footnote_is_no_result(footnote, layout):
    text = layout.format(ONE, footnote)
    assert (summary(text), len(remarks_on(text))) == ([f"{ONE} 55.00"], 1)


@pytest.mark.parametrize(
    "name", ["Invaller", "(invaller)", "Gast 2", "1e invaller", "Jan Gast", "Ans Snip (1234567)", "Ans Snip (sr.)"]
)
def test_a_name_that_only_resembles_a_mark_stays(name):
    for text in (f"1. Jan Wulp & {name} 55,00", f"Jan Wulp en {name} 55,00", f"Naam;Partner;%\nJan Wulp;{name};55"):
        assert (summary(text), remarks_on(text)) == ([f"Jan Wulp & {name} 55.00"], [])


def test_other_words_after_a_score_are_quoted():
    assert remarks_on(f"1. {ONE} 55,00% promotie\n2. {TWO} 45,00% buiten mededinging") == [
        "Row 2: “buiten mededinging” after the score is passed over, and the score counts as usual."
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"1 4 {ONE} 171/288 59.38",
        f"1 4 {ONE} 171 / 288 59.38%",
        f"1st 4NS {ONE} 171.0/288 59.38 24",
        f"1. {ONE} 59,38% (171/288)",
        f"1. {ONE} 171 van 288 59,38",
        f"1= Pair 4 {ONE} 171 out of 288 59.38",
        f"1. {ONE} 171 MP 59,38",
        f"1. {ONE} 59,38% 171 punten 24 spellen",
        "1 Jan Wulp / Mies Grutto 171/288 59.38",
        f"Pos Pair Players Match Points Score %\n1 4 {ONE} 171/288 59.38",
        f"Pos Pair Players Match Points Score %\n1 4 {ONE} 171 59.38",
        f"Pos Pair Players Score %\n1 4 {ONE} 171 59.38",
        f"Pos Pair Players Matchpoints Tops % Masterpoints\n1 4 {ONE} 171 288 59.38",
        f"Pos\tPair\tPlayers\tMatch Points\tScore %\n1\t4\t{ONE}\t171/288\t59.38",
    ],
)
def test_matchpoints_beside_the_percentage_are_neither_name_nor_score(text):
    assert (summary(text), remarks_on(text)) == ([f"{ONE} 59.38"], [])


@pytest.mark.parametrize("text", [f"1. {ONE} 171/288", f"{ONE} 171/288", f"Paar;Score\n{ONE};171 / 288"])
def test_matchpoints_alone_give_the_percentage(text):
    assert summary(text) == [f"{ONE} 59.38"]
    assert "worked out from the matchpoints" in remarks_on(text)[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"1. {ONE} 171/288 24", "It is not clear which"),
        (f"1. {ONE} 171 MP", "cannot be read as a number"),
        (f"1. {ONE} 3 slems 59,38%", "“Mies Grutto 3 slems” is not a name"),
    ],
)
def test_other_figures_are_never_guessed_at(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    "row",
    [
        f"-  {TWO} afwezig",
        f"2. {TWO} (afw.)",
        f"{TWO}: niet gespeeld",
        f"{TWO} - afgemeld",
        f"2 {TWO} afwezig m.k.",
        f"2. {TWO} ziek",
        f"2. {TWO} afwezig wegens ziekte",
        f"2. {TWO} afwezig (gem. 50,00%)",
        f"2\t{TWO}\t-",
        f"2. {TWO} afwezig 0,00%",
        f"2. {TWO} 45,00% (afwezig)",
        f"2. {TWO} afw. 45,00",
        "Kees Kluut en Zoë Tureluur op vakantie",
        f"2 {TWO} DNP",
        f"{TWO} did not play",
        f"Afwezig: {TWO}, Ans Snip & Bep Fuut",
        f"Afwezig:\n{TWO}",
        f"Apologies\n- {TWO}",
        "2. Stilzit 0,00%",
    ],
)
def test_an_absent_pair_in_text_is_passed_over_with_a_remark(row):
    text = f"1. {ONE} 55,00%\n{row}"
    assert summary(text) == [f"{ONE} 55.00"]
    assert [remark.endswith("as a pair that did not play.") for remark in remarks_on(text)] == [True]


@pytest.mark.parametrize(
    "cells", ["afwezig;", "Afw.;", "-;", "x;", "n.v.t.;", "absent;", ";afwezig", "45;niet gespeeld"]
)
def test_an_absent_pair_in_a_table_is_passed_over_with_a_remark(cells):
    text = f"Paar;%;Opmerking\n{ONE};55;\n{TWO};{cells}"
    assert summary(text) == [f"{ONE} 55.00"]
    assert [remark.endswith("as a pair that did not play.") for remark in remarks_on(text)] == [True]


def test_a_pair_that_played_is_not_absent_because_its_partner_was():
    assert summary(f"1. {ONE} 55,00% (Ans afwezig)") == [f"{ONE} 55.00"]
    assert summary(f"Paar;%;Opmerking\n{ONE};55;Ans afwezig") == [f"{ONE} 55.00"]


def test_a_list_of_absentees_ends_at_the_next_line():
    assert "Row 5: The score is missing" in refusal(f"{ONE} 55\nAfwezig:\nAns Snip & Bep Fuut\nLijn B\n1. {TWO}")


def test_a_named_pair_with_zero_is_read_with_a_remark():
    assert remarks_on(f"Paar;%\n{ONE};55\n{TWO};0") == [
        "Row 3: A score of 0 counts as a result. If this pair did not play, remove its row."
    ]


@pytest.mark.parametrize("spare", ["3;0;0;0", "3;;;0,00%", "3;0;0;#DEEL/0!", ";0;0;", "3;;;#DIV/0!"])
def test_a_spare_row_of_formulas_is_passed_over(spare):
    text = f"Paar;Speler 1;Speler 2;%\n1;Jan Wulp;Mies Grutto;55\n{spare}"
    assert summary(text) == [f"{ONE} 55.00"]
    assert remarks_on(text) == ["Row 3: Passed over: there are only zeros or empty formulas here."]


@pytest.mark.parametrize("write", WORKBOOKS)
@pytest.mark.parametrize("spare", [[0, 0], ["0 & 0", 0], [" & ", 0]])
def test_spare_rows_in_a_workbook_with_or_without_a_header(write, spare):
    assert summary(write({"Blad1": [["Paar", "%"], [ONE, 55.5], spare]})) == [f"{ONE} 55.50"]
    assert summary(write({"Blad1": [[ONE, 55.5], spare]})) == [f"{ONE} 55.50"]


@pytest.mark.parametrize("row", ["A;#N/B;#N/B", "A;#REF!;", ";#N/A;", f"A;{TWO};#WAARDE!", f"#VERW!;{TWO};45"])
def test_an_error_where_it_matters_is_refused(row):
    assert refusal(f"Lijn;Paar;%\nA;{ONE};55\n{row}").startswith("Row 3: A formula gives the error #")


def test_an_error_in_another_column_or_a_total_does_no_harm():
    assert summary(f"Paar;%;Vorige\n{ONE};55;#N/B\nGemiddelde;#DEEL/0!;") == [f"{ONE} 55.00"]
