"""Restoring on the setup page: on a new laptop, or after the database was lost."""

import shutil

import pytest
from django.contrib.auth.models import User

from club.models import Club, Player
from club.services.backups.automatic import automatic_backups
from club.services.backups.refreshing import copy_now
from club.services.backups.second_place import choose_second_place, second_place
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.services.accounts.first_setup import setup_token
from tests.forms import FormReader, submit
from tests.helpers import DATA, command, text_of
from tests.ranking.admin.backups.pressing import RESTORE, offered, upload

BACKUP = DATA / "released" / "backup-format-1.zip"
OWNER = {"username": "ans", "password1": "ruiten-acht", "password2": "ruiten-acht"}

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def link():
    return f"/en/start/{setup_token()}/"


@pytest.fixture
def lost_club(data_folder):
    (data_folder / "backups").mkdir()
    return shutil.copy(BACKUP, data_folder / "backups" / "2020-03-05_030000_daily.zip")


def test_a_lost_club_is_offered_its_latest_backup_first(client, link, lost_club):
    page = client.get(link)
    assert ("The latest is from 5 March 2020" in text_of(page), "password1" in page.text) == (True, False)
    preview = submit(client, page, backup=offered(page)[0])
    assert ("Wachtwoord vergeten" in text_of(preview), "What will be lost" in text_of(preview)) == (True, False)
    for _press in range(2):
        assert "A backup was restored on" in text_of(submit(client, preview))
    assert Player.objects.count() == 104
    assert client.get(f"{link}terugzetten/").status_code == 404


def test_a_new_club_is_a_deliberate_choice_and_keeps_the_lost_ones_backups(client, link, lost_club, tmp_path):
    choose_second_place(str(tmp_path))
    client.post(link, {"club_name": "De Slag", "weekday": 1, **OWNER})
    assert not User.objects.exists()
    submit(client, client.get(f"{link}?nieuw"), club_name="De Slag", weekday=1, **OWNER)
    assert (Club.get().name, automatic_backups(), second_place()) == ("De Slag", [], None)
    with pytest.raises(Refusal, match="No second place"):
        copy_now()
    assert "5 March 2020" in text_of(client.get(RESTORE)).partition("From before this club was set up")[2]


def test_a_backup_without_an_account_leads_on_to_making_the_owner(client, link, club, tmp_path):
    with write_transaction():
        Club.objects.update(name="De Slag")
        Player.objects.update(hides_name=True)
    command("backup", tmp_path / "club.zip")
    preview = upload(client, (tmp_path / "club.zip").read_bytes(), address=f"{link}terugzetten/")
    assert "This backup has no account" in text_of(preview)
    form = submit(client, preview)
    assert FormReader(form).data["club_name"] == ["De Slag"]
    submit(client, form, weekday=1, **OWNER)
    assert User.objects.get().is_superuser
    assert sorted(Player.objects.values_list("surname", flat=True)) == ["Ans", "Bep", "Cor", "Dirk"]


def test_nothing_is_restored_without_the_link_or_once_there_is_an_account(client, link, club, tmp_path):
    command("backup", file := tmp_path / "club.zip")
    assert upload(client, file.read_bytes(), address="/en/start/guessed/terugzetten/").status_code == 404
    preview = upload(client, file.read_bytes(), address=f"{link}terugzetten/")
    User.objects.create(username="ans")
    assert submit(client, preview).request["PATH_INFO"] == "/en/admin/login/"
    assert User.objects.exists()
