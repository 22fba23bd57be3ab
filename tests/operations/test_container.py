"""What can be tried of the container without a Docker engine."""

import json
import re
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import yaml

from tests.helpers import ROOT, free_port
from tests.operations.installation import Installation

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
SITE = "ranking.example.org"


def test_the_start_command_and_the_health_check_work_on_postgresql_behind_a_proxy(tmp_path, database_server):
    check, start = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
    settings = dict.fromkeys(SERVICES["app"]["environment"], "") | database_server.new_database()
    container = Installation(tmp_path, **settings | {"CLUBRANKING_URL": f"https://{SITE}"})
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


def test_the_container_is_not_root_and_the_database_has_no_default_password_or_open_port():
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.M) == ["clubranking"]
    assert SERVICES["database"]["environment"]["POSTGRES_PASSWORD"].startswith("${POSTGRES_PASSWORD:?")
    assert "ports" not in SERVICES["database"]
