"""What can be tried of the container without a Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import pytest
import yaml

from tests.helpers import ROOT, free_port
from tests.operations.installation import Installation
from tests.operations.postgresql import PASSWORD
from tests.operations.visitor import Visitor

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SITE = "ranking.example.org"


def compose(**settings):
    """Docker Compose's own reading of the file, with these settings and no others."""
    if not shutil.which("docker-compose"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs docker-compose.")
    with tempfile.NamedTemporaryFile(suffix=".env") as empty:
        command = ["docker-compose", "--env-file", empty.name, "--profile", "https", "config"]
        env = {"PATH": os.environ["PATH"], **settings}
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    return yaml.safe_load(compose(POSTGRES_PASSWORD=PASSWORD, CLUBRANKING_URL=f"https://{SITE}").stdout)["services"]


@pytest.fixture
def container(services, database_server, tmp_path):
    """The app with the environment that Compose gives it, and a real server in place of the database's container."""
    settings, database = dict(services["app"]["environment"]), services["database"]["environment"]
    assert database["POSTGRES_PASSWORD"] == PASSWORD
    in_compose = f"{database['POSTGRES_USER']}@database/{database['POSTGRES_USER']}"
    here = database_server.new_database()["DATABASE_URL"].removeprefix("postgres://")
    assert in_compose in settings["DATABASE_URL"]
    return Installation(tmp_path, **settings | {"DATABASE_URL": settings["DATABASE_URL"].replace(in_compose, here)})


def test_the_start_command_and_the_health_check_work_on_postgresql_behind_a_proxy(container):
    check, start = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
    assert "no issues" in container.run("check", "--deploy", "--fail-level", "WARNING")

    port = free_port()
    is_healthy = partial(container.attempt, check[2].replace("8000", str(port)), command=[sys.executable, check[1]])
    container.env["no_proxy"] = "*"

    def ask(path, **headers):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", path, headers={"Host": SITE, **headers})
            return connection.getresponse()

    assert start[0] == "clubranking"
    with container.running(*start[1:], "--port", str(port), until="/start/") as printed:
        assert is_healthy().returncode == 0
        assert ask("/uitleg/").headers["Location"] == f"https://{SITE}/uitleg/"
        proxied = {"X-Forwarded-Proto": "https"}
        setup = ask(re.search(f"https://{SITE}(/start/.*)", printed)[1], **proxied)
        assert (setup.status, "Secure" in setup.headers["Set-Cookie"]) == (200, True)
        assert setup.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert ask("/", Host="other.example.org", **proxied).status == 400
    assert is_healthy().returncode == 1


def test_more_host_names_leave_the_health_check_working(tmp_path):
    with Installation(tmp_path, CLUBRANKING_HOSTS=f"club.example, {SITE} ,").serving() as address:
        assert Visitor(address).get("/health/").status_code == 200
        hosts = ("club.example", SITE, "other.example.org")
        assert [Visitor(address, Host=host).get("/health/").status_code for host in hosts] == [200, 200, 400]


@pytest.mark.parametrize("ending", ["", "/", "//"])
def test_caddy_is_given_the_address_without_a_slash_at_its_end(ending, tmp_path):
    read = compose(POSTGRES_PASSWORD=PASSWORD, CLUBRANKING_URL=f"https://{SITE}{ending}")
    proxy = yaml.safe_load(read.stdout)["services"]["https"]
    (tmp_path / "caddy").write_text('#!/bin/sh\necho "$@"')
    (tmp_path / "caddy").chmod(0o755)
    # Compose prints a dollar sign as it is written in the file: doubled.
    command = [part.replace("$$", "$") for part in proxy["command"]]
    given = subprocess.check_output(command, env={"PATH": f"{tmp_path}:{os.environ['PATH']}", **proxy["environment"]})
    assert given.decode().split() == ["reverse-proxy", "--from", f"https://{SITE}", "--to", "app:8000"]


@pytest.mark.parametrize("settings", [{}, {"POSTGRES_PASSWORD": ""}])
def test_compose_refuses_to_start_without_a_password(settings):
    done = compose(**settings)
    assert (done.returncode != 0, "put POSTGRES_PASSWORD in a file named .env" in done.stderr) == (True, True)


def test_only_the_proxy_can_be_reached_from_another_computer(services):
    def is_open(service):
        return any("127.0.0.1" not in str(port) for port in service.get("ports", []))

    assert [name for name, service in services.items() if is_open(service)] == ["https"]


def test_the_data_land_on_a_volume_that_the_containers_own_user_can_write(services):
    folder, user = re.search(r"CLUBRANKING_DATA=(\S+)", DOCKERFILE)[1], re.findall(r"^USER (.*)", DOCKERFILE, re.M)[-1]
    assert any(folder in str(volume) for volume in services["app"]["volumes"])
    assert re.search(f"useradd .*--uid [1-9][0-9]* {user} && install -d -o {user} .* {folder}$", DOCKERFILE, re.M)
