import pytest

from club.formats.participants import read_participants
from club.formats.pbn.writer import write_pbn
from club.formats.problems import UnreadableFile
from club.formats.records import Person
from club.formats.usebio.writer import write_usebio
from club.scoring.evening import BoardMethod
from tests.board_files import boards, with_totals
from tests.club.formats.usebio_files import board, participants, usebio

RECORD = with_totals(boards("AB"))
EVERYONE = {person for pair in RECORD.pairs for person in pair.players}


def names(data):
    return {person.name for person in read_participants(data)}


@pytest.mark.parametrize("start", [b"<BOARD>", b'<BOARD EVENT_TYPE="MP_PAIRS">'])
def test_the_boards_of_a_usebio_file_are_not_parsed(start):
    assert read_participants(write_usebio(RECORD).replace(b"<BOARD>", start + b"<<")) == EVERYONE


def test_the_table_results_of_a_pbn_file_are_not_read(monkeypatch):
    data = write_pbn(with_totals(record := boards(method=BoardMethod.BUTLER)))
    monkeypatch.delattr("club.formats.participants.read_results")
    assert read_participants(data) == {person for pair in record.pairs for person in pair.players}


@pytest.mark.parametrize(
    "content",
    [
        [board(1, participants(1))],
        ['<BOARD ID="1"/>', participants(1), board(2)],
        ["<!-- <BOARD> -->", participants(1), "<!-- </BOARD> -->"],
    ],
    ids=["in a board", "after an empty board", "between comments"],
)
def test_no_player_is_cut_out_with_the_boards(content):
    assert names(usebio(*content)) == {"Noord 1", "Zuid 1"}


def test_a_pbn_file_may_name_its_pairs_only_at_the_tables():
    table = '[ScoreTable "PairId_NS;PairId_EW;Score_NS;Names_NS;Names_EW"]\n1 2 110 "Ans & Bep" "Cor & Dirk"\n'
    assert names(f'[Board "1"]\n{table}'.encode()) == {"Ans", "Bep", "Cor", "Dirk"}


def test_other_files_are_read_in_full():
    assert read_participants(b"Ans Mol & Bep Bos 55,00") == {Person("Ans Mol"), Person("Bep Bos")}
    with pytest.raises(UnreadableFile):
        read_participants(b"<USEBIO><BOARD>")
