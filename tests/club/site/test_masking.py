"""Pages that nobody has written yet: however they are made, they cannot show a hidden name by accident."""

import pytest
from django.http import HttpResponse, StreamingHttpResponse
from django.template import engines
from django.template.response import TemplateResponse
from django.urls import path

from club.models import Player
from club.models.publicity import in_public
from club.site.masking import shows_real_names
from ranking.viewer.public import public
from tests.factories import PlayerFactory

FIELDS = "first_name infix surname name surname_first sort_key filing_key email federation_number spellings.get"
SECRETS = ["quirijn", "ter ", "aalscholver", "geheim", "7654321", "aalsgolver"]


def template():
    return engines["django"].from_string("".join(f"{{{{ player.{field} }}}} " for field in FIELDS.split()))


def rendered_at_once(request):
    return HttpResponse(template().render({"player": Player.objects.get()}))


def rendered_late(request):
    return TemplateResponse(request, template(), {"player": Player.objects.get()})


def streamed(request):
    return StreamingHttpResponse(template().render({"player": player}) for player in Player.objects.all())


VIEWS = [rendered_at_once, rendered_late, streamed]
urlpatterns = [
    *(path(f"plain/{view.__name__}", view) for view in VIEWS),
    *(path(f"public/{view.__name__}", public(view)) for view in VIEWS),
    *(path(f"real/{view.__name__}", shows_real_names(view)) for view in VIEWS),
]


@pytest.fixture
def hidden(db, settings):
    settings.ROOT_URLCONF = __name__
    name = {"first_name": "Quirijn", "infix": "ter", "surname": "Aalscholver"}
    player = PlayerFactory(**name, email="geheim@example.org", federation_number=7654321, hides_name=True)
    player.spellings.create(name="Q. Aalsgolver")
    return player


def secrets_in(text):
    return [word for word in SECRETS if word in text.lower()]


@pytest.mark.parametrize("wrapper", ["plain", "public"])
@pytest.mark.parametrize("view", VIEWS)
def test_no_attribute_gives_a_hidden_name_away(hidden, client, wrapper, view):
    text = client.get(f"/{wrapper}/{view.__name__}").getvalue().decode()
    assert (secrets_in(text), f"Anoniem {hidden.id}" in text) == ([], True)


@pytest.mark.parametrize("view", [rendered_at_once, rendered_late])
def test_a_view_can_ask_for_the_real_names(hidden, client, view):
    assert secrets_in(client.get(f"/real/{view.__name__}").content.decode()) == SECRETS


def test_the_alias_is_never_stored_over_the_name(hidden):
    with in_public(), pytest.raises(RuntimeError, match="masked player"):
        hidden.save()
    assert Player.objects.get().name == "Quirijn ter Aalscholver"
