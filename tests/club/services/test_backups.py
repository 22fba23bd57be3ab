import datetime
import io
import json
import shutil
import sqlite3
from contextlib import closing
from decimal import Decimal
from functools import partial
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import CommandError
from django.utils import timezone

from club.models import ChangeRecord, Correction, Player, Scoresheet
from club.scoring.results import AVERAGE_MINUS, AVERAGE_PLUS, Ruling
from club.services.backups.automatic import Backup, automatic_backups, back_up_if_due, superfluous
from club.services.scoresheets import confirmed_boards
from ranking.services.accounts.rights import set_backup_right
from ranking.services.boards.correcting import Decision, correct_results, set_penalty
from ranking.services.boards.edits import with_ruling
from ranking.services.boards.undoing import undo_correction
from ranking.services.calendar.evenings import remove_result
from ranking.services.results.drafts import confirm_draft, discard_draft
from tests.board_files import TUESDAY, boards, hand_in, saved
from tests.bridgemate_files import bws
from tests.eventful_boards import eventful_boards
from tests.forms import submit
from tests.helpers import DATA, command, export, facts, play, table_rows, text_of

GOOD = DATA / "released" / "backup-format-1.zip"
DAY = datetime.timedelta(days=1)

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def club(competition, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    return competition


@pytest.fixture
def committee(committee, committee_member):
    set_backup_right(committee_member, True)
    return committee


def zipped(database, about='{"format": 1}'):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("about.json", about)
        archive.writestr("clubranking.sqlite3", database)
    return content.getvalue()


def altered(folder, statement):
    with ZipFile(GOOD) as archive:
        file = archive.extract("clubranking.sqlite3", folder / "unpacked")
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(statement)
    return zipped((folder / "unpacked" / "clubranking.sqlite3").read_bytes())


def assert_refused(file, cause):
    before = export("results")
    with pytest.raises(CommandError, match=cause):
        command("restore", file)
    assert (export("results"), automatic_backups()) == (before, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"",
        lambda good: b"date,line,player1,player2,score\n",
        lambda good: good[: len(good) // 2],
        lambda good: good[:9000] + bytes([good[9000] ^ 1]) + good[9001:],
        lambda good: zipped(b""),
        lambda good: zipped(b"not a database" * 100),
        lambda good: zipped(b"", about="[]"),
        lambda good: ZipFile(io.BytesIO(good)).read("clubranking.sqlite3")[:400_000],
    ],
)
def test_a_damaged_file_is_refused_before_anything_is_touched(tmp_path, damage):
    (tmp_path / "club.zip").write_bytes(damage(GOOD.read_bytes()))
    assert_refused(tmp_path / "club.zip", "is damaged, or not a Clubranking backup; nothing was changed")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("DELETE FROM club_player WHERE id = 1", "is damaged"),
        ("DROP TABLE club_holiday", "is damaged"),
        ("ALTER TABLE club_player DROP COLUMN email", "is damaged"),
        ("UPDATE club_score SET value = 'veel' WHERE id = 400", "is damaged"),
        ("UPDATE club_evening SET date = 'dinsdag' WHERE id = 5", "is damaged"),
        ("INSERT INTO django_migrations VALUES (999, 'club', '9999_later', '2046-01-01')", "a later version"),
    ],
)
def test_a_backup_that_is_not_whole_is_refused(tmp_path, statement, cause):
    (tmp_path / "club.zip").write_bytes(altered(tmp_path, statement))
    assert_refused(tmp_path / "club.zip", cause)


def test_a_later_format_a_missing_file_and_a_folder_are_named(tmp_path):
    (tmp_path / "later.zip").write_bytes(zipped(b"", about='{"format": 2}'))
    assert_refused(tmp_path / "later.zip", "a later version")
    assert_refused(tmp_path / "missing.zip", "missing.zip cannot be opened: there is no such file")
    assert_refused(tmp_path, "cannot be opened")


def test_a_backup_that_a_browser_has_unpacked_is_restored(tmp_path):
    shutil.unpack_archive(GOOD, tmp_path / "unpacked")
    assert "Players: 104" in command("restore", tmp_path / "unpacked")


def test_backup_does_not_overwrite_a_database_or_make_folders(tmp_path):
    database = shutil.copy(DATA / "released" / "first-version.sqlite3", tmp_path)
    for file, cause in [(database, "or a database"), (tmp_path, "is a folder"), (tmp_path / "a/b.zip", "cannot be")]:
        with pytest.raises(CommandError, match=cause):
            command("backup", file)
    assert [each.name for each in tmp_path.iterdir()] == ["first-version.sqlite3"]


