"""The public addresses of an evening."""

from django.urls import reverse

from club.models import Evening
from club.scoring.results import PairId


def evening_slug(evening: Evening) -> str:
    return f"{evening.date}" if evening.sitting == 1 else f"{evening.date}-{evening.sitting}"


def evening_url(tab: str, evening: Evening) -> str:
    return reverse(tab, args=[evening.competition.slug, evening.season.name, evening_slug(evening)])


def scorecard_url(evening: Evening, pair_id: PairId) -> str:
    """It leads somewhere only if the pair has confirmed boards."""
    return f"{evening_url('results', evening)}paar/{pair_id}/"


def board_url(evening: Evening, board: int, seen_by: PairId | str) -> str:
    """A board as one pair played it, or as a whole line did."""
    if isinstance(seen_by, PairId):
        return f"{scorecard_url(evening, seen_by)}spel/{board}/"
    return f"{first_board_url(evening, seen_by)}{board}/"


def first_board_url(evening: Evening, line: str) -> str:
    return f"{evening_url('results', evening)}lijn/{line}/spel/"
