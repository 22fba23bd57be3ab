import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.forms import submit
from tests.helpers import DATA, text_of
from tests.operations.installation import COMMAND, Installation
from tests.operations.visitor import Visitor

OWNER = {"username": "ans", "password1": "klaveren-zeven", "password2": "klaveren-zeven"}
# The program, on a laptop whose wifi has the number that is in the file `wifi`.
ON_A_MADE_UP_WIFI = """
import os, pathlib
from club.services import hall_wifi
from club.site.cli import main
number = pathlib.Path(os.environ["CLUBRANKING_DATA"]).with_name("wifi")
hall_wifi.local_networks = lambda: [hall_wifi.Network("Wi-Fi", number.read_text())]
main()
"""


def eventually(look):
    for _moment in range(1200):
        if found := look():
            return found
        time.sleep(0.1)
    raise AssertionError("It did not happen.")


class Laptop(Installation):
    def __init__(self, folder, running):
        self.running_copies, self.opened = running, folder / "opened"
        self.opened.touch()
        (browser := folder / "browser").write_text(f'#!/bin/sh\necho "$1" >> "{self.opened}"\n')
        browser.chmod(0o755)
        super().__init__(folder / "data", BROWSER=str(browser))

    def begin(self, *arguments, command=COMMAND):
        printed = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        # Under `nohup` it would inherit the order to ignore a closed terminal.
        before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
        copy = subprocess.Popen([*command, "start", *map(str, arguments)], env=self.env, **printed)
        signal.signal(signal.SIGHUP, before)
        self.running_copies.enter_context(copy)
        self.running_copies.callback(copy.kill)
        return copy

    def next_page(self):
        """The site's address, and the path that the browser was sent to."""
        link, *others = eventually(lambda: self.opened.read_text().split())
        self.opened.write_text("\n".join(others))
        return re.fullmatch("(http://[^/]+)(.*)", link).groups()


@pytest.fixture
def laptop(tmp_path):
    with ExitStack() as running:
        yield Laptop(tmp_path, running)


def stopped(copy, how=signal.SIGTERM):
    copy.send_signal(how)
    printed = copy.communicate(timeout=120)[0]
    assert (copy.returncode, "Traceback" in printed, "has stopped." in printed) == (0, False, True), printed
    return printed


def set_up(site, path):
    owner = Visitor(site)
    assert submit(owner, owner.get(path), club_name="De Slag", weekday=1, **OWNER).request["PATH_INFO"] == "/admin/"
    return owner


def test_two_starts_at_once_give_one_copy_which_later_ones_find(laptop):
    copies = [laptop.begin("--port", 0), laptop.begin("--port", 0)]
    [second] = eventually(lambda: [each for each in copies if each.poll() is not None])
    assert (second.returncode, "running already" in second.stdout.read()) == (0, True)
    (site, setup), (same_site, other_setup) = laptop.next_page(), laptop.next_page()
    assert site == same_site
    assert "Naam van de club" in text_of(Visitor(site).get(other_setup))
    set_up(site, setup)

    laptop.run("start")
    assert laptop.next_page() == (site, "/admin/")
    laptop.run("start", "--recover")
    assert "Nieuw wachtwoord" in text_of(Visitor(site).get(laptop.next_page()[1]))

    record = laptop.folder / "running.json"
    record.write_text(record.read_text().replace('"version": "', '"version": "older'))
    assert "Another version of Clubranking is still running" in laptop.refusal("start")

    copies.remove(second)
    assert "LEAVE THIS WINDOW OPEN" in stopped(copies[0], signal.SIGHUP)
    # The club was set up seconds before the stop.
    assert len(list(laptop.folder.glob("backups/*.zip"))) >= 1


def test_a_port_that_is_taken_gives_way_to_one_that_stays_also_after_a_crash(laptop):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        copy = laptop.begin("--port", taken)
        site, _path = laptop.next_page()
        assert urlsplit(site).port != taken
        copy.kill()
        assert f"Another program uses port {taken}" in copy.communicate()[0]
        assert "Cannot listen" in laptop.refusal("serve", "--port", taken)
    copy = laptop.begin()
    same_site, setup = laptop.next_page()
    assert (same_site, Visitor(site).get(setup).status_code) == (site, 200)
    assert "Another program" not in stopped(copy)


def test_a_damaged_database_is_kept_and_the_browser_offers_the_backup(laptop):
    (laptop.folder / "backups").mkdir(parents=True)
    backup = (DATA / "released" / "backup-format-1.zip").read_bytes()
    (laptop.folder / "backups" / "2025-01-07_200000_daily.zip").write_bytes(backup)
    (database := laptop.folder / "clubranking.sqlite3").write_bytes(b"no database" * 1000)
    copy = laptop.begin("--port", 0)
    site, setup = laptop.next_page()
    assert "The latest is from 7 January 2025" in text_of(Visitor(site).get(f"/en{setup}"))
    assert "was damaged" in stopped(copy)
    [kept] = laptop.folder.glob("damaged-*/clubranking.sqlite3")
    assert kept.read_bytes() == b"no database" * 1000

    with closing(sqlite3.connect(database)) as data, data:
        data.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('club', '9999_later', '2099-01-01')")
    refused = laptop.attempt("start", "--port", 0)
    assert (refused.returncode, "from a later version" in refused.stderr) == (1, True)
    assert "from a later version" in (laptop.folder / "errors.log").read_text()


def answers(number, port):
    with socket.socket() as phone:
        return phone.connect_ex((number, port)) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more loopback numbers, to play a wifi.")
def test_the_wifi_gets_in_while_it_is_allowed_under_the_laptops_present_number(laptop, tmp_path):
    (tmp_path / "wifi").write_text("127.0.0.2")
    copy = laptop.begin("--port", 0, command=[sys.executable, "-c", ON_A_MADE_UP_WIFI])
    site, setup = laptop.next_page()
    owner, port = set_up(site, setup), urlsplit(site).port
    assert not answers("127.0.0.2", port)

    submit(owner, owner.get("/admin/wifi/"), allow="")
    assert f"http://127.0.0.2:{port}" in text_of(owner.get("/admin/"))
    assert "De Slag" in text_of(Visitor(f"http://127.0.0.2:{port}").get("/"))
    assert Visitor(f"http://127.0.0.2:{port}", Host="elsewhere.example").get("/").status_code == 400

    (tmp_path / "wifi").write_text("127.0.0.3")
    eventually(lambda: f"http://127.0.0.3:{port}" in text_of(owner.get("/admin/")))
    assert not answers("127.0.0.2", port)

    with closing(HTTPConnection("127.0.0.3", port, timeout=60)) as phone:
        phone.request("GET", "/health/")
        assert phone.getresponse().read() == b"ok\n"
        submit(owner, owner.get("/admin/wifi/"), shut="")
        assert (phone.sock.recv(1), answers("127.0.0.3", port)) == (b"", False)
    stopped(copy)
    assert "elsewhere.example" in (laptop.folder / "errors.log").read_text()
