"""What a player's page says about next time."""

import re
from random import Random

import pytest

from club.models import Participation, RegularPair
from club.services.transactions import write_transaction
from ranking.queries.targets import targets_for
from ranking.services.lineups.publishing import publish
from ranking.services.write_frame.competition_change import recalculating
from tests.calculator import wrong_sums
from tests.factories import RegularPairFactory
from tests.helpers import command, lists, play, player, text_of
from tests.lineup_club import WEEK, evening_in, make_pairs, play_as_published

ADVICE = re.compile(r"That takes (one|\d+) evenings?(?: running)? of at least ([\d.]+)%")


def page_of(client, *players):
    ids = "-".join(str(each.id) for each in players)
    return client.get(f"/en/{'speler' if len(players) == 1 else 'paar'}/{ids}/")


def row(pair, score):
    return f"{pair.line} {pair.players[0]} {pair.players[1]} {score}"


def follow(competition, pair, evenings, score, first_day):
    """The pair makes its score each evening. The other scores do not count, so those rankings stand still."""
    before = lists(competition)
    stand_ins = iter(targets_for(before, pair.players, None).field.other_scores)
    others = [each for each in before.pairs if each != pair]
    rows = [row(pair, score), *(row(each, next(stand_ins, 50) if each.line == pair.line else 50) for each in others)]
    for week in range(evenings):
        play(competition, str(first_day + week * WEEK), *rows)
    with recalculating(competition) as change:
        Participation.objects.filter(evening__date__gte=first_day).exclude(player__in=pair.players).update(excuse="x")
        change.affects(first_day)


@pytest.mark.parametrize(("method", "pairs"), [("dynamic", 11), ("static", 12), ("place", 11), ("spread", 12)])
def test_a_pair_that_plays_the_advice_moves_up(competition, client, method, pairs):
    make_pairs(competition, pairs)
    command("rules", f"method={method}", "min_tables=2", "window=3")
    chance, start = Random(pairs), competition.start_values.first().date
    for week in range(3):
        rows = [row(pair, f"{chance.uniform(42, 58):.2f}") for pair in lists(competition).pairs]
        play(competition, str(start + week * WEEK), *rows)
    pages = [(pair, page_of(client, *pair.players)) for pair in lists(competition).pairs]
    told = [(pair, found) for pair, page in pages if (found := ADVICE.search(text_of(page)))]
    assert len(told) >= 4
    assert [wrong for _pair, page in pages for wrong in wrong_sums(page)] == []
    for pair, found in told:
        with write_transaction(dry_run=True):
            follow(competition, pair, int(found[1].replace("one", "1")), found[2], start + 3 * WEEK)
            assert next(each.line for each in lists(competition).pairs if each.players == pair.players) < pair.line


@pytest.fixture
def four_pairs(competition):
    """Els and Fré have a good evening that drops out next, and a poor one after it."""
    command("rules", "method=static", "min_tables=1", "max_lines=2", "window=2")
    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dik 43.25", "B Els Fré 63.5", "B Gon Han 40")
    play(competition, "2024-09-10", "A Ans Bep 60", "A Cor Dik 43.25", "B Els Fré 29.75", "B Gon Han 40")
    for one, other in map(str.split, ["Ans Bep", "Cor Dik", "Els Fré", "Gon Han"]):
        RegularPairFactory(competition=competition, player1=player(one), player2=player(other))
    return competition


def test_the_advice_shows_its_sum_and_why_climbing_can_take_less_than_staying_level(four_pairs, client):
    page = text_of(page_of(client, player("Els"), player("Fré")))
    assert "About 63.5% in line B keeps the ranking level." in page
    assert "has to go from 130.00 to 140.01. That takes 2 evenings running of at least 50.1%" in page
    assert "First a good evening drops out (90.0 points on average)" in page
    assert "easier to beat (40.0)" in page
    assert "(2 × (140.01 − 130.00) + 90.0 + 90.0 + 40.0 + 40.0) / 4 = 70.01" in page
    assert "70 + (50.10 − 50) / 0.675 = 70.1" in page
    assert "Why less" not in text_of(page_of(client, player("Gon")))


def test_the_partner_can_be_why_climbing_takes_less(four_pairs, client):
    play(four_pairs, "2024-09-03", "B Els Han 63.5", "B Fré Gon 23", replace=True)
    play(four_pairs, "2024-09-10", "B Els Fré 50", "B Gon Han 40", replace=True)
    assert "The partner's ranking counts too" in text_of(page_of(client, player("Els")))


def test_without_regular_pairs_the_figures_are_for_the_line_last_played(four_pairs, client):
    RegularPair.objects.all().delete()
    page = text_of(page_of(client, player("Els")))
    assert "These figures are for line B, as last time." in page
    assert ("in line A" in page, "has to go" in page) == (False, False)
    assert "What comes next" not in text_of(page_of(client, player("Els"), player("Ans")))


def test_a_few_regular_pairs_do_not_put_everyone_in_line_a(four_pairs, client):
    RegularPair.objects.exclude(player1=player("Gon")).delete()
    for name in ("Els", "Gon"):
        assert "in line B keeps the ranking level" in text_of(page_of(client, player(name)))
    for tab in ("parenrankings", "indeling"):
        assert "does not tell in which line you will play" in text_of(client.get(f"/en/{tab}/"))


@pytest.mark.parametrize(("pairs", "has_border"), [(6, False), (20, True)])
def test_the_grey_zone_is_explained_only_where_there_is_one(competition, client, pairs, has_border):
    make_pairs(competition, pairs)
    for tab in ("parenrankings", "indeling"):
        page = text_of(client.get(f"/en/{tab}/"))
        assert ("grey zone" in page, "all play in one line" in page) == (has_border, not has_border)


def test_whoever_has_no_regular_partner_is_placed_by_ranking(four_pairs, client):
    play(four_pairs, "2024-09-17", "A Ans Bep 60", "A Ida Cor 20", "B Els Fré 50", "B Gon Han 50")
    assert "With a partner of the same ranking, the line would be B." in text_of(page_of(client, player("Ida")))


def test_whoever_is_left_out_of_the_published_lineup_is_given_no_line(competition, client):
    pairs = make_pairs(competition, 20)
    play_as_published(publish(evening_in(competition, -1)).evening)
    evening = evening_in(competition, 1)
    assert "in line B keeps" in text_of(page_of(client, pairs[20][0]))
    with write_transaction():
        for each in pairs[20]:
            evening.attendances.create(player=each, is_coming=False)
    publish(evening)
    assert "keeps the ranking level" not in text_of(page_of(client, pairs[20][0]))
    assert "keeps the ranking level" in text_of(page_of(client, pairs[19][0]))
