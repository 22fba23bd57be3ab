import sys

import pytest

from tests.operations.installation import Installation


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"CLUBRANKING_URL": "ranking.example.org"}, "CLUBRANKING_URL"),
        ({"CLUBRANKING_URL": "https://example.org/ranking"}, "CLUBRANKING_URL"),
        ({"CLUBRANKING_URL": "https://[example.org"}, "CLUBRANKING_URL"),
        ({"CLUBRANKING_SMTP": "mail.example.org"}, "CLUBRANKING_SMTP"),
        ({"CLUBRANKING_SMTP": "smtp://localhost:25"}, "CLUBRANKING_MAIL_FROM"),
        ({"DATABASE_URL": "localhost/club"}, "DATABASE_URL"),
        ({"DATABASE_URL": "mysql://club@localhost/club"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://club:pass/word@localhost/club"}, "DATABASE_URL"),
    ],
)
def test_a_wrong_setting_is_named_and_nothing_is_stored(tmp_path, settings, named):
    assert named in Installation(tmp_path, **settings).refusal("migrate")
    assert [file.name for file in tmp_path.iterdir()] == ["secret_key"]


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "CLUBRANKING_DATA" in Installation(tmp_path / "file" / "data").refusal("migrate")


def test_check_lists_every_fault_with_a_hint(tmp_path):
    done = Installation(tmp_path, CLUBRANKING_URL="example.org", DATABASE_URL="club").attempt("check")
    assert (done.returncode, done.stderr.count("HINT: It must look like")) == (1, 2)


def test_a_wsgi_server_does_not_start_with_a_wrong_setting(tmp_path):
    wrong = Installation(tmp_path, CLUBRANKING_URL="example.org")
    done = wrong.attempt("import club.site.wsgi", command=[sys.executable, "-c"])
    assert (done.returncode, "CLUBRANKING_URL" in done.stderr.splitlines()[-1]) == (1, True)
