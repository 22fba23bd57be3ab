"""The copy off this disk. A stick is a folder that counts as another disk while it is plugged in."""

import datetime
import errno
import os
from types import SimpleNamespace

import pytest
from django.db.models import F
from django.utils import timezone

from club.models import ChangeRecord
from club.services.backups import drives
from club.services.backups.automatic import STAMP, Backup, automatic_backups, back_up_if_due, backups_in, superfluous
from club.services.backups.last_copy import Copy, note_copy
from club.services.backups.refreshing import back_up_settled_changes
from club.services.backups.second_place import copy_to_second_place, second_place, stop_copying
from club.services.transactions import write_transaction
from tests.factories import PlayerFactory
from tests.helpers import play, text_of
from tests.ranking.admin.backups.pressing import RESTORE, offered

PLACE, BACKUP = "/en/admin/back-up/tweede-plek/", "/en/admin/back-up/"

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("club")]


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (stick := (media := tmp_path / "media") / "E").mkdir(parents=True)

    def mounted():
        return [SimpleNamespace(mountpoint=str(each), fstype="vfat", opts="rw") for each in media.iterdir()]

    monkeypatch.setattr("psutil.disk_partitions", mounted)
    monkeypatch.setattr(drives, "MOUNTED_UNDER", (str(media),))
    monkeypatch.setattr(drives, "is_on_this_disk", lambda folder: not folder.is_relative_to(media))
    return stick


def choose(client, folder):
    return text_of(client.post(PLACE, {"folder": str(folder)}, follow=True))


def home(client):
    return text_of(client.get("/en/admin/"))


def copies_on(stick):
    return [each.reason for folder in stick.glob("Clubranking-backups-*") for each in backups_in(folder)]


def let_pass(**time):
    """Move the changes and the backups into the past."""
    passed = datetime.timedelta(**time)
    ChangeRecord.objects.update(made_at=F("made_at") - passed)
    for made_at, reason, path in automatic_backups():
        path.rename(path.with_name(f"{made_at - passed:{STAMP}}_{reason}.zip"))


def test_a_stick_that_is_found_gets_a_copy_at_once_from_which_any_laptop_can_restore(admin_client, stick):
    assert "There is no copy of the club's data off this computer yet" in home(admin_client)
    assert f'name="found" value="{stick}"' in admin_client.get(PLACE).text
    admin_client.post(PLACE, {"found": stick})
    assert (copies_on(stick), f", in {stick}." in home(admin_client)) == (["daily"], True)
    assert "In the second place" in text_of(admin_client.get(RESTORE))

    admin_client.post(PLACE, {"stop": ""})
    automatic_backups()[0].path.unlink()
    [key] = offered(admin_client.get(RESTORE))
    assert "Players 4" in text_of(admin_client.post(RESTORE, {"backup": key}))


def test_a_path_that_will_not_do_is_explained_and_the_earlier_place_stays(admin_client, stick, data_folder):
    assert "has been copied" in choose(admin_client, f' "{stick}" ')
    for typed, cause in [
        ("Bridge", "whole path"),
        (stick / "absent", "There is no folder"),
        (stick / ("x" * 300), "There is no folder"),
        (f"{stick}\0", "There is no folder"),
        (data_folder / "backups", "own data folder"),
    ]:
        assert cause in choose(admin_client, typed)
    assert (second_place().folder, len(list(stick.iterdir()))) == (str(stick), 1)


def test_a_folder_on_the_same_disk_counts_only_if_it_is_synced(admin_client, tmp_path, monkeypatch):
    (folder := tmp_path / "OneDrive" / "Bridge").mkdir(parents=True)
    assert "on the same disk" in choose(admin_client, folder)
    assert "There is no copy" in home(admin_client)
    monkeypatch.setenv("OneDrive", str(folder.parent))
    assert "on the same disk" not in choose(admin_client, folder)
    assert f", in {folder}." in home(admin_client)


