import re
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.helpers import DATA, text_of
from tests.operations.installation import Installation
from tests.operations.visitor import Visitor


def fetch(url):
    return Visitor(url).get("").content.decode()


def test_serve_on_an_empty_folder_prints_a_link_to_the_setup_page(on_sqlite):
    with on_sqlite.running("serve", "--port", "0", until="/start/") as printed:
        home, setup = re.findall(r"http://\S+", printed)
        assert "Naam van de club" in fetch(setup)
        assert "Spelerrankings" in fetch(home)
        assert "--paper" in fetch(f"{home}static/clubranking/shared.css")
    assert len((on_sqlite.folder / "secret_key").read_text()) > 50


def test_the_demo_serves_a_full_club_and_leaves_the_real_one_alone(tmp_path):
    real = Installation(tmp_path / "real", DATABASE_URL=f"sqlite:///{tmp_path / 'real.sqlite3'}")
    with real.running("demo", "--port", "0", until="Password") as printed:
        home = re.search(r"http://\S+", printed)[0]
        assert "Lijn C" in text_of(fetch(home))
        assert fetch(f"{home}spelerrankings/").count("<ol>") == 101
        assert "/trio/" in fetch(f"{home}parenrankings/")
        assert "Slembeker" in fetch(f"{home}competities/")
        assert len(set(re.findall(r"Seizoen \d{4}", fetch(f"{home}archief/")))) == 3
        assert "Ronde 4 van 6" in text_of(fetch(re.search(r"http://\S+/scherm/\S+", printed)[0]))
        table, code = re.search(r"(http://\S+/tafel/\S+)\s+Its code: +(\d+)", printed).groups()
        phone = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        assert "Ronde 4" in text_of(phone.open(table, f"code={code}".encode()).read().decode())
    assert list(tmp_path.iterdir()) == []


def test_a_command_before_migrate_says_so_in_dutch_without_a_traceback(tmp_path):
    assert "eerst" in Installation(tmp_path, LANGUAGE="nl").refusal("export", "players")


def wait_for_daily_backup(installation):
    for _moment in range(600):
        if installation.backups("daily"):
            return
        time.sleep(0.1)


def test_serving_makes_the_daily_backup(on_sqlite):
    on_sqlite.run("restore", DATA / "released" / "backup-format-1.zip")
    with on_sqlite.serving():
        wait_for_daily_backup(on_sqlite)
    assert "Players: 104" in on_sqlite.run("restore", *on_sqlite.backups("daily"))


def test_several_wsgi_processes_make_one_daily_backup_between_them(on_sqlite):
    on_sqlite.run("restore", DATA / "released" / "backup-format-1.zip")
    worker = [sys.executable, "-c", "import club.site.wsgi, sys; sys.stdin.read()"]
    with ExitStack() as workers:
        for _worker in range(3):
            workers.enter_context(subprocess.Popen(worker, env=on_sqlite.env, stdin=subprocess.PIPE))
        wait_for_daily_backup(on_sqlite)
        # Long enough for a second backup to come about.
        on_sqlite.run("backup", on_sqlite.folder / "by-hand.zip")
    assert len(on_sqlite.backups("daily")) == 1
