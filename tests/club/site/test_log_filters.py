import pytest
from django.test import Client


@pytest.mark.parametrize(
    ("path", "logged"),
    [
        ("/mijn/verysecret/", "/mijn/..."),
        ("/en/mijn/verysecret/", "/en/mijn/..."),
        ("/tafel/verysecret/", "/tafel/..."),
        ("/scherm/1/verysecret/", "/scherm/..."),
        ("/start/verysecret/terugzetten/", "/start/..."),
        ("/uitslagen/", "/uitslagen/"),
    ],
)
def test_a_request_that_fails_is_logged_without_its_secret(db, caplog, monkeypatch, path, logged):
    monkeypatch.setattr("django.middleware.common.CommonMiddleware.process_request", lambda *arguments: 1 / 0)
    assert Client(raise_request_exception=False).get(path).status_code == 500
    assert caplog.messages == [f"Internal Server Error: {logged}"]
