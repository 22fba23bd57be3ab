import pytest
from django.core.management import CommandError

from club.models import ChangeRecord
from ranking.models import StartValue
from ranking.services.calendar.planning import evening_on
from ranking.services.lineups.publishing import publish
from ranking.services.sign_off.personal_links import links_for, revoke_links
from tests.forms import go_ahead, submit
from tests.helpers import command, day, play, player, text_of
from tests.lineup_club import evening_in, make_pairs

LOG = "/en/admin/logboek/"


@pytest.fixture
def evening(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40", "A Els Frits 50")
    return competition.evenings.get()


def latest(kind):
    return ChangeRecord.objects.filter(kind=kind).first()


def test_a_correction_is_logged_with_who_before_and_after_and_without_names(evening, committee, tmp_path):
    (file := tmp_path / "result.csv").write_text(
        "line,player1,player2,score\nA,Ans,Bep,61\nA,Cor,Dirk,39\nA,Els,Frits,50"
    )
    logged = ChangeRecord.objects.count()
    command("import_results", file, "--date", evening.date, "--replace", "--dry-run")
    with pytest.raises(CommandError):
        command("import_results", file, "--date", evening.date)
    assert ChangeRecord.objects.count() == logged

    command("import_results", file, "--date", evening.date, "--replace")
    record = latest("result")
    assert (record.who, record.day) == ("clubranking import_results", evening.date)
    assert [row["players"] for row in record.after] == [
        [player(name).id for name in pair] for pair in (("Ans", "Bep"), ("Cor", "Dirk"))
    ]
    assert "Ans" not in str(list(ChangeRecord.objects.values()))
    assert (
        "Before (2) A Ans & Bep · 60.00 A Cor & Dirk · 40.00 After (2) A Ans & Bep · 61.00 A Cor & Dirk · 39.00"
    ) in text_of(committee.get(LOG))


def test_a_removed_result_stays_in_the_log(evening, committee, committee_member):
    submit(committee, committee.get(f"/admin/avond/{evening.id}/uitslag/verwijderen/"))
    record = latest("result")
    assert (record.who, record.after) == (committee_member.username, [])
    assert len([row for row in record.before if "players" in row]) == 3


def test_settings_are_logged_from_the_command_and_from_the_admin(evening, committee):
    command("rules", "window=4")
    assert [(row["field"], row["value"]) for row in latest("settings").after] == [("ranking.ruleset.window", 4)]
    form = committee.get(f"/admin/club/competition/{evening.competition.id}/change/")
    submit(committee, form, weekday=2)
    page = text_of(committee.get(f"{LOG}?soort=settings"))
    assert "Before (1) Playing day: Tuesday After (1) Playing day: Wednesday" in page
    assert "Ans & Bep" not in page


def test_a_start_value_is_logged_when_it_is_given_and_when_it_goes(evening, committee):
    given = {"player": player("Ans").id, "date": "2024-09-01", "value": "72", "competition": evening.competition.id}
    go_ahead(committee, submit(committee, committee.get("/admin/ranking/startvalue/add/"), **given))
    submit(committee, committee.get(f"/admin/ranking/startvalue/{StartValue.objects.get().id}/delete/"))
    removed, added = ChangeRecord.objects.filter(kind="start_values")
    assert (removed.after, added.before, removed.before) == ([], [], added.after)
    assert "Ans · 72.00 · from" in text_of(committee.get(LOG))


def test_a_line_up_is_logged_when_it_is_published_and_withdrawn(competition, committee):
    make_pairs(competition, 4)
    publish(evening := evening_in(competition))
    submit(committee, committee.get(f"/admin/avond/{evening.id}/intrekken/"))
    withdrawn, published = ChangeRecord.objects.filter(kind="lineup")
    assert sorted(row["number"] for row in published.after) == [1, 2, 3, 4]
    assert (withdrawn.before, withdrawn.after) == (published.after, [])


def test_a_players_history_names_the_changed_field_in_dutch(evening, committee):
    address = f"/admin/club/player/{player('Ans').id}"
    submit(committee, committee.get(f"{address}/change/"), surname="Anders")
    assert "Achternaam gewijzigd" in text_of(committee.get(f"{address}/history/"))


def test_leaving_dates_pairs_evenings_sign_offs_links_and_erasures_are_logged_in_words(competition, committee):
    (one, other), *_others = make_pairs(competition, 2).values()
    evening = evening_on(competition, day("2030-01-08"))
    links_for([one])

    def change(address, **typed):
        submit(committee, committee.get(f"/en/admin/{address}"), **typed)
        return text_of(committee.get(LOG).text.split("<section")[1].partition(">")[2])

    committee.post(f"/admin/avond/{evening.id}/aanwezig/", {"absent": one.id})
    assert "After (1) Noord01 · 8 January 2030 · absent" in text_of(committee.get(LOG))
    assert "Noord01 · Left on: 1 May 2031" in change(f"club/player/{one.id}/change/", left_on="2031-05-01")
    pair = f"club/regularpair/{competition.pairs.first().id}/change/"
    assert "Noord01 & Zuid01 · Last day: 1 April 2031" in change(pair, ends_on="2031-04-01")
    assert "8 January 2030 · Status: cancelled" in change(f"club/evening/{evening.id}/change/", cancelled="on")
    change(f"club/evening/{evening.id}/delete/")
    assert "Evenings (removed)" in text_of(committee.get(f"{LOG}?soort=evenings"))
    revoke_links([one])
    assert "Personal links (removed)" in text_of(committee.get(LOG))
    assert "Person erased" in change(f"leden/{other.id}/wissen/")


def test_the_log_says_that_a_private_field_changed_and_not_to_what(evening, committee):
    form = committee.get(f"/admin/club/player/{player('Ans').id}/change/")
    submit(committee, form, surname="Geheim", email="geheim@example.org", federation_number=7654321)
    (link,) = links_for([player("Geheim")])
    assert "Geheim · Surname: changed · Federation number: changed" in text_of(committee.get(LOG))
    stored = str(list(ChangeRecord.objects.values())).lower()
    assert [secret for secret in ("geheim", "7654321", link.token) if secret in stored] == []
