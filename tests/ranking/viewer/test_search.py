import re

import pytest

from club.models import Player
from ranking.viewer.search import Search
from tests.factories import CompetitionFactory
from tests.helpers import play, player, queries_for, table_rows, text_of

NAMES = [
    "Anna Mölenwiek",
    "Marijke Mölenwiek",
    "Sjaak van der Overslag",
    "Dirk van der Overslag",
    "Riet IJsvogelaar",
    "Cor van 't Lindepad",
    "Wil Pasmaker-de Wilg",
    "Tom d'Ancona",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A. Molenwiek", "Anna"),
        ("a.molenwiek", "Anna"),
        ("A.J. Molenwiek", "Anna"),
        ("M. Molenwiek", "Marijke"),
        ("Molenwiek, A.", "Anna"),
        ("Anna M.", "Anna"),
        ("molenwiek", "Anna Marijke"),
        ("Maryke", "Marijke"),
        ("mari", "Marijke"),
        ("Sjaak v.d. Overslag", "Sjaak"),
        ("Sjaak v/d Overslag", "Sjaak"),
        ("Sjaak v. d. Overslag", "Sjaak"),
        ("Sjaak van de Overslag", "Sjaak"),
        ("Overslag, Sjaak vd", "Sjaak"),
        ("S. v.d. Overslag", "Sjaak"),
        ("D. Overslag", "Dirk"),
        ("v. Overslag", "Sjaak Dirk"),
        ("ysvogelaar", "Riet"),
        ("Ĳsvogelaar", "Riet"),
        ("Cor van ’t Lindepad", "Cor"),
        ("Cor v.'t Lindepad", "Cor"),
        ("Wil Pasmaker - de Wilg", "Wil"),
        ("W. de Wilg", "Wil"),
        ("d'Ancona", "Tom"),
        ("Riet IJsvogelaar\xa0& Anna Mölenwiek", "Anna Riet"),
        ("Sjaak Molenwiek", ""),
        ("O. Overslag", ""),
        ("&", ""),
        (".*", ""),
    ],
)
def test_a_name_is_found_as_people_write_it(typed, meant):
    assert " ".join(name.split()[0] for name in NAMES if Search(typed).finds([name])) == meant


@pytest.mark.parametrize("between", [" & ", "&", " en ", " - ", " / ", " and "])
def test_a_pair_is_found_as_printed_in_either_order(between):
    search = Search(f"S. v/d Overslag{between}Anna Mölenwiek")
    anna, marijke, sjaak = NAMES[:3]
    assert [search.finds(pair) for pair in ([anna, sjaak], [sjaak, anna], [sjaak, marijke])] == [True, True, False]


@pytest.fixture
def club(competition):
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45")
    play(competition, "2024-09-10", "A Ans Bep 52", "A Cor Els 48")
    play(CompetitionFactory(name="Donderdag"), "2024-09-05", "A Ans Gon 55", "A Han Ies 45")
    return competition


def choices(client, typed):
    html = client.get("/", {"zoek": typed}).content.decode()
    return [text_of(each) for each in re.findall(r"<li>.*?</li>", html, re.S)]


def test_the_box_finds_someone_in_another_competition(club, client):
    assert client.get("/?zoek=gon").url == f"/competitie/donderdag/speler/{player('Gon').id}/"


def test_searching_for_the_same_name_again_leads_to_the_page_again(club, client):
    assert [client.get("/?zoek=gon").status_code for _time in range(2)] == [302, 302]


def test_someone_who_plays_in_two_is_shown_in_this_one(club, client):
    assert client.get("/?zoek=ans").url == f"/competitie/dinsdag/speler/{player('Ans').id}/"
    assert client.get("/competitie/donderdag/?zoek=ans").url == f"/competitie/donderdag/speler/{player('Ans').id}/"


def test_namesakes_are_told_apart_by_partner_day_and_competition(club, client):
    Player.objects.filter(surname__in=["Dik", "Els", "Han"]).update(surname="Jansen")
    assert choices(client, "jansen") == [
        "Jansen Dinsdag met Cor laatst gespeeld op 3 sep 2024",
        "Jansen Dinsdag met Cor laatst gespeeld op 10 sep 2024",
        "Jansen Donderdag met Ies laatst gespeeld op 5 sep 2024",
    ]


def test_namesakes_with_nothing_else_to_tell_them_apart_get_their_number(club, client):
    han, ies = player("Han").id, player("Ies").id
    Player.objects.filter(id__in=[han, ies]).update(surname="Jansen")
    assert [each.split()[1] for each in choices(client, "jansen")] == [f"(#{han})", f"(#{ies})"]


def test_a_pair_leads_to_its_page_also_where_one_has_a_namesake(club, client):
    address = f"/competitie/donderdag/paar/{player('Han').id}-{player('Ies').id}/"
    assert client.get("/", {"zoek": "Ies & Han"}).url == address
    Player.objects.filter(surname="Dik").update(surname="Han")
    assert client.get("/", {"zoek": "Ies & Han"}).url == address


def test_a_name_in_full_wins_from_one_that_merely_contains_it(club, client):
    for surname, name in {"Dik": "Jan Mol", "Els": "Janneke Molenaar", "Cor": "Piet Bos"}.items():
        Player.objects.filter(surname=surname).update(first_name=name.split()[0], surname=name.split()[1])
    jan, piet = player("Mol").id, player("Bos").id
    assert client.get("/", {"zoek": "Jan Mol"}).url.endswith(f"/speler/{jan}/")
    assert client.get("/", {"zoek": "Jan Mol & Piet Bos"}).url.endswith(f"/paar/{piet}-{jan}/")
    assert len(choices(client, "mol")) == 2


def test_a_hidden_name_is_neither_found_nor_given_as_a_partner(club, client):
    Player.objects.filter(surname="Bep").update(hides_name=True)
    assert choices(client, "bep") == []
    assert "Bep" not in " ".join(choices(client, "s"))


def test_a_list_finds_a_pair_and_its_evening_picker_keeps_the_search(club, client):
    response = client.get("/uitslagen/?zoek=Bep+%26+Ans&sort=pair")
    assert [row[1] for row in table_rows(response)] == ["Ans & Bep"]
    assert 'uitslagen/2024-09-03/?zoek=Bep+%26+Ans&amp;sort=pair">3 sep 2024<' in response.content.decode()


def test_the_queries_do_not_grow_with_what_is_found(club):
    before = queries_for("/?zoek=s")
    play(club, "2024-09-17", *(f"A Sas{number} Sis{number} 50" for number in range(8)))
    assert queries_for("/?zoek=s") == before
