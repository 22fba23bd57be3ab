import pytest

from club.formats.results import read_results
from tests.club.formats.writers import refusal, summary

ONE = "Jan de Ronde & Mies Grutto"
TWO = "Kees Kluut & Zoë Tureluur"


@pytest.mark.parametrize(
    "line",
    [
        f"1. {ONE}  57,99%",
        f"1.{ONE} 57,99",
        f"3= {ONE} 57.99",
        f"(18) {ONE}: 57,99 %",
        f"     {ONE} - 57,99",
        f"1\t12\t{ONE}\t167,0\t57,99%\t24",
        f"1e {ONE} (57,99%)",
        "1\tJan de Ronde\tMies Grutto\t57,99",
        "1;Jan de Ronde;Mies Grutto;57,99",
        f"1. {ONE} 57,99% ↑ promotie",
        "Jan de Ronde en Mies Grutto 57,99",
        f"Plaats Paar MP Score Spellen\n1 {ONE} 167,0 57,99 24",
    ],
)
def test_a_result_is_an_optional_place_the_names_and_a_score(line: str) -> None:
    assert summary(line) == [f"{ONE} 57.99"]


@pytest.mark.parametrize("heading", ["B-lijn", "B- lijn:", "Lijn B:", "Groep b", "Uitslag B-lijn (14 paren)", "B"])
def test_a_heading_gives_the_line(heading: str) -> None:
    assert summary(f"A-lijn\n{ONE} 55\n{heading}\n{TWO} 45") == [f"A {ONE} 55.00", f"B {TWO} 45.00"]


def test_titles_and_footers_are_passed_over() -> None:
    text = (
        "BC Schoppen & Harten\nCompetitie 2026/2027 - ronde 2\n13 oktober 2026\n14 paren, 24 spellen\n"
        f"1. {ONE} 55,00%\nGemiddelde: 50,00%\nVolgende zitting 20 oktober 2026\n2. {TWO} 45,00%\nPagina 1/2"
    )
    assert summary(text) == [f"2026-10-13 {ONE} 55.00", f"2026-10-13 {TWO} 45.00"]


def test_each_date_holds_for_the_results_below_it() -> None:
    assert summary(f"6-10-2026\n{ONE} 55\n13-10-2026\n{ONE} 45") == [
        f"2026-10-06 {ONE} 55.00",
        f"2026-10-13 {ONE} 45.00",
    ]


def test_a_number_in_a_name_is_not_the_score() -> None:
    assert summary("1. Speler 1 & Speler 2 55,00") == ["Speler 1 & Speler 2 55.00"]


def test_butler_scores_keep_their_sign() -> None:
    assert summary(f"1 {ONE} +0,45\n2 {TWO} -0,45 IMPs", percentages=False) == [f"{ONE} 0.45", f"{TWO} -0.45"]


def test_a_line_and_a_pair_number_may_stand_for_the_names() -> None:
    rows = read_results(b"A 12 55,30\nB3 44,70")
    assert [(row.line, row.pair_number, row.players) for row in rows] == [("A", 12, ()), ("B", 3, ())]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"2. {ONE}", "The score is missing"),
        (ONE, "The score is missing"),
        ("2. Jan de Ronde en Mies Grutto", "The score is missing"),
        ("2. Jan de Ronde 45,00", "“Jan de Ronde” is not a pair"),
        ("Jan de Ronde Mies Grutto 45,00", "“Jan de Ronde Mies Grutto” is not a pair"),
        (f"2. {ONE} 130,0 45,00", "It is not clear which of “130,0 45,00”"),
        (f"2. {ONE} 45,00 {TWO}", "This looks like a result"),
        ("12 45,00", "This looks like a result"),
        ("#N/B #DEEL/0!", "A formula gives the error #N/B"),
        ("Uitslag 31-2-2026", "“31-2-2026” is not a date"),
        ("Plaats Paar Punten", "No column holds the scores"),
    ],
)
def test_a_line_that_may_be_a_result_is_never_dropped(line: str, message: str) -> None:
    assert refusal(f"1. {TWO} 55,00\n{line}").startswith(f"Row 2: {message}")


def test_a_date_without_a_year_does_not_inherit_the_one_before() -> None:
    assert refusal(f"6-10-2026\n{ONE} 55\ndinsdag 13 oktober\n{ONE} 45").startswith("Row 4: This row has no date")
