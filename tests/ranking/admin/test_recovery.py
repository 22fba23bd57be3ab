"""An owner who has forgotten the password, and is at the laptop."""

import datetime
import logging

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from club.models import ChangeRecord
from ranking.services.accounts.recovery_link import recovery_path
from tests.factories import UserFactory
from tests.forms import submit
from tests.helpers import text_of

NEW = "ruiten-boer-negen"
PAGE = "/en/start/wachtwoord/nieuw/"


@pytest.fixture(autouse=True)
def owner(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return UserFactory(username="truus", is_superuser=True)


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


def opened(browser):
    return browser.get("/en" + recovery_path())


def choose(browser, page, password=NEW, **fields):
    return submit(browser, page, **{"password1": password, "password2": password} | fields)


def log_in(name, password):
    return Client().post("/en/admin/login/", {"username": name, "password": password})


def has_new_password(name="truus"):
    return User.objects.get(username=name).check_password(NEW)


def test_the_owner_gets_back_in_past_the_lock_and_other_sessions_end(browser, owner, client):
    client.force_login(owner)
    locked_out = [log_in("truus", "fout") for _attempt in range(5)][-1]
    assert (locked_out.status_code, "Wachtwoord vergeten" in text_of(locked_out)) == (429, True)
    assert "Your user name is truus" in text_of(choose(browser, opened(browser)))
    assert (browser.get("/admin/").status_code, client.get("/admin/").status_code) == (200, 302)
    assert log_in("truus", NEW).status_code == 302
    record = ChangeRecord.objects.get(kind="accounts")
    assert (record.who, record.after[0]["private"], NEW in str(record.after)) == ("truus", ["password"], False)


def test_the_login_page_says_what_to_do(client):
    assert "owner account can give you a new one" in text_of(client.get("/en/admin/login/"))


def test_the_page_names_the_owners_and_takes_no_other_account(browser, committee_member):
    UserFactory(username="kees", is_superuser=True)
    page = opened(browser)
    assert [name in text_of(page) for name in ("kees", "truus", committee_member.username)] == [True, True, False]
    assert "valid choice" in text_of(choose(browser, page, username=committee_member.username))
    choose(browser, page, username="kees")
    assert (has_new_password("kees"), has_new_password("truus")) == (True, False)


@pytest.mark.parametrize("name", ["truus", "opvolger"])
def test_without_an_active_owner_an_old_or_new_account_becomes_one(browser, name):
    User.objects.update(is_active=False)
    page = opened(browser)
    assert "one of these: truus" in text_of(page)
    assert "valid username" in text_of(choose(browser, page, username="de opvolger"))
    choose(browser, page, username=name)
    assert browser.get("/admin/auth/user/").status_code == 200


def test_without_any_account_the_link_leads_to_the_setup(browser):
    User.objects.all().delete()
    assert "Naam van de club" in text_of(browser.get(recovery_path(), follow=True))


def test_looking_and_slips_leave_the_link_and_a_new_password_uses_it_up(browser):
    path = "/en" + recovery_path()
    _first_look, page = browser.get(path), browser.get(path)
    assert "too short" in text_of(choose(browser, page, "kort"))
    slip = choose(browser, page, password2="anders")
    assert ("didn’t match" in text_of(slip), NEW in slip.text, has_new_password()) == (True, False, False)
    choose(browser, slip)
    for again in (browser.get(path), choose(Client(), page, "een-heel-ander-woord")):
        assert (again.status_code, "has been used" in text_of(again), has_new_password()) == (404, True, True)


def test_a_link_ends_with_a_newer_one_and_after_a_quarter_of_an_hour(browser, monkeypatch):
    older, newer = opened(browser), opened(browser)
    assert choose(browser, older).status_code == 404
    later = timezone.now() + datetime.timedelta(minutes=16)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert (choose(browser, newer).status_code, has_new_password()) == (404, False)


@pytest.mark.parametrize("key", ["", "geraden", "é"])
@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "::1", "Forwarded": "for=::1"}])
def test_coming_from_loopback_grants_nothing(key, headers):
    recovery_path()
    visitor = Client(REMOTE_ADDR="127.0.0.1", headers={"Host": "127.0.0.1:8000", **headers})
    form = {"sleutel": key, "username": "truus", "password1": NEW, "password2": NEW}
    for answer in (visitor.get(PAGE, {"sleutel": key}), visitor.post(PAGE, form)):
        assert (answer.status_code, "truus" in answer.text, has_new_password()) == (404, False, False)
    for owners_page in ("/admin/e-mail/instellen/", "/admin/adres/"):
        assert visitor.post(owners_page, {"address": "http://bridge.example"}).url.startswith("/admin/login/")


def test_the_key_is_in_no_file_log_cache_or_referrer(browser, tmp_path, caplog):
    caplog.set_level(logging.INFO, "django")
    path = recovery_path()
    key, page = path.partition("=")[2], browser.get(path)
    assert (page["Referrer-Policy"], "no-store" in page["Cache-Control"]) == ("no-referrer", True)
    assert key not in (tmp_path / "recovery_link.json").read_text()
    choose(browser, page)
    browser.get(path)
    assert ("Not Found" in caplog.text, key in caplog.text) == (True, False)
