"""Each fault ends with all or nothing stored, a clear message and a right ranking."""

import errno
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from django.test import Client

from club.models import Notice
from club.services.backups.saving import save_backup
from ranking.services.accounts.rights import grant_committee_rights
from tests.factories import CompetitionFactory, UserFactory
from tests.forms import go_ahead
from tests.helpers import DATA, export, play, table_rows, text_of
from tests.lineup_club import WEEK, evening_in, make_pairs
from tests.operations.conftest import open_folder, running_postgresql
from tests.operations.installation import Installation
from tests.operations.visitor import Visitor
from tests.ranking.members.acting import link_of

KILLED = [sys.executable, "-m", "tests.operations.killed"]
OTHER_CLUB = DATA / "released" / "backup-format-1.zip"
PAIRS = 100
RANKINGS = "/en/spelerrankings/"


class Club:
    """A hundred pairs, as a backup. The test's own database goes on to give the figures that are right."""

    def __init__(self, folder):
        self.competition = CompetitionFactory()
        pairs = make_pairs(self.competition, PAIRS)
        self.next_evening = evening_in(self.competition, weeks=1)
        self.days = [self.next_evening.date - weeks * WEEK for weeks in (4, 3, 2)]
        self.links = [link_of(one) for one, _other in pairs.values()]
        self.expect(0)
        UserFactory(username="tc").groups.add(grant_committee_rights())
        self.backup = folder / "club.zip"
        save_backup(self.backup)

    def scores(self, shift):
        return [("A", f"Noord{n:02}", f"Zuid{n:02}", str(40 + (n * 4 + shift) % 21)) for n in range(1, 22)]

    def pasted(self, shift):
        return "\n".join(map(",".join, [("line", "player1", "player2", "score"), *self.scores(shift)]))

    def expect(self, week, shift=None):
        play(self.competition, str(self.days[week]), *map(" ".join, self.scores(week if shift is None else shift)))

    def figures(self):
        return export("results"), export("players")


@pytest.fixture
def club(transactional_db, tmp_path, settings):
    # The servers must be able to check the password.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    return Club(tmp_path)


@pytest.fixture
def installed(installation, club):
    installation.run("restore", club.backup)
    return installation


def at_once(*actions):
    with ThreadPoolExecutor(len(actions)) as pool:
        return [running.result() for running in [pool.submit(action) for action in actions]]


def test_a_killed_import_stores_nothing_and_can_be_run_again(installed, club, tmp_path):
    (file := tmp_path / "result.csv").write_text(club.pasted(1))
    arguments = ["import_results", file, "--date", club.days[1]]
    for statement in ('INSERT INTO "club_participation"', 'INSERT INTO "ranking_standing"'):
        assert installed.attempt(statement, *arguments, command=KILLED).returncode == -signal.SIGKILL
        assert installed.figures() == club.figures()
    installed.run(*arguments)
    club.expect(1)
    assert installed.figures() == club.figures()


def test_a_killed_restore_leaves_what_was_there(installed, club):
    for statement in ('INSERT INTO "club_score"', 'INSERT INTO "club_changerecord" ("made_at"'):
        assert installed.attempt(statement, "restore", OTHER_CLUB, command=KILLED).returncode == -signal.SIGKILL
        assert installed.figures() == club.figures()
    assert "Players: 104" in installed.run("restore", OTHER_CLUB)
    installed.run("restore", installed.backups("before-restore")[-1])
    assert installed.figures() == club.figures()


def test_two_uploads_at_once_through_two_processes(installed, club):
    def confirm_both(*uploads):
        previews = [each.preview(club.days[week], club.pasted(shift)) for each, week, shift in uploads]
        confirming = [partial(each.confirm, preview) for (each, *_), preview in zip(uploads, previews, strict=True)]
        return at_once(*confirming)

    with installed.serving() as first, installed.serving() as second:
        one, other = Visitor(first).log_in("tc"), Visitor(second).log_in("tc")
        before = table_rows(one.get(RANKINGS))
        assert table_rows(other.get(RANKINGS)) == before

        pages = list(map(text_of, confirm_both((one, 2, 5), (other, 2, 9))))
        winner = ["The result is stored" in page for page in pages]
        assert sorted(winner) == [False, True]
        assert "already has a result" in pages[winner.index(False)]
        club.expect(2, shift=5 if winner[0] else 9)
        assert installed.figures() == club.figures()
        assert table_rows(one.get(RANKINGS)) == table_rows(other.get(RANKINGS)) != before

        club.days += [club.days[2] + WEEK]
        answers = dict(zip((one, other), confirm_both((one, 1, 1), (other, 3, 3)), strict=True))
        # Whoever comes second moves the rankings otherwise than their preview said, and is shown that first.
        [second_in_line] = [each for each, page in answers.items() if "The result is stored" not in text_of(page)]
        assert "The result is stored" in text_of(go_ahead(second_in_line, answers[second_in_line]))
        club.expect(1)
        club.expect(3)
        assert [row["ranking"] for row in installed.export("players")] == [row["ranking"] for row in export("players")]
        assert table_rows(one.get(RANKINGS)) == table_rows(other.get(RANKINGS)) == table_rows(Client().get(RANKINGS))


