"""Setting the Bridgemates up, and what the Play step says of them."""
# ruff: noqa: F811

import stat
import zipfile
from contextlib import suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from club.models import BridgemateSession, ChangeRecord, Evening
from club.services.backups.saving import save_backup
from club.services.bridgemate_access import Access, access_from_variable, current_access, full_address
from ranking.queries.bridgemate.sessions import is_watched, session_in_use
from ranking.queries.hall.running import running
from ranking.services.bridgemate.connector import ConnectorTrouble
from ranking.services.bridgemate.exchange import exchange
from ranking.services.lineups.publishing import publish
from ranking.services.results.drafts import discard_draft
from tests.bridgemate_club import enter_first, hall, live, play  # noqa: F401
from tests.bridgemate_stand_in import CLUB, KEY
from tests.forms import submit
from tests.hall_club import published_evening, started_evening
from tests.helpers import text_of
from tests.lineup_club import evening_in

SETTINGS = "/en/admin/bridgemates/"


@pytest.fixture
def not_set_up(hall, monkeypatch, settings, tmp_path):
    monkeypatch.delenv("CLUBRANKING_BRIDGEMATE")
    settings.DATA_DIR = tmp_path
    return {"address": hall.address, "club_id": CLUB, "key": KEY}


def play_step(client, evening, **button):
    address = f"/en/admin/avond/{evening.id}/spelen/"
    return client.post(address, button, follow=True) if button else client.get(address)


def after_a_look(client, live):
    with suppress(ConnectorTrouble):
        exchange(live)
    return text_of(play_step(client, live.evening))


def test_the_key_is_stored_for_its_owner_alone_and_shown_nowhere(
    transactional_db, committee, not_set_up, hall, tmp_path
):
    page = submit(committee, committee.get(SETTINGS), **not_set_up, test="")
    assert "The connection works" in text_of(page)
    assert stat.S_IMODE((tmp_path / "bridgemate.json").stat().st_mode) == 0o600
    hall.key = "another"
    refused = submit(committee, page, test="")
    assert "refuse the club id or the licence key" in text_of(refused)
    assert (current_access().key, hall.wipes) == (KEY, 0)
    wrong = submit(committee, page, address="ftp://elsewhere", key=KEY)
    assert "Write it like" in text_of(wrong)
    save_backup(tmp_path / "club.zip")
    with zipfile.ZipFile(tmp_path / "club.zip") as backup:
        saved = [backup.read(name) for name in backup.namelist()]
    seen = [page.content, refused.content, wrong.content, list(ChangeRecord.objects.values()), current_access(), saved]
    assert KEY not in str(seen)


def test_the_settings_can_be_removed_unless_an_evening_uses_them(committee, competition, not_set_up):
    committee.post(SETTINGS, not_set_up)
    evening = started_evening(competition, 8, bridgemate_lines=("A",)).evening
    assert "in use for" in text_of(committee.post(SETTINGS, {"forget": ""}, follow=True))
    discard_draft(evening)
    committee.post(SETTINGS, {"forget": ""})
    assert current_access() is None
    assert "Bridgemate" not in text_of(play_step(committee, evening))


def test_the_variable_overrides_the_admin(committee, not_set_up, hall, monkeypatch):
    committee.post(SETTINGS, not_set_up | {"key": "old"})
    monkeypatch.setenv("CLUBRANKING_BRIDGEMATE", hall.url)
    page = committee.post(SETTINGS, {"test": ""}, follow=True)
    assert "cannot be changed here" in text_of(page)
    assert "The connection works" in text_of(page)
    assert KEY not in page.text


def test_addresses_as_people_write_them(monkeypatch):
    assert full_address(" 192.168.1.50 ") == "http://192.168.1.50:5079"
    assert full_address("HTTP://Zaal-PC:80/") == "http://zaal-pc:80"
    assert [full_address(text) for text in ("", "a b", "pc:0", "pc:70000", "pc/pad", "me:key@pc", "a..b")] == [None] * 7
    monkeypatch.setenv("CLUBRANKING_BRIDGEMATE", "http://12%203:a/b@c:d%25@[::1]:6000/")
    assert access_from_variable() == Access("http://[::1]:6000", "12 3", "a/b@c:d%")


