"""The sentences that Django builds from a model's name are good Dutch, whether the name takes "de" or "het"."""

import re

import pytest
from django.contrib.admin import ModelAdmin
from django.contrib.messages import get_messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.db.models import UniqueConstraint
from django.utils import translation
from django.utils.dates import MONTHS

from club.models import Competition, Holiday, Player, RegularPair
from ranking.admin.site import site
from ranking.queries.movements import movement_for
from ranking.services.lineups.movement_import import import_movements
from tests.forms import submit
from tests.furnished_club import FIRST, address, furnish, pages_of, registered_models
from tests.helpers import player, text_of


@pytest.fixture(autouse=True)
def dutch_club(db, english_outside_pages):
    with translation.override("nl"):
        import_movements([("eigen.asc", movement_for(8, 6).asc.encode())])
        yield furnish(FIRST)


def test_what_is_added_changed_or_deleted_is_told_without_an_article(rf, admin_user):
    def told(respond, *about, button="_save"):
        request = rf.post("/admin/", {button: ""})
        request.user, request.resolver_match, request._messages = admin_user, None, CookieStorage(request)
        respond(site.get_model_admin(model), request, *about)
        return " ".join(re.sub("<.*?>", "", str(message)) for message in get_messages(request))

    for model in registered_models():
        row, name = model.objects.first(), model._meta.verbose_name
        for respond, done in ((ModelAdmin.response_add, "Toegevoegd"), (ModelAdmin.response_change, "Opgeslagen")):
            start = f"{done}: {name} ‘{row}’.".replace("&", "&amp;")
            assert told(respond, row) == start
            assert told(respond, row, button="_continue") == f"{start} Hieronder kunt u verdergaan."
            assert told(respond, row, button="_addanother") == f"{start} Hieronder kunt u nog een {name} toevoegen."
        assert told(ModelAdmin.response_delete, str(row), row.pk) == f"Verwijderd: {name} ‘{row}’."


def test_a_saved_pair_is_not_de_vast_paar(committee):
    pair = RegularPair.objects.get()
    page = submit(committee, committee.get(address(RegularPair, "change", pair.pk)), ends_on="2030-10-01")
    assert f"Opgeslagen: vast paar ‘ {pair} ’." in text_of(page)


def test_no_page_of_any_model_has_a_wrong_article_djangos_jargon_or_a_month_with_a_capital(admin_client):
    het_words = "vast paar|paar|seizoen|toernooi|schema(?!’s)"
    months = "|".join(str(month).capitalize() for month in MONTHS.values())
    wrong = re.compile(rf"\b(?:[Dd]e(?:ze)? (?:{het_words})|Selecteer|met succes|[Oo]bject(?:en)?|{months})\b")
    for model in registered_models():
        for page in pages_of(model):
            html = admin_client.get(page).text
            spoken = " ".join(re.findall(r'(?:title|aria-label|alt)="(.*?)"', html))
            assert wrong.findall(f"{text_of(html)} {spoken}") == [], page


def test_what_is_gone_is_not_found_in_plain_words(admin_client):
    for model in registered_models():
        page = text_of(admin_client.get(address(model, "change", 987654), follow=True))
        assert f"Niet gevonden: {model._meta.verbose_name} met nummer 987654." in page


def test_a_list_is_headed_by_what_it_holds_and_counts_it(committee):
    for model, heading, count in ((RegularPair, "Vaste paren", "1 vast paar"), (Player, "Spelers", "6 spelers")):
        page = committee.get(address(model, "changelist"))
        assert (f"<h1>{heading}</h1>" in page.text, count in text_of(page)) == (True, True)
    assert "0 vakanties Toon alle 1" in text_of(committee.get(address(Holiday, "changelist") + "?q=niemand"))


def test_what_has_to_stay_says_what_depends_on_it(committee):
    page = text_of(committee.get(address(Player, "delete", player("Bep").pk)))
    assert page.startswith("Speler verwijderen kan niet")
    assert "Speler: Bep Dit moet blijven, omdat het volgende ervan afhangt:" in page
    assert "Bep, dinsdag 3 september 2024" in page


def test_a_value_that_is_taken_is_refused_in_plain_words(admin_client, admin_user):
    number = Player.objects.exclude(federation_number=None).get().federation_number
    for model, typed in (
        (Player, {"surname": "Nieuw", "federation_number": number}),
        (Competition, {"name": FIRST, "slug": "vrij"}),
        (type(admin_user), {"username": admin_user.username}),
    ):
        page = submit(admin_client, admin_client.get(address(model, "add")), **typed)
        assert "Dit is al in gebruik. Vul iets anders in." in text_of(page), model


def test_every_unique_combination_that_a_form_can_break_has_a_sentence_of_its_own(rf, admin_user):
    (request := rf.get("/admin/")).user = admin_user
    messages = {
        rule.name: rule.violation_error_message != rule.default_violation_error_message
        for model in registered_models()
        for rule in model._meta.constraints
        if isinstance(rule, UniqueConstraint)
        if set(rule.fields) <= set(site.get_model_admin(model).get_form(request).base_fields)
    }
    assert set(messages.values()) == {True}, messages
