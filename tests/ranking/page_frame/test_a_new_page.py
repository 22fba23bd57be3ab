"""A page that does nothing for it still gets the checks, the question and the log."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from club.models import ChangeRecord, Player
from club.services.current_write import warn
from club.services.transactions import write_transaction
from club.site import urls
from ranking.admin.site import site
from ranking.services.players.privacy import hide_name
from tests.factories import PlayerFactory
from tests.forms import go_ahead, submit
from tests.helpers import text_of

pytestmark = pytest.mark.urls(__name__)
FORM = engines["django"].from_string('<form method="post">{% csrf_token %}</form>')


def show_all_names(request):
    if request.method == "POST":
        with write_transaction():
            Player.objects.update(hides_name=False)
            for upload in request.FILES.values():
                warn(f"Because of {upload.read().decode()}.")
    return HttpResponse(FORM.render({}, request))


def careless(request):
    Player.objects.update(hides_name=False)


urlpatterns = [
    path("admin/nieuw/", site.admin_view(show_all_names)),
    path("admin/slordig/", site.admin_view(careless)),
    *urls.urlpatterns,
]


def test_it_overwrites_a_later_change_only_when_the_user_insists_and_logs_that(committee):
    member, page = PlayerFactory(), committee.get("/admin/nieuw/")
    hide_name(member, True)
    told = submit(committee, page)
    assert f"{member} · Naam verbergen: ja" in text_of(told)
    assert Player.objects.get().hides_name
    go_ahead(committee, told)
    assert not Player.objects.get().hides_name
    assert [row["values"] for row in ChangeRecord.objects.first().after] == [{"hides_name": False}]


def test_its_warning_becomes_a_question_whose_answer_brings_the_file_along(committee):
    PlayerFactory(hides_name=True)
    question = submit(committee, committee.get("/admin/nieuw/"), why=SimpleUploadedFile("a.txt", b"<b>this</b>"))
    assert "Because of &lt;b&gt;this&lt;/b&gt;." in question.text
    assert Player.objects.get().hides_name
    go_ahead(committee, question)
    assert not Player.objects.get().hides_name


def test_it_cannot_write_outside_the_frame(committee):
    with pytest.raises(RuntimeError, match="Player belongs inside"):
        committee.post("/admin/slordig/")
