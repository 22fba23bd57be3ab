"""The owner chooses who may download a backup."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from ranking.services.accounts.rights import grant_committee_rights
from tests.factories import UserFactory
from tests.forms import submit
from tests.helpers import DATA, command

BACKUP = "/admin/back-up/"


def downloads(username):
    """Whether the account gets a backup. The home page offers one to exactly those who do."""
    client = Client()
    client.force_login(User.objects.get(username=username))
    is_offered = BACKUP in client.get("/admin/").content.decode()
    assert [ask(BACKUP).status_code for ask in (client.get, client.post)] == [200 if is_offered else 403] * 2
    return is_offered


@pytest.mark.parametrize("ticked", [{}, {"may_download_backup": "on"}])
def test_a_new_account_downloads_a_backup_only_if_the_owner_says_so(admin_client, ticked):
    form = admin_client.get("/admin/auth/user/add/")
    submit(admin_client, form, username="bep", password1="ruiten-acht", password2="ruiten-acht", **ticked)
    assert downloads("bep") == bool(ticked)


def test_the_right_is_given_outlasts_another_change_and_is_taken_away(admin_client, committee_member):
    def change(**fields):
        submit(admin_client, admin_client.get(f"/admin/auth/user/{committee_member.id}/change/"), **fields)
        return downloads(committee_member.username)

    assert [change(may_download_backup="on"), change(first_name="Bep"), change(may_download_backup=[])] == [
        True,
        True,
        False,
    ]


def test_the_owner_always_downloads_a_backup(admin_user):
    assert downloads(admin_user.username)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("file", ["first-version.sqlite3", "backup-format-1.zip"])
def test_accounts_from_an_older_backup_keep_the_right_and_later_ones_do_not_get_it(file, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    command("restore", DATA / "released" / file)
    UserFactory(username="bep").groups.add(grant_committee_rights())
    command("backup", tmp_path / "later.zip")
    command("restore", tmp_path / "later.zip")
    assert not User.objects.get(username="tc").is_superuser
    assert (downloads("tc"), downloads("bep")) == (True, False)
