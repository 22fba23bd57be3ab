"""What a released version stored opens to the same figures, on both databases."""

import csv
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import DATA, text_of
from tests.operations.visitor import Visitor

RELEASED = DATA / "released"
ZOES_LINK = "/en/mijn/guwpzvfksufaz42zez8pqyygg7/"


def assert_the_same_figures(installation):
    """The exports are as they were, and working everything out again finds no figure to correct."""
    expected = sorted(RELEASED.glob("exports/*.csv"))
    assert len(expected) == 8
    names = [file.stem.partition("-") for file in expected]
    exports = [["export", what, *(["--season", season] if season else [])] for what, _dash, season in names]
    *printed, checked = installation.run_together(*exports, ["rebuild", "--check"])
    for text, file in zip(printed, expected, strict=True):
        then = list(csv.reader(file.read_text("utf-8").splitlines()))
        # An export may gain keys, after those that it had.
        assert [row[: len(then[0])] for row in csv.reader(text.splitlines())] == then
    assert checked == "All stored figures are right.\n"


def test_the_first_versions_database_is_saved_and_then_migrated(on_sqlite, on_postgresql):
    on_sqlite.folder.mkdir()
    shutil.copy(RELEASED / "first-version.sqlite3", on_sqlite.folder / "clubranking.sqlite3")
    with on_sqlite.serving() as address:
        assert "Read the change log" in text_of(Visitor(address).log_in("tc").get("/en/admin/"))
    assert_the_same_figures(on_sqlite)

    on_sqlite.run("migrate")
    (saved,) = on_sqlite.backups("before-migration")
    on_postgresql.run("restore", saved)
    assert_the_same_figures(on_postgresql)


@pytest.mark.parametrize("file", ["first-version.sqlite3", "backup-format-1.zip"])
def test_an_earlier_versions_file_is_restored(installation, file):
    assert "Players: 104, evenings played: 11.\nThe database is " in installation.run("restore", RELEASED / file)
    assert_the_same_figures(installation)
    with installation.serving() as address:
        assert "Download a backup" in text_of(Visitor(address).log_in("tc").get("/en/admin/back-up/"))
        if file.endswith(".zip"):
            assert "Zoë" in text_of(Visitor(address).get(ZOES_LINK))
            assert "Herfstcompetitie" in text_of(Visitor(address).get("/competities/"))


def test_a_club_moves_to_postgresql_and_back_with_every_row(on_sqlite, on_postgresql, tmp_path):
    def rows(installation):
        return installation.run(
            "dumpdata", "club", "ranking", "auth", "--exclude", "club.changerecord", "--format=jsonl"
        )

    def without_revision(installation):
        return [row for row in rows(installation).splitlines() if '"club.club"' not in row]

    on_sqlite.run("restore", RELEASED / "backup-format-1.zip")
    at_first = without_revision(on_sqlite)
    on_sqlite.run("backup", tmp_path / "there.zip")
    on_postgresql.run("restore", tmp_path / "there.zip")
    on_postgresql.run("backup", tmp_path / "back.zip")
    on_sqlite.run("restore", tmp_path / "back.zip")
    assert without_revision(on_sqlite) == at_first

    (tmp_path / "new.csv").write_text("date,line,player1,player2,score\n2025-10-14,A,Aa,Bb,60\n2025-10-14,A,Cc,Dd,40\n")
    for each in (on_sqlite, on_postgresql):
        each.run("import_results", tmp_path / "new.csv", "--add-players")
    assert on_postgresql.figures() == on_sqlite.figures()


def test_the_first_version_on_postgresql_is_migrated_once_by_processes_that_start_together(on_postgresql):
    on_postgresql.run("restore", RELEASED / "first-version.sqlite3")
    on_postgresql.run("migrate", "ranking", "0001")
    on_postgresql.run("migrate", "club", "0001")
    saved = len(on_postgresql.backups("before-migration"))
    with ThreadPoolExecutor() as pool:
        list(pool.map(on_postgresql.run, ["migrate"] * 3))
    assert len(on_postgresql.backups("before-migration")) == saved + 1
    assert_the_same_figures(on_postgresql)
