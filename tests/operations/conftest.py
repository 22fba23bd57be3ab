import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.operations import postgresql
from tests.operations.installation import Installation


@contextmanager
def open_folder():
    """Unlike pytest's own folders, one that the user `postgres` can enter."""
    with tempfile.TemporaryDirectory(prefix="clubranking-test-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@contextmanager
def running_postgresql(folder):
    if not postgresql.programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs PostgreSQL's programs.")
    with open_folder() as log_folder:
        server = postgresql.Server(folder, log_folder)
        server.start()
        try:
            yield server
        finally:
            server.crash()


@pytest.fixture(scope="session")
def database_server():
    with open_folder() as folder, running_postgresql(folder) as server:
        yield server


@pytest.fixture
def on_sqlite(tmp_path):
    return Installation(tmp_path / "sqlite")


@pytest.fixture
def on_postgresql(tmp_path, database_server):
    return Installation(tmp_path / "postgresql", **database_server.new_database())


@pytest.fixture(params=["on_sqlite", "on_postgresql"])
def installation(request):
    return request.getfixturevalue(request.param)
