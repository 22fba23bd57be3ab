"""Setting up, following and stopping publishing in the admin."""

import re
import zipfile
from html import unescape

import pytest

from club.models import ChangeRecord
from club.services.web_space.login import published_address, stored_login
from ranking.website.publishing.old_places import clear_old_places
from ranking.website.publishing.rounds import publish_if_due
from ranking.website.publishing.timing import Settling
from ranking.website.publishing.watching import has_work
from tests.helpers import command, text_of
from tests.web_spaces import PASSWORD, USER, ftps_space, sftp_space

pytestmark = pytest.mark.usefixtures("one_page")
HOME, WEBSITE, SETTINGS = "/en/admin/", "/en/admin/website/", "/en/admin/website/instellen/"


def save(client, space, **changes):
    typed = {
        "protocol": "ftps",
        "host": f" {space.protocol}://127.0.0.1:{space.port}/",
        "user": USER,
        "password": PASSWORD,
        "folder": "\\public_html\\ranking\\",
        "address": "www.bridgeclub.example/ranking",
    }
    page = client.post(SETTINGS, typed | changes, follow=True)
    assert PASSWORD not in page.content.decode()
    return page


def press(client, page, label):
    html = page.content.decode()
    name, value = re.search(rf'<button[^>]* name="(\w+)"(?: value="([^"]*)")?>{label}<', html).groups("")
    site = dict(re.findall(r'name="(site)" value="(\w*)"', html))
    return client.post(SETTINGS, {name: unescape(value)} | site, follow=True)


def work():
    clear_old_places()
    publish_if_due()


def files_with_the_password(settings):
    return [path.name for path in settings.DATA_DIR.glob("*.json") if "sans atout" in path.read_text()]


@pytest.fixture
def owner(admin_client, space):
    """Who has set up publishing."""
    press(admin_client, save(admin_client, space), "Trust this server")
    work()
    return admin_client


def test_the_owner_confirms_the_fingerprint_once_and_the_site_goes_online(admin_client, space, settings, tmp_path):
    assert "website-status" not in admin_client.get(HOME).content.decode()
    question = save(admin_client, space)
    assert (space.fingerprint in text_of(question), space.passwords_seen, stored_login()) == (True, [], None)
    assert "The connection works" in text_of(press(admin_client, question, "Trust this server"))
    assert "The website will be updated in a moment" in text_of(admin_client.get(HOME))
    work()
    assert "The website is up to date" in text_of(admin_client.get(HOME))
    assert ("Wulp" in (space.site / "index.html").read_text(), published_address()) == (
        True,
        "https://www.bridgeclub.example/ranking/",
    )
    assert "The website is up to date" in text_of(press(admin_client, question, "Trust this server"))

    assert files_with_the_password(settings) == ["web_space.json"]
    assert "sans atout" not in admin_client.get(SETTINGS).content.decode()
    command("backup", tmp_path / "club.zip")
    with zipfile.ZipFile(tmp_path / "club.zip") as backup:
        assert not any(b"sans atout" in backup.read(name) for name in backup.namelist())


def test_a_blank_password_is_kept_for_the_same_server_only(owner, space, tmp_path):
    assert "The connection works" in text_of(save(owner, space, password="", address="club.example"))
    with ftps_space(tmp_path / "other") as other:
        assert "Fill in the password" in text_of(save(owner, other, password=""))
    assert "Fill in the password" in text_of(save(owner, space, password="", user="another"))


def test_settings_that_fail_leave_the_old_ones_in_use_and_can_be_mended_or_dropped(owner, space, settings):
    before = stored_login()
    refused = save(owner, space, folder="public-html/a")
    assert ("The folder public-html does not exist" in text_of(refused), stored_login()) == (True, before)
    press(owner, refused, "Cancel")
    assert files_with_the_password(settings) == ["web_space.json"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ({"host": f"sftp://club:{PASSWORD}@127.0.0.1"}, "The password has a field of its own"),
        ({"password": "a\r\nDELE b"}, "Type it again"),
        ({"folder": ""}, "Write it like public_html/ranking"),
        ({"host": "127.0.0.1", "port": "990"}, "an older kind of FTPS"),
    ],
)
def test_a_form_with_a_mistake_says_which(admin_client, space, typed, answer):
    assert answer in text_of(save(admin_client, space, **typed))


