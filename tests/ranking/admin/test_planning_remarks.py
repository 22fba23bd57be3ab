import pytest

from ranking.services.calendar.planning import plan_evenings
from tests.forms import FormReader
from tests.helpers import day, text_of


def offered(committee, competition, date):
    """Whether the day is ticked, and the page's text."""
    period = {"weekday": day(date).weekday(), "first_day": date, "last_day": date}
    page = committee.get(f"/en/admin/competitie/{competition.id}/plannen/", period)
    return date in FormReader(page).data.get("day", []), text_of(page)


@pytest.mark.parametrize(
    ("date", "is_ticked", "label"),
    [
        ("2025-12-05", False, "5 December 2025 St Nicholas Eve"),
        ("2025-12-24", False, "24 December 2025 Christmas Eve"),
        ("2025-12-25", False, "25 December 2025 Christmas Day"),
        ("2025-12-31", False, "31 December 2025 New Year's Eve"),
        ("2026-05-04", True, "4 May 2026 Remembrance Day"),
        ("2026-05-05", True, "5 May 2026 Liberation Day"),
        ("2026-05-12", True, "12 May 2026 Plan the ticked evenings"),
    ],
)
def test_a_special_day_is_named(committee, competition, date, is_ticked, label):
    ticked, text = offered(committee, competition, date)
    assert (ticked, label in text) == (is_ticked, True)


def test_a_week_that_was_left_out_says_why_it_is_not_ticked(committee, competition):
    plan_evenings(competition, [day("2025-10-07"), day("2025-10-21")])
    ticked, text = offered(committee, competition, "2025-10-14")
    assert (ticked, "14 October 2025 left out before" in text) == (False, True)
