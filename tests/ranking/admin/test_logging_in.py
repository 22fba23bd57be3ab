import datetime
import re

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db.models import F
from django.test import Client

from tests.factories import UserFactory
from tests.forms import submit
from tests.helpers import command, text_of

RIGHT = "klaveren-zeven"
CLUB_WIFI = "192.0.2.1"

pytestmark = pytest.mark.django_db


def log_in(name, password, address=CLUB_WIFI):
    return Client(REMOTE_ADDR=address).post("/en/admin/login/", {"username": name, "password": password})


@pytest.fixture
def locked():
    UserFactory(username="truus")
    assert [log_in("truus", "fout").status_code for _attempt in range(5)] == [200] * 4 + [429]


def test_five_wrong_passwords_lock_one_name_at_one_address_for_a_quarter_of_an_hour(locked):
    assert "Try again in a quarter of an hour" in text_of(log_in("truus", RIGHT))
    assert log_in(UserFactory().username, RIGHT).status_code == 302
    assert log_in("truus", RIGHT, address="192.0.2.2").status_code == 302
    assert log_in("truus", RIGHT).status_code == 429
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - datetime.timedelta(minutes=16))
    assert log_in("truus", RIGHT).status_code == 302


def test_a_mistyped_password_is_not_stored(locked):
    assert "fout" not in str(list(AccessAttempt.objects.values()))


def test_the_command_line_gives_a_locked_account_a_new_password(locked):
    password = command("recover_account", "truus").split()[-1]
    assert [log_in("truus", each).status_code for each in (RIGHT, password)] == [200, 302]


def test_the_command_line_lists_the_accounts_and_makes_a_new_owner(client, committee_member):
    with pytest.raises(CommandError, match=f"These exist: {committee_member.username}"):
        command("recover_account", "opvolger")
    with pytest.raises(CommandError, match="valid username"):
        command("recover_account", "de opvolger", "--owner")
    password = command("recover_account", "opvolger", "--owner").split()[-1]
    client.post("/admin/login/", {"username": "opvolger", "password": password})
    assert committee_member.username in text_of(client.get("/admin/auth/user/"))


def test_a_new_password_from_the_owner_unlocks_the_account(locked, admin_client):
    account = admin_client.get(f"/en/admin/auth/user/{User.objects.get(username='truus').id}/change/")
    assert "Owner account" in text_of(account)
    form = admin_client.get(re.search(r'href="([^"]+)">Give a new password', account.content.decode())[1])
    assert "too short" in text_of(submit(admin_client, form, password1="kort", password2="kort"))
    submit(admin_client, form, password1="schoppen-negen", password2="schoppen-negen")
    assert log_in("truus", "schoppen-negen").status_code == 302
