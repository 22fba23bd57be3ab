"""The owner sets the site's address in the browser, and cannot get locked out by it."""

import pytest
from django.test import Client

from club.services.site_address import configured_address
from tests.factories import PlayerFactory
from tests.helpers import text_of
from tests.laptop import publish_at

PAGE = "/en/admin/adres/"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def save(client, address, host="testserver"):
    return client.post(PAGE, {"address": address}, headers={"Host": host}, follow=True)


def is_answered(host):
    return Client().get("/admin/login/", headers={"Host": host}).status_code == 200


def test_the_address_is_answered_to_and_goes_into_letters_until_it_is_removed(admin_client):
    assert not is_answered("bridge.example:8080")
    save(admin_client, " HTTP://Bridge.Example:8080/ ")
    assert [is_answered(host) for host in ("bridge.example:8080", "127.0.0.1", "other.example")] == [True, True, False]
    letters = admin_client.post(f"/admin/leden/links/?speler={PlayerFactory().id}", {"print": ""})
    assert "http://bridge.example:8080/mijn/" in text_of(letters)
    assert "has been removed" in text_of(save(admin_client, ""))
    assert (configured_address(), is_answered("bridge.example:8080"), is_answered("")) == ("", False, False)


def test_an_https_address_switches_nothing_on_and_says_what_does(admin_client):
    assert "has to put it in CLUBRANKING_URL" in text_of(save(admin_client, "https://bridge.example"))
    page = Client().get("/admin/login/", headers={"Host": "bridge.example", "X-Forwarded-Proto": "https"})
    assert (page.status_code, page.wsgi_request.is_secure(), page.cookies["csrftoken"]["secure"]) == (200, False, "")


def test_an_owner_who_came_in_by_the_old_address_is_not_shut_out(admin_client):
    save(admin_client, "http://old.example")
    for slip in ("http://wrong.example", ""):
        save(admin_client, slip, host="old.example")
        assert is_answered("old.example")
    save(admin_client, "http://new.example")
    assert [is_answered(f"{name}.example") for name in ("old", "wrong", "new")] == [False, False, True]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        *((each, "Start with https://") for each in ("a.example", "http://a.example/b", "http://*", "http://[")),
        *((each, "Start with https://") for each in ("http://a.example:99999", "http://u:p@a.example", "http://.nl")),
        ("http://localhost:8000", "this computer only"),
        ("https://club.example", "the club's own website"),
    ],
)
def test_a_slip_is_named_and_the_old_address_stays(admin_client, slip, told):
    publish_at("https://club.example/uitslagen/")
    save(admin_client, "http://bridge.example")
    assert (told in text_of(save(admin_client, slip)), configured_address()) == (True, "http://bridge.example")


def test_the_environment_wins(admin_client, settings):
    save(admin_client, "http://stored.example")
    settings.SITE_URL = "http://set.example"
    page = save(admin_client, "http://other.example")
    assert ("http://set.example in CLUBRANKING_URL" in text_of(page), 'name="address"' in page.text) == (True, False)
    assert (configured_address(), is_answered("stored.example")) == ("http://set.example", False)


@pytest.mark.parametrize("content", ["{", '{"address": 5}', '{"address": "http://["}'])
def test_a_damaged_file_means_no_address(admin_client, tmp_path, content):
    (tmp_path / "site_address.json").write_text(content)
    assert (configured_address(), admin_client.get(PAGE).status_code, is_answered("a.example")) == ("", 200, False)
