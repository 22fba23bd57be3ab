"""Who gets in, at every address that the site has."""

import re
from decimal import Decimal

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import get_resolver
from django.utils import translation
from django.utils.regex_helper import normalize

from club.formats.usebio.writer import write_usebio
from club.models import (
    Club,
    Holiday,
    KeptFile,
    LogoFile,
    NumberedPair,
    Player,
    RegularPair,
    ResultImport,
    TableResult,
    Tournament,
)
from club.services.logo import set_logo
from club.services.transactions import current_revision, write_transaction
from ranking.admin.personal_links import CHOSEN
from ranking.models import Series
from ranking.services.boards.correcting import Decision, set_penalty
from ranking.services.calendar.series import save_series
from ranking.services.lineups.publishing import publish
from ranking.services.sign_off.personal_links import links_for
from tests.board_club import made_up_boards
from tests.factories import PlayerFactory, UserFactory
from tests.forms import submit
from tests.helpers import command, day, play, text_of
from tests.lineup_club import evening_in, make_pairs

WEBSITE = "https://bridgeclub.example"
OPEN_TO_ANY_ACCOUNT = r"/admin/(|club/|login/|logout/|password_change/.*|jsi18n/)"
CLOSED_TO_THE_COMMITTEE = "|".join(
    [
        # The owner's.
        r"/admin/(auth/.*|back-up/.*|adres/|e-mail/instellen/|club/club/.*|club/competition/(add|\d+/delete)/)",
        r"/admin/wifi/",
        r"/admin/website/instellen/",
        # These come and go with a result or a file, not by hand.
        r"/admin/(club/participation/(add|\d+/delete)|club/evening/\d+/delete|ranking/importedmovement/add)/",
        # This wants the name of a field.
        r"/admin/autocomplete/",
    ]
)
# Django's own: its catch-all, a shortcut to pages that no model has, and the way out.
NOT_PAGES = ["/admin/elsewhere/", "/admin/r/0/0/", "/admin/logout/"]


def patterns(resolver, before=""):
    for each in resolver.url_patterns:
        regex = before + each.pattern.regex.pattern.removeprefix("^")
        yield from patterns(each, regex) if hasattr(each, "url_patterns") else [(regex, each.callback)]


@pytest.fixture
def addresses(competition, committee, tmp_path):
    """One address for every pattern, filled in with things that exist."""
    (one, other), *_others = make_pairs(competition, 6).values()
    publish(evening := evening_in(competition))
    boards = write_usebio(made_up_boards(date=evening.date))
    (tmp_path / "result.xml").write_bytes(boards.replace(b"Noorda", b"Noord0").replace(b"Zuida", b"Zuid0"))
    command("import_results", tmp_path / "result.xml")
    [correction] = set_penalty(evening, NumberedPair.objects.first().id, Decimal(1), Decision())
    (tmp_path / "open.csv").write_text(
        f"date,name,rounds,weight,player,points\n{evening.date},Open,1,10,{one},3\n{evening.date},Open,1,10,{other},0\n"
    )
    command("import_tournaments", tmp_path / "open.csv")
    (tmp_path / "12-6.asc").write_bytes(committee.get("/admin/ranking/importedmovement/12-6.asc").content)
    command("import_movement", tmp_path / "12-6.asc")
    save_series(Series(competition=competition, name="Herfst", starts_on=evening.date))
    # A trio of long ago, so that the two are a plain pair on every other page.
    third, long_ago = PlayerFactory(), dict.fromkeys(["starts_on", "ends_on"], day("2001-01-01"))
    RegularPair.objects.create(competition=competition, player1=one, player2=other, player3=third, **long_ago)
    Holiday.objects.create(player=one, starts_on=evening.date, ends_on=evening.date)
    with write_transaction():
        Club.objects.update(websites=WEBSITE, colour="#ffdd00")
        set_logo(LogoFile(name="logo.png"))
    values = {
        **dict.fromkeys(["one", "one_id", "player_id"], one.id),
        **dict.fromkeys(["other", "other_id"], other.id),
        "third": third.id,
        "competition": competition.slug,
        "competition_id": competition.id,
        "season": evening.season.name,
        "season_id": evening.season_id,
        "example": "percentage",
        "evening": evening.date,
        "evening_id": evening.id,
        "tournament": Tournament.objects.get().id,
        "import_id": ResultImport.objects.get().id,
        "file_id": KeptFile.objects.get().id,
        "id": UserFactory().id,
        "kind": "csv",
        "pairs": 12,
        "rounds": 6,
        "app_label": "club",
        "token": links_for([one])[0].token,
        "content_type_id": 0,
        "url": "elsewhere/",
        "line": "A",
        "pair": "A1",
        "board": 1,
        "result_id": TableResult.objects.first().id,
        "pair_id": correction.pair_id,
        "correction_id": correction.id,
        "round_number": 1,
        "table": 1,
        "key": "guessed",
        "logo": "logo.png",
        "stylesheet": Club.get().stylesheet,
        "stop_key": one.result_mail_wishes.create(is_wanted=True).stop_key,
    }

    def fill(regex, view):
        admin = getattr(view, "model_admin", None)
        stored = admin and admin.model.objects.first()
        return "/" + normalize(regex)[0][0] % {**values, "object_id": stored.pk if stored else 0}

    with translation.override("nl"):
        return [fill(*pattern) for pattern in patterns(get_resolver())]


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