def test_a_changed_key_stops_publishing_until_the_owner_accepts_it(admin_client, space, tmp_path):
    with sftp_space(tmp_path / "server") as first:
        press(admin_client, save(admin_client, first), "Trust this server")
    with sftp_space(tmp_path / "server", port=first.port) as renewed:
        work()
        assert "another key or certificate than before" in text_of(admin_client.get(HOME))
        question = save(admin_client, renewed, password="")
        assert renewed.passwords_seen == []
        press(admin_client, question, "Trust this server")
        work()
    assert "The website is up to date" in text_of(admin_client.get(HOME))


def test_the_committee_can_publish_now_and_nothing_more(owner, committee, space):
    (space.site / "index.html").unlink()
    assert "Change or stop" not in text_of(committee.post(WEBSITE, follow=True))
    assert has_work(Settling(), 0)
    work()
    assert (space.site / "index.html").exists()
    assert "The website is up to date" in text_of(committee.get(f"{WEBSITE}?status"))
    assert committee.post(SETTINGS, {"stop": "remove", "site": stored_login().site_id}).status_code == 403


def test_a_site_of_other_data_is_replaced_only_when_the_owner_says_so(owner):
    ChangeRecord.objects.all().delete()
    owner.post(WEBSITE)
    work()
    assert "made from other data" in text_of(owner.get(HOME))
    press(owner, owner.get(WEBSITE), "Replace the site on the web space")
    for _time in range(2):
        work()
        assert "The website is up to date" in text_of(owner.get(HOME))
        owner.post(WEBSITE)


@pytest.mark.parametrize(("answer", "stays"), [("Remove the old pages", False), ("Leave them there", True)])
def test_after_a_move_the_owner_is_asked_about_the_old_pages(owner, space, settings, answer, stays):
    press(owner, save(owner, space, folder="public_html/new"), answer)
    work()
    assert (any(space.site.iterdir()), (space.root / "public_html/new/index.html").exists()) == (stays, True)
    assert files_with_the_password(settings) == ["web_space.json"]


def test_the_same_folder_by_another_way_is_no_move(owner, space):
    with ftps_space(space.root) as other_way:
        page = press(owner, save(owner, other_way), "Trust this server")
    assert ("The connection works" in text_of(page), "old pages" in text_of(page)) == (True, False)


def test_moving_back_takes_back_the_order_to_remove(owner, space):
    press(owner, save(owner, space, folder="public_html/new"), "Remove the old pages")
    save(owner, space)
    clear_old_places()
    assert (space.site / "index.html").exists()


@pytest.mark.parametrize(
    ("answer", "stays"), [("Stop, and remove the pages", False), ("Stop, and leave the pages", True)]
)
def test_stopping_forgets_the_password_and_the_local_copy(owner, space, settings, answer, stays):
    press(owner, owner.get(SETTINGS), answer)
    assert has_work(Settling(), 0)
    work()
    assert (any(space.site.iterdir()), files_with_the_password(settings), published_address()) == (stays, [], "")
    assert ((settings.DATA_DIR / "website").exists(), has_work(Settling(), 0)) == (False, False)


def test_a_page_opened_before_a_move_does_not_stop_the_new_site(owner, space):
    earlier = owner.get(SETTINGS)
    save(owner, space, folder="public_html/new")
    assert "have changed since this page was opened" in text_of(press(owner, earlier, "Stop, and remove the pages"))
    assert stored_login().folder == "public_html/new"
