import re

import pytest

from ranking.services.lineups.publishing import publish
from tests.factories import CompetitionFactory
from tests.helpers import play, player, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published


@pytest.fixture
def pairs(competition):
    pairs = make_pairs(competition, 20)
    play_as_published(publish(evening_in(competition, -1)).evening)
    return pairs


def glance(client, who):
    html = client.get(f"/en/speler/{who.id}/").content.decode()
    return text_of(re.search(r'<dl class="card glance">.*?</dl>', html, re.S)[0])


def test_the_next_line_is_provisional_until_it_is_published(competition, pairs, client):
    assert "Next line Line A provisional, if everyone comes" in glance(client, pairs[1][0])
    assert "Next line Line A/B provisional, in the grey zone" in glance(client, pairs[10][0])
    seat = next(each for each in publish(evening_in(competition, 1)).seated if pairs[15][0] in each.players)
    assert f"Next line Line B pair {seat.number}, table {seat.rounds[0].table}" in glance(client, pairs[15][0])


def test_someone_without_a_regular_partner_is_promised_no_line(competition, client):
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45", "B Els Fré 60", "B Gon Han 40")
    shown = glance(client, player("Els"))
    assert "Last result 60.00% place 1 of 2 in line B Tuesday 3 September" in shown
    assert shown.endswith("Next line Not known until the line-up is published")


def test_someone_who_came_after_the_lineup_is_not_in_it(competition, pairs, client):
    publish(evening_in(competition, 1))
    play(competition, "2020-09-01", "A Ans Bep 55", "A Cor Dik 45")
    assert "Next line Not in the line-up" in glance(client, player("Ans"))


def test_a_page_leads_to_the_same_player_in_another_competition(competition, client):
    play(competition, "2024-09-03", "A Ans Bep 55", "A Cor Dik 45")
    play(CompetitionFactory(name="Donderdag"), "2024-09-05", "A Ans Gon 55", "A Han Ies 45")
    ans, bep = (client.get(f"/speler/{player(name).id}/").content.decode() for name in ("Ans", "Bep"))
    assert f'href="/competitie/donderdag/speler/{player("Ans").id}/"' in ans
    assert "/competitie/donderdag/speler/" not in bep
