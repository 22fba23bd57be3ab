import pytest
from django.contrib.auth.models import User

from club.models import Club, Competition, Evening, Holiday, Participation, Season, Tournament
from ranking.admin.site import site
from ranking.models import Series, StartValue
from ranking.queries.movements import movement_for
from ranking.services.accounts.first_setup import setup_token
from ranking.services.calendar.seasons import close_season, start_season
from ranking.services.lineups.movement_import import import_movements
from tests.factories import PlayerFactory, RegularPairFactory, UserFactory
from tests.forms import FormReader, go_ahead, submit
from tests.helpers import export, play, player, rankings, text_of

ADMIN = "/en/admin/"


@pytest.fixture
def evening(competition):
    return play(competition, "2024-09-03", "A Ans Éva 63.5", "A Cor Dik 36.5").evenings[0]


def test_the_setup_link_makes_the_first_account_once(db, client):
    link = f"/en/start/{setup_token()}/"
    assert client.get("/en/start/guessed/").status_code == 404
    answers = {
        "club_name": "De Proef",
        "weekday": 3,
        "username": "ans",
        "password1": "ruiten-acht",
        "password2": "ruiten-acht",
    }
    assert "De Proef · Committee" in text_of(submit(client, client.get(link), **answers))
    assert (Club.get().name, Competition.objects.get().name, Season.objects.count()) == ("De Proef", "Donderdag", 1)
    assert client.post(link, answers | {"username": "second"}).status_code == 404
    assert ([user.is_superuser for user in User.objects.all()], setup_token()) == ([True], None)


@pytest.mark.parametrize("closed", [False, True])
def test_every_list_and_form_opens_for_the_owner(admin_client, evening, closed):
    RegularPairFactory(competition=evening.competition)
    StartValue.objects.create(competition=evening.competition, player=player("Ans"), date=evening.date, value=70)
    Holiday.objects.create(player=player("Ans"), starts_on=evening.date, ends_on=evening.date)
    Tournament.objects.create(competition=evening.competition, date=evening.date, name="Open", rounds=3)
    series = Series.objects.create(competition=evening.competition, name="Herfst", starts_on=evening.date)
    series.entries.create(player1=player("Ans"), player2=PlayerFactory(), group=1)
    import_movements([("eigen.asc", movement_for(8, 6).asc.encode())])
    if closed:
        close_season(evening.season)
    for model in site._registry:
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert "Technische commissie" in text_of(admin_client.get(f"{base}?q=a"))
        assert "Technische commissie" in text_of(admin_client.get(f"{base}{model.objects.first().pk}/change/"))
        assert admin_client.get(f"{base}add/").status_code in (200, 403)


def test_the_committee_has_no_say_over_accounts_and_others_have_none_over_results(committee, evening):
    assert [committee.get(f"{ADMIN}{page}").status_code for page in ("auth/user/", "club/club/")] == [403, 403]
    pages = [
        "uitslag/inlezen/",
        "uitslag/invoeren/",
        f"avond/{evening.id}/uitslag/verwijderen/",
        f"club/season/{evening.season_id}/afsluiten/",
    ]
    committee.force_login(UserFactory())
    assert {committee.post(ADMIN + page).status_code for page in pages} == {403}
    committee.logout()
    assert all("login" in committee.post(ADMIN + page).url for page in pages)


def test_a_new_account_is_a_committee_member(admin_client):
    form = admin_client.get(f"{ADMIN}auth/user/add/")
    submit(admin_client, form, username="bep", password1="ruiten-acht", password2="ruiten-acht")
    bep = User.objects.get(username="bep")
    assert (bep.is_staff, bep.has_perm("club.add_score"), bep.has_perm("auth.add_user")) == (True, True, False)


def test_changing_a_setting_recalculates(committee, evening):
    form = committee.get(f"{ADMIN}club/season/{evening.season_id}/change/")
    go_ahead(committee, submit(committee, form, **{"ruleset-0-window": 2}))
    assert rankings(evening.competition)["Ans"] == "90.00"


