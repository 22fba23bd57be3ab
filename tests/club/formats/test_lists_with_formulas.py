"""Lists of members, pairs and tournaments that formulas have filled in."""

from decimal import Decimal

import pytest

from club.formats.members import read_members
from club.formats.names import Name
from club.formats.pairs import read_pairs
from club.formats.records import MemberRow, Person
from club.formats.remarks import collecting_remarks
from club.formats.tournaments import read_tournaments
from tests.club.formats.writers import as_bytes, as_xlsx, problems_of, refusal
from tests.helpers import DATA

KINDS = ["xlsx", "xls", "ods"]
MEMBERS = "Naam;Partner;Startwaarde;Nr;Plaats\nJan Wulp;;60;1;Epe\n"
RANKING = "1 Jan Wulp 60,00\n\n"
PAIRS = "Paar\nJan Wulp & Ans Snip\n"
TOURNAMENTS = "date;name;rounds;weight;player;points\n2024-01-04;Open;3;3;Jan Wulp;9\n"


def with_remarks(read, content):
    with collecting_remarks() as remarks:
        return read(as_bytes(content)), list(map(str, remarks))


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_of_formulas_that_libreoffice_saved_is_read_as_it_was_typed(kind):
    members, remarks = with_remarks(read_members, (DATA / "member_lists" / f"formulas.{kind}").read_bytes())
    assert members == [
        MemberRow(2, Name("José", "de", "Wulp"), 99001, Person("Zoë Grutto"), Decimal("58.5"), (), "jose@example.org"),
        MemberRow(3, Name("Zoë", "", "Grutto"), start_value=Decimal(102)),
        MemberRow(4, Name("Paweł", "", "Žižek"), 99003),
    ]
    assert set(remarks) == {
        "[Invoer] This sheet lacks the headers of such a list, and is passed over.",
        "[Leden] Row 4: The start value 0 is read as none: it is what a formula shows for an empty cell.",
        *(f"[Leden] Row {row}: Passed over: there are only zeros or empty formulas here." for row in (5, 6, 7)),
    }


@pytest.mark.parametrize("kind", KINDS)
def test_the_failed_formulas_that_libreoffice_saved_are_refused_by_row(kind):
    problems = problems_of((DATA / "member_lists" / f"errors.{kind}").read_bytes(), read_members)
    assert [(each.row, each.values["text"]) for each in problems] == [(2, "#DIV/0!"), (3, "#N/A"), (4, "#N/A")]


@pytest.mark.parametrize(
    ("read", "start", "row"),
    [
        (read_members, MEMBERS, "0"),
        (read_members, MEMBERS, "0 0;0;0,00%;2;0"),
        (read_members, MEMBERS, "0, 0;#N/B;#N/B;2;#N/B"),
        (read_members, MEMBERS, ";;0,00;2;"),
        (read_members, MEMBERS, ";;;2;"),
        (read_members, RANKING, "2 0 0,00 0 0"),
        (read_pairs, PAIRS, "0 & 0"),
        (read_tournaments, TOURNAMENTS, "0;0;0;0;0;0"),
        (read_tournaments, TOURNAMENTS, "2024-01-04;Open;3;3;0;0"),
    ],
)
def test_a_spare_row_is_passed_over_and_said_to_be(read, start, row):
    said = ["Row 3: Passed over: there are only zeros or empty formulas here."]
    assert with_remarks(read, start + row) == (read(start.encode()), said)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_members, MEMBERS + "0;;55;2;", "A name is missing"),
        (read_members, MEMBERS + ";;;2;Ede", "A name is missing"),
        (read_members, MEMBERS + "#N/B", "A formula gives the error #N/B"),
        (read_members, MEMBERS + "Ans Snip;;#DEEL/0!", "A formula gives the error #DEEL/0!"),
        (read_members, "Voornaam;Achternaam\nJan;Wulp\n#VERW!;Snip", "A formula gives the error #VERW!"),
        (read_members, "Naam;E-mail\nJan Wulp;\nAns Snip;#N/A", "A formula gives the error #N/A"),
        (read_members, "Naam;Ranking;1;2\nJan Wulp;60;60;60\nAns Snip;60;#N/A;60", "A formula gives the error #N/A"),
        (read_members, RANKING + "#N/A #N/A", "A formula gives the error #N/A"),
        (read_pairs, PAIRS + "#N/A", "A formula gives the error #N/A"),
        (read_tournaments, TOURNAMENTS + ";;;;#N/A;", "A formula gives the error #N/A"),
        (read_tournaments, TOURNAMENTS + "2024-01-04;#REF!;3;3;Ans Snip;3", "A formula gives the error #REF!"),
        (read_tournaments, TOURNAMENTS + "2024-01-04;0;3;3;Ans Snip;3", "The column “name” is empty"),
        (read_tournaments, TOURNAMENTS + "2024-01-04;-;3;3;Ans Snip;3", "The column “name” is empty"),
        (read_tournaments, TOURNAMENTS + "2024-01-04;Open;3;3;0;3", "“0” is not a name"),
    ],
)
def test_a_row_that_may_hide_somebody_is_refused(read, text, message):
    assert refusal(text, read).startswith(f"Row 3: {message}")


@pytest.mark.parametrize(("cell", "value"), [(0.585, "58.5"), (1, "100"), ("58,5%", "58.5"), ("1%", "1"), (-1, "-1")])
def test_a_start_value_may_be_formatted_as_a_percentage(cell, value):
    members = read_members(as_xlsx({"Leden": [["Naam", "Startwaarde"], ["Jan Wulp", cell], ["Ans Snip", 60]]}))
    assert [str(member.start_value) for member in members] == [value, "60"]


def test_points_are_formatted_like_the_ranking_that_they_make():
    [member] = read_members(as_xlsx({"Leden": [["Naam", "Ranking", 1, 2], ["Jan Wulp", 0.6, 0.7, 0.5]]}))
    assert (member.start_value, member.recent_points) == (60, (70, 50))


@pytest.mark.parametrize(
    ("read", "text", "said"),
    [
        (read_members, MEMBERS + "Gemiddelde;;60", "“Gemiddelde 60” is taken for a heading or a total"),
        (read_members, RANKING + "Ans Snip", "“Ans Snip” is taken for a heading or a total"),
        (read_members, "Naam;E-mail\nJan Wulp;-\nAns Snip;ans.example.org", "“ans.example.org” is not an e-mail"),
        (read_pairs, PAIRS + "Totaal 1", "“Totaal 1” is taken for a heading or a total"),
        (read_tournaments, TOURNAMENTS + "Met dank", "“Met dank” is taken for a heading or a total"),
    ],
)
def test_whatever_else_is_passed_over_is_said(read, text, said):
    [remark] = with_remarks(read, text)[1]
    assert remark.startswith(f"Row 3: {said}")
