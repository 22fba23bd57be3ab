import datetime

import pytest
from django.core.cache import caches

from club.models import Club
from ranking.viewer import cache
from tests.forms import submit
from tests.helpers import crawl, play, player, text_of


@pytest.fixture(autouse=True)
def club(competition):
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    return competition


def test_an_unchanged_page_takes_one_query_and_is_the_same(client, django_assert_num_queries):
    first = client.get("/spelerrankings/")
    with django_assert_num_queries(1):
        again = client.get("/spelerrankings/")
    assert (again.content, dict(again.headers)) == (first.content, dict(first.headers))


def test_languages_orders_and_encodings_are_kept_apart(client):
    asked = [
        ("/spelerrankings/", ""),
        ("/spelerrankings/", "gzip"),
        ("/en/spelerrankings/", ""),
        ("/spelerrankings/?sort=-ranking", ""),
    ]
    first, again = ([client.get(url, HTTP_ACCEPT_ENCODING=accept).content for url, accept in asked] for _round in "12")
    assert first == again
    assert len(set(first)) == len(asked)


@pytest.mark.parametrize(
    ("form", "change"),
    [
        ("player/{ans}", {"surname": "Anders"}),
        ("player/{ans}", {"hides_name": "on"}),
        ("competition/{competition}", {"name": "Woensdag"}),
        ("evening/{evening}", {"title": "Openingsavond"}),
        ("club/1", {"name": "De Laatste Slag"}),
    ],
)
def test_no_page_is_stale_after_a_change_in_the_admin(admin_client, client, club, form, change):
    # Workbooks differ by the time in them. Every order and language is tried where it matters most: for a hidden name.
    skip = "xlsx" if "hides_name" in change else "xlsx|sort=|^/en/"

    def everything():
        return {url: page.content for url, page in crawl(client, skip=skip)}

    before = everything()
    form = form.format(ans=player("Ans").id, competition=club.id, evening=club.evenings.get().id)
    submit(admin_client, admin_client.get(f"/admin/club/{form}/change/"), **change)
    after = everything()
    caches["pages"].clear()
    assert after == everything() != before


def test_a_page_is_made_anew_the_next_day(client, monkeypatch):
    class Tomorrow(datetime.datetime):
        @classmethod
        def now(cls, zone=None):
            return super().now(zone) + datetime.timedelta(days=1)

    client.get("/")
    Club.objects.update(name="Behind its back")
    assert "Behind its back" not in text_of(client.get("/"))
    monkeypatch.setattr(cache.datetime, "datetime", Tomorrow)
    assert "Behind its back" in text_of(client.get("/"))
