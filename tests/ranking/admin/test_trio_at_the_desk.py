from decimal import Decimal

import pytest
from django.urls import reverse

from club.formats.records import PairRow, Person, ResultRow
from club.models import Holiday
from club.services.refusal import Refusal
from ranking.admin.name_questions import questions_about_results
from ranking.queries.lineups.lineup import published_lineup, seat_of
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.services.lineups import attendance_desk, publishing
from ranking.services.players.privacy import erase_player
from tests.helpers import lists, play, text_of
from tests.lineup_club import evening_in, make_pairs
from tests.trio_club import evening_when_it_is_the_turn_of, make_trio, state


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 3)


@pytest.fixture
def trio(competition, pairs):
    return make_trio(competition)


@pytest.fixture
def evening(competition, trio):
    return evening_when_it_is_the_turn_of(trio[2], competition)


@pytest.fixture
def tap(committee, evening):
    address = reverse("evening_attendance", args=[evening.id])

    def tap(button, *players):
        data = {button: " ".join(str(player.id) for player in players)}
        return text_of(committee.post(address, data, follow=True))

    return tap


def weakest(evening):
    return Proposal(evening).entrants[-1].ranking


def test_a_trio_that_says_nothing_is_one_pair_and_takes_turns(competition, trio):
    weeks = [state(evening_in(competition, week)) for week in (1, 2, 3, 4)]
    assert sorted(map(sorted, weeks[:3])) == [["(Ans)", "Bep+Cor"], ["(Bep)", "Ans+Cor"], ["(Cor)", "Ans+Bep"]]
    assert weeks[3] == weeks[0]


def test_the_line_up_uses_the_sum_of_the_two_who_play(evening, trio, tap):
    assert weakest(evening) == 90 + 80
    assert "Bep rests, as agreed" in tap("rests", trio[1])
    assert (state(evening), weakest(evening)) == ({"Ans+Cor", "(Bep)"}, 90 + 61)
    assert "One-off pairs" not in tap("rests", trio[1])


def test_only_the_two_who_play_earn_points(competition, evening, trio):
    play(competition, evening.date.isoformat(), "A Ans Bep 50", "A Noord01 Zuid01 50")
    # The line average is (90 + 80 + 100 + 100) / 4 = 92.5; Ans gets (92.5 + 5 × 90) / 6.
    assert [str(lists(competition).standings[player.id].ranking) for player in trio] == ["90.42", "82.08", "61.00"]


def test_when_one_is_absent_the_other_two_play_and_when_two_are_the_third_is_single(evening, trio, tap):
    assert "Cor was to rest and is now expected" in tap("absent", trio[0])
    assert state(evening) == {"Bep+Cor"}
    tap("absent", trio[1])
    assert state(evening) == {"Cor"}
    assert "Cor rests, unconfirmed" in tap("coming", *trio)
    assert "was to rest" not in tap("absent", *trio)
    assert state(evening) == set()


def test_a_holiday_overrules_what_was_agreed(evening, trio, tap):
    tap("rests", trio[0])
    attendance_desk.save_holidays([Holiday(player=trio[1], starts_on=evening.date, ends_on=evening.date)])
    assert state(evening) == {"Ans+Cor"}
    assert "Bep is absent or plays with someone else" in tap("rests", trio[0])
    assert state(evening) == {"Ans+Cor"}


def test_whoever_rests_is_offered_to_a_player_who_is_left_over(evening, pairs, trio, tap):
    assert "Rests, and could be asked Cor with Zuid01" in tap("absent", pairs[1][0])
    tap("pair", trio[2], pairs[1][1])
    assert state(evening) == {"Ans+Bep", "Cor+Zuid01"}
    tap("split", trio[2])
    assert state(evening) == {"Ans+Bep", "(Cor)"}


def test_whoever_rests_and_is_added_as_a_substitute_needs_a_partner(evening, trio):
    attendance_desk.add_player(evening, trio[2], None, None)
    assert state(evening) == {"Ans+Bep", "Cor"}


def test_a_player_of_a_pair_cannot_rest(evening, pairs):
    with pytest.raises(Refusal, match="not in a trio"):
        attendance_desk.let_rest(evening, pairs[1][0])


def test_a_stand_in_keeps_the_seat_and_the_turn_does_not_shift_under_a_published_line_up(evening, trio, tap):
    publishing.publish(evening)
    seat = seat_of(evening, [trio[0]]).label
    tap("absent", trio[0])
    published = published_lineup(evening)
    repair = LateChanges(Proposal(evening), published).keeping_numbers
    publishing.repair(evening, repair.lineup.fingerprint, published.fingerprint)
    assert seat_of(evening, trio[1:]).label == seat
    assert "Mend the line-up" not in tap("coming", trio[0])
    assert state(evening) == {"Bep+Cor", "(Ans)"}


def test_a_trio_keeps_its_pin_whoever_rests(evening, trio):
    publishing.choose_split(evening, [2, 2])
    publishing.pin(evening, tuple(trio[:2]), "A")
    attendance_desk.let_rest(evening, trio[0])
    assert [pair.line.letter for pair in Proposal(evening).lineup.seated if trio[2] in pair.players] == ["A"]
    publishing.pin(evening, tuple(trio[1:]), None)
    assert not evening.pins.exists()


@pytest.mark.parametrize(
    ("names", "expected"),
    [(("Cor", "Ans"), {"Ans+Cor"}), (("Ans", "Zuid01"), {"Ans+Zuid01"}), (("Noord01", "Zuid01"), set())],
)
def test_a_list_of_those_present_decides_for_a_trio_too(evening, names, expected):
    attendance_desk.take_attendance_from(evening, [PairRow(1, tuple(map(Person, names)))], "")
    assert state(evening) == expected


def test_an_erased_player_is_never_expected_in_a_trio(evening, trio):
    erase_player(trio[0])
    assert state(evening) == {"Bep+Cor"}


def test_a_result_that_names_all_three_offers_the_two_in_the_line_up_first(evening, trio):
    attendance_desk.let_rest(evening, trio[0])
    lineup = publishing.publish(evening)
    row = ResultRow(1, tuple(Person(player.name) for player in trio), Decimal(50), "A", evening.date)
    (asked,) = questions_about_results([("", row)], {}, lineup)
    seat = seat_of(evening, trio[1:]).label
    assert list(asked.choices.values()) == [f"Bep & Cor (in the line-up: {seat})", "Ans & Bep", "Ans & Cor"]
    assert asked.answer == ""
