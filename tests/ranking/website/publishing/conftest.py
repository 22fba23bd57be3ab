import hashlib

import pytest

from club.models import Player
from tests.helpers import play
from tests.web_spaces import sftp_space


@pytest.fixture(autouse=True)
def own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()


@pytest.fixture
def space(tmp_path, competition):
    play(competition, "2024-09-03", "A Wulp Snip 60", "A Kievit Grutto 40")
    with sftp_space(tmp_path / "server") as space:
        yield space


@pytest.fixture
def one_page(monkeypatch):
    """A list of names in place of the viewer, which takes seconds to make."""

    def write_site(folder, progress):
        content = " ".join(sorted(Player.objects.values_list("surname", flat=True))).encode()
        folder.mkdir(exist_ok=True)
        (folder / "index.html").write_bytes(content)
        return {"now": {"index.html": hashlib.sha256(content).hexdigest()}}

    monkeypatch.setattr("ranking.website.publishing.rounds.write_site", write_site)
