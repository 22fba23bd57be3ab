from decimal import Decimal

import pytest

from club.formats.members import read_members
from club.formats.names import Name
from club.formats.records import MemberRow, Person
from tests.club.formats.writers import as_xlsx, refusal

JAN = Name("Jan", "de", "Wulp")


def test_a_member_table_gives_only_what_the_club_needs() -> None:
    table = (
        "Ledenlijst\nNaam;Adres;NBB-nummer;E-mail;Vaste partner;Startwaarde\n"
        "Wulp, Jan de;Dorpsstraat 1;0099001;jan@example.org;Mies Grutto;78,5\n"
        "Mies Grutto;;0;-;n.v.t.;\n"
    )
    assert read_members(table.encode()) == [
        MemberRow(3, JAN, 99001, Person("Mies Grutto"), Decimal("78.5"), (), "jan@example.org"),
        MemberRow(4, Name("Mies", "", "Grutto")),
    ]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("Naam\nWulp, Jan de", JAN),
        ("Voornaam;Tussenvoegsel;Achternaam\nJAN;DE;WULP", JAN),
        ("Voornaam;Tussenvoegsel;Naam\nJan;de;Wulp", JAN),
        ("Voornaam;Naam\nJan;Jan de Wulp", JAN),
        ("First name,Surname\nJan,de Wulp", JAN),
        ("Voorletters;Achternaam\nJ.;Wulp", Name("J.", "", "Wulp")),
        ("Voornaam;Achternaam\nJan Kees;Wulp Grutto", Name("Jan Kees", "", "Wulp Grutto")),
        ("Voornaam;Achternaam\n;Wulp Grutto", Name("", "", "Wulp Grutto")),
        ("Voornaam;Tussenvoegsel;Achternaam\nAli;el;Wulp", Name("Ali", "el", "Wulp")),
        ("Voornaam;Achternaam\nVan;Wulp", Name("Van", "", "Wulp")),
        ("Naam\nSom Wulp", Name("Som", "", "Wulp")),
    ],
)
def test_a_name_may_be_whole_or_in_parts(table: str, name: Name) -> None:
    assert [member.name for member in read_members(table.encode())] == [name]


def test_a_workbook_keeps_numbers_whole() -> None:
    workbook = as_xlsx({"Leden": [["Naam", "Lidnummer"], ["Jan de Wulp", 99001]]})
    assert read_members(workbook) == [MemberRow(2, JAN, 99001)]


def test_the_list_of_the_nbb_program_has_no_header() -> None:
    text = (
        "Import=Speler\r\nTarget=Voorbeeld\r\nVersion=1\r\n"
        "0099001;M;Jan;J.;de;Wulp;Dorpsstraat 1;01-01-1950\r\n0;V;;Z.;;Mölle;;\r\n0;0;0;0;0;0;0;0\r\n"
    )
    assert read_members(text.encode("cp1252")) == [MemberRow(4, JAN, 99001), MemberRow(5, Name("Z.", "", "Mölle"))]


@pytest.mark.parametrize(
    "text",
    [
        "Spelerranking 13-10-2026\n1 Jan de Wulp 78,40 90 75 70",
        "Plaats Naam Ranking Laatste punten\n1. Jan de Wulp 78,40 +1,25 90 75 70",
        "3= Jan de Wulp 78.40 -0.50 90 75 70",
        "(3) Jan de Wulp 78,40 ▲2 90 75 70",
        "3 ▼ 2 Jan de Wulp 78,40 90 75 70",
        "3 Jan de Wulp +1,25 78,40 90 75 70",
        "3\tJan de Wulp\t78,40\t0\t90\t75\t70",
        "Jan de Wulp 78,40 nieuw 90 75 70",
        "Plaats\tSpeler\tRanking\t+/-\tPunten\n1\tJan de Wulp\t78,40\t2\t90\t75\t70",
        "Plaats;Naam;Ranking;;1;2;3\n1;Jan de Wulp;78,40;1,25;90;75;70",
        "Naam;Ranking;6-10-2026;13-10-2026;20-10-2026;Gespeeld\nJan de Wulp;78,40;70;75;90;3",
        "place,player,player_id,ranking,change,points\n1,Jan de Wulp,7,78.40,1.25,90 75 70",
    ],
)
def test_a_viewers_ranking_gives_the_start_value_and_the_last_points(text: str) -> None:
    (member,) = read_members(text.encode())
    assert (member.name, member.start_value) == (JAN, Decimal("78.40"))
    assert list(map(str, member.recent_points)) == ["90", "75", "70"]


def test_a_very_bad_last_evening_is_not_taken_for_the_change() -> None:
    (member,) = read_members(b"1 Jan de Wulp 50,00 10 70 70")
    assert list(map(str, member.recent_points)) == ["10", "70", "70"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Naam;Lidnummer\nJan Wulp;abc", "Row 2: “abc” is not a whole number"),
        ("Naam;Lidnummer\n;99001", "Row 2: A name is missing"),
        ("Naam;Startwaarde\nJan Wulp;hoog", "Row 2: “hoog” cannot be read as a number"),
        ("Naam,Ranking\nJan Wulp,78,4", "Row 2: This row has more cells"),
        ("Naam\nJan en Mies Wulp", "Row 2: “Jan en Mies Wulp” names more than one person"),
        ("1 Jan Wulp 78,40\n2 Mies de Ronde", "Row 2: This row needs a name followed by a ranking"),
        ("Jan Wulp\nMies Grutto", "No members were found"),
        ("1. Jan Wulp & Mies Grutto 59,17", "Row 1: “Jan Wulp & Mies Grutto” names more than one"),
    ],
)
def test_a_faulty_list_is_refused_with_the_row(text: str, message: str) -> None:
    assert refusal(text, read_members).startswith(message)
