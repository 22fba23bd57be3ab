from decimal import Decimal

import pytest

from club.models import Holiday, Player
from club.services.name_matching import Written
from club.services.refusal import Refusal
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar.evenings import save_evening
from ranking.services.lineups import attendance_desk
from ranking.services.players.membership import save_player
from tests.factories import PlayerFactory
from tests.helpers import play
from tests.lineup_club import WEEK, evening_in, make_pairs


@pytest.fixture
def pairs(competition):
    return make_pairs(competition, 8)


@pytest.fixture
def evening(competition, pairs):
    return evening_in(competition)


def test_regular_pairs_are_expected_until_they_sign_off(evening, pairs):
    assert len(Proposal(evening).entrants) == 8
    attendance_desk.mark(evening, [*pairs[1], pairs[2][0]], is_coming=False)
    assert (len(Proposal(evening).entrants), Proposal(evening).singles) == (6, [pairs[2][1]])
    attendance_desk.mark(evening, [pairs[2][0]], is_coming=True)
    assert (len(Proposal(evening).entrants), Proposal(evening).singles) == (7, [])


def test_a_holiday_covers_its_first_and_last_day_and_the_latest_word_wins(competition, evening, pairs):
    weeks = [evening_in(competition, week) for week in range(4)]
    attendance_desk.mark(weeks[1], pairs[1], is_coming=True)
    attendance_desk.save_holidays(
        [Holiday(player=each, starts_on=weeks[1].date, ends_on=weeks[2].date) for each in pairs[1]]
    )
    assert [len(Proposal(each).entrants) for each in weeks] == [8, 7, 7, 8]
    attendance_desk.mark(weeks[2], pairs[1], is_coming=True)
    assert [len(Proposal(each).entrants) for each in weeks] == [8, 7, 8, 8]


def test_a_holiday_ends_a_one_off_pair(evening, pairs):
    attendance_desk.mark(evening, [pairs[1][0], pairs[2][0]], is_coming=False)
    attendance_desk.pair_up(evening, pairs[1][1], pairs[2][1])
    attendance_desk.save_holidays([Holiday(player=pairs[1][1], starts_on=evening.date, ends_on=evening.date)])
    assert Proposal(evening).singles == [pairs[2][1]]


def test_singles_are_matched_with_their_nearest_in_ranking(evening, pairs):
    attendance_desk.mark(evening, [pairs[number][0] for number in (1, 2, 4, 7, 8)], is_coming=False)
    assert Proposal(evening).suggested_pairs == [(pairs[1][1], pairs[2][1]), (pairs[7][1], pairs[8][1])]


def test_nobody_can_be_in_two_pairs(evening, pairs):
    attendance_desk.mark(evening, [pairs[number][0] for number in (1, 2, 3)], is_coming=False)
    attendance_desk.pair_up(evening, pairs[1][1], pairs[2][1])
    with pytest.raises(Refusal, match="Zuid02 already plays with Zuid01"):
        attendance_desk.pair_up(evening, pairs[3][1], pairs[2][1])
    with pytest.raises(Refusal, match="Noord04 already plays with Zuid04"):
        attendance_desk.pair_up(evening, pairs[3][1], pairs[4][0])
    attendance_desk.mark(evening, [pairs[1][0]], is_coming=True)
    assert Proposal(evening).singles == [pairs[1][0], pairs[3][1]]


def test_a_guest_is_placed_by_the_start_value(evening, pairs):
    attendance_desk.mark(evening, [pairs[8][0]], is_coming=False)
    guest = attendance_desk.add_guest(evening, Written("Gerda de Gast"), pairs[8][1], Decimal(120))
    strongest = Proposal(evening).entrants[0]
    assert (set(strongest.players), strongest.ranking, guest.is_guest) == ({guest, pairs[8][1]}, Decimal("216.5"), True)


def test_someone_without_a_ranking_is_placed_at_the_mean_and_nothing_is_stored(competition, evening):
    play(competition, str(evening.date - WEEK), "A Noord01 Zuid01 50", "A Noord03 Zuid03 50")
    newcomer = PlayerFactory()
    attendance_desk.add_player(evening, newcomer, None, None)
    assert Proposal(evening).ranking(newcomer) == Decimal("99.50")
    assert not newcomer.start_values.exists()


@pytest.mark.parametrize(("name", "message"), [("noord01", "already known"), ("Gerda Gast", "already plays with")])
def test_a_refused_guest_is_not_stored(evening, pairs, name, message):
    with pytest.raises(Refusal, match=message):
        attendance_desk.add_guest(evening, Written(name), pairs[2][0], None)
    assert Player.objects.count() == 16


def test_a_pair_is_not_expected_once_one_has_left(evening, pairs):
    pairs[1][0].left_on = evening.date
    save_player(pairs[1][0])
    assert len(Proposal(evening).entrants) == 7


def test_a_substitutes_start_value_moves_with_the_evening_and_goes_with_the_substitute(evening, pairs):
    member = pairs[1][0]
    attendance_desk.add_player(evening, member, None, Decimal(40))
    evening.date -= WEEK
    save_evening(evening)
    assert Proposal(evening).ranking(member) == 40
    attendance_desk.mark(evening, [member], is_coming=False)
    assert Proposal(evening).ranking(member) == 100


@pytest.mark.parametrize("written", [Written("Jan Een & Piet Twee"), Written("???"), Written("Ko Nummer", 1001)])
def test_a_guest_is_one_person_with_a_number_of_their_own(evening, written):
    with pytest.raises(Refusal, match=r"“Jan Een & Piet Twee”|“\?\?\?”|1001 belongs to Noord01"):
        attendance_desk.add_guest(evening, written, None, None)
