"""The committee's home page lists what an account can come to do."""

import re
from html import unescape

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from club.models import Club, Participation
from ranking.admin.backups.rights import MAY_RESTORE
from ranking.admin.tasks import SUBJECTS
from ranking.models import SeriesEntry
from ranking.services.calendar.planning import plan_evenings
from tests.factories import UserFactory
from tests.furnished_club import FIRST, SECOND, address, furnish, pages_of, registered_models
from tests.helpers import day, text_of

pytestmark = pytest.mark.django_db
TASKS = [task for subject in SUBJECTS for task in subject.tasks]


def tasks_on_home(client):
    lists = "".join(re.findall(r'<ul class="tasks">.*?</ul>', client.get("/en/admin/").text))
    return {unescape(text): unescape(link) for link, text in re.findall(r'<a href="(.*?)">(.*?)</a>', lists)}


def test_each_task_is_offered_with_exactly_its_rights_and_those_open_its_page(client, mailbox):
    furnish(FIRST)
    for task in TASKS:
        if task.rights == MAY_RESTORE:
            continue
        rights = [Permission.objects.get(codename=right.partition(".")[2]) for right in task.rights.split()]
        client.force_login(account := UserFactory(password="!"))
        account.user_permissions.set(rights)
        assert client.get(tasks_on_home(client)[str(task.label)], follow=True).status_code == 200, task.label
        account.user_permissions.set(rights[1:])
        assert (str(task.label) in tasks_on_home(client)) == (not rights), task.label


def test_what_only_an_owner_may_do_is_not_offered_to_an_account_with_every_right(client, admin_client):
    furnish(FIRST)
    client.force_login(account := UserFactory())
    account.user_permissions.set(Permission.objects.all())
    owners_own = {text: link for text, link in tasks_on_home(admin_client).items() if text not in tasks_on_home(client)}
    assert {str(task.label) for task in TASKS if task.rights == MAY_RESTORE} <= set(owners_own)
    assert {admin_client.get(link).status_code for link in owners_own.values()} == {200}


def test_a_subject_in_which_one_may_do_nothing_has_no_heading(client):
    furnish(FIRST)
    client.force_login(UserFactory())
    assert list(tasks_on_home(client)) == ["See what the members see", "Change your password"]
    assert "Members and pairs" not in text_of(client.get("/en/admin/"))


def test_the_rare_tasks_are_folded_away(committee):
    furnish(FIRST)
    shown, folded = committee.get("/admin/").text.split('<details class="card rare">')
    assert ("Een nieuw lid inschrijven" in shown, "Schema’s" in shown, "Schema’s" in folded) == (True, False, True)
    assert "Uitgaande e-mail" not in folded


def test_every_list_can_be_reached_from_the_home_page(admin_client):
    reached = {link.partition("?")[0] for link in tasks_on_home(admin_client).values()}
    missing = {model for model in registered_models() if "/en" + address(model, "changelist") not in reached}
    # These two are reached from their evening and their series, and the only club has a link of its own.
    assert missing == {Participation, SeriesEntry, Club}


def test_each_competition_is_planned_by_itself(committee):
    first, second = furnish(FIRST), furnish(SECOND)
    tasks = tasks_on_home(committee)
    assert tasks[f"Plan the season ({FIRST})"] == reverse("plan_season", args=[first.id])
    assert tasks[f"Plan the season ({SECOND})"] == reverse("plan_season", args=[second.id])


def test_the_evenings_to_move_start_with_the_nearest(committee):
    plan_evenings(furnish(FIRST), [day("2030-01-08"), day("2030-01-15")])
    page = text_of(committee.get(tasks_on_home(committee)["Move or cancel an evening"]))
    assert re.findall(r"Tuesday (\d+ \w+)", page) == ["8 January", "15 January"]


def test_no_page_leads_to_an_apps_list_of_models(admin_client):
    furnish(FIRST)
    for model in registered_models():
        index = f"/admin/{model._meta.app_label}/"
        assert admin_client.get(index).url == "/admin/"
        assert [page for page in pages_of(model) if f'href="{index}"' in admin_client.get(page).text] == []
