from dataclasses import replace

import pytest

from club.formats.pbn.writer import write_pbn
from club.formats.records import Person
from club.formats.usebio.writer import write_usebio
from club.models import ResultImport
from club.services.kept_files import files_naming
from tests.board_club import made_up_boards
from tests.board_files import boards, with_totals
from tests.bridgemate_files import bridgemate_tables
from tests.club.formats.access_writer import access_database
from tests.factories import PlayerFactory
from tests.helpers import play, player


@pytest.fixture
def zoe(db):
    return PlayerFactory(first_name="Zoë", infix="van de", surname="Wulp-Grutto", federation_number=9900123)


def keep(source, version=3, left_behind=b"", **tables):
    content = access_database({**bridgemate_tables(made_up_boards()), **tables}, version)
    # The second page is not in use.
    content = content[: 4096 - len(left_behind)] + left_behind + content[4096:]
    return source.files.create(name="avond.bws", content=content)


@pytest.fixture
def source(competition):
    return ResultImport.objects.create(competition=competition, token="1")


@pytest.mark.parametrize("version", [3, 4])
@pytest.mark.parametrize(
    "cells",
    [{"Name": "ZOE VAN DE WULP-GRUTTO"}, {"Name": "Zoë van de Wulp-Gr"}, {"Number": "9900123"}],
    ids=["in capitals", "cut short", "only her number"],
)
def test_a_bridgemate_file_names_whoever_signed_in(source, zoe, version, cells):
    file = keep(source, version, PlayerNumbers=[{"Section": 1, "Direction": "N", **cells}])
    assert files_naming(zoe) == [file]


def test_a_deleted_row_of_a_bridgemate_file_still_names_her(source, zoe):
    file = keep(source, left_behind="Wulp-Grutto, Zoë van de".encode("cp1252"))
    assert files_naming(zoe) == [file]


def test_a_bridgemate_file_about_others_does_not_name_her(source, zoe):
    keep(source, PlayerNames=[{"ID": 9900124, "Name": "Jo van de Wulp"}])
    assert files_naming(zoe) == []


def test_a_short_name_counts_only_as_a_whole_name(source):
    keep(source, PlayerNames=[{"ID": 1, "Name": "Jo Boardman"}])
    file = keep(source, PlayerNames=[{"ID": 1, "Name": "Bo"}])
    assert files_naming(PlayerFactory(first_name="", infix="", surname="Bo")) == [file]


def test_a_bridgemate_file_of_her_own_evening_counts_without_being_opened(competition, monkeypatch):
    play(competition, "2026-03-05", "A Annelies Bep 55", "A Cor Dirk 45")
    file = keep(ResultImport.objects.get(), PlayerNumbers=[{"Section": 1, "Direction": "N", "Name": "Liesje"}])
    monkeypatch.delattr("club.services.kept_files.people_in")
    assert files_naming(player("Annelies")) == [file]


def with_player(person):
    record = with_totals(boards())
    first, *others = record.pairs
    return replace(record, pairs=[replace(first, players=(person, first.players[1])), *others])


@pytest.mark.parametrize("write", [write_usebio, write_pbn])
@pytest.mark.parametrize("person", [Person("Zoë v.d. Wulp-Grutto"), Person("Z. Grutto", 9900123)])
def test_a_file_with_boards_names_her_in_other_words_or_by_number(source, zoe, write, person):
    source.files.create(content=write(with_player(Person("Jo van de Wulp", 9900124))))
    file = source.files.create(content=write(with_player(person)))
    assert files_naming(zoe) == [file]


def test_a_note_on_a_board_names_her(source, zoe):
    note = "<NOTE>ZOË van de\nWulp–Grutto</NOTE></BOARD>".encode()
    file = source.files.create(content=write_usebio(boards()).replace(b"</BOARD>", note, 1))
    assert files_naming(zoe) == [file]
