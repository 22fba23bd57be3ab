"""The real command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from tests.helpers import ROOT, text_of

# `.ci/run` also runs these tests on a copy that pip has installed.
INSTALLED = os.environ.get("CLUBRANKING_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, str(ROOT / "manage.py")]


def environment(folder):
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    return inherited | {"CLUBRANKING_DATA": str(folder)}


@contextmanager
def running(arguments, env, until):
    """What the command prints, up to the line that contains `until`."""
    with subprocess.Popen([*COMMAND, *arguments, "--port", "0"], env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = ""
            for line in server.stdout:
                printed += line
                if until in line:
                    break
            yield printed
        finally:
            server.terminate()


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        return response.read().decode()


def test_serve_on_an_empty_folder_prints_a_link_to_the_setup_page(tmp_path):
    with running(["serve"], environment(tmp_path), until="/start/") as printed:
        home, setup = re.findall(r"http://\S+", printed)
        assert "Naam van de club" in fetch(setup)
        assert "Spelerrankings" in fetch(home)
        assert "--paper" in fetch(f"{home}static/clubranking/shared.css")
    assert len((tmp_path / "secret_key").read_text()) > 50


def test_the_demo_serves_a_full_club_and_leaves_the_real_one_alone(tmp_path):
    env = environment(tmp_path / "real") | {"DATABASE_URL": f"sqlite:///{tmp_path / 'real.sqlite3'}"}
    with running(["demo"], env, until="Password") as printed:
        home = re.search(r"http://\S+", printed)[0]
        assert "Lijn C" in text_of(fetch(home))
        assert fetch(f"{home}spelerrankings/").count("<ol>") == 100
        assert len(set(re.findall(r"Seizoen \d{4}", fetch(f"{home}archief/")))) == 3
    assert list(tmp_path.iterdir()) == []


def test_a_command_before_migrate_says_so_in_dutch_without_a_traceback(tmp_path):
    env = environment(tmp_path) | {"LANGUAGE": "nl"}
    done = subprocess.run([*COMMAND, "export", "players"], env=env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "eerst" in done.stderr
