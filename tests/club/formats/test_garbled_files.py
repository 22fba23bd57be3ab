"""Every reader of names refuses a garbled one."""

import pytest

from club.formats.members import read_members
from club.formats.pairs import read_pairs
from club.formats.results import read_results
from club.formats.tournaments import read_tournaments
from tests.club.formats.writers import as_xlsx, refusal


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_results, "Paar;Score\nJosé Wulp & Ans Snip;55"),
        (read_results, "Speler 1;Speler 2;Score\nAns Snip;Wulp, José;55"),
        (read_results, "A-lijn\n1. Ans Snip & Wulp, José 55,00%"),
        (read_results, '[TotalScoreTable "Names;Percentage"]\n"José Wulp - Ans Snip" 55'),
        (read_results, "Paar;5-3-2026;12-3-2026\nJosé Wulp & Ans Snip;55;45"),
        (read_members, "Naam\nJosé Wulp"),
        (read_members, "Naam;Partner\nAns Snip;José Wulp"),
        (read_members, "Import=Speler\n99001;V;José;J.;;Wulp"),
        (read_members, "Spelerranking\n1 José Wulp 78,40"),
        (read_pairs, "Paar\nJosé Wulp & Ans Snip"),
        (read_tournaments, "date,name,rounds,weight,player,points\n2024-01-04,Open,3,3,José Wulp,9"),
        (read_tournaments, "date,name,rounds,weight,player,points\n2024-01-04,Café Open,3,3,Ans Snip,9"),
    ],
)
def test_every_reader_refuses_a_garbled_name_with_its_row(read, text: str, encoding: str) -> None:
    message = refusal(text.encode(encoding), read)
    assert message.startswith("Row 2: The name")
    assert "Save the file as UTF-8" in message


def test_a_workbook_made_from_a_misread_file_is_refused_too() -> None:
    assert "“JosÃ© Wulp” has garbled letters" in refusal(as_xlsx({"Leden": [["Naam"], ["JosÃ© Wulp"]]}), read_members)
