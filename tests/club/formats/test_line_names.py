"""Lines that are called by something other than a letter."""

import pytest

from tests.club.formats.writers import WORKBOOKS, refusal, remarks_on, summary

ONE = "Jan Wulp & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"
A_AND_B = [f"A {ONE} 55.00", f"B {TWO} 45.00"]

HEADINGS = [
    ("Rode lijn", "Blauwe lijn"),
    ("RODE LIJN:", "BLAUWE LIJN:"),
    ("Lijn groen", "Lijn geel"),
    ("Rood", "Wit"),
    ("Uitslag rode lijn (14 paren)", "Uitslag van de blauwe lijn"),
    ("BC De Weidevogel - rode groep", "BC De Weidevogel - blauwe groep"),
    ("Red section", "Blue Section results"),
    ("Groep 1", "Groep 2"),
    ("Lijn 1:", "Lijn 2:"),
    ("Lijn1", "Lijn2"),
    ("Groep 1 (gemiddelde 50,00%)", "Groep 2 (gemiddelde 50,00%)"),
    ("Section 1 - 12 pairs", "Section 2 - 10 pairs"),
    ("1e lijn", "2e lijn"),
    ("Eerste groep", "Tweede groep"),
    ("1st Division", "2nd Division"),
    ("Poule I", "Poule II"),
    ("Hoofdklasse", "Eerste klasse"),
    ("Schoppenlijn", "Hartenlijn"),
    ("Gevorderden", "Beginners"),
    ("Groep Merel", "Groep Lijster"),
    ("*** Main section ***", "*** Novices ***"),
]


@pytest.mark.parametrize(("first", "second"), HEADINGS)
@pytest.mark.parametrize(
    "layout",
    [
        "{first}\n1. {one} 55,00%\n\n{second}\n1. {two} 45,00%",
        "Paar;%\n{first};\n{one};55\n{second};\n{two};45",
        "{first}\nPaar\tScore\n{one}\t55\n{second}\nPaar\tScore\n{two}\t45",
    ],
)
def test_named_lines_get_letters_and_a_remark(first, second, layout):
    text = layout.format(first=first, second=second, one=ONE, two=TWO)
    assert summary(text) == A_AND_B
    assert [remark[-19:] for remark in remarks_on(text)] == [" is read as line A.", " is read as line B."]


@pytest.mark.parametrize(("first", "second"), [("rood", "Blauw"), ("1", "2"), ("I", "II"), ("Groep 1", "groep 2")])
def test_a_column_may_name_the_lines(first, second):
    assert summary(f"Lijn;Paar;%\n{first};{ONE};55\n{second};{TWO};45") == A_AND_B


@pytest.mark.parametrize("layout", ["rood\t{}\t55,00\nblauw\t{}\t45,00", "Groep 1: 1. {} 55,00\nGroep 2: 1. {} 45,00"])
def test_a_pasted_row_may_start_with_its_line(layout):
    assert summary(layout.format(ONE, TWO)) == A_AND_B


@pytest.mark.parametrize("write", WORKBOOKS)
def test_the_sheets_of_a_workbook_share_their_letters(write):
    assert summary(write({"Rood": [["Paar", "%"], [ONE, 55]], "Blauw": [["Paar", "%"], [TWO, 45]]})) == A_AND_B


def test_a_number_keeps_its_letter_wherever_it_stands():
    assert summary(f"Groep 3\n{ONE} 55\nGroep 2\n{TWO} 45") == [f"C {ONE} 55.00", f"B {TWO} 45.00"]


def test_a_name_keeps_its_letter_on_every_evening():
    text = f"3-3-2026\nRode lijn\n{ONE} 55\nGele lijn\n{TWO} 45\n10-3-2026\nGele lijn\n{ONE} 50"
    assert summary(text)[-1] == f"2026-03-10 B {ONE} 50.00"


@pytest.mark.parametrize(
    "text",
    [
        f"Lijn A (rode lijn)\n{ONE} 55\nLijn B (blauwe lijn)\n{TWO} 45",
        f"Lijn A\nGevorderden\n{ONE} 55\nLijn B\nBeginners\n{TWO} 45",
        f"Dinsdaggroep\nA-klasse\n{ONE} 55\nFlight B\n{TWO} 45",
        f"Dinsdaggroep\nLijn;Paar;%\nA;{ONE};55\nB;{TWO};45",
    ],
)
def test_a_letter_goes_before_a_name(text):
    assert (summary(text), remarks_on(text)) == (A_AND_B, [])


def test_a_name_and_a_letter_never_become_one_line():
    assert summary(f"Lijn A\n{ONE} 55\nBeginners\n{TWO} 45") == A_AND_B
    assert "“Hoofdklasse” comes first, so it would be line A too" in refusal(f"Hoofdklasse\n{ONE} 55\nLijn A\n{TWO} 45")


def test_a_direction_is_no_line():
    assert "“NZ” is not a line" in refusal(f"Groep;Paar;%\nNZ;{ONE};55")


@pytest.mark.parametrize("heading", ["Oost-West", "De Doorzetters", "Uitslag bovenzaal"])
def test_a_heading_that_is_not_understood_is_quoted(heading):
    (remark,) = remarks_on(f"1. {ONE} 55,00\n{heading}\n1. {TWO} 45,00")
    assert remark.startswith(f"Row 2: “{heading}” is passed over, and the pairs below it stay in the same line.")


@pytest.mark.parametrize("layout", ["1. {} 55\n2. {} 45\n\n1. {} 50", "Plaats;Paar;%\n1;{};55\n2;{};45\n\n1;{};50"])
def test_places_that_start_again_without_a_heading_get_a_remark(layout):
    (remark,) = remarks_on(layout.format(ONE, TWO, "Ans Snip & Bep Fuut"))
    assert "The places start again at 1" in remark


def test_a_footer_gets_a_remark_only_if_it_is_unusual():
    text = f"BC Voorbeeld\n1. {ONE} 55\nPagina 1/2\n2. {TWO} 45\nGemiddelde 50,00\n14 paren\nAns Snip kwam te laat"
    assert remarks_on(text) == ["Row 7: “Ans Snip kwam te laat” is no result, and is passed over."]
