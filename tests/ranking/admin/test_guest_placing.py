import pytest

from club.services.name_matching import Written
from ranking.queries.lineups.proposal import Proposal
from ranking.services.lineups.attendance_desk import add_guest
from tests.helpers import command, play, text_of
from tests.lineup_club import evening_in, make_pairs


def promise_and_placing(committee, competition):
    evening = evening_in(competition)
    promise = text_of(committee.get(f"/en/admin/avond/{evening.id}/aanwezig/"))
    guest = add_guest(evening, Written("Gerda Gast", None), None, None)
    return promise, str(Proposal(evening).ranking(guest))


@pytest.mark.parametrize(("step", "middle"), [(10, "70.00"), (15, "65.00")])
def test_on_a_first_evening_a_guest_is_promised_the_middle_of_line_b(committee, competition, step, middle):
    make_pairs(competition, 3)
    evening_in(competition)
    command("rules", f"step={step}")
    promise, placing = promise_and_placing(committee, competition)
    assert placing == middle
    assert f"placed at {middle}, the middle of line B" in promise
    assert "those who are coming average 99.50." in promise


def test_later_a_guest_is_promised_the_clubs_mean(committee, competition):
    play(competition, evening_in(competition, -1).date.isoformat(), "A Ans Bep 60", "A Cor Dik 40")
    promise, placing = promise_and_placing(committee, competition)
    assert placing == "80.00"
    assert "placed at 80.00, the club's mean ranking." in promise