def test_a_season_is_added_once(committee, evening):
    form = committee.get(f"{ADMIN}club/season/add/")
    submit(committee, form, starts_on="2025-09-01")
    assert str(Season.objects.get(year=2025).starts_on) == "2025-09-01"
    assert "Season 2025-2026 already exists" in text_of(submit(committee, form))


def test_an_evening_moves_but_not_onto_another(committee, evening):
    play(evening.competition, "2024-09-10", "A Ans Éva 50")
    form = committee.get(f"{ADMIN}club/evening/{evening.id}/change/")
    assert "already has an evening" in text_of(submit(committee, form, date="2024-09-10"))
    go_ahead(committee, submit(committee, form, date="2025-09-02"))
    assert [row["date"] for row in export("results", "--season", "2025-2026")] == ["2025-09-02"] * 2
    submit(committee, form, title="Drive")
    assert str(Evening.objects.get(title="Drive").date) == "2025-09-02"


def test_an_evening_is_deleted_only_after_its_result(committee, evening):
    delete = f"{ADMIN}club/evening/{evening.id}/delete/"
    assert committee.get(delete).status_code == 403
    assert "Cannot delete evening" in text_of(committee.post(delete, {"post": "yes"}, follow=True))
    submit(committee, committee.get(f"{ADMIN}avond/{evening.id}/uitslag/verwijderen/"))
    assert rankings(evening.competition) == {}
    committee.post(delete, {"post": "yes"})
    assert Evening.objects.count() == 0


def test_the_page_that_keeps_a_season_links_its_evenings_without_a_query_for_each_figure(
    committee, evening, django_assert_max_num_queries
):
    play(evening.competition, "2024-09-10", *(f"A Noord{number} Zuid{number} 50" for number in range(20)))
    with django_assert_max_num_queries(30):
        page = committee.get(f"{ADMIN}club/season/{evening.season_id}/delete/")
    assert f'Evening: <a href="{ADMIN}club/evening/{evening.id}/change/">' in page.content.decode()


def test_a_player_with_results_cannot_be_deleted(committee, evening):
    assert "Cannot delete player" in text_of(
        committee.post(f"{ADMIN}club/player/{player('Ans').id}/delete/", {"post": "yes"})
    )


def test_a_refused_start_value_keeps_the_form_until_the_season_is_reopened(committee, evening):
    season = f"{ADMIN}club/season/{evening.season_id}/"
    submit(committee, committee.get(f"{season}afsluiten/"))
    typed = {"player": player("Ans").id, "date": "2024-09-01", "value": "60", "brought": "50 70"}
    refused = submit(committee, committee.get(f"{ADMIN}ranking/startvalue/add/"), **typed)
    assert "closed season (2024-2025)" in text_of(refused)
    assert FormReader(refused).data["brought"] == ["50 70"]
    submit(committee, committee.get(f"{season}heropenen/"))
    go_ahead(committee, submit(committee, refused))
    assert export("players")[-1]["points"] == [95, 50, 70, 60, 60, 60]


def test_a_score_is_excused_with_a_reason_that_stays_private(committee, evening):
    listing = committee.get(f"{ADMIN}club/participation/?evening={evening.id}&q=eva")
    assert ("Éva" in text_of(listing), "Cor" in text_of(listing)) == (True, False)
    ill = Participation.objects.get(player=player("Éva"))
    form = committee.get(f"{ADMIN}club/participation/{ill.id}/change/")
    go_ahead(committee, submit(committee, form, excuse="migraine"))
    public = text_of(committee.get("/en/uitslagen/"))
    assert ("Does not count for Éva" in public, "migraine" in public) == (True, False)
    assert rankings(evening.competition)["Éva"] == "80.00"


def test_every_rule_can_be_set_on_the_seasons_page(committee, competition):
    season = start_season(competition, 2024)
    html = committee.get(f"/admin/club/season/{season.id}/change/").content.decode()
    assert [name for name in vars(season.ruleset.rules) if f'name="ruleset-0-{name}"' not in html] == []