def test_a_hundred_members_sign_off_while_a_result_is_confirmed(installed, club):
    with installed.serving() as address:
        committee = Visitor(address).log_in("tc")
        preview = committee.preview(club.days[1], club.pasted(1))
        sign_off = {"evening": club.next_evening.id, "kind": Notice.Kind.BOTH_OFF}
        signing_off = [partial(Visitor(address).post, link, sign_off) for link in club.links]
        pages = at_once(*signing_off[:20], partial(committee.confirm, preview), *signing_off[20:])
    assert "The result is stored" in text_of(pages.pop(20))
    assert [(page.status_code, "Undo" in text_of(page)) for page in pages] == [(200, True)] * PAIRS
    assert len(installed.run("dumpdata", "club.notice", "--format=jsonl").splitlines()) == PAIRS
    club.expect(1)
    assert installed.figures() == club.figures()


def assert_survives_absence(installation, club, go_away, come_back, cause):
    installation.run("restore", club.backup)
    with installation.serving() as address:
        committee = Visitor(address).log_in("tc")
        before, preview = table_rows(committee.get(RANKINGS)), committee.preview(club.days[1], club.pasted(1))
        go_away()
        try:
            # Each of the server's threads has a connection of its own.
            for page in [committee.get(RANKINGS) for _thread in range(10)] + [committee.confirm(preview)]:
                assert (page.status_code, cause in text_of(page)) == (503, True)
            assert "certainly not in part" in text_of(page)
            assert committee.get("/health/").status_code == 503
            assert cause in installation.refusal("export", "players")
        finally:
            come_back()
        assert [table_rows(committee.get(RANKINGS)) for _thread in range(10)] == [before] * 10
        assert committee.get("/health/").content == b"ok\n"
        assert "The result is stored" in text_of(committee.confirm(preview))
    club.expect(1)
    assert installation.figures() == club.figures()


def test_postgresql_goes_away_and_comes_back(on_postgresql, database_server, club):
    assert_survives_absence(on_postgresql, club, database_server.crash, database_server.start, "cannot be reached")


def test_the_sqlite_file_becomes_unreadable_and_comes_back(on_sqlite, club):
    """As on a drive that is pulled out: connections that are open stay open, and read nonsense."""
    file, kept = on_sqlite.folder / "clubranking.sqlite3", []

    def go_away():
        with closing(sqlite3.connect(file)) as database:
            # A write makes every connection drop the pages that it remembers.
            database.execute("PRAGMA user_version = 1")
            assert database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
        kept.append(file.read_bytes())
        file.write_bytes(bytes(len(kept[0])))

    assert_survives_absence(on_sqlite, club, go_away, lambda: file.write_bytes(kept[0]), "database is damaged")


@pytest.fixture
def small_disk():
    with open_folder() as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=80m,mode=755", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("A small disk takes the right to mount one.")
        yield folder
        subprocess.run(["umount", folder], check=True)


@pytest.fixture(params=["sqlite", "postgresql"])
def on_small_disk(request, small_disk):
    if request.param == "sqlite":
        yield Installation(small_disk / "data")
    else:
        with running_postgresql(small_disk) as server:
            yield Installation(small_disk / "data", **server.new_database())


def fill(disk):
    with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
        (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free + 1))
    return disk / "ballast"


def test_a_full_disk_loses_nothing(on_small_disk, small_disk, club, tmp_path):
    on_small_disk.run("restore", club.backup)
    on_small_disk.run("backup", earlier := small_disk / "earlier.zip")
    as_it_was = earlier.read_bytes()
    with on_small_disk.serving() as address:
        committee = Visitor(address).log_in("tc")
        preview = committee.preview(club.days[1], club.pasted(1))
        make_writes_need_room(on_small_disk)
        ballast = fill(small_disk)
        page = committee.confirm(preview)
        assert (page.status_code, "The disk is full" in text_of(page)) == (503, True)
        for arguments in (
            ["import_results", DATA / "results.csv", "--add-players"],
            ["backup", earlier],
            ["restore", OTHER_CLUB],
        ):
            assert "The disk is full" in on_small_disk.refusal(*arguments)
        ballast.unlink()
        assert (on_small_disk.figures(), earlier.read_bytes()) == (club.figures(), as_it_was)
        assert "The result is stored" in text_of(committee.confirm(preview))
    club.expect(1)
    assert on_small_disk.figures() == club.figures()


def make_writes_need_room(installation):
    """Either database would first use up the room that it has taken before."""
    statement = (
        "VACUUM FULL club_score, ranking_standing"
        if "DATABASE_URL" in installation.env
        else "PRAGMA wal_checkpoint(TRUNCATE)"
    )
    installation.run("shell", "-c", f"from django.db import connection; connection.cursor().execute('{statement}')")
