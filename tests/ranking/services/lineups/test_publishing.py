import pytest

from club.models import Evening, Player
from club.services.refusal import Refusal
from ranking.queries.lineups.lineup import published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.remarks import remarks_on
from ranking.queries.lineups.repairs import LateChanges
from ranking.queries.movements import movement_for
from ranking.services.calendar.evenings import remove_result, save_evening
from ranking.services.lineups import attendance_desk, publishing
from ranking.services.lineups.movement_import import import_movements
from tests.helpers import play
from tests.lineup_club import WEEK, evening_in, labels, lines_of, make_pairs, play_as_published


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 40)


@pytest.fixture
def evening(competition, pairs):
    """39 pairs: the third strongest has signed off."""
    evening = evening_in(competition)
    attendance_desk.mark(evening, pairs[3], is_coming=False)
    return evening


def late(evening):
    return LateChanges(Proposal(evening), published_lineup(evening))


def test_the_lines_follow_the_ranking(evening):
    assert lines_of(Proposal(evening).lineup) == [[1, 2, *range(4, 16)], [*range(16, 30)], [*range(30, 41)]]


def test_the_sit_out_moves_upward_and_skips_an_evening_that_does_not_count(competition):
    make_pairs(competition, 39)
    splits = []
    for week in range(-5, 0):
        evening = evening_in(competition, week)
        evening.counts = week != -4
        save_evening(evening)
        splits.append(publishing.publish(evening).sizes)
        play_as_published(evening)
    assert splits == [[14, 14, 11], [14, 13, 12], [14, 13, 12], [13, 14, 12], [14, 14, 11]]


def test_the_seating_avoids_last_weeks_opponents_and_is_repeatable(competition):
    make_pairs(competition, 16)
    first, second = evening_in(competition, -1), evening_in(competition)
    before = set(publishing.publish(first).lines[0].meetings())
    assert set(Proposal(second).lineup.lines[0].meetings()) == before, "an evening that was not played is no history"
    play_as_published(first)
    assert len(before & set(Proposal(second).lineup.lines[0].meetings())) < len(before) / 5
    assert labels(Proposal(second).lineup) == labels(Proposal(second).lineup)


def test_a_moved_pair_changes_places_with_the_pair_at_the_border(evening, pairs):
    publishing.pin(evening, pairs[20], "A")
    lineup = Proposal(evening).lineup
    assert lineup.sizes == [14, 14, 11]
    reasons = {pair.players: (pair.line.letter, pair.entrant.reason) for pair in lineup.seated}
    assert {pair: why for pair, why in reasons.items() if why[1] != "ranking"} == {
        pairs[20]: ("A", "pinned"),
        pairs[15]: ("B", "room"),
    }
    publishing.pin(evening, pairs[20][::-1], None)
    assert 20 in lines_of(Proposal(evening).lineup)[1]


def test_a_line_takes_no_more_pins_than_pairs(evening, pairs):
    publishing.choose_split(evening, [2, 37])
    publishing.pin(evening, pairs[30], "A")
    publishing.pin(evening, pairs[31], "A")
    for line in "AC":
        with pytest.raises(Refusal, match=f"Line {line} has no room"):
            publishing.pin(evening, pairs[1], line)
    assert lines_of(Proposal(evening).lineup)[0] == [30, 31]


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ([13, 13, 13], "more than one odd line"),
        ([14, 14, 12], "adds up to 40, but there are 39"),
        ([38, 1], "two pairs"),
    ],
)
def test_a_split_that_cannot_be_played_is_refused(evening, sizes, message):
    with pytest.raises(Refusal, match=message):
        publishing.choose_split(evening, sizes)


def test_a_chosen_number_of_lines_outlasts_a_change_in_attendance(evening, pairs):
    publishing.choose_split(evening, [17, 22])
    assert Proposal(evening).sizes == [17, 22]
    attendance_desk.mark(evening, pairs[3], is_coming=True)
    assert Proposal(evening).sizes == [20, 20]


