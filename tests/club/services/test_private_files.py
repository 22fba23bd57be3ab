from pathlib import Path

import pytest

from club.services.private_files import forget_private, read_private, store_private


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def in_use_at_first(monkeypatch, method, times):
    """As on Windows, while another process has the file open."""
    real, refusals = getattr(Path, method), [PermissionError()] * times

    def attempt(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **options)

    monkeypatch.setattr("club.services.whole_files.RETRIES", 2)
    monkeypatch.setattr(Path, method, attempt)


@pytest.mark.parametrize("method", ["replace", "read_bytes", "unlink"])
def test_a_file_that_is_in_use_for_a_moment_is_waited_for(monkeypatch, method):
    in_use_at_first(monkeypatch, method, times=2)
    store_private("login", {"password": "één"})
    assert read_private("login") == {"password": "één"}
    forget_private("login")
    assert read_private("login") == {}


def test_a_failed_write_leaves_the_old_values_and_no_copy_of_the_new(monkeypatch, tmp_path):
    store_private("login", {"password": "oud"})
    in_use_at_first(monkeypatch, "replace", times=3)
    with pytest.raises(PermissionError):
        store_private("login", {"password": "nieuw"})
    assert (read_private("login"), [file.name for file in tmp_path.iterdir()]) == ({"password": "oud"}, ["login.json"])
