"""Hand-made folders, sent to real servers."""

import gzip
import hashlib
import itertools
import json
import os
import shutil

import pytest

from club.services.web_space.folder import OWN_FOLDER
from club.services.web_space.ftps import FtpsServer
from club.services.web_space.login import Login
from club.services.web_space.sending import Sent, Site, remove_site, send_site
from club.services.web_space.sftp import SftpServer
from club.services.web_space.trouble import Cause, Trouble
from tests.web_spaces import sftp_space

# Each file holds a word, and then the names of the files that it links to.
BEFORE = {"index.html": "one old/a/jan.html site.css", "old/a/jan.html": "Jan", "site.css": "green"}
AFTER = {"index.html": "two new/piet.html site.css", "new/piet.html": "Piet z.css", "site.css": "green", "z.css": "red"}


def anything(mark):
    return True


@pytest.fixture
def send(tmp_path):
    def send(space, files, mark="", may_replace=anything, **options):
        """Each folder at the top is a part."""
        parts = {}
        for name, text in files.items():
            (path := tmp_path / "local" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            parts.setdefault(name.split("/")[0] if "/" in name else "", {})[name] = hashlib.sha256(
                text.encode()
            ).hexdigest()
        return send_site(Login(**space.login), Site(tmp_path / "local", parts, mark), may_replace, **options)

    return send


def online(space):
    files = [path for path in space.site.rglob("*") if path.is_file() and path.parent.name != OWN_FOLDER]
    return {path.relative_to(space.site).as_posix(): path.read_text() for path in files}


def put_by_hand(space, name, text="theirs"):
    (space.site / name).parent.mkdir(parents=True, exist_ok=True)
    (space.site / name).write_text(text)


def trouble_of(action, *arguments, **options):
    with pytest.raises(Trouble) as raised:
        action(*arguments, **options)
    return raised.value


def test_only_what_has_changed_is_sent_and_what_is_gone_is_removed_with_its_folders(space, send):
    assert (send(space, BEFORE).files, online(space)) == (3, BEFORE)
    assert send(space, BEFORE) == Sent(0, 0, 0)
    sent = send(space, AFTER)
    assert (sent.files, sent.removed, online(space), (space.site / "old").exists()) == (3, 1, AFTER, False)


def test_odd_names_and_empty_and_large_files_arrive(space, send):
    files = {"één twee/[a] *.html": "", "-l": "x" * 200_000, ".htaccess": "hidden"}
    send(space, files)
    assert (online(space), send(space, files, checks_all=True).files) == (files, 0)


def test_the_web_server_can_read_everything_whatever_the_servers_habit(space, send):
    usual = os.umask(0o077)
    try:
        send(space, BEFORE)
    finally:
        os.umask(usual)
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in [space.site, *space.site.rglob("*")]}
    assert modes == {(True, 0o755), (False, 0o644)}


