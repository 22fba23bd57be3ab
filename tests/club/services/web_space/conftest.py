import pytest

from tests.web_spaces import SPACES


@pytest.fixture(autouse=True)
def own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()


@pytest.fixture(params=SPACES)
def space(request, tmp_path):
    with SPACES[request.param](tmp_path / "server") as space:
        yield space