def test_the_committee_downloads_a_backup_that_puts_a_mistake_right(committee, club, tmp_path):
    before, ranking = export("results"), table_rows(committee.get("/spelerrankings/"))
    download = submit(committee, committee.get("/en/admin/back-up/"))
    assert download["Content-Disposition"] == f'attachment; filename="clubranking-{timezone.localdate()}.zip"'
    assert json.loads(ZipFile(io.BytesIO(download.content)).read("about.json"))["format"] == 1
    assert Session.objects.get().session_key.encode() not in ZipFile(io.BytesIO(download.content)).read(
        "clubranking.sqlite3"
    )
    (tmp_path / "club.zip").write_bytes(download.content)

    play(club, "2024-09-10", "A Ans Els 30", "A Cor Dirk 70")
    mistaken, els = export("results"), Player.objects.get(surname="Els")
    assert table_rows(committee.get("/spelerrankings/")) != ranking
    assert "Players: 4, evenings played: 1" in command("restore", tmp_path / "club.zip")
    assert (export("results"), table_rows(committee.get("/spelerrankings/"))) == (before, ranking)
    assert (ChangeRecord.objects.first().who, ChangeRecord.objects.first().kind) == ("clubranking restore", "restore")
    assert Player.objects.create(surname="Frits").id > els.id

    committee.force_login(User.objects.get())
    assert "None has been made yet" in text_of(committee.get("/en/admin/back-up/"))
    command("restore", automatic_backups()[0].path)
    assert export("results") == mistaken


def test_boards_deals_a_draft_and_corrections_come_back_and_can_be_worked_on(club, tmp_path):
    evening = hand_in(club, eventful_boards(1, lines="AB", pairs=4, date=TUESDAY + 7 * DAY)).evenings[0]
    uncorrected = export("boards"), export("results")
    ruled = min(confirmed_boards(evening).results)
    ruling = partial(with_ruling, ruling=Ruling(AVERAGE_PLUS, AVERAGE_MINUS))
    [correction] = correct_results(evening, [ruled], Correction.Kind.RULING, ruling, Decision("te laat"))
    bridgemate = bws(boards(date=TUESDAY + 14 * DAY))
    command("import_results", saved(tmp_path, bridgemate, "avond.bws"), "--draft")
    draft = Scoresheet.objects.get(state="draft")
    set_penalty(draft.evening, draft.pairs.first().id, Decimal("1.25"), Decision("telefoon"))
    before = facts()
    assert all(before[table] for table in ("club_tableresult", "club_deal", "club_correction"))
    command("backup", tmp_path / "club.zip")

    discard_draft(draft.evening)
    remove_result(evening)
    command("restore", tmp_path / "club.zip")
    assert facts() == before
    assert bytes(draft.upload.source.files.get().content) == bridgemate

    evening.refresh_from_db()
    assert (export("boards"), export("results")) != uncorrected
    undo_correction(evening, correction.id)
    assert (export("boards"), export("results")) == uncorrected
    assert confirm_draft(draft.evening, "once").scores == 4
    assert hand_in(club, boards(date=TUESDAY + 21 * DAY)).table_results == 12


def test_one_backup_a_day_is_made_and_only_its_own_old_files_go(committee, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    for name in ["mine.zip", *(f"2020-01-{day:02}_030000_daily.zip" for day in range(1, 11))]:
        (folder / name).touch()
    assert "The automatic backups have stopped" in text_of(committee.get("/en/admin/back-up/"))
    back_up_if_due()
    back_up_if_due()
    days = [each.made_at.date() for each in automatic_backups()]
    assert days == [*(datetime.date(2020, 1, day) for day in range(5, 11)), timezone.localdate()]
    assert (folder / "mine.zip").exists()
    assert "have stopped" not in text_of(committee.get("/en/admin/back-up/"))


def thinned_daily(days):
    kept = []
    for day in days:
        kept.append(Backup(datetime.datetime.combine(day, datetime.time()), "daily", None))
        kept = [each for each in kept if each not in superfluous(kept, day)]
    return [each.made_at.date() for each in kept]


def test_years_of_daily_backups_leave_two_weeks_and_a_years_months():
    last = datetime.date(2030, 6, 20)
    months = [datetime.date(2029 + month // 12, month % 12 + 1, 1) for month in range(6, 18)]
    kept = thinned_daily(last - back * DAY for back in range(500, -1, -1))
    assert kept == months + [last - back * DAY for back in range(14, -1, -1)]


@pytest.mark.parametrize(("name", "value"), [("CAN_SERIALIZE", False), ("MOST_BYTES_IN_MEMORY", 1000)])
def test_an_older_sqlite_or_a_large_club_makes_its_copy_in_the_data_folder(tmp_path, monkeypatch, name, value):
    monkeypatch.setattr(f"club.services.backups.saving.{name}", value)
    command("backup", tmp_path / "club.zip")
    assert list((tmp_path / "scratch").iterdir()) == []
    assert "Players: 4" in command("restore", tmp_path / "club.zip")
