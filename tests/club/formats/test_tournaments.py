import pytest

from club.formats.problems import UnreadableFile
from club.formats.remarks import collecting_remarks
from club.formats.tournaments import read_tournaments, read_typed_entrants

START = "date,name,rounds,weight,player,points\n2024-01-04,Open,3,3,Ans,9\n"


def entrants(row):
    [tournament] = read_tournaments(f"{START}{row}\n".encode())
    return [[person.name for person in entrant.players] for entrant in tournament.entrants[1:]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("José & Ben Kluut", ["José Kluut", "Ben Kluut"]),
        ("JOSÉ EN BEN KLUUT", ["José Kluut", "BEN KLUUT"]),
        ("Kluut, José & Ben", ["Kluut, José", "Ben Kluut"]),
        ("José & Ben Kluut & Mies & Jan de Wulp", ["José Kluut", "Ben Kluut", "Mies de Wulp", "Jan de Wulp"]),
        ("Invaller & Ben Kluut", ["Invaller", "Ben Kluut"]),
    ],
)
def test_a_couple_shares_its_surname_in_a_table_and_when_typed(text, names):
    assert entrants(f'2024-01-04,Open,3,3,"{text}",3') == [names]
    assert [person.name for person in read_typed_entrants(f"{text} 3")[0].players] == names


def test_another_letter_case_is_the_same_tournament():
    assert entrants("2024-01-04,OPEN,3,3,Bep,3") == [["Bep"]]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("2024-01-04,,3,3,Bep,3", "The column “name” is empty"),
        ("2024-01-04,Open,3,3,,3", "A name is missing"),
        ("2024-01-04,Open,3,3,Bep &,3", "A name is missing"),
        ("2024-01-04,Open,3,3,Bep & & Cor,3", "A name is missing"),
        (",,,,Bep,", "The column “date” is empty"),
        (",,,,,3", "The column “date” is empty"),
    ],
)
def test_a_row_that_lacks_a_name_or_has_nothing_else_is_refused(row, message):
    with pytest.raises(UnreadableFile, match=f"Row 3: {message}"):
        entrants(row)


@pytest.mark.parametrize("row", ["Totaal,,,,,9", ",,,,Totaal,9", "Met dank aan de arbiter"])
def test_totals_and_notes_are_passed_over(row):
    assert entrants(row) == []


@pytest.mark.parametrize(
    ("dates", "said"),
    [(["1/4/2024"], ["“1/4/2024” is read as day 1 of month 4"]), (["1/4/2024", "15/4/2024"], []), (["1-4-2024"], [])],
)
def test_dates_that_could_all_be_american_are_pointed_out(dates, said):
    with collecting_remarks() as remarks:
        read_tournaments((START + "".join(f"{date},Open,3,3,Ans,9\n" for date in dates)).encode())
    assert [str(remark).partition(".")[0] for remark in remarks] == said


def test_a_tournament_whose_name_begins_like_a_total_is_read():
    [tournament] = read_tournaments(b"name,date,rounds,weight,player,points\nTotaal Open,2024-01-04,3,3,Ans,9")
    assert tournament.name == "Totaal Open"


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Gast 2 9", ("Gast 2", 9, None)),
        ("Ans & Gast 2 6 2", ("Gast 2", 6, 2)),
        ("Gast 9", ("Gast", 9, None)),
        ("Gast; 3; 1", ("Gast", 3, 1)),
        ("Ans 3 1", ("Ans", 3, 1)),
    ],
)
def test_the_number_of_a_typed_guest_is_not_taken_for_points(line, read):
    [entrant] = read_typed_entrants(line)
    assert (entrant.players[-1].name, entrant.points, entrant.rounds_played) == read
