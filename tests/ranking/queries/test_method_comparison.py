"""Replaying a club's history under other settings, and telling what would have changed."""

import datetime
import json
from decimal import Decimal

import pytest
from django.urls import reverse

from ranking.queries.method_comparison import history_of
from ranking.rules.comparison import PastEvening, Replayed, under_rules
from ranking.rules.ranking_update import PairScore
from ranking.rules.replay_comparison import (
    Foresight,
    favourites_ahead,
    first_and_last,
    foresight,
    pairs_in_another_line,
)
from ranking.rules.rounding import rounded
from tests.helpers import command, day, lists, play, text_of


def replayed(strengths, **lines):
    """The pairs have these strengths, in the order of the lines and their percentages."""
    numbers = iter(range(100))
    scores = {line: [PairScore((next(numbers),), Decimal(each)) for each in scored] for line, scored in lines.items()}
    return [Replayed(PastEvening(day("2024-09-03"), 2024, scores), strengths, [], {})]


def test_favourites_are_only_held_against_their_own_line():
    # In A two of the three favourites are ahead, and in B the two are ranked alike: 2.5 out of 4.
    assert favourites_ahead(replayed([90, 80, 85, 70, 70], A=[60, 50, 40], B=[70, 30])) == [0.625]


def test_two_pairs_that_change_places_across_the_border_are_both_in_another_line():
    lines = {"A": [55, 45], "B": [55, 45]}
    assert pairs_in_another_line(replayed([90, 70, 80, 60], **lines), replayed([80, 90, 60, 70], **lines)) == 2


@pytest.mark.parametrize(
    ("shares", "expected"),
    [
        ([0.65] * 10, Foresight.BETTER),
        ([0.55] * 10, Foresight.WORSE),
        ([0.61] * 300, Foresight.ALIKE),
        ([0.9, 0.4] * 5, Foresight.ALIKE),
        ([0.9] * 9, None),
    ],
)
def test_a_gain_has_to_be_noticeable_and_more_than_chance(shares, expected):
    assert foresight(shares, [0.6] * len(shares)) is expected


def test_one_evening_with_line_a_alone_does_not_hide_that_the_mean_sinks():
    assert first_and_last([70] * 10 + [67] * 30 + [64] * 9 + [80]) == (70, 64)


@pytest.fixture
def two_seasons(competition):
    play(competition, "2023-09-05", "A Ans Bep 60", "A Cor Dirk 40", "B Els Fien 55", "B Gijs Han 45")
    play(competition, "2023-09-12", "A Ans Bep 52", "A Els Fien 48", "B Cor Dirk 42", "B Ida Jo 58")
    play(competition, "2024-09-03", "A Ans Ida 47", "A Kees Lies 53")


def test_the_replay_follows_newcomer_and_recentre_to_the_stored_rankings(competition, two_seasons):
    for season in ("2023-2024", "2024-2025"):
        command("rules", "--season", season, "newcomer=club", "recentre=60", "carry_over=average")
    stored = lists(competition)
    *_earlier, last = under_rules(stored.rules, history_of(competition))
    replay = {player: rounded(recent.ranking(6), 2) for player, recent in last.recent_points.items()}
    assert replay == {row.player.id: row.ranking for row in stored.players}
    assert max(replay.values()) < 70


def test_the_command_adds_recentring_when_asked(two_seasons):
    plain, more = (json.loads(command("compare", "--format", "json", *flag)) for flag in ([], ["--recentring"]))
    # The first evening had as many players at 80 as at 70.
    assert [row["recentre"] for row in more if row not in plain] == [75]


def page(client, competition):
    return text_of(client.get(reverse("compare_methods", args=[competition.id])))


def test_a_young_club_is_told_that_it_is_too_early_to_judge(committee, competition, two_seasons):
    text = page(committee, competition)
    assert "Too few evenings have been played" in text
    assert "Resetting the mean to 75 each season" in text


def test_the_page_names_who_would_have_won(committee, competition):
    """Ans and Bep win two evenings in three by a hair, and lose the third by a mile."""
    for week in range(3):
        date = day("2024-09-03") + datetime.timedelta(weeks=week)
        ours = 51 if week else 30
        play(competition, str(date), f"A Ans Bep {ours}", f"A Cor Dirk {100 - ours}")
    text = page(committee, competition)
    assert "The present settings Champion: Cor, Dirk (shared). Top of the list: Cor, Dirk (shared)." in text
    assert "whatever the score The title would go to Ans, Bep (shared). First place" in text
    assert "First place in the list would go to Ans, Bep (shared)." in text
    assert "another line" not in text