def test_a_proposal_follows_the_latest_result_and_a_published_line_up_stays(competition, evening):
    published = publishing.publish(evening)
    play(competition, str(evening.date - WEEK), "A Noord16 Zuid16 90", "A Noord15 Zuid15 10")
    import_movements([("eigen.asc", movement_for(14, 6).asc.encode())])
    assert 16 in lines_of(Proposal(evening).lineup)[0]
    assert Proposal(evening).lineup.lines[0].movement.name == "eigen"
    assert published_lineup(evening) == published
    assert not late(evening)


def test_only_the_proposal_that_was_seen_is_published(evening, pairs):
    seen = Proposal(evening).lineup.fingerprint
    attendance_desk.mark(evening, pairs[9], is_coming=False)
    with pytest.raises(Refusal, match="has just changed"):
        publishing.publish(evening, seen)
    assert published_lineup(evening) is None


def test_fixed_tables_are_given_while_they_last(evening):
    Player.objects.filter(surname__in=["Zuid09", *(f"Noord{n}" for n in range(16, 20))]).update(needs_fixed_table=True)
    lineup = Proposal(evening).lineup
    (pair,) = (pair for pair in lineup.lines[0].seated if pair.entrant.needs_fixed_table)
    assert len({seat.table for seat in pair.rounds}) == 1
    (remark,) = remarks_on(lineup)
    assert remark.startswith("Line B has no fixed table left for Noord1")


def test_a_line_without_a_movement_is_numbered_by_ranking(evening):
    evening.rounds = 4
    lineup = Proposal(evening).lineup
    assert [labels(lineup)[f"Noord{n}"] for n in (16, 17, 18)] == ["B1", "B2", "B3"]
    assert "numbered by ranking" in next(remarks_on(lineup))


def test_a_late_pair_fills_the_sit_out_or_gets_its_own_line(evening, pairs):
    before = publishing.publish(evening)
    attendance_desk.mark(evening, pairs[3], is_coming=True)
    quick, thorough = late(evening).keeping_numbers, late(evening).redoing_lines
    assert labels(quick.lineup) == labels(before) | {"Noord03": "C12"}
    assert [(old, new.label) for old, new in quick.moves] == [(None, "C12")]
    assert lines_of(thorough.lineup) == [[*range(1, 15)], [*range(15, 29)], [*range(29, 41)]]
    publishing.repair(evening, quick.lineup.fingerprint, before.fingerprint)
    assert (published_lineup(evening), bool(late(evening))) == (quick.lineup, False)
    with pytest.raises(Refusal, match="Someone else"):
        publishing.repair(evening, thorough.lineup.fingerprint, before.fingerprint)


def test_a_drop_out_makes_a_second_sit_out_or_redoes_only_the_lines_it_touches(evening, pairs):
    before = publishing.publish(evening)
    attendance_desk.mark(evening, pairs[20], is_coming=False)
    quick, thorough = late(evening).keeping_numbers, late(evening).redoing_lines
    assert (quick.moves, list(remarks_on(quick.lineup))) == ([], ["More than one line has a sit-out: B, C."])
    assert sum(seat is None for pair in quick.lineup.lines[1].seated for seat in pair.rounds) == 6
    assert thorough.lineup.sizes == [14, 12, 12]
    assert {old.line.letter for old, _new in thorough.moves} == {"B", "C"}
    assert thorough.lineup.lines[0].movement == before.lines[0].movement


def test_a_played_evening_keeps_its_line_up_until_the_result_is_removed(evening):
    publishing.publish(evening)
    play_as_published(evening)
    with pytest.raises(Refusal, match="already has a result"):
        publishing.withdraw(evening)
    remove_result(evening)
    assert Evening.objects.get().status == "published"
    publishing.withdraw(evening)
    assert (Evening.objects.get().status, published_lineup(evening)) == ("planned", None)


@pytest.mark.parametrize("count", [2, 3, 7, 17, 61, 99])
def test_any_field_is_placed_once(competition, count):
    make_pairs(competition, count)
    lineup = publishing.publish(evening_in(competition))
    assert [number for line in lines_of(lineup) for number in line] == list(range(1, count + 1))
    assert all(sorted(line.entrants) == list(range(1, len(line.entrants) + 1)) for line in lineup.lines)
