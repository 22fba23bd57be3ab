"""When a round is made, and what it leaves behind."""

import time
from dataclasses import replace

import pytest

from club.models import ChangeRecord, Player
from club.services.transactions import write_transaction
from club.services.web_space.login import Login, forget_login, store_login, stored_login
from club.services.web_space.trouble import Cause, Trouble
from ranking.services.lineups.attendance_desk import mark
from ranking.services.players.privacy import hide_name
from ranking.website.publishing import rounds
from ranking.website.publishing.rounds import publish_if_due, publish_once
from ranking.website.publishing.setting_up import publish_to
from ranking.website.publishing.state import ask_for_round, only_publisher
from ranking.website.publishing.status import Phase, is_waiting, website_status
from ranking.website.publishing.timing import Settling, seconds_until_retry
from ranking.website.publishing.watching import has_work
from tests.helpers import command, play, player
from tests.lineup_club import evening_in
from tests.web_spaces import sftp_space


@pytest.fixture
def published(space, one_page):
    publish_to(Login(**space.login))
    publish_if_due()
    return space


def next_result(competition):
    play(competition, "2024-09-10", "A Wulp Kluut 55", "A Kievit Grutto 45")


def let_time_pass(monkeypatch, seconds):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + seconds)


def test_the_real_viewer_goes_online_and_a_hidden_name_leaves_the_old_seasons_too(space, competition):
    def pages_with(name):
        return [path for path in space.site.rglob("*.html") if name in f"{path.name} {path.read_text()}".lower()]

    play(competition, "2025-09-02", "A Kluut Snip 50", "A Kievit Grutto 50")
    store_login(Login(**space.login))
    assert publish_once().files > len(pages_with("wulp")) > 0
    assert publish_once().bytes == 0
    with write_transaction():
        hide_name(player("Wulp"), True)
    assert is_waiting()
    publish_once()
    assert (pages_with("wulp"), bool(pages_with("kievit")), is_waiting()) == ([], True, False)


def test_a_club_that_does_not_publish_has_no_status_and_no_work(competition, settings):
    assert (website_status(), is_waiting(), has_work(Settling(), 0)) == (None, False, False)
    assert list(settings.DATA_DIR.iterdir()) == []


def test_a_result_goes_online_once_it_has_been_quiet_for_a_moment(published, competition):
    settling = Settling()
    assert (website_status().phase, has_work(settling, 0)) == (Phase.UP_TO_DATE, False)
    next_result(competition)
    assert [has_work(settling, now) for now in (1000, 1005, 1010)] == [False, False, True]
    assert website_status().phase == Phase.SOON
    with only_publisher():
        assert website_status().phase == Phase.SENDING
    publish_if_due()
    assert "Kluut" in (published.site / "index.html").read_text()
    assert (website_status().phase, has_work(settling, 1020)) == (Phase.UP_TO_DATE, False)


def test_a_busy_desk_makes_a_round_only_every_ten_minutes(published, competition):
    evening, settling, rounds_at = evening_in(competition, 1), Settling(), []
    publish_if_due()
    for minute in range(22):
        mark(evening, [player("Wulp")], is_coming=minute % 2 == 0)
        if has_work(settling, 60 * minute):
            rounds_at.append(minute)
            publish_if_due()
    assert rounds_at == [10, 21]


def test_a_new_day_or_version_makes_one_round_though_nothing_has_changed(published, monkeypatch):
    monkeypatch.setattr("ranking.website.files.parts.program_version", lambda: "newer")
    settling, logins = Settling(), len(published.passwords_seen)
    assert ([has_work(settling, now) for now in (0, 2)], is_waiting()) == ([True, False], False)
    publish_if_due()
    publish_if_due()
    assert len(published.passwords_seen) == logins + 1


def test_a_change_during_a_round_is_still_waiting_afterwards(published, competition, monkeypatch):
    send_site = rounds.send_site

    def send_during_a_change(*arguments, **options):
        next_result(competition)
        return send_site(*arguments, **options)

    monkeypatch.setattr(rounds, "send_site", send_during_a_change)
    publish_once()
    assert is_waiting()


def test_stopping_during_a_round_ends_it(published, competition, monkeypatch):
    write_site = rounds.write_site
    monkeypatch.setattr(rounds, "write_site", lambda *arguments: forget_login() or write_site(*arguments))
    next_result(competition)
    publish_if_due()
    assert "Kluut" not in (published.site / "index.html").read_text()


def test_without_a_connection_it_waits_and_then_tries_again_by_itself(space, one_page, tmp_path, monkeypatch):
    with sftp_space(tmp_path / "away") as away:
        store_login(Login(**away.login))
    publish_if_due()
    assert (website_status().phase, is_waiting()) == (Phase.NO_INTERNET, True)
    store_login(Login(**space.login))
    publish_if_due()
    assert space.passwords_seen == []
    let_time_pass(monkeypatch, 15)
    publish_if_due()
    assert website_status().phase == Phase.UP_TO_DATE


def test_retries_slow_down_to_a_limit():
    assert [seconds_until_retry(Cause.OFFLINE, failures) for failures in (1, 2, 3, 5000)] == [15, 30, 60, 120]
    assert [seconds_until_retry(Cause.FULL, failures) for failures in (1, 2, 5000)] == [60, 120, 3600]


def test_a_wrong_password_is_not_tried_again_at_every_change(published, competition, monkeypatch):
    store_login(replace(stored_login(), password="old"))
    ask_for_round()
    publish_if_due()
    next_result(competition)
    let_time_pass(monkeypatch, 5 * 3600)
    publish_if_due()
    assert (published.passwords_seen.count("old"), website_status().trouble.cause) == (1, Cause.WRONG_PASSWORD)


def test_a_fault_in_making_the_pages_is_shown(published, monkeypatch):
    monkeypatch.setattr(rounds, "write_site", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        publish_once()
    assert (website_status().phase, website_status().trouble.cause) == (Phase.FAILED, Cause.OWN_FAULT)


def test_a_new_laptop_with_the_same_data_carries_on_and_one_that_is_behind_does_not(published, competition, settings):
    def new_laptop(name):
        settings.DATA_DIR = settings.DATA_DIR.with_name(name)
        settings.DATA_DIR.mkdir()
        publish_to(Login(**published.login))

    new_laptop("successor")
    assert publish_once().files == 0
    next_result(competition)
    assert publish_once().files == 1

    ChangeRecord.objects.first().delete()
    Player.objects.filter(surname="Kluut").update(surname="Behind")
    new_laptop("behind")
    with pytest.raises(Trouble, match="made from other data"):
        publish_once()
    assert "Kluut" in (published.site / "index.html").read_text()


@pytest.mark.django_db(transaction=True)
def test_a_laptop_that_was_behind_publishes_as_soon_as_the_newest_backup_is_restored(published, competition, tmp_path):
    next_result(competition)
    publish_once()
    command("backup", tmp_path / "newest.zip")
    ChangeRecord.objects.first().delete()
    ask_for_round()
    publish_if_due()
    assert website_status().is_of_other_data

    command("restore", tmp_path / "newest.zip")
    assert website_status().phase == Phase.SOON
    publish_if_due()
    assert website_status().phase == Phase.UP_TO_DATE
