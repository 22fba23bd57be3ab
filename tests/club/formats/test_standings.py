"""A standing beside a result."""

import pytest

from tests.club.formats.writers import WORKBOOKS, remarks_on, summary

ONE = "Jan Wulp & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"
RESULT = f"1. {ONE} 55,00%\n2. {TWO} 45,00%\n"
STANDING = f"1. {TWO} 52,10%\n2. {ONE} 47,90%\n"
READ = [f"{ONE} 55.00", f"{TWO} 45.00"]


@pytest.mark.parametrize(
    "heading",
    [
        "Stand na 3 zittingen",
        "Stand na zitting 3",
        "STAND:",
        "Tussenstand",
        "Competitiestand per 17 maart 2026",
        "Nieuwe stand",
        "Totaalstand ronde 2",
        "Eindstand",
        "Algemeen klassement",
        "Totaal na drie avonden",
        "Uitslag over 3 zittingen",
        "Totaaluitslag",
        "BC De Weidevogel - stand na de 3e speelavond",
        "Ranking",
        "Standings after 3 sessions",
        "Current standings",
        "Overall",
        "League table",
        "Cumulative results",
    ],
)
def test_a_standing_below_the_result_is_passed_over(heading):
    text = f"{RESULT}{heading}\n{STANDING}"
    assert summary(text) == READ
    assert remarks_on(text) == [
        f"Row 3: “{heading}” is taken for a standing, and is passed over up to and including row 5."
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"Stand na 3 zittingen\n{STANDING}Uitslag\n{RESULT}",
        f"Stand\n{STANDING}Uitslag\n{RESULT}",
        f"Eindstand\n{RESULT}Stand na 3 zittingen\n{STANDING}",
        f"Uitslag en stand na 3 zittingen\n{RESULT}Stand\n{STANDING}",
        f"{RESULT}Stand\nPl Paar Z1 Z2 Gem.\n1 {TWO} 59,20 45,00 52,10\n2 {ONE} afw 55,00 55,00",
        f"{RESULT}Ranking\n1 Kees Kluut 78,40 90 75\n2 Jan Wulp 70,00 70 70",
        f"{RESULT}Plaats Paar Gemiddelde\n{STANDING}",
        f"Paar;%\n{ONE};55\n{TWO};45\n;\nStand na 3 zittingen;\nPaar;%\n{TWO};52\n{ONE};48",
        f"Paar;%;\n{ONE};55;\n{TWO};45;\nPaar;Totaal;Gem.\n{TWO};156;52\n{ONE};144;48",
        f"Paar;%\n{ONE};55\n{TWO};45\nStand\nPaar;3-3-2026;10-3-2026;Gem.\n{TWO};59,2;45;52,1",
    ],
)
def test_whatever_the_standing_holds_and_wherever_it_stands(text):
    assert summary(text) == READ
    assert len(remarks_on(text)) == 1


@pytest.mark.parametrize(
    "layout",
    [
        "Lijn A\n{a}\nLijn B\n{b}\nStand\nLijn A\n{old}\nLijn B\n{old}",
        "Lijn A\n{a}\nLijn B\n{b}\nStand\nLijn A\n{old}\nLijn C\n{old}",
        "Lijn A\n{a}\nLijn B\n{b}\nA-lijn en B-lijn samen\n{a}\n{b}",
        "Lijn A\n{a}\nStand\n{old}\nLijn B\n{b}\nStand\n{old}",
        "Lijn A\n{a}\nStand lijn A\n{old}\nLijn B\n{b}\nStand lijn B\n{old}",
        "Uitslag A-lijn\n{a}\nUitslag B-lijn\n{b}\nA-lijn stand\n{old}\nB-lijn stand\n{old}",
        "Tussenstand\nLijn A\n{old}\nLijn B\n{old}\nUitslag\nLijn A\n{a}\nLijn B\n{b}",
        "Rode lijn\n{a}\nStand\n{old}\nGele lijn\n{b}\nStand\n{old}",
        "Lijn A\n{a}\nStand: zie de website\nLijn B\n{b}",
        "Eindstand lijn A\n{a}\nEindstand lijn B\n{b}",
        "Lijn A\nStand\n{old}\nUitslag\n{a}\nLijn B\nStand\n{old}\nUitslag\n{b}",
    ],
)
def test_the_next_line_is_told_from_the_rest_of_the_standing(layout):
    text = layout.format(a=f"1. {ONE} 55,00", b=f"1. {TWO} 45,00", old="1. Ans Snip & Bep Fuut 51,00")
    assert summary(text) == [f"A {ONE} 55.00", f"B {TWO} 45.00"]


@pytest.mark.parametrize("title", ["", "Ranking 2026\n"])
def test_a_date_starts_the_next_result(title):
    text = f"{title}3-3-2026\n{ONE} 55\n10-3-2026\n{ONE} 45\nStand\n{ONE} 50\n17-3-2026\n{ONE} 60"
    assert summary(text) == [f"2026-03-03 {ONE} 55.00", f"2026-03-10 {ONE} 45.00", f"2026-03-17 {ONE} 60.00"]


@pytest.mark.parametrize("write", WORKBOOKS)
def test_a_sheet_may_be_a_standing(write):
    workbook = write({"Stand": [["Paar", "%"], [ONE, 48]], "Blad2": [["Paar", "%"], [ONE, 55], [TWO, 45]]})
    assert summary(workbook) == READ


@pytest.mark.parametrize(
    "title", ["Eindstand", "Ranglijst", "Overall ranking", "Stand Paar Score", "Uitslag na 6 rondes"]
)
def test_the_only_list_is_the_result(title):
    assert (summary(f"{title}\n{RESULT}"), remarks_on(f"{title}\n{RESULT}")) == (READ, [])


def test_a_standing_on_its_own_gets_a_warning():
    (remark,) = remarks_on(f"Stand na 3 zittingen\n{STANDING}")
    assert "seems to be a standing over several evenings" in remark


def test_a_surname_starts_no_standing():
    assert len(summary(f"{ONE} 55\nLadder, Jan & Stand, Piet 50\n{TWO} 45")) == 3