def member(addresses):
    """Someone who has opened their personal link."""
    client = Client()
    assert client.get(next(url for url in addresses if re.fullmatch("/mijn/[^/]+/", url))).status_code == 200
    return client


@pytest.mark.parametrize("who", ["visitor", "member", "former committee member"])
def test_everyone_reads_the_public_pages_and_nobody_else_gets_into_the_admin(addresses, committee_member, who):
    client = member(addresses) if who == "member" else Client() if who == "visitor" else logged_in(committee_member)
    User.objects.update(is_active=False)
    revision = current_revision()
    for url in addresses:
        if url.startswith("/admin/") and url != "/admin/login/":
            for response in (client.get(url, follow=True), client.post(url, follow=True)):
                assert response.request["PATH_INFO"] == "/admin/login/", url
        elif url.startswith("/tafel/"):
            assert [ask(url).status_code for ask in (client.get, client.post)] == [404, 404], url
        elif url.startswith("/scherm/"):
            assert client.get(url).status_code == 404
        elif url.startswith("/start/"):
            assert "Naam van de club" not in text_of(client.get(url, follow=True))
        else:
            assert client.get(url, follow=True).status_code == 200, url
            if url.startswith("/mijn/") and url != "/mijn/":
                assert client.get(url.replace("/mijn/", "/mijn/x")).status_code == 404
            elif url not in ("/mijn/", "/admin/login/"):
                assert client.post(url).status_code == 405, url
    assert len(addresses) > 170
    assert current_revision() == revision


def test_the_committee_gets_in_everywhere_but_the_owners_pages(addresses, committee):
    def status(url):
        ask = committee.post if url.endswith("/avond/") else committee.get
        response = ask(url, {CHOSEN: Player.objects.first().id} if url.endswith("/telefoon/") else {}, follow=True)
        assert response.request["PATH_INFO"] != "/admin/login/", url
        return response.status_code

    pages = [url for url in addresses if url.startswith("/admin/") and url not in NOT_PAGES]
    assert {url: status(url) for url in pages} == {
        url: 403 if re.fullmatch(CLOSED_TO_THE_COMMITTEE, url) else 200 for url in pages
    }


def test_an_account_outside_the_committee_sees_and_changes_nothing(addresses):
    client, revision = logged_in(UserFactory()), current_revision()
    got_in = [
        (url, ask.__name__)
        for url in addresses
        for ask in (client.get, client.post)
        if url.startswith("/admin/")
        and not re.fullmatch(OPEN_TO_ANY_ACCOUNT, url)
        and ask(url, follow=True).status_code not in (403, 404, 405)
    ]
    assert (got_in, current_revision()) == ([], revision)


def test_only_public_pages_can_be_framed_and_only_by_the_clubs_website(addresses, admin_client):
    for url in addresses:
        response = admin_client.get(url)
        policy = dict(part.split(maxsplit=1) for part in response["Content-Security-Policy"].split("; "))
        framing = (set(policy["frame-ancestors"].split()), response.get("X-Frame-Options"))
        if url.startswith(("/admin/", "/mijn/", "/start/", "/tafel/", "/scherm/", "/health/", "/robots.txt")):
            assert framing == ({"'none'"}, "DENY"), url
        else:
            assert framing == ({"'self'", WEBSITE, "https://www.bridgeclub.example"}, None), url
        assert (policy["default-src"], policy.get("script-src")) == ("'self'", None)


def test_nothing_can_be_framed_until_the_owner_names_a_website(admin_client, competition):
    play(competition, "2024-09-03", "A Ans Bep 50")
    form = admin_client.get("/en/admin/club/club/1/change/")
    refused = submit(admin_client, form, name="De Slag", websites="a.example; script-src *")
    assert "is not the address of a website" in text_of(refused)
    assert admin_client.get("/uitslagen/")["X-Frame-Options"] == "DENY"
    submit(admin_client, form, name="De Slag", websites="WWW.Bridgeclub.example/uitslagen.html")
    assert WEBSITE in admin_client.get("/uitslagen/")["Content-Security-Policy"]


def test_https_without_its_setting_is_explained_on_the_page_and_in_the_log(db, caplog):
    client = Client(enforce_csrf_checks=True)
    refused = client.post("/en/start/a-secret/", HTTP_ORIGIN="https://testserver")
    assert (refused.status_code, "goes in CLUBRANKING_URL, with https://" in text_of(refused)) == (403, True)
    [logged] = caplog.messages
    assert ("https://testserver" in logged, "CLUBRANKING_URL" in logged, "secret" in logged) == (True, True, False)

    assert "This page has expired" in text_of(client.post("/en/admin/login/", HTTP_ORIGIN="http://testserver"))
    assert caplog.messages == [logged]


def test_error_pages_speak_the_visitors_language(db, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    assert "Deze pagina is verlopen" in text_of(client.post("/admin/login/"))
    assert "This page has expired" in text_of(client.post("/en/admin/login/"))
    assert "CLUBRANKING_URL" in text_of(client.get("/", HTTP_HOST="elsewhere.example"))
    assert "No access" in text_of(logged_in(UserFactory()).get("/en/admin/back-up/"))
    monkeypatch.setattr(Club, "get", lambda: 1 / 0)
    crashed = client.get("/en/uitslagen/")
    assert (crashed.status_code, "committee" in text_of(crashed), "Zero" in text_of(crashed)) == (500, True, False)
