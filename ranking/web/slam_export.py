"""The records that `export slams` prints. They are not with the other exports, because a query knows no addresses."""

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation

from club.models import Evening
from club.services.web_space.login import published_address
from ranking.queries.exports import PAIR_KEYS, Export, named
from ranking.queries.slams import Slam, slams_of
from ranking.web.outside_addresses import public_address, result_address
from ranking.web.slam_links import SlamLinks


def export_slams(evenings: QuerySet[Evening]) -> Export:
    slams = slams_of(evenings.select_related("competition", "season"))
    links = SlamLinks(slams)

    @translation.override(settings.LANGUAGE_CODE)
    def link(slam: Slam) -> str | None:
        if not (path := links.url(slam)):
            return None
        # The plain files keep an evening's boards for some weeks only, and its result for good.
        return result_address(slam.evening) if published_address() else public_address(path) or path

    return Export(
        f"date sitting line board {PAIR_KEYS} contract made link".split(),
        [
            (
                *(slam.evening.date, slam.evening.sitting, slam.line, slam.board),
                *named(slam.players),
                *(str(slam.contract), slam.made, link(slam)),
            )
            for slam in slams
        ],
    )
