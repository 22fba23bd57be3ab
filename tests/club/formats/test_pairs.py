import pytest

from club.formats.pairs import read_pairs
from club.formats.records import PairRow, Person
from tests.club.formats.writers import as_bytes, as_xlsx, refusal


@pytest.mark.parametrize(
    "table",
    [
        "player1,player2\nJan de Ronde,Mies Grutto",
        "Speler 1;Speler 2;Opmerking\nJan de Ronde;Mies Grutto;zit liever stil\nTotaal;1;",
        "Paar\nJan de Ronde & Mies Grutto\nB-lijn",
        "Paar;Naam\n7;Jan de Ronde en Mies Grutto",
        as_xlsx({"Aanwezig": [["Naam", "Partner"], ["Jan de Ronde", "Mies Grutto"]]}),
    ],
    ids=range(5),
)
def test_pairs_stand_in_one_column_or_two(table: str | bytes) -> None:
    assert read_pairs(as_bytes(table)) == [PairRow(2, (Person("Jan de Ronde"), Person("Mies Grutto")))]


def test_a_comma_in_a_single_column_is_part_of_the_name() -> None:
    (pair,) = read_pairs(b"Paar\nWulp, Jan de & Grutto, Mies")
    assert pair.players == (Person("Wulp, Jan de"), Person("Grutto, Mies"))


def test_numbered_players_are_not_taken_for_a_header() -> None:
    (pair,) = read_pairs(b"player1,player2\nSpeler 1,Speler 2")
    assert pair.players == (Person("Speler 1"), Person("Speler 2"))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("player1,player2\nJan de Ronde,", "Row 2: A name is missing"),
        ("Paar\nJan de Ronde", "Row 2: “Jan de Ronde” is not a pair"),
        ("Paar\nJan Wulp & Mies Grutto & Kees Kluut", "Row 2: This row names more than two"),
        ("Jan Wulp,Mies Grutto", "No column holds the players"),
        ("player1,player2", "No pairs were found"),
    ],
)
def test_what_is_not_a_pair_is_refused(table: str, message: str) -> None:
    assert refusal(table, read_pairs).startswith(message)