def test_only_the_chosen_stick_is_written_to_whatever_its_letter(admin_client, committee, stick, tmp_path):
    choose(admin_client, stick)
    pocket = stick.rename(tmp_path / "pocket")
    assert "cannot be found" in text_of(admin_client.post(BACKUP, {"copy": ""}, follow=True))
    assert ("cannot be found" in home(committee), stick.exists()) == (True, False)

    stick.mkdir()
    copy_to_second_place()
    assert list(stick.iterdir()) == []

    plugged_in = pocket.rename(stick.with_name("F"))
    copy_to_second_place()
    assert (copies_on(plugged_in), list(stick.iterdir())) == (["daily", "latest"], [])
    assert ("cannot be found" in home(committee), f", in {plugged_in}." in home(committee)) == (False, True)


def test_a_full_stick_keeps_its_copies_and_is_warned_of(admin_client, stick, monkeypatch):
    def full(_file):
        if any(stick.rglob("*.part")):
            raise OSError(errno.ENOSPC, "No space left on device")

    choose(admin_client, stick)
    let_pass(hours=1)
    files = sorted(stick.rglob("*"))
    monkeypatch.setattr(os, "fsync", full)
    copy_to_second_place()
    assert ("There is no room" in home(admin_client), sorted(stick.rglob("*"))) == (True, files)


def test_old_copies_go_by_the_same_rule_and_nobody_elses_files(admin_client, stick):
    choose(admin_client, stick)
    [earlier_installation] = stick.iterdir()
    stop_copying()
    choose(admin_client, stick)
    ours = stick / second_place().subfolder
    for folder in (stick, earlier_installation, ours):
        for name in ["mine.zip", *(f"2020-01-{day:02}_030000_daily.zip" for day in range(1, 11))]:
            (folder / name).touch()
    admin_client.post(BACKUP, {"copy": ""})
    old = [len(list(folder.glob("2020-*"))) for folder in (stick, earlier_installation, ours)]
    assert (old, (ours / "mine.zip").exists()) == ([10, 10, 6], True)


def test_a_result_is_backed_up_once_it_has_settled_and_lesser_changes_wait_longer(club):
    def reasons_after(**time):
        let_pass(**time)
        back_up_settled_changes()
        return [each.reason for each in automatic_backups()]

    let_pass(minutes=1)
    back_up_if_due()
    assert reasons_after(minutes=1) == ["daily"]
    with write_transaction():
        PlayerFactory()
    assert reasons_after(minutes=1) == ["daily"]
    assert reasons_after(minutes=15) == ["daily", "latest"]

    let_pass(minutes=1)
    play(club, "2024-09-10", "A Ans Bep 30", "A Cor Dirk 70")
    before = automatic_backups()
    back_up_settled_changes()
    assert automatic_backups() == before
    reasons_after(minutes=1)
    assert automatic_backups()[-1].moment > ChangeRecord.objects.first().made_at


def test_backups_after_changes_do_not_push_out_a_weekly_laptops_daily_ones():
    evenings = [datetime.datetime(2030, 1, 1, 19) + datetime.timedelta(weeks=week) for week in range(7)]
    made = [
        Backup(evening + datetime.timedelta(hours=hours), "latest" if hours else "daily", None)
        for evening in evenings
        for hours in (0, 1, 3)
    ]

    def kept(days_later):
        gone = superfluous(made, evenings[-1].date() + datetime.timedelta(days_later))
        return [each.made_at.hour for each in made if each not in gone]

    assert (kept(0), kept(90)) == ([19] * 4 + [19, 22] * 2 + [19, 20, 22], [19] * 7 + [22])


def test_a_download_counts_and_is_warned_of_only_when_changes_have_long_gone_without(admin_client, club):
    let_pass(days=60)
    note_copy(Copy(timezone.now() - datetime.timedelta(days=50)))
    assert ("is a download" in home(admin_client), "two weeks" in home(admin_client)) == (True, False)
    play(club, "2024-09-10", "A Ans Bep 30", "A Cor Dirk 70")
    assert "The latest changes are not in it yet" in home(admin_client)
    let_pass(days=15)
    assert "more than two weeks" in home(admin_client)
    admin_client.post(BACKUP)
    assert "two weeks" not in home(admin_client)
