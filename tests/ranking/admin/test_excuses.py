import pytest
from django.contrib.auth.models import Permission

from club.models import Participation
from ranking.services.calendar.seasons import close_season
from ranking.services.results.excusing import excuse
from tests.factories import UserFactory
from tests.forms import go_ahead, submit
from tests.helpers import play, player, rankings, text_of

DAY = "2025-09-02"


@pytest.fixture
def evening(competition):
    play(competition, DAY, "A Ans Bep 60", "A Cor Dik 40")
    return competition.evenings.get()


def result_step(client, evening):
    return client.get(f"/en/admin/avond/{evening.id}/uitslag/")


def ids(*names):
    return " ".join(str(player(name).id) for name in names)


def asking_for(*names, reason="ziek"):
    return {"excuse": "", "excuse-who": ids(*names), "excuse-reason": reason}


def excused():
    return dict(Participation.objects.exclude(excuse="").values_list("player__surname", "excuse"))


def test_one_form_excuses_a_pair_and_one_tap_undoes_that(committee, competition, evening):
    before, page = rankings(competition), result_step(committee, evening)
    assert f'<option value="{ids("Cor", "Dik")}">Cor &amp; Dik</option>' in page.text
    page = go_ahead(committee, submit(committee, page, **asking_for("Cor", "Dik")))
    assert excused() == {"Cor": "ziek", "Dik": "ziek"}
    assert rankings(competition) == before | {"Cor": "80.00", "Dik": "80.00"}
    assert f'name="count_again" value="{ids("Cor", "Dik")}"' in page.text
    page = go_ahead(committee, submit(committee, page, count_again=ids("Cor", "Dik")))
    assert "This evening counts again for Cor & Dik." in text_of(page)
    assert (excused(), rankings(competition)) == ({}, before)


def test_one_player_is_excused_without_the_partner(committee, evening):
    go_ahead(committee, submit(committee, result_step(committee, evening), **asking_for("Dik")))
    assert excused() == {"Dik": "ziek"}


def test_a_reason_is_needed(committee, evening):
    page = submit(committee, result_step(committee, evening), **asking_for("Dik", reason=" "))
    assert ("This field is required." in text_of(page), excused()) == (True, {})


def test_a_pair_that_has_left_the_result_meanwhile_is_refused_whole(committee, competition, evening):
    page = result_step(committee, evening)
    play(competition, "2025-09-09", "A Ans Bep 60", "A Cor Dik 40")
    play(competition, DAY, "A Ans Bep 60", "A Cor Eef 40", replace=True)
    page = submit(committee, page, **asking_for("Cor", "Dik"))
    assert ("Dik is no longer in this result." in text_of(page), excused()) == (True, {})


def test_a_colleagues_reason_is_not_overwritten_unseen(committee, evening):
    page = result_step(committee, evening)
    excuse(evening, [player("Cor")], "te laat")
    assert "since you opened this page" in text_of(submit(committee, page, **asking_for("Cor", "Dik")))
    assert excused() == {"Cor": "te laat"}


def test_a_closed_season_is_left_alone(committee, evening):
    page = result_step(committee, evening)
    close_season(evening.season)
    page = submit(committee, page, **asking_for("Cor", "Dik"))
    assert ('class="refusal"' in page.text, "excuse-who" in page.text, excused()) == (True, False, {})


def test_whoever_may_only_look_sees_no_reasons_and_changes_none(client, evening):
    excuse(evening, [player("Cor")], "te laat")
    onlooker = UserFactory()
    onlooker.user_permissions.add(Permission.objects.get(codename="view_evening"))
    client.force_login(onlooker)
    page = result_step(client, evening)
    assert (page.status_code, "te laat" in page.text) == (200, False)
    assert client.post(page.request["PATH_INFO"], {"count_again": ids("Cor")}).status_code == 403
