"""Readers are answered while writers wait for the lock, however many those are."""

import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from club.models import Notice
from ranking.management.request_queues import MAX_WAITING, THREADS
from tests.helpers import text_of
from tests.operations.installation import COMMAND
from tests.operations.test_faults import RANKINGS, club, installed  # noqa: F401
from tests.operations.visitor import Visitor

HOLD_THE_LOCK = """
from club.services.transactions import write_transaction
with write_transaction(dry_run=True):
    print("locked", flush=True)
    open(0).read()
"""
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@contextmanager
def locked(installation):
    command = [*COMMAND, "shell", "--no-imports", "-c", HOLD_THE_LOCK]
    with subprocess.Popen(command, env=installation.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"locked"
        yield


def send(address, path, data):
    """Post a form, without waiting for the answer."""
    connection = HTTPConnection(urlsplit(address).netloc, timeout=120)
    connection.request("POST", path, urlencode(data), FORM)
    return closing(connection)


def test_readers_are_answered_behind_more_writers_than_may_wait(installed, club):  # noqa: F811
    accepted, too_many = THREADS["writers"] + MAX_WAITING["writers"], 40
    sign_off = {"evening": club.next_evening.id, "kind": Notice.Kind.BOTH_OFF}
    links = [club.links[number % 30] for number in range(accepted + too_many)]
    with installed.serving() as address, ExitStack() as connections:
        committee = Visitor(address).log_in("tc")
        committee.get(RANKINGS)
        with locked(installed):
            writers = [connections.enter_context(send(address, link, sign_off)) for link in links]
            desk = f"/admin/avond/{club.next_evening.id}/aanwezig/"
            for page in (RANKINGS, "/uitslagen/", "/health/", "/static/clubranking/shared.css", links[0], desk):
                assert committee.get(page).status_code == 200, page
            turned_away = Visitor(address).post(links[0], sign_off)
            assert (turned_away.status_code, "Too many changes" in text_of(turned_away)) == (503, True)
        statuses = [writer.getresponse().status for writer in writers]
    assert (statuses.count(302), statuses.count(503)) == (accepted, too_many)
    assert len(installed.run("dumpdata", "club.notice", "--format=jsonl").splitlines()) == 30
