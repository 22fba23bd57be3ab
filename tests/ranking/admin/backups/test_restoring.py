"""Restoring in the browser. What a restore keeps is in `tests/ranking/management/test_restore.py`."""

import errno
import io
import os
import time
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

from club.models import ChangeRecord, Player
from club.services.backups.automatic import automatic_backups
from club.services.backups.saving import write_backup
from club.services.backups.waiting_files import remove_abandoned_files
from ranking.services.accounts.rights import set_backup_right
from tests.factories import UserFactory
from tests.forms import FormReader, submit
from tests.helpers import DATA, command, export, play, table_rows, text_of
from tests.ranking.admin.backups.pressing import RESTORE, pick_newest, upload
from tests.ranking.management.test_rebuild import empty_tables

OLD_VERSION = (DATA / "released" / "backup-format-1.zip").read_bytes()

pytestmark = pytest.mark.django_db(transaction=True)


def backup_now():
    write_backup(content := io.BytesIO())
    return content.getvalue()


def zipped(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def restores():
    return ChangeRecord.objects.filter(kind="restore").count()


def test_the_owner_sees_what_is_lost_restores_and_undoes_it(club, admin_client, admin_user, data_folder):
    backup, before, ranking = backup_now(), export("results"), table_rows(Client().get("/spelerrankings/"))
    play(club, "2024-09-10", "A Ans Els 30", "A Cor Dirk 70")
    play(club, "2024-09-03", "A Ans Bep 55", "A Cor Dirk 45", replace=True)
    (colleague := Client()).force_login(UserFactory(username="bep"))
    after = export("results")
    assert table_rows(Client().get("/spelerrankings/")) != ranking

    preview = upload(admin_client, backup)
    for sentence in (
        "Players 4 Seasons 1 Evenings with a result 1 Last result 3 September 2024",
        "The result of 1 evening: 10 September 2024.",
        "Corrections to 1 result: 3 September 2024.",
        "1 player who was added since: Els.",
        "admin (owner account)",
        "No longer able to log in: bep.",
    ):
        assert sentence in text_of(preview)
    assert export("results") == after

    login = submit(admin_client, preview)
    assert login.request["PATH_INFO"] == "/en/admin/login/"
    for page in (login, colleague.get("/en/admin/", follow=True)):
        assert "A backup was restored on" in text_of(page)
    assert (export("results"), table_rows(Client().get("/spelerrankings/"))) == (before, ranking)
    assert (ChangeRecord.objects.first().who, ChangeRecord.objects.first().after) == ("admin", [{"value": "club.zip"}])
    assert list(data_folder.glob("restoring/*/backup")) == []

    admin_client.force_login(admin_user)
    preview = pick_newest(admin_client)
    assert "The result of 1 evening comes back" in text_of(preview)
    submit(admin_client, preview)
    assert export("results") == after


def test_a_colleagues_change_after_the_preview_is_shown_before_it_is_lost(club, admin_client):
    preview = upload(admin_client, backup_now())
    assert "Nothing: no change has been made" in text_of(preview)
    play(club, "2024-09-10", "A Ans Bep 30", "A Cor Dirk 70")
    anew = submit(admin_client, preview)
    assert ("someone changed something" in text_of(anew), "10 September 2024" in text_of(anew)) == (True, True)
    assert (restores(), automatic_backups()) == (0, [])
    submit(admin_client, anew)
    assert restores() == 1


def test_pressing_twice_at_once_and_again_later_restores_once(club, admin_client, admin_user):
    form = FormReader(upload(admin_client, backup_now())).data

    def press(_time):
        (client := Client()).cookies.load(admin_client.cookies.output(header="", sep=";"))
        try:
            return client.post(RESTORE, form).url
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        assert all(url.startswith("/en/admin/login/") for url in pool.map(press, range(2)))
    (again := Client()).force_login(admin_user)
    again.post(RESTORE, form)
    assert (restores(), len(automatic_backups())) == (1, 1)


def test_another_clubs_backup_of_an_older_version_is_called_that_and_restored(club, admin_client):
    preview = upload(admin_client, OLD_VERSION)
    assert "This backup is of another club" in text_of(preview)
    assert "Your account is not an owner account in this backup" in text_of(preview)
    submit(admin_client, preview)
    assert (Player.objects.count(), User.objects.filter(username="admin").exists()) == (104, False)


def test_a_file_that_will_not_do_is_explained_and_not_kept(club, admin_client, data_folder):
    before = export("results")
    for content, cause in [
        (b"", "<b>x.zip is damaged, or not a Clubranking backup"),
        (b"date,line\n", "is damaged, or not"),
        (OLD_VERSION[:-2000], "copy it again"),
        (zipped({"letter.txt": "Beste leden"}), "is damaged, or not"),
        (zipped({"about.json": '{"format": 2}', "clubranking.sqlite3": ""}), "a later version"),
    ]:
        answer = upload(admin_client, content, name="<b>x.zip")
        assert (cause.replace("<b>", "&lt;b&gt;") in answer.text, "<b>x" in answer.text) == (True, False)
    for sent, cause in [
        ({}, "Choose a file first"),
        ({"backup": "gone"}, "no longer there"),
        ({"waiting": "..", "cancel": ""}, "no longer waiting"),
    ]:
        assert cause in text_of(admin_client.post(RESTORE, sent))
    assert (export("results"), list(data_folder.glob("restoring/*"))) == (before, [])


def test_a_backup_that_was_unpacked_is_taken_zipped_again_or_as_its_database(club, admin_client):
    with ZipFile(io.BytesIO(backup_now())) as archive:
        files = {f"club/{name}": archive.read(name) for name in archive.namelist()}
    again = text_of(upload(admin_client, zipped(files | {"__MACOSX/club/._clubranking.sqlite3": "x"})))
    assert ("Players 4" in again, "the file does not say" in again) == (True, False)
    assert "the file does not say" in text_of(upload(admin_client, files["club/clubranking.sqlite3"]))


def test_a_disk_without_room_for_the_present_data_restores_nothing(club, admin_client, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    backup = backup_now()
    play(club, "2024-09-10", "A Ans Bep 30", "A Cor Dirk 70")
    preview, before = upload(admin_client, backup), export("results")
    monkeypatch.setattr(os, "fsync", full)
    assert "The disk is full" in text_of(submit(admin_client, preview))
    assert (export("results"), restores()) == (before, 0)


def test_an_upload_that_is_declined_or_abandoned_is_removed(club, admin_client, data_folder):
    declined, abandoned = (upload(admin_client, backup_now()) for _time in range(2))
    submit(admin_client, declined, cancel="")
    remove_abandoned_files()
    [waiting] = data_folder.glob("restoring/*")
    os.utime(waiting, (time.time() - 3 * 3600,) * 2)
    remove_abandoned_files()
    assert "no longer waiting" in text_of(submit(admin_client, abandoned))
    assert (waiting.exists(), restores()) == (False, 0)


def test_whoever_may_download_a_backup_may_not_restore_one(committee, committee_member):
    set_backup_right(committee_member, True)
    assert upload(committee, OLD_VERSION).status_code == 403
    assert committee.post("/admin/back-up/tweede-plek/", {"stop": ""}).status_code == 403
    assert RESTORE not in committee.get("/en/admin/back-up/").text


def test_the_page_about_missing_figures_leads_the_owner_to_a_button_that_mends_them(club, admin_client):
    empty_tables()
    broken = admin_client.get("/en/clubkampioenen/")
    assert (broken.status_code, "/en/admin/back-up/herberekenen/" in broken.text) == (503, True)
    done = submit(admin_client, admin_client.get("/en/admin/back-up/herberekenen/"))
    assert "The figures have been worked out again" in text_of(done)
    assert command("rebuild", "--check") == "All stored figures are right.\n"