def break_off_after(patch, steps):
    """The line goes dead at a step that changes something. A file that is being written arrives by half."""
    count = itertools.count()

    def breaking(action):
        def act(server, path, *more):
            if next(count) < steps:
                return action(server, path, *more)
            if action.__name__ == "write":
                action(server, path, more[0][: len(more[0]) // 2])
            raise Trouble(Cause.BROKEN_OFF)

        return act

    for kind, name in itertools.product([FtpsServer, SftpServer], ["write", "rename", "remove", "make_folder"]):
        patch.setattr(kind, name, breaking(getattr(kind, name)))


@pytest.mark.parametrize(("renames_onto_files", "next_site"), [(True, BEFORE), (False, AFTER)])
def test_a_break_at_any_step_leaves_whole_pages_and_the_next_round_mends_all(
    tmp_path, send, monkeypatch, renames_onto_files, next_site
):
    with sftp_space(tmp_path / "server") as space:
        space.renames_onto_files = renames_onto_files
        send(space, BEFORE)
        shutil.copytree(space.site, tmp_path / "before")
        for steps in itertools.count():
            shutil.rmtree(space.site)
            shutil.copytree(tmp_path / "before", space.site)
            with monkeypatch.context() as patch:
                break_off_after(patch, steps)
                try:
                    send(space, AFTER)
                    break
                except Trouble:
                    pass
            found = online(space)
            for name, text in found.items():
                assert text in (BEFORE.get(name), AFTER.get(name))
                assert set(text.split()[1:]) <= found.keys()
            assert "index.html" in found or not renames_onto_files
            send(space, next_site)
            assert online(space) == next_site
            # The index, and a list for each of the two parts.
            assert len(list((space.site / OWN_FOLDER).iterdir())) == 3
    assert steps > 15


def test_a_first_upload_that_is_broken_off_twice_goes_on_where_it_was(space, send):
    files = {f"season/{number}.html": "page" for number in range(9)} | {"index.html": "front"}

    def stop_at_four(done, total):
        if done == 4:
            raise Trouble(Cause.BROKEN_OFF)

    for _time in range(2):
        trouble_of(send, space, files, progress=stop_at_four)
    assert "index.html" not in online(space)
    assert (send(space, files).files, online(space)) == (2, files)


def test_another_computer_finishes_what_one_began(space, send, settings, monkeypatch):
    with monkeypatch.context() as patch:
        break_off_after(patch, 9)
        trouble_of(send, space, BEFORE)
    assert online(space)
    for path in settings.DATA_DIR.iterdir():
        path.unlink()
    send(space, AFTER)
    assert online(space) == AFTER


def test_a_server_that_does_not_rename_onto_a_file_is_served_too(space, send):
    space.renames_onto_files = False
    send(space, BEFORE)
    send(space, AFTER)
    assert online(space) == AFTER


def test_the_clubs_own_files_stay_through_publishing_and_removing(space, send):
    theirs = {"photo.jpg": "theirs", "old/a/notes.txt": "theirs"}
    for name in theirs:
        put_by_hand(space, name)
    send(space, BEFORE)
    send(space, AFTER)
    assert online(space) == AFTER | theirs
    remove_site(Login(**space.login), anything)
    assert (online(space), sorted(path.name for path in space.site.iterdir())) == (theirs, ["old", "photo.jpg"])


@pytest.mark.parametrize("name", ["index.html", "index.php", "old/a/JAN.html", ".htaccess"])
def test_nothing_is_sent_if_a_file_of_the_clubs_own_is_in_the_way(space, send, name):
    put_by_hand(space, name)
    trouble = trouble_of(send, space, BEFORE | {".htaccess": "ours"})
    assert (trouble.cause, trouble.name.lower(), online(space)) == (Cause.NOT_OURS, name.lower(), {name: "theirs"})


def test_what_was_removed_by_hand_comes_back(space, send):
    send(space, BEFORE)
    shutil.rmtree(space.site)
    assert (send(space, BEFORE).files, online(space)) == (3, BEFORE)
    shutil.rmtree(space.site / "old")
    assert (send(space, BEFORE).files, online(space)) == (1, BEFORE)
    (space.site / "old/a/jan.html").unlink()
    assert (send(space, BEFORE, checks_all=True).files, online(space)) == (1, BEFORE)


def test_a_record_that_points_outside_our_folder_is_not_followed(space, send):
    send(space, BEFORE)
    (home := space.site.parent / "index.html").write_text("the club's")
    outside = ["../index.html", "/public_html/index.html", "old/../../index.html", "..\\index.html", "a\r\nb", 7]
    path = space.site / OWN_FOLDER / "index.json.gz"
    index = json.loads(gzip.decompress(path.read_bytes()))
    index |= {"under_way": outside, "lists": [*index["lists"], "../../index.html"]}
    path.write_bytes(gzip.compress(json.dumps(index).encode()))
    assert (send(space, AFTER).removed, home.read_text()) == (1, "the club's")


def test_a_site_made_from_other_data_is_neither_replaced_nor_removed(space, send):
    send(space, BEFORE, mark="theirs")
    is_ours = "ours".__eq__
    assert trouble_of(send, space, AFTER, may_replace=is_ours).to_accept == "theirs"
    assert trouble_of(remove_site, Login(**space.login), is_ours).cause == Cause.OTHER_CLUB
    assert online(space) == BEFORE


def test_a_full_web_space_keeps_its_pages(space, send):
    send(space, BEFORE)
    space.is_full = True
    assert (trouble_of(send, space, AFTER).cause, online(space)) == (Cause.FULL, BEFORE)


def test_old_seasons_add_next_to_nothing_to_what_is_sent(tmp_path, send):
    def bytes_for_an_evening(seasons):
        old = {f"{season}/{page}.html": f"{season}{page}" for season in range(seasons) for page in range(5)}
        with sftp_space(tmp_path / f"server{seasons}") as space:
            send(space, old | {"index.html": "a" * 5000})
            return send(space, old | {"index.html": "b" * 5000}).bytes

    assert bytes_for_an_evening(20) < 1.1 * bytes_for_an_evening(2)
