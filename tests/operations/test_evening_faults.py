"""An evening in play, through the real server: nothing that a phone was told has arrived is lost or stored twice."""

import json
import random
from collections import Counter
from functools import partial
from http.client import HTTPException
from typing import NamedTuple

import pytest
from django.urls import reverse

from club.services.backups.saving import save_backup
from ranking.queries.hall.running import live_boards
from ranking.services.accounts.rights import grant_committee_rights
from ranking.services.results.drafts import confirm_draft
from tests.factories import CompetitionFactory, UserFactory
from tests.hall_club import card_url, enter, started_evening
from tests.helpers import export, text_of
from tests.operations.test_faults import KILLED, at_once
from tests.operations.visitor import Visitor

# An entry has then changed the result, and has yet to leave its own record.
HALFWAY_AN_ENTRY = 'INSERT INTO "club_tableentry"'


class Entry(NamedTuple):
    result_id: int
    table: str
    round: int
    board: int
    bid: str
    made: int

    @property
    def play(self):
        return self.bid, 6 + int(self.bid[0]) + self.made


class Hall:
    """Eight tables that have played three rounds, as a backup. The test's own database gives the right figures."""

    def __init__(self, folder):
        self.live, dice = started_evening(CompetitionFactory(), 8, 8), random.Random(1)
        self.entries = [
            Entry(
                key, f"{each.line}{each.table}", each.round, each.board, f"3{dice.choice('CHS')}", dice.randint(-2, 2)
            )
            for key, each in live_boards(self.live).results.items()
        ]
        self.cards = {table: f"/en{card_url(table)}" for table in {entry.table for entry in self.entries}}
        self.expect(1, 2, 3)
        UserFactory(username="tc").groups.add(grant_committee_rights())
        self.backup = folder / "club.zip"
        save_backup(self.backup)

    def rounds(self, *numbers):
        return [entry for entry in self.entries if entry.round in numbers]

    def expect(self, *rounds):
        for entry in self.rounds(*rounds):
            enter(entry.result_id, "{} N {}".format(*entry.play))

    def final_figures(self):
        self.expect(4, 5, 6)
        confirm_draft(self.live.evening, "token")
        return export("results"), export("players")


class Phones:
    """One at each table. They keep their cookies when the server comes back at another port."""

    def __init__(self, hall, address):
        self.cards, self.visitors = hall.cards, {table: Visitor(address) for table in hall.cards}
        for table, visitor in self.visitors.items():
            assert visitor.post(self.cards[table], {"code": hall.live.code}).status_code == 200

    def move_to(self, address):
        for visitor in self.visitors.values():
            visitor.address = address

    def send(self, entry):
        """What the phone then shows."""
        address = f"spel/{entry.result_id}/?seen=0&bid={entry.bid}&declarer=N&made={entry.made}"
        try:
            return text_of(self.visitors[entry.table].post(self.cards[entry.table] + address, {}))
        except (OSError, HTTPException):
            return "No connection"

    def send_at_once(self, entries):
        """Those that were acknowledged."""
        pages = at_once(*(partial(self.send, entry) for entry in entries))
        return [entry for entry, page in zip(entries, pages, strict=True) if f"Board {entry.board} received" in page]

    def play(self, entries):
        assert self.send_at_once(entries) == entries


@pytest.fixture
def hall(transactional_db, tmp_path, settings):
    # The servers must be able to check the password.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    return Hall(tmp_path)


@pytest.fixture
def installed(installation, hall):
    installation.run("restore", hall.backup)
    return installation


def plays(entries):
    return {entry.result_id: entry.play for entry in entries}


def stored_in(installation):
    """The results that are in, by id. Each must have exactly one entry behind it."""
    rows = json.loads(installation.run("dumpdata", "club.tableresult", "club.tableentry"))
    results = {row["pk"]: row["fields"] for row in rows if row["model"] == "club.tableresult"}
    stored = {key: (each["contract"], each["tricks"]) for key, each in results.items() if not each["is_missing"]}
    entries = Counter(row["fields"]["result"] for row in rows if row["model"] == "club.tableentry")
    assert entries == Counter(list(stored))
    return stored


def confirm(hall, address):
    director = Visitor(address).log_in("tc")
    director.confirm(director.get(reverse("confirm_draft", args=[hall.live.evening_id])))


def test_the_server_is_killed_in_round_four_and_the_evening_goes_on(installed, hall):
    fourth, entries_until_the_kill = hall.rounds(4), 20
    installed.env["SPARED"] = str(entries_until_the_kill)
    with installed.serving(command=[*KILLED, HALFWAY_AN_ENTRY]) as address:
        phones = Phones(hall, address)
        phones.play(fourth[:8])
        acknowledged = hall.rounds(1, 2, 3) + fourth[:8] + phones.send_at_once(fourth[8:])
        assert phones.send(fourth[-1]) == "No connection"

    with installed.serving() as address:
        stored = stored_in(installed)
        assert plays(acknowledged).items() <= stored.items() <= plays(hall.entries).items()
        assert len(stored) == len(hall.rounds(1, 2, 3)) + entries_until_the_kill
        phones.move_to(address)
        # A phone cannot tell whether its entry or the answer was lost. Here each behaves as if it had no answer.
        for number in (4, 5, 6):
            phones.play(hall.rounds(number))
        confirm(hall, address)
    assert stored_in(installed) == plays(hall.entries)
    assert installed.figures() == hall.final_figures()


def test_double_taps_and_rival_phones_through_two_processes_store_each_board_once(installed, hall):
    with installed.serving() as first, installed.serving() as second:
        phones, rivals = Phones(hall, first), Phones(hall, second)
        phones.play([entry for entry in hall.rounds(4) for _tap in range(2)])

        expected = plays(hall.rounds(1, 2, 3, 4))
        for entry in hall.rounds(5)[:8]:
            other = entry._replace(bid="2NT")
            pages = at_once(partial(phones.send, entry), partial(rivals.send, other))
            is_stored = [f"Board {entry.board} received" in page for page in pages]
            assert sorted(is_stored) == [False, True]
            assert "Another result has been entered" in pages[is_stored.index(False)]
            expected |= plays([entry if is_stored[0] else other])
    assert stored_in(installed) == expected


def test_a_backup_made_during_play_restores_to_an_evening_that_goes_on(installed, hall, tmp_path):
    backup = tmp_path / "during-play.zip"
    with installed.serving() as address:
        phones = Phones(hall, address)
        at_once(partial(installed.run, "backup", backup), partial(phones.play, hall.rounds(4)))
        phones.play(hall.rounds(5)[:8])

        installed.run("restore", backup)
        stored = stored_in(installed)
        assert plays(hall.rounds(1, 2, 3)).items() <= stored.items() <= plays(hall.rounds(1, 2, 3, 4)).items()
        for number in (4, 5, 6):
            phones.play(hall.rounds(number))
        confirm(hall, address)
    assert installed.figures() == hall.final_figures()


def test_a_commit_waits_for_the_disk(installation):
    """Otherwise a power cut could take a result that was acknowledged. SQLite's 2 stands for FULL."""
    is_postgresql = "DATABASE_URL" in installation.env
    question, answer = ("SHOW synchronous_commit", "on") if is_postgresql else ("PRAGMA synchronous", "2")
    script = f"from django.db import connection as c; print(c.cursor().execute({question!r}).fetchone()[0])"
    assert installation.run("shell", "--no-imports", "-c", script).strip() == answer
