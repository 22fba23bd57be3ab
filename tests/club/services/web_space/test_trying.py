"""Trying a login: what is wrong is named, and no password goes to a server that has not proved who it is."""

import socket
import sys
from dataclasses import replace

import pytest

from club.services.refusal import Refusal
from club.services.web_space.login import Login
from club.services.web_space.pasted import PastedServer, read_address, read_folder, read_server
from club.services.web_space.trouble import Cause, Trouble
from club.services.web_space.trying import try_login
from tests.helpers import free_port
from tests.web_spaces import PASSWORD, ftps_space, sftp_space


def login_for(space, **changes):
    return Login(**space.login | changes)


def trouble_with(space, **changes):
    with pytest.raises(Trouble) as raised:
        try_login(login_for(space, **changes))
    assert PASSWORD not in f"{raised.value} {raised.value.detail}"
    return raised.value


@pytest.fixture
def trust(monkeypatch, tmp_path):
    def trust(space):
        (tmp_path / "authority.pem").write_bytes(space.authority)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    return trust


def test_a_server_that_is_not_known_gets_no_password(space):
    unknown, changed = trouble_with(space, fingerprint=""), trouble_with(space, fingerprint="another")
    assert unknown.cause == {"ftps": Cause.UNTRUSTED, "sftp": Cause.UNKNOWN_KEY}[space.protocol]
    assert (changed.cause, space.passwords_seen) == (Cause.CHANGED_KEY, [])
    assert unknown.to_accept == changed.to_accept == space.fingerprint


def test_a_computer_that_cannot_load_the_library_for_sftp_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "club.services.web_space.sftp", None)
    with sftp_space(tmp_path / "server") as space:
        assert trouble_with(space).cause == Cause.NO_LIBRARY


def test_a_valid_certificate_needs_no_question_and_ends_a_pin(tmp_path, trust):
    with ftps_space(tmp_path / "server") as space:
        trust(space)
        assert [try_login(login_for(space, fingerprint=pin)).fingerprint for pin in ("", "of last year")] == ["", ""]


def test_a_certificate_for_another_name_gives_that_name(tmp_path, trust):
    with ftps_space(tmp_path / "server", certified_name="web12.hosting.example") as space:
        trust(space)
        trouble = trouble_with(space, fingerprint="")
    assert (trouble.cause, trouble.name, space.passwords_seen) == (Cause.OTHER_NAME, "web12.hosting.example", [])


def test_plain_ftp_gets_no_password(tmp_path):
    with ftps_space(tmp_path / "server", has_tls=False) as space:
        assert (trouble_with(space).cause, space.passwords_seen) == (Cause.NO_TLS, [])


def test_each_mistake_has_its_own_cause(space):
    assert trouble_with(space, password="wrong").cause == Cause.WRONG_PASSWORD
    assert trouble_with(space, port=free_port()).cause == Cause.NO_ANSWER
    assert trouble_with(space, protocol={"ftps": "sftp", "sftp": "ftps"}[space.protocol]).cause == Cause.OTHER_PROTOCOL
    mistyped = trouble_with(space, folder="public-html/ranking")
    assert (mistyped.cause, mistyped.name, mistyped.detail) == (Cause.NO_FOLDER, "public-html", "/: public_html")
    assert "You probably mean public_html/ranking" in str(trouble_with(space, folder="ranking"))
    (space.site.parent / "index.php").write_text("the club's site")
    assert trouble_with(space, folder="public_html").cause == Cause.NOT_OURS
    space.is_read_only = True
    assert trouble_with(space).cause == Cause.NO_RIGHT
    space.is_full = True
    assert trouble_with(space).cause == Cause.FULL


@pytest.mark.parametrize(
    ("number", "cause"), [(socket.EAI_NONAME, Cause.UNKNOWN_HOST), (socket.EAI_AGAIN, Cause.OFFLINE)]
)
def test_a_name_that_cannot_be_looked_up_is_told_from_having_no_internet(space, monkeypatch, number, cause):
    def fail(*arguments):
        raise socket.gaierror(number, "")

    monkeypatch.setattr(socket, "getaddrinfo", fail)
    assert trouble_with(space).cause == cause


def test_a_server_that_stays_silent_is_given_up(space, monkeypatch):
    for module in ("server", "sftp"):
        monkeypatch.setattr(f"club.services.web_space.{module}.SECONDS_TO_CONNECT", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert trouble_with(space, port=silent.getsockname()[1]).cause == Cause.NO_ANSWER


def test_one_folder_is_recognised_under_another_name_and_protocol(tmp_path):
    with ftps_space(tmp_path / "server") as one, sftp_space(tmp_path / "server") as other:
        first = try_login(login_for(one))
        second = try_login(login_for(other, folder="/public_html/ranking"))
        elsewhere = try_login(replace(first, folder="public_html/elsewhere"))
    assert first.site_id == second.site_id != elsewhere.site_id


@pytest.mark.parametrize(
    ("read", "pasted", "meant"),
    [
        (read_server, " FTP.Club.example : 21 ", PastedServer("ftp.club.example", 21, "", "")),
        (read_server, "sftp://jan@club.example/", PastedServer("club.example", None, "sftp", "")),
        (read_server, "ftp:\\\\club.example\\www\\a%20b\\", PastedServer("club.example", None, "ftps", "/www/a b")),
        (read_server, "café.example", PastedServer("xn--caf-dma.example", None, "", "")),
        (read_server, "[::1]:2222", PastedServer("::1", 2222, "", "")),
        (read_folder, " /public_html//ranking/ ", "/public_html/ranking"),
        (read_folder, "~\\www\\de ranking\\", "www/de ranking"),
        (read_address, "www.Club.example/de ranking/index.html", "https://www.club.example/de%20ranking/"),
        (read_address, "http://club.example:8080?a#b", "http://club.example:8080/"),
    ],
)
def test_what_people_paste_is_understood(read, pasted, meant):
    assert read(pasted) == meant


@pytest.mark.parametrize(
    ("read", "pasted"),
    [
        *((read_server, text) for text in ["a b", "a:0", "a:99999", "a:b", "a..b", "[", "gopher://a", "jan:pw@a"]),
        *((read_folder, text) for text in ["www/../..", "C:\\site", "a\r\nb"]),
        *((read_address, text) for text in ["javascript:alert(1)", "ftp://club.example", "https://", "a:b@c.example"]),
    ],
)
def test_what_cannot_be_meant_is_refused(read, pasted):
    with pytest.raises(Refusal):
        read(pasted)
