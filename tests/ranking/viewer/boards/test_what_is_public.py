import datetime
from dataclasses import replace

import pytest
from django.core.cache import caches
from django.utils import timezone

from club.models import Player, Scoresheet
from club.services.deals import store_deals
from club.services.transactions import write_transaction
from ranking.services.calendar.planning import evening_on
from ranking.services.lineups.publishing import publish
from ranking.web.addresses import evening_url, scorecard_url
from tests.board_club import made_up_boards, pair, played
from tests.helpers import crawl, day, play
from tests.lineup_club import evening_in, make_pairs
from tests.ranking.viewer.boards.reading import DATE, address, read, small_evening
from tests.stored_boards import draft_boards, play_boards

PAGES = ("paar/{}1/", "paar/{}1/spel/1/", "lijn/{}/spel/1/", "lijn/{}/spel/")


def statuses(client, competition, line):
    return {client.get(address(competition, page.format(line))).status_code for page in PAGES}


def test_a_draft_and_its_deals_are_not_public(competition, client):
    draft_boards(evening_on(competition, day(DATE)), small_evening())
    assert statuses(client, competition, "A") == {404}


def test_a_line_that_is_still_a_draft_stays_off_the_pages_of_a_confirmed_one(competition, client):
    evening = play_boards(competition, DATE, small_evening(across=True))
    draft_boards(evening, made_up_boards(lines="B", pairs=4))
    assert (statuses(client, competition, "A"), statuses(client, competition, "B")) == ({200}, {404})
    assert "Noordb" not in client.get(address(competition, "lijn/A/spel/1/")).text
    assert "line B" not in client.get(address(competition)).text


def test_a_new_draft_leaves_the_confirmed_boards_on_show(competition, client):
    evening = play_boards(competition, DATE, small_evening())
    draft_boards(evening, small_evening([played(1, "A1", "A2", 2220)]))
    text = read(client.get(address(competition, "paar/A1/")))
    assert ("+450" in text, "2220" in text) == (True, False)


def test_replaced_boards_are_not_public(competition, client):
    play_boards(competition, DATE, small_evening(deals=[]))
    Scoresheet.objects.update(state=Scoresheet.State.REPLACED)
    assert statuses(client, competition, "A") == {404}
    assert f"{DATE}/paar/" not in client.get(address(competition)).text


def test_a_line_with_only_percentages_shows_its_own_deals_and_no_others(competition, client):
    evening = play(competition, DATE, "A Ans Bep 55", "A Cor Dik 45").evenings[0]
    first, second, _third = small_evening().deals
    with write_transaction():
        store_deals(evening, [first, replace(second, line="B")])
    assert "The boards of line A" in client.get(address(competition)).text
    assert "North deals, nobody vulnerable" in read(client.get(address(competition, "lijn/A/spel/")))
    assert client.get(address(competition, "lijn/A/spel/2/")).status_code == 404
    assert statuses(client, competition, "B") == {404}


@pytest.mark.parametrize("page", ["paar/A9/", "paar/A01/", "paar/A1NS/", "paar/A1/spel/4/", "lijn/A/spel/99999/"])
def test_a_pair_or_board_that_was_not_there_is_not_found(competition, client, page):
    play_boards(competition, DATE, small_evening(deals=made_up_boards().deals))
    assert client.get(address(competition, page)).status_code == 404


def test_every_link_leads_to_a_page_that_hides_a_hidden_name_and_escapes_the_others(competition, client):
    play_boards(competition, DATE, small_evening())
    Player.objects.filter(surname="Noorda1").update(hides_name=True)
    Player.objects.filter(surname="Zuida1").update(surname="<i>Zuid")
    pages = dict(crawl(client, address(competition), skip=f"^(?!{address(competition)}[^?]*$)"))
    assert len(pages) == 1 + 4 + 4 * 3 + 1 + 3
    for url, page in pages.items():
        assert (page.status_code, "Noorda1" in page.text, "<i>Zuid" in page.text) == (200, False, False), url
        assert "Anonymous" in page.text
        assert page["X-Robots-Tag"] == "noindex, nofollow"


def test_a_board_is_kept_apart_from_the_tabs(competition, client, django_assert_num_queries):
    play_boards(competition, DATE, small_evening())
    url = address(competition, "paar/A1/spel/1/")
    first = client.get(url)
    caches["pages"].clear()
    with django_assert_num_queries(1):
        assert client.get(url).text == first.text


def test_tonights_boards_wait_for_the_last_line_or_else_for_tomorrow(competition, client, monkeypatch):
    make_pairs(competition, 20)
    evening = publish(evening_in(competition)).evening
    play_boards(competition, evening.date.isoformat(), made_up_boards())
    board, results = scorecard_url(evening, pair("A1")) + "spel/1/", evening_url("results", evening)

    def shown():
        pages = (board, results + "?download=pbn&spellen")
        return {client.get(page).status_code for page in pages}, "/paar/A1/" in client.get(results).text

    assert shown() == ({404}, False)
    tomorrow = timezone.now() + datetime.timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    caches["pages"].clear()
    assert shown() == ({200}, True)
