"""The winners of a season's series, as the archive names them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from club.models import Season
from ranking.queries.series_winners import SeriesHonours
from ranking.viewer.page import Page
from ranking.web.figures import together

CHOSEN = "reeks"


@dataclass(frozen=True)
class Honour:
    name: str
    url: str
    winners: list[tuple[int | None, str]]
    """The group, where there are several, and the names."""


def honours(page: Page, season: Season, won: Sequence[SeriesHonours]) -> list[Honour]:
    tab_url = reverse("series", args=[page.competition.slug, season.name])
    return [
        Honour(
            each.series.name,
            f"{tab_url}?{CHOSEN}={each.series.id}",
            [
                (group if each.series.groups > 1 else None, together(players))
                for group, sharing in each.winners.items()
                for players in sharing
            ],
        )
        for each in won
    ]
