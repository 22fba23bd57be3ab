import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import connection

from club.models import ChangeRecord, Competition, Holiday, Notice, PersonalLink, Player, WaitingMail
from club.models.publicity import in_public
from club.services.transactions import write_transaction
from ranking.queries.personal_data import personal_data
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player, hide_name
from tests.factories import PlayerFactory, RegularPairFactory, UserFactory
from tests.helpers import play, player, text_of
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.members.acting import EVERYONE, away, link_of, present, say, undo

OTHERS = EVERYONE - {"N1+Z1"}


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 6)


@pytest.fixture
def evening(competition, pairs):
    return evening_in(competition, weeks=1)


@pytest.fixture
def jan(db):
    return PlayerFactory(first_name="Jan", surname="Smit", email="js@example.org")


def logged():
    return json.dumps(list(ChangeRecord.objects.values_list("before", "after")))


def test_hiding_a_name_is_not_erasing_it(jan):
    hide_name(jan, True)
    with in_public():
        assert not Player.objects.get().is_erased
    erase_player(jan)
    assert Player.objects.get().is_erased


@pytest.mark.parametrize(
    ("text", "fate"),
    [
        ("Jan Smit, 0600", "goes too"),
        ("bel JAN: 0600", "goes too"),
        ("js@example.org", "goes too"),
        ("meneer Smit, 0600", "stays"),
        ("Jan Smits, 0600", None),
        ("Jan de Groot, 0600", None),
        ("Janny, 0600", None),
        ("Els Smit, 0600", None),
    ],
)
def test_the_person_goes_as_the_contact_and_nobody_else_does(competition, jan, committee, text, fate):
    PlayerFactory(first_name="Els", surname="Smit")
    with write_transaction():
        Competition.objects.update(whom_to_call=text)
    question = text_of(committee.get(url := f"/en/admin/leden/{jan.id}/wissen/"))
    assert f"“{text}”, {fate}" in question if fate else "The contact" not in question
    committee.post(url)
    letters = text_of(committee.post("/en/admin/leden/links/", {"print": ""}))
    assert (text in letters) == (fate != "goes too")
    assert fate != "goes too" or text not in logged()


@pytest.mark.parametrize("is_holiday", [False, True])
def test_an_absent_person_does_not_come_by_being_erased(pairs, evening, is_holiday):
    away(pairs[1][0], evening.date, 7) if is_holiday else say(pairs[1][0], evening, "off")
    erase_player(pairs[1][0])
    assert (present(evening), Holiday.objects.count()) == (OTHERS | {"Z1"}, 0)


def test_nobody_can_bring_an_erased_person_along_or_act_as_them(pairs, evening, client):
    erased, partner = pairs[1]
    erase_player(erased)
    assert "Anoniem" not in text_of(client.get(link_of(partner))) + text_of(client.get(link_of(pairs[2][0])))
    assert "Nothing has been changed." in say(partner, evening, "both_on")
    assert client.get(f"/mijn/{PersonalLink.objects.create(player=erased).token}/").status_code == 404


@pytest.mark.parametrize("author", [0, 1])
@pytest.mark.parametrize("is_holiday", [False, True])
def test_the_partner_keeps_a_notice_for_both_and_can_undo_it(pairs, evening, client, author, is_holiday):
    erased, partner = pairs[1]
    speaker, other = pairs[1][author], pairs[1][1 - author]
    away(speaker, evening.date, 7, other.id) if is_holiday else say(speaker, evening, "both_off")
    erase_player(erased)
    assert ("Zuid01 is away from" if is_holiday else "Zuid01 is not coming.") in text_of(client.get(link_of(partner)))
    assert present(evening) == OTHERS
    assert "Undone" in undo(partner)
    assert (present(evening), Holiday.objects.count()) == (OTHERS | {"Z1"}, 0)


def test_an_undo_brings_back_no_arrangement_with_an_erased_person(pairs, evening, jan):
    say(pairs[1][0], evening, "with_other", other=jan.id, partner_too="on")
    away(pairs[1][0], evening.date, 7)
    erase_player(jan)
    undo(pairs[1][0])
    assert (present(evening), jan.attendances.count()) == (OTHERS | {"N1"}, 0)
    assert set(Notice.objects.values_list("player__surname", "kind")) == {("Zuid01", "off"), ("Noord01", "away")}


def test_waiting_mail_goes_unless_it_is_the_partners_own(pairs, evening, jan):
    erased, partner = pairs[1]
    say(erased, evening, "with_other", other=jan.id, partner_too="on")
    for reader in (erased, partner, jan):
        WaitingMail.objects.create(reader=reader, notice=Notice.objects.get())
    erase_player(erased)
    assert WaitingMail.objects.get().reader == partner


def test_the_admins_history_loses_the_name_also_from_scores_and_from_before_a_renaming(competition, jan, committee):
    play(competition, "2024-09-03", "A Grutto Bep 60", "A Cor Dirk 40")
    erased = player("Grutto")
    pair = RegularPairFactory(competition=competition, player1=erased, player2=jan)
    for each in (erased, pair, erased.participations.get()):
        LogEntry.objects.log_actions(UserFactory().id, [each], CHANGE, "Changed.")
    Player.objects.filter(id=erased.id).update(surname="Kievit")
    erase_player(erased)
    assert "Grutto" not in str(list(LogEntry.objects.values_list()))
    assert "Changed." in text_of(committee.get(f"/en/admin/club/regularpair/{pair.id}/history/"))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's files are its server's business.")
@pytest.mark.django_db(transaction=True)
def test_it_is_logged_when_another_program_keeps_the_name_in_the_file(jan, caplog):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM club_player").fetchall()
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        erase_player(jan)
    connection.close()
    assert "may linger in the database's files: another program is reading" in caplog.text


def test_the_change_log_forgets_when_the_person_was_away_also_under_a_merged_id(pairs, evening, jan):
    away(jan, evening.date, 3)
    away(pairs[1][0], evening.date, 7, pairs[1][1].id)
    merge_players(pairs[1][0], jan)
    erase_player(pairs[1][0])
    rows = [row for record in ChangeRecord.objects.all() for row in (*record.before, *record.after)]
    assert [row["players"] for row in rows if row.get("model") == "club.holiday"] == [[pairs[1][1].id]]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's files are its server's")
def test_the_name_is_out_of_sqlites_files_at_once(transactional_db):
    def files():
        database = Path(connection.settings_dict["NAME"])
        return b"".join(each.read_bytes() for each in database.parent.glob(f"{database.name}*")).lower()

    player = PlayerFactory(surname="Aalscholver")
    assert b"aalscholver" in files()
    erase_player(player)
    assert b"aalscholver" not in files()


def test_a_persons_export_gives_other_people_by_id(pairs, evening, jan):
    person, partner = pairs[1]
    say(person, evening, "with_other", other=jan.id, partner_too="on")
    away(partner, evening.date, 3, person.id)
    data = json.dumps(personal_data(person), default=str)
    assert f"Noord01 is coming with player {jan.id}. player {partner.id} is not coming." in data
    assert ("Zuid01" in data, "Smit" in data) == (False, False)
