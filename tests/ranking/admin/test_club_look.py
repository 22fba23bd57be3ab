import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from club.models import Club, LogoFile
from club.services.web_space.login import Login, store_login
from tests.forms import submit
from tests.helpers import command, play, text_of
from tests.pictures import saved, two_halves

PAGE = "/en/admin/club/club/1/change/"


@pytest.fixture
def save(competition, admin_client):
    play(competition, "2024-09-03", "A Ans Bep 50")

    def save(page=None, **changes):
        return submit(admin_client, page or admin_client.get(PAGE), **changes)

    save(name="De Slag")
    return save


def picture(name="Ons Embleem.png", size=(200, 100)):
    return SimpleUploadedFile(name, saved(two_halves(size)))


def extra_files(address="/uitslagen/"):
    return re.findall(r'"(/huisstijl/[^"]+|[^"]+/embedded[^"]+)"', Client().get(address).text)


def test_a_club_that_sets_neither_loads_nothing_more(save):
    assert (Club.get().colour, extra_files()) == ("", [])


def test_the_logo_and_colour_are_files_that_a_browser_may_keep_until_they_get_another_name(save):
    save(new_logo=picture(), colour="#FFDD00")
    sheet, logo = map(Client().get, first := extra_files())
    assert (sheet["Content-Type"], "--masthead: #ffdd00" in sheet.text) == ("text/css", True)
    assert (logo["Content-Type"], logo.content[:4], "immutable" in logo["Cache-Control"]) == (
        "image/png",
        b"\x89PNG",
        True,
    )
    assert extra_files("/en/uitleg/") == extra_files("/admin/login/") == first

    save(new_logo=picture(size=(600, 100)), colour="#1a3f8b")
    assert [Client().get(address).status_code for address in first + extra_files()] == [404, 404, 200, 200]
    assert (LogoFile.objects.count(), "wide-logo" in Client().get("/").text) == (1, True)


def test_a_page_does_not_read_the_picture(save):
    save(new_logo=picture())
    with CaptureQueriesContext(connection) as queries:
        assert len(extra_files()) == 1
    assert [query for query in queries if "logofile" in query["sql"]] == []


def test_either_can_be_removed_and_saving_something_else_keeps_both(save):
    assert "Present logo" in text_of(save(new_logo=picture(), colour="#ffdd00"))
    save(name="De Laatste Slag")
    sheet, _logo = extra_files()
    save(removes_logo="on")
    assert (extra_files(), LogoFile.objects.exists()) == ([sheet], False)
    save(removes_colour="on")
    assert extra_files() == []


def test_a_new_choice_wins_from_the_tick_that_removes_the_old(save):
    save(new_logo=picture(), colour="#ffdd00")
    save(new_logo=picture("nieuw.png"), removes_logo="on", colour="#1a3f8b", removes_colour="on")
    assert (Club.get().logo[:6], Club.get().colour) == ("nieuw-", "#1a3f8b")


@pytest.mark.parametrize("name", ["標誌.png", '"><b>' + "lang" * 40 + ".png", ".png"])
def test_any_file_name_gives_a_working_address(save, name):
    save(new_logo=picture(name))
    assert [Client().get(address).status_code for address in extra_files()] == [200]


def test_the_change_log_names_the_file(save, admin_client):
    save(new_logo=picture(), colour="#ffdd00")
    assert "Club colour: #ffdd00 Logo: ons-embleem-" in text_of(admin_client.get("/en/admin/logboek/"))


@pytest.mark.django_db(transaction=True)
def test_a_backup_brings_both_back(save, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    save(new_logo=picture(), colour="#ffdd00")
    before = {address: Client().get(address).content for address in extra_files()}
    command("backup", tmp_path / "club.zip")
    save(removes_logo="on", removes_colour="on")
    command("restore", tmp_path / "club.zip")
    assert (len(before), {address: Client().get(address).content for address in extra_files()}) == (2, before)


def test_a_refused_file_or_colour_names_the_cause_and_keeps_the_old(save):
    save(new_logo=picture(), colour="#ffdd00")
    before = extra_files()
    refused = save(new_logo=SimpleUploadedFile("logo.png", b"%PDF-1.4"), name="Andere naam")
    assert ("of the kind PDF" in text_of(refused), 'value="Andere naam"' in refused.text) == (True, True)
    refused = text_of(save(colour="red;}", new_logo=picture("nieuw.png")))
    assert ("Write a colour as" in refused, "Choose it again" in refused, extra_files()) == (True, True, before)


def test_an_older_page_leaves_a_colleagues_logo_and_colour_alone(save, admin_client):
    older = admin_client.get(PAGE)
    save(new_logo=picture(), colour="#ffdd00")
    before = extra_files()
    save(older, name="De Laatste Slag")
    assert (Club.get().name, extra_files()) == ("De Laatste Slag", before)

    refused = save(older, new_logo=picture("ander.png"))
    assert ("Logo: ons-embleem-" in text_of(refused), "Choose it again" in text_of(refused)) == (True, True)
    assert Client().get(before[1]).status_code == 200
    save(refused, new_logo=picture("ander.png"))
    assert Club.get().logo.startswith("ander-")


def test_the_code_for_the_clubs_website_leads_to_where_members_can_see_the_results(save, settings, tmp_path):
    settings.DATA_DIR, settings.SITE_URL = tmp_path, "http://127.0.0.1:8000"
    assert "iframe" not in save().text
    assert "cannot reach this computer" in text_of(save(websites="club.example"))

    settings.SITE_URL = "https://ranking.example"
    assert '<iframe src="https://ranking.example/uitslagen/#zonder-kop"' in html.unescape(save().text)
    store_login(Login("sftp", "club.example", 22, "club", "geheim", "www/stand", "https://club.example/stand/"))
    assert 'src="https://club.example/stand/uitslagen/index.html#zonder-kop"' in html.unescape(save().text)
