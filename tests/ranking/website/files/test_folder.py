import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO

import pytest
from django.core.management import CommandError
from django.db import connection
from django.urls import reverse

from club.models import Competition
from club.services.transactions import write_transaction
from ranking.website.files.writing import write_site
from tests.helpers import command
from tests.plain_files import exported, files_in


@write_transaction()
def rename(competition, slug):
    Competition.objects.filter(id=competition.id).update(slug=slug)


def test_our_files_that_are_gone_are_removed_and_other_files_stay(competition, tmp_path):
    (tmp_path / "competitie/dinsdag").mkdir(parents=True)
    (tmp_path / "competitie/dinsdag/foto.jpg").write_text("theirs")
    assert "index.html" in command("export_site", tmp_path)
    rename(competition, "avond")
    listed = {file: digest for part in write_site(tmp_path).values() for file, digest in part.items()}

    assert [path.name for path in (tmp_path / "competitie/dinsdag").iterdir()] == ["foto.jpg"]
    ours = {name: content for name, content in files_in(tmp_path).items() if "foto" not in name}
    assert listed == {name: sha256(content).hexdigest() for name, content in ours.items()}


@pytest.mark.parametrize("name", ["index.html", "archief"])
def test_a_file_of_someone_else_in_the_way_stops_it_before_anything_is_written(db, tmp_path, name):
    (tmp_path / name).write_text("theirs")
    with pytest.raises(CommandError, match=f"{name} is already there"):
        command("export_site", tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "theirs")]


@pytest.mark.parametrize("folder", ["file", "file/site"])
def test_a_file_is_no_folder(db, tmp_path, folder):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Choose a folder"):
        command("export_site", tmp_path / folder)


def test_a_run_that_is_cut_short_is_put_right_by_the_next_even_if_its_change_was_undone(competition, tmp_path):
    def stop(done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    at_first = exported(tmp_path)
    rename(competition, "avond")
    with pytest.raises(KeyboardInterrupt):
        write_site(tmp_path, stop)
    assert files_in(tmp_path) != at_first
    rename(competition, "dinsdag")
    assert exported(tmp_path) == at_first


def test_lost_and_damaged_files_come_back_and_the_others_keep_their_date(db, tmp_path):
    at_first, untouched = exported(tmp_path), (tmp_path / "uitleg/index.html").stat().st_mtime_ns
    (tmp_path / "index.html").unlink()
    (tmp_path / "archief/index.html").write_text("")
    assert exported(tmp_path) == at_first
    (tmp_path / ".clubranking/record.json").write_text("{")
    assert exported(tmp_path) == at_first
    assert (tmp_path / "uitleg/index.html").stat().st_mtime_ns == untouched


def test_a_record_cannot_make_it_remove_a_file_outside_the_folder(db, tmp_path):
    write_site(tmp_path / "site")
    (tmp_path / "letter.txt").touch()
    gone = {"inputs": "", "files": {"../letter.txt": ["", 0], str(tmp_path / "letter.txt"): ["", 0]}}
    record = json.loads((file := tmp_path / "site/.clubranking/record.json").read_text())
    file.write_text(json.dumps({"moment": "", "parts": {**record["parts"], "gone": gone}}))
    write_site(tmp_path / "site")
    assert (tmp_path / "letter.txt").exists()


def test_of_two_threads_at_once_one_does_the_work(transactional_db, tmp_path):
    def write(_number):
        made = []
        try:
            return write_site(tmp_path, lambda done, _total: made.append(done)), bool(made)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        (one, one_worked), (other, other_worked) = threads.map(write, range(2))
    assert one == other
    assert one_worked != other_worked


def test_the_committee_downloads_the_same_files_as_a_zip(competition, committee, tmp_path):
    assert "some minutes" in committee.get(reverse("site_download")).text
    response = committee.get(reverse("site_download"), {"download": "zip"})
    archive = zipfile.ZipFile(BytesIO(b"".join(response.streaming_content)))
    assert {name: archive.read(name) for name in archive.namelist()} == exported(tmp_path)