def test_start_takes_the_lines_with_bridgemates_and_remembers_them(committee, competition, hall):
    evening = published_evening(competition, 8, 8)
    page = submit(committee, play_step(committee, evening), **{"start-bridgemate_lines": ["B"]})
    assert "being sent to the Bridgemates" in text_of(page)
    assert "Connected to the Bridgemates of line B." in after_a_look(committee, running(evening))

    later = publish(evening_in(competition, 1)).evening
    page = play_step(committee, later)
    assert "The Bridgemates are in use for" in text_of(page)
    assert not page.context["form"]["bridgemate_lines"].value()
    discard_draft(evening)
    assert play_step(committee, later).context["form"]["bridgemate_lines"].value() == ("B",)


def test_trouble_is_shown_as_what_it_is_and_goes_by_itself(committee, live, hall):
    hall.is_reachable = False
    assert "No connection with the Bridgemates." in after_a_look(committee, live)
    hall.is_reachable, hall.key = True, "another"
    assert "refuse the club id or the licence key" in (shown := after_a_look(committee, live))
    assert KEY not in shown
    hall.key = KEY
    assert "Connected to the Bridgemates" in after_a_look(committee, live)


def test_the_director_deals_with_a_stray_once(committee, live, hall):
    enter_first(hall, "3NT N 9", board_number=30)
    assert "not expected: round 1, board 30" in after_a_look(committee, live)
    play_step(committee, live.evening, dismiss_stray=session_in_use().reports.get().id)
    exchange(live, after_restart=True)
    assert "not expected" not in after_a_look(committee, live)


def test_the_director_loads_a_lost_evening_anew(committee, live, hall):
    hall.forget()
    assert "Wipe and load" in after_a_look(committee, live)
    play_step(committee, live.evening, load_bridgemates=session_in_use().guid)
    assert "Connected to the Bridgemates" in after_a_look(committee, live)


def test_an_evening_that_nobody_confirmed_is_connected_again_or_gives_the_bridgemates_up(committee, live):
    BridgemateSession.objects.update(watched_until=timezone.now())
    Evening.objects.update(date=timezone.localdate() - timedelta(days=1))
    assert "no longer connected" in text_of(play_step(committee, live.evening))
    play_step(committee, live.evening, watch_bridgemates="")
    assert is_watched(session_in_use())
    play_step(committee, live.evening, without_bridgemates="")
    assert session_in_use() is None


def test_an_older_page_leaves_the_lines_as_a_colleague_chose_them(committee, competition, hall):
    evening = started_evening(competition, 8, 8).evening
    choices = {"choices": "", "choices-method": "matchpoints", "choices-round_minutes": 28}
    for seen, ticked, outcome in [("", ["B"], "B"), ("", [], "B"), ("B", ["A", "B"], "AB"), ("AB", [], "")]:
        page = play_step(committee, evening, **choices, bridgemates_seen=seen, **{"choices-bridgemate_lines": ticked})
        assert running(evening).bridgemate_lines == outcome
        assert f'name="bridgemates_seen" value="{outcome}"' in page.text


def test_start_without_a_tick_uses_no_bridgemates_whatever_last_time_did(committee, live):
    discard_draft(live.evening)
    submit(committee, play_step(committee, live.evening), **{"start-bridgemate_lines": []})
    assert running(live.evening).bridgemate_lines == ""


def test_a_running_evening_on_a_computer_without_the_settings_says_so(committee, live, not_set_up):
    assert "have not been set" in text_of(play_step(committee, live.evening))


def test_confirming_tells_of_a_result_that_fits_no_board(committee, hall, live):
    play(hall, "A")
    enter_first(hall, "3NT N 9", board_number=30)
    exchange(live)
    assert "fits no board" in text_of(committee.get(f"/en/admin/avond/{live.evening_id}/spellen/bevestigen/"))
