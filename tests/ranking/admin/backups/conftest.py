import pytest

from club.services.backups import drives
from tests.helpers import play


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path, monkeypatch):
    """On a computer that has no sticks and no synced folders."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    monkeypatch.setattr("psutil.disk_partitions", list)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for variable in (*drives.ONEDRIVE_VARIABLES, "LOCALAPPDATA"):
        monkeypatch.delenv(variable, raising=False)
    return settings.DATA_DIR


@pytest.fixture
def club(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    return competition
