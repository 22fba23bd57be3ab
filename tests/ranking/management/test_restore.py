"""What a restore keeps. Checking the file, and the figures, are in `tests/club/services/test_backups.py`."""

import pytest

from club.models import ChangeRecord, PersonalLink, Player
from club.services.backups.automatic import automatic_backups
from club.services.transactions import write_transaction
from ranking.services.players.merging import merge_players
from ranking.services.players.privacy import erase_player, hide_name
from ranking.services.sign_off.personal_links import links_for, revoke_links
from tests.factories import PlayerFactory
from tests.helpers import DATA, command, export, play, player

RELEASED = DATA / "released"
KEPT = "The change log, the personal links and the erasures have stayed as they were."

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def club(competition, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    return competition


@pytest.fixture
def back_up(tmp_path):
    def make(name="club.zip"):
        command("backup", tmp_path / name)
        return tmp_path / name

    return make


def log():
    return list(ChangeRecord.objects.values_list())


def links():
    return set(PersonalLink.objects.values_list("player__surname", "token", "made_at"))


def test_the_log_keeps_the_mistake_that_the_restore_mends(club, back_up):
    backup, results = back_up(), export("results")
    play(club, "2024-09-10", "A Ans Els 30", "A Cor Dirk 70")
    for _time in range(2):
        before = log()
        assert KEPT in command("restore", backup)
        assert (export("results"), log()[1:], ChangeRecord.objects.first().kind) == (results, before, "restore")


def test_a_revoked_link_stays_revoked_and_a_new_one_keeps_working(back_up):
    links_for(map(player, ["Ans", "Bep", "Cor"]))
    backup = back_up()
    revoke_links([player("Ans"), player("Bep")])
    links_for([player("Bep"), player("Dirk")])
    before = links()
    command("restore", backup)
    assert links() == before
    assert {name for name, *_rest in before} == {"Bep", "Cor", "Dirk"}


def test_a_newcomers_link_goes_and_comes_back_with_them(back_up):
    backup = back_up()
    links_for([PlayerFactory(), player("Ans")])
    before = links()
    command("restore", backup)
    assert [name for name, *_rest in links()] == ["Ans"]
    command("restore", automatic_backups()[-1].path)
    assert links() == before


def test_a_link_that_was_revoked_before_its_player_was_merged_stays_revoked(back_up):
    links_for([twin := PlayerFactory()])
    backup = back_up()
    revoke_links([twin])
    merge_players(player("Ans"), twin)
    command("restore", backup)
    assert (Player.objects.count(), links()) == (5, set())


def test_taking_a_merge_back_returns_the_link_to_its_own_player(back_up):
    links_for([twin := PlayerFactory()])
    backup, before = back_up(), list(PersonalLink.objects.values_list("player", "token"))
    merge_players(player("Ans"), twin)
    command("restore", backup)
    assert list(PersonalLink.objects.values_list("player", "token")) == before


def names():
    return {each.name for each in Player.objects.all() if not each.is_erased}


def test_an_erased_person_stays_erased_also_under_a_merged_id(club, back_up):
    club.whom_to_call = "Ans, 0600"
    club.save()
    twin, ans = PlayerFactory(surname="Anz"), player("Ans")
    links_for([ans, twin])
    backup = back_up()
    merge_players(ans, twin)
    erase_player(ans)
    before = log()
    command("restore", backup)
    club.refresh_from_db()
    assert (names(), Player.objects.count(), links(), club.whom_to_call) == ({"Bep", "Cor", "Dirk"}, 5, set(), "")
    assert log()[1:] == before


def test_a_merge_that_was_taken_back_does_not_spread_an_erasure(back_up):
    other = PlayerFactory(first_name="", surname="Els")
    backup = back_up()
    merge_players(player("Ans"), other)
    command("restore", backup)
    erase_player(player("Ans"))
    command("restore", backup)
    assert names() == {"Bep", "Cor", "Dirk", "Els"}


def test_an_erasure_outlives_a_restore_to_before_the_person_came(back_up):
    early, newcomer = back_up("early.zip"), PlayerFactory()
    late = back_up("late.zip")
    erase_player(newcomer)
    command("restore", early)
    command("restore", late)
    assert Player.objects.get(id=newcomer.id).is_erased


def test_entries_that_only_the_backup_has_are_added_to_the_log(club, back_up):
    shared = ChangeRecord.objects.first().id
    play(club, "2024-09-10", "A Ans Bep 30", "A Cor Dirk 70")
    backup, theirs = back_up(), {row[1:3] for row in log()}
    ChangeRecord.objects.filter(id__gt=shared).delete()
    ChangeRecord.objects.create(id=shared + 1, kind="result", before=[], after=[{"value": "ours"}])
    ours = log()
    command("restore", backup)
    assert (log()[-len(ours) :], theirs - {row[1:3] for row in log()}) == (ours, set())


def test_another_clubs_backup_takes_nothing_over(back_up):
    links_for([player("Bep")])
    erase_player(player("Ans"))
    ours, token = {row[1] for row in log()}, PersonalLink.objects.get().token
    assert "This backup has another history" in command("restore", RELEASED / "backup-format-1.zip")
    assert ours.isdisjoint(row[1] for row in log())
    assert (len(names()), PersonalLink.objects.filter(token=token).count()) == (104, 0)


@pytest.mark.parametrize("file", ["first-version.sqlite3", "backup-format-1.zip"])
def test_a_released_backup_is_recognised_and_so_is_an_erasure_that_was_never_logged(file):
    command("restore", RELEASED / file)
    erased = Player.objects.first()
    Player.objects.filter(id=erased.id).update(first_name="", infix="", surname=f"Anoniem {erased.id}")
    assert KEPT in command("restore", RELEASED / file)
    assert (erased.name in names(), len(names())) == (False, 103)


def test_a_name_that_was_hidden_since_stays_hidden(back_up):
    backup = back_up()
    hide_name(player("Ans"), True)
    command("restore", backup)
    assert [each.name for each in Player.objects.filter(hides_name=True)] == ["Ans"]


def test_a_hidden_name_stays_hidden_on_a_duplicate_that_comes_back(back_up):
    twin = PlayerFactory(first_name="Bep", surname="Grutto")
    backup = back_up()
    merge_players(player("Bep"), twin)
    hide_name(player("Bep"), True)
    command("restore", backup)
    assert set(Player.objects.filter(hides_name=True).values_list("surname", flat=True)) == {"Bep", "Grutto"}


def test_a_link_stays_with_a_player_whose_whole_name_was_corrected_since(back_up):
    backup, ans = back_up(), player("Ans")
    with write_transaction():
        Player.objects.filter(id=ans.id).update(first_name="Ans", surname="Jansen")
    [link] = links_for([ans])
    command("restore", backup)
    assert links() == {("Ans", link.token, link.made_at)}


@pytest.mark.parametrize("act", [erase_player, lambda ours: hide_name(ours, True), lambda ours: links_for([ours])])
def test_another_copys_newcomer_is_not_taken_for_ours_who_got_the_same_id(back_up, act):
    with write_transaction():
        same_id = PlayerFactory(first_name="Els", surname="Grutto").id
    other_copy = back_up()
    ChangeRecord.objects.first().delete()
    with write_transaction():
        Player.objects.filter(id=same_id).update(first_name="Fien", surname="Kievit")
    act(Player.objects.get(id=same_id))
    command("restore", other_copy)
    theirs = Player.objects.get(id=same_id)
    assert (theirs.name, theirs.hides_name, links()) == ("Els Grutto", False, set())
