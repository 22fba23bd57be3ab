import re
from dataclasses import replace
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from club.formats.boards import read_boards
from club.formats.workbooks import read_workbook
from club.models import Player, TableResult
from club.services.transactions import write_transaction
from tests.board_club import made_up_boards, played
from tests.factories import UserFactory
from tests.helpers import play, player, text_of
from tests.stored_boards import draft_boards, play_boards

DAY = "2026-03-05"
KINDS = ["xlsx", "csv", "pbn", "usebio"]


@pytest.fixture
def evening(competition):
    evening = play_boards(competition, DAY, made_up_boards(pairs=4))
    Player.objects.filter(surname="Noorda1").update(hides_name=True, federation_number=9900111)
    Player.objects.filter(surname="Zuida1").update(federation_number=9900222)
    return evening


def content(response):
    assert response.status_code == 200
    return str(read_workbook(response.content)) if response.content.startswith(b"PK") else response.content.decode()


def public_links(client):
    return [unescape(link) for link in re.findall(r'href="(\?[^"]*spellen)"', content(client.get("/uitslagen/")))]


def test_public_downloads_have_neither_hidden_names_nor_federation_numbers(evening, committee):
    # Not even for the committee, whose answer is kept for the next visitor.
    links = public_links(committee)
    assert len(links) == len(KINDS)
    for link in links:
        text = content(committee.get(f"/uitslagen/{link}"))
        assert [word for word in ("Noorda1", "9900111", "9900222", "Zuida1", "Anoniem") if word in text] == [
            "Zuida1",
            "Anoniem",
        ]


@pytest.mark.parametrize(("kind", "extension"), [("pbn", "pbn"), ("usebio", "xml")])
def test_a_public_file_scores_to_the_same_result(evening, client, kind, extension):
    response = client.get(f"/uitslagen/?download={kind}&spellen")
    [record] = read_boards(response.content)
    assert response["Content-Disposition"] == f'attachment; filename="spellen-{DAY}.{extension}"'
    assert sorted(total.score for total in record.scored().totals.values()) == sorted(
        evening.scores.values_list("value", flat=True)
    )


def test_the_spreadsheet_is_in_the_readers_language_and_follows_a_change(competition, client):
    results = [played(1, "A1", "A2", "4SX S 10 HQ", round=1), played(1, "A3", "A4", "3NT E 9")]
    play_boards(competition, DAY, replace(made_up_boards(pairs=4), results=results))
    url = "/uitslagen/?download=csv&spellen"
    row = "A;1;1;1;Noorda1 & Zuida1;2;Noorda2 & Zuida2;4♠x;Z;10;♥V;590;100,00;0,00;"
    assert content(client.get(url)).splitlines()[1] == row
    with write_transaction():
        TableResult.objects.filter(score=590).update(score=-500)
    assert content(client.get(url)).splitlines()[1].endswith(";-500;0,00;100,00;")


@pytest.mark.parametrize("kind", KINDS)
def test_an_evening_with_only_a_draft_has_no_public_downloads(competition, client, kind):
    [evening] = play(competition, DAY, "A Ans Bep 55", "A Cor Dirk 45").evenings
    draft_boards(evening, made_up_boards())
    assert (public_links(client), client.get(f"/uitslagen/?download={kind}&spellen").status_code) == ([], 404)


def test_an_unknown_kind_of_file_is_not_found(evening, committee):
    addresses = ["/uitslagen/?download=bws&spellen", reverse("evening_download", args=[evening.id, "bws"])]
    assert [committee.get(url).status_code for url in addresses] == [404, 404]


def test_the_committee_downloads_real_names_and_numbers_from_the_result_step(evening, committee):
    page = content(committee.get(reverse("evening_result", args=[evening.id])))
    for kind in KINDS:
        assert (url := reverse("evening_download", args=[evening.id, kind])) in page
        assert "Noorda1" in (text := content(committee.get(url)))
        assert (str(player("Noorda1").federation_number) in text) == (kind in ("pbn", "usebio"))


def test_an_account_outside_the_committee_gets_no_download(evening):
    (client := Client()).force_login(UserFactory())
    assert client.get(reverse("evening_download", args=[evening.id, "pbn"])).status_code == 403


def test_the_committee_is_told_when_the_boards_have_gone(competition, committee):
    [evening] = play(competition, DAY, "A Ans Bep 55", "A Cor Dirk 45").evenings
    response = committee.get(reverse("evening_download", args=[evening.id, "usebio"]), follow=True)
    assert "has no boards" in text_of(response)
