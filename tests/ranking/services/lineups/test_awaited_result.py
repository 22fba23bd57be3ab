"""Making a line-up while an earlier evening's result is not in."""

from club.models import Evening
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.remarks import remarks_on
from ranking.services.lineups import publishing
from tests.helpers import play, text_of
from tests.lineup_club import evening_in, make_pairs, play_as_published


def sitting_out(lineup):
    return {pair.entrant.key for pair in lineup.seated if None in pair.rounds}


def test_the_turn_moves_on_without_a_result(competition):
    make_pairs(competition, 39)
    splits = [publishing.publish(evening_in(competition, week)).sizes for week in range(4)]
    assert splits == [[14, 14, 11], [14, 13, 12], [13, 14, 12], [14, 14, 11]]


def test_in_a_single_line_other_pairs_sit_out(competition):
    make_pairs(competition, 15)
    first, second = (sitting_out(publishing.publish(evening_in(competition, week))) for week in (-1, 0))
    assert (len(first), len(second), first & second) == (6, 6, set())


def test_an_evening_that_is_cancelled_or_does_not_count_takes_no_turn(competition):
    make_pairs(competition, 39)
    earlier, tonight = publishing.publish(evening_in(competition, -1)).evening, evening_in(competition)
    for change in ({"status": "cancelled"}, {"status": "published", "counts": False}):
        Evening.objects.filter(id=earlier.id).update(**change)
        lineup = Proposal(tonight).lineup
        assert (lineup.sizes, list(remarks_on(lineup))) == ([14, 14, 11], [])


def test_both_steps_that_publish_warn_until_the_result_is_in(committee, competition):
    make_pairs(competition, 15)
    earlier, tonight = evening_in(competition, -1), evening_in(competition)

    def pages():
        return [text_of(committee.get(f"/en/admin/avond/{tonight.id}/{step}/")) for step in ("indeling", "publiceren")]

    assert all("the same pairs may sit out twice" in page for page in pages())
    publishing.publish(earlier)
    assert all("is not in yet, so these lines follow the ranking from before it" in page for page in pages())
    play_as_published(earlier)
    assert not any("ranking from before it" in page for page in pages())


def test_an_evening_from_before_the_latest_result_is_no_longer_awaited(competition):
    make_pairs(competition, 39)
    publishing.publish(evening_in(competition, -2))
    play_as_published(publishing.publish(evening_in(competition, -1)).evening)
    lineup = Proposal(evening_in(competition)).lineup
    assert (lineup.sizes, list(remarks_on(lineup))) == ([13, 14, 12], [])


def test_the_turn_also_moves_on_while_only_the_short_line_is_missing_from_the_result(competition):
    make_pairs(competition, 39)
    earlier = publishing.publish(evening_in(competition, -1))
    others = [pair for pair in earlier.seated if pair.line.letter != "C"]
    scores = [f"{pair.line.letter} {pair.players[0]} {pair.players[1]} 50" for pair in others]
    play(competition, str(earlier.evening.date), *scores)
    lineup = Proposal(evening_in(competition)).lineup
    (remark,) = remarks_on(lineup)
    assert (lineup.sizes, "still lacks line C" in remark) == ([14, 13, 12], True)
